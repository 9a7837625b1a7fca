/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/list-page.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/lists/army-list-edits.h"
#include "core/lists/library.h"
#include "core/rules/model/nations.h"
#include "core/words/words.h"
#include "ui/force/lists/changes.h"
#include "ui/force/lists/entry-dialog.h"
#include "ui/force/lists/weapon-dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"

struct _OrbatListPage {
  GtkBox parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkEditable *search;
  GtkToggleButton *units;
  GtkWidget *scroller;
  GtkListView *rows;
  GtkWidget *legend;
  GtkStringList *names;
  AdwStatusPage *empty;

  OrbatArmyList *list; /* NULL until one is shown. */
};

G_DEFINE_FINAL_TYPE (OrbatListPage, orbat_list_page, GTK_TYPE_BOX)

static guint saved_signal;
static guint left_signal;

static char *
describe_prices (const OrbatProfile *entry)
{
  GString *line = g_string_new (NULL);

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    int price = orbat_profile_get_price (entry, 0, quality);

    g_string_append (line, quality > 0 ? " / " : "");
    if (price == ORBAT_NO_PRICE)
      g_string_append (line, "–");
    else
      g_string_append_printf (line, "%d", price);
  }
  orbat_facts_add (line, entry->estimate ? _ ("estimated") : NULL);
  return g_string_free (line, FALSE);
}

static char *
describe_weapon (const OrbatWeapon *weapon)
{
  g_autofree char *figures = orbat_weapon_summarise (weapon);
  GString *line = g_string_new (figures);

  orbat_facts_add (line, orbat_translate (weapon->notes));
  return g_string_free (line, FALSE);
}

static const OrbatProfile *
find_entry (OrbatListPage *self, const char *name)
{
  return gtk_toggle_button_get_active (self->units) ? orbat_army_list_find (self->list, name)
                                                    : NULL;
}

static void
bind_cb (OrbatListPage *self, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const OrbatProfile *entry = find_entry (self, name);
  g_autofree char *detail = entry
                              ? describe_prices (entry)
                              : describe_weapon (orbat_army_list_find_weapon (self->list, name));
  GtkWidget *row =
    g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (GTK_BOX (words), orbat_line_new (orbat_translate (name), ""));
  gtk_box_append (GTK_BOX (words), orbat_line_new (detail, "dim-label caption numeric"));
  if (entry)
    gtk_box_append (GTK_BOX (row), orbat_symbol_new (entry->kind, NULL));
  gtk_box_append (GTK_BOX (row), words);
  gtk_list_item_set_child (item, row);
}

static void
offer (OrbatListPage *self, GPtrArray *names, char *name)
{
  if (g_str_match_string (gtk_editable_get_text (self->search), orbat_translate (name), TRUE))
    g_ptr_array_add (names, name);
}

static void
clear_rows (OrbatListPage *self)
{
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          NULL);
}

static void
fill (OrbatListPage *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  gboolean units;

  if (!self->list)
    return;

  units = gtk_toggle_button_get_active (self->units);
  for (guint i = 0; !units && i < self->list->weapons->len; i++)
    offer (self, names, ((OrbatWeapon *) g_ptr_array_index (self->list->weapons, i))->name);
  for (OrbatKind kind = 0; units && kind < ORBAT_N_KINDS; kind++) {
    for (guint i = 0; i < self->list->entries->len; i++) {
      const OrbatProfile *entry = g_ptr_array_index (self->list->entries, i);

      if (entry->kind == kind)
        offer (self, names, entry->type);
    }
  }

  gtk_widget_set_visible (self->legend, units && names->len > 0);
  gtk_widget_set_visible (self->scroller, names->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), names->len == 0);
  adw_status_page_set_title (self->empty, *gtk_editable_get_text (self->search)
                                            ? _ ("Nothing Matches")
                                            : _ ("Nothing Here Yet"));
  g_ptr_array_add (names, NULL);
  clear_rows (self);
  gtk_string_list_splice (self->names, 0, 0, (const char *const *) names->pdata);
}

static void
relay_cb (OrbatListPage *self, AdwToast *toast)
{
  g_signal_emit (self, saved_signal, 0, toast);
}

static void
present (OrbatListPage *self, GtkWindow *dialog)
{
  g_signal_connect_object (dialog, "saved", G_CALLBACK (relay_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
open_cb (OrbatListPage *self, guint position)
{
  GtkWindow *window = orbat_get_window (GTK_WIDGET (self));
  const char *name = gtk_string_list_get_string (self->names, position);
  const OrbatProfile *entry = name ? find_entry (self, name) : NULL;

  if (entry)
    present (self, orbat_entry_dialog_new (window, self->list, entry));
  else if (name)
    present (self, orbat_weapon_dialog_new (window, self->list,
                                            orbat_army_list_find_weapon (self->list, name)));
}

static void
enter_cb (OrbatListPage *self)
{
  open_cb (self, 0);
}

static void
add_cb (OrbatListPage *self)
{
  present (self, orbat_entry_dialog_new (orbat_get_window (GTK_WIDGET (self)), self->list, NULL));
}

static void
back_cb (OrbatListPage *self)
{
  g_signal_emit (self, left_signal, 0);
}

static void
escape_cb (OrbatListPage *self)
{
  if (*gtk_editable_get_text (self->search))
    gtk_editable_set_text (self->search, "");
  else
    back_cb (self);
}

/* NULL leaves either as it is. */
static void
retitle (GtkWidget *page, const char *name, const char *nation)
{
  g_autoptr (GError) error = NULL;
  const OrbatArmyList *old = orbat_list_get_latest (ORBAT_LIST_PAGE (page)->list->id, &error);
  g_autoptr (OrbatArmyList) list =
    old ? orbat_army_list_with_title (old, name ? name : old->name, nation ? nation : old->nation,
                                      &error)
        : NULL;

  if (!list || !orbat_list_commit (page, list->id, list, _ ("Saved the list"), &error))
    orbat_tell (page, _ ("Cannot Save the List"), error->message);
}

static void
name_given_cb (GtkWidget *page, const char *name, gpointer data)
{
  retitle (page, name, NULL);
}

static void
nation_given_cb (GtkWidget *page, const char *nation, gpointer data)
{
  retitle (page, NULL, orbat_nation_to_english (nation));
}

static void
rename_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  orbat_ask_text (page, _ ("Rename List"), ORBAT_LIST_PAGE (page)->list->name, _ ("_Rename"),
                  name_given_cb, NULL);
}

static void
set_nation_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  orbat_ask_text (page, _ ("The List’s Nation"),
                  orbat_translate (ORBAT_LIST_PAGE (page)->list->nation), _ ("_Set"),
                  nation_given_cb, NULL);
}

static void
any_nation_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  retitle (page, NULL, "");
}

static void
place_chosen_cb (GtkWidget *page, const char *path, gpointer data)
{
  g_autoptr (GBytes) xml = orbat_army_list_write (ORBAT_LIST_PAGE (page)->list);
  g_autoptr (GError) error = NULL;

  if (!orbat_write_output (path, g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), &error))
    orbat_tell (page, _ ("Cannot Save the List"), error->message);
}

static void
save_copy_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  g_autofree char *folder = orbat_get_documents_folder ();
  g_autofree char *file = orbat_make_file_name (ORBAT_LIST_PAGE (page)->list->name, "xml");

  orbat_choose_save_file (page, _ ("Save a Copy of the List"), folder, file, place_chosen_cb, NULL);
}

static void
remove_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  g_autofree char *id = g_strdup (ORBAT_LIST_PAGE (page)->list->id);
  g_autoptr (GError) error = NULL;

  if (!orbat_list_commit (page, id, NULL,
                          orbat_library_is_built_in (id) ? _ ("Restored the original list")
                                                         : _ ("Deleted the list"),
                          &error))
    orbat_tell (page, _ ("Cannot Remove the List"), error->message);
}

static void
set_list (OrbatListPage *self, const OrbatArmyList *list)
{
  g_autoptr (OrbatArmyList) old = self->list;

  self->list = list ? orbat_army_list_ref (list) : NULL;
}

gboolean
orbat_list_page_refresh (OrbatListPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *summary = NULL;
  gboolean built_in;

  clear_rows (self);
  set_list (self, self->list ? orbat_library_find_list (self->list->id) : NULL);
  if (!self->list)
    return FALSE;

  built_in = orbat_library_is_built_in (self->list->id);
  summary = orbat_list_summarise (self->list);
  adw_window_title_set_title (self->heading, orbat_translate (self->list->name));
  adw_window_title_set_subtitle (self->heading, summary);
  gtk_widget_action_set_enabled (widget, "army.any-nation", *self->list->nation != '\0');
  gtk_widget_action_set_enabled (widget, "army.restore",
                                 built_in && orbat_library_is_own (self->list->id));
  gtk_widget_action_set_enabled (widget, "army.delete", !built_in);
  fill (self);
  return TRUE;
}

void
orbat_list_page_show (OrbatListPage *self, const OrbatArmyList *list)
{
  clear_rows (self);
  set_list (self, NULL);
  gtk_editable_set_text (self->search, "");
  gtk_toggle_button_set_active (self->units, TRUE);
  set_list (self, list);
  orbat_list_page_refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
orbat_list_page_dispose (GObject *object)
{
  OrbatListPage *self = ORBAT_LIST_PAGE (object);

  set_list (self, NULL);

  G_OBJECT_CLASS (orbat_list_page_parent_class)->dispose (object);
}

static void
orbat_list_page_class_init (OrbatListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_list_page_dispose;
  saved_signal = orbat_list_saved_signal_new (klass);
  left_signal = g_signal_new ("left", ORBAT_TYPE_LIST_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "army.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "army.set-nation", NULL, set_nation_action);
  gtk_widget_class_install_action (widget_class, "army.any-nation", NULL, any_nation_action);
  gtk_widget_class_install_action (widget_class, "army.save-copy", NULL, save_copy_action);
  gtk_widget_class_install_action (widget_class, "army.restore", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "army.delete", NULL, remove_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/lists/list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, search);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, units);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, rows);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, legend);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, names);
  gtk_widget_class_bind_template_child (widget_class, OrbatListPage, empty);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, enter_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, escape_cb);
}

static void
orbat_list_page_init (OrbatListPage *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cb), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (self->rows, factory);
}
