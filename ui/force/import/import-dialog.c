/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/import-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/words-roster.h"
#include "core/rules/model/queries.h"
#include "core/words/words.h"
#include "ui/force/import/import-page.h"
#include "ui/force/import/import-tab.h"
#include "ui/session/button-guard.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define WIDTH 940
#define WIDTH_WITH_TEXT 1240
#define HEIGHT 700

typedef struct {
  OrbatImportPage *page;
  OrbatImportTab *tab;
} List;

struct _OrbatImportDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkButton *cancel;
  GtkWidget *confirm;
  GtkLabel *receipt;
  GtkWidget *strip;
  GtkBox *tabs;
  GtkBox *pages;
  GtkLabel *reason;
  GtkLabel *total;
  GtkLabel *room;
  AdwBin *gauge;

  /* Owned */
  OrbatSession *session;
  GArray *lists;      /* List */
  GPtrArray *actions; /* NULL while something stands in the way. */

  guint current;
  gboolean advancing; /* Some lists are imported but still here, so nothing can be planned. */
};

G_DEFINE_FINAL_TYPE (OrbatImportDialog, orbat_import_dialog, ADW_TYPE_WINDOW)

static List *
get_list (OrbatImportDialog *self, guint index)
{
  return &g_array_index (self->lists, List, index);
}

static OrbatImportPreview *
get_preview (OrbatImportDialog *self, guint index)
{
  return orbat_import_page_get_preview (get_list (self, index)->page);
}

static void
show_totals (OrbatImportDialog *self, const OrbatRoster *roster, const OrbatImportPlan *plan)
{
  const OrbatForce *force =
    plan->campaign ? orbat_campaign_get_force (plan->campaign, plan->force) : NULL;
  int used = force ? orbat_force_get_supply_used (force) : 0;
  g_autofree char *total = roster ? orbat_roster_describe_total (roster) : NULL;
  g_autofree char *room =
    roster && force ? orbat_supply_describe (used + plan->points, plan->limit) : NULL;

  orbat_label_show (self->total, total);
  orbat_set_style (GTK_WIDGET (self->total), "warning",
                   roster && roster->stated_total != ORBAT_NO_PRICE &&
                     roster->stated_total != orbat_roster_get_total (roster));
  orbat_label_show (self->room, room);
  gtk_widget_set_visible (GTK_WIDGET (self->gauge), room != NULL);
  if (room)
    orbat_bar_set (adw_bin_get_child (self->gauge), force, used, plan->points, plan->limit, room);
}

static void
show_current (OrbatImportDialog *self)
{
  const OrbatRoster *roster = orbat_import_preview_get_roster (get_preview (self, self->current));
  g_autoptr (GString) subtitle = g_string_new (roster ? _ (roster->format) : "");
  guint count = self->lists->len;
  g_autofree char *title =
    g_strdup_printf (ngettext ("Import %u Roster", "Import %u Rosters", count), count);

  if (roster)
    orbat_facts_add (subtitle, roster->name);
  adw_window_title_set_title (self->heading, count > 1 ? title : _ ("Import Roster"));
  adw_window_title_set_subtitle (self->heading, subtitle->str);
  gtk_widget_set_visible (self->strip, count > 1);
  for (guint i = 0; i < count; i++)
    gtk_widget_set_visible (GTK_WIDGET (get_list (self, i)->page), i == self->current);
  show_totals (self, roster, orbat_import_preview_get_plan (get_preview (self, self->current)));
}

/* Each list is planned after those before it, so that together they are one step. */
static void
update_cb (OrbatImportDialog *self)
{
  g_autoptr (GPtrArray) actions =
    g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autofree char *reason = NULL;

  if (self->advancing)
    return;

  for (guint i = 0; i < self->lists->len; i++) {
    g_autoptr (GError) error = NULL;
    gboolean ready = orbat_import_page_plan (get_list (self, i)->page, actions, &error);

    orbat_import_tab_show (get_list (self, i)->tab, get_preview (self, i), ready,
                           i == self->current);
    if (!ready && i == self->current)
      orbat_set_text (&reason, error->message);
    else if (!ready && !reason)
      reason = g_strdup (_ ("Another list needs attention."));
  }

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  self->actions = reason ? NULL : g_steal_pointer (&actions);
  show_current (self);
  orbat_label_show (self->reason, reason);
  gtk_widget_set_sensitive (self->confirm, self->actions != NULL);
}

static guint
find_tab (OrbatImportDialog *self, OrbatImportTab *tab)
{
  guint index = 0;

  while (get_list (self, index)->tab != tab)
    index++;
  return index;
}

static void
remove_list (OrbatImportDialog *self, guint index)
{
  List list = *get_list (self, index);

  g_array_remove_index (self->lists, index);
  if (self->current > 0 && self->current >= index)
    self->current--;
  gtk_box_remove (self->pages, GTK_WIDGET (list.page));
  gtk_box_remove (self->tabs, GTK_WIDGET (list.tab));
}

static void
tab_chosen_cb (OrbatImportDialog *self, OrbatImportTab *tab)
{
  self->current = find_tab (self, tab);
  update_cb (self);
}

static void
tab_removed_cb (OrbatImportDialog *self, OrbatImportTab *tab)
{
  if (self->lists->len == 1)
    return;

  remove_list (self, find_tab (self, tab));
  update_cb (self);
}

/* Keeps the spreadsheets that hold another force's rows, and returns whether there are any. */
static gboolean
advance (OrbatImportDialog *self, const OrbatCampaign *campaign)
{
  self->advancing = TRUE;
  for (guint i = self->lists->len; i-- > 0;)
    if (!orbat_import_page_advance (get_list (self, i)->page, campaign))
      remove_list (self, i);
  self->advancing = FALSE;
  return self->lists->len > 0;
}

static void
confirm_cb (OrbatImportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *receipt = NULL;
  int force;

  for (guint i = 0; i < self->lists->len; i++)
    orbat_import_page_catch_up (get_list (self, i)->page);
  if (!self->actions || orbat_click_is_echo (self->session, self->confirm))
    return;

  force = orbat_import_preview_get_plan (get_preview (self, self->current))->force;
  actions = g_ptr_array_ref (self->actions);
  change = orbat_session_apply_all (self->session, actions, &error);
  if (!change) {
    orbat_label_show (self->reason, error->message);
    return;
  }

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  if (parent)
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.enter-force", "i", force);
  if (!advance (self, change->after)) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }

  update_cb (self);
  orbat_click_record (self->session);
  receipt = g_strdup_printf (_ ("%s is imported. Here is the next force in the spreadsheet."),
                             orbat_campaign_get_force (change->after, force)->name);
  orbat_label_show (self->receipt, receipt);
  gtk_button_set_label (self->cancel, _ ("_Close"));
}

static gboolean
add_list (OrbatImportDialog *self, GBytes *bytes, const char *name, int force, GError **error)
{
  List list = { orbat_import_page_new (self->session, bytes, name, force, error) };
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  int room = parent ? gtk_widget_get_width (GTK_WIDGET (parent)) : 0;
  int width;
  int height;

  if (!list.page)
    return FALSE;

  list.tab = g_object_new (ORBAT_TYPE_IMPORT_TAB, NULL);
  g_array_append_val (self->lists, list);
  gtk_box_append (self->pages, GTK_WIDGET (list.page));
  gtk_box_append (self->tabs, GTK_WIDGET (list.tab));
  g_signal_connect_object (orbat_import_page_get_preview (list.page), "changed",
                           G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (list.tab, "chosen", G_CALLBACK (tab_chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (list.tab, "removed", G_CALLBACK (tab_removed_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (orbat_import_page_get_text (list.page))
    gtk_window_set_default_size (GTK_WINDOW (self),
                                 room > 0 ? MIN (room, WIDTH_WITH_TEXT) : WIDTH_WITH_TEXT, height);

  update_cb (self);
  if (self->actions)
    gtk_widget_grab_focus (self->confirm);
  else if (!bytes)
    gtk_widget_grab_focus (orbat_import_page_get_text (list.page));
  else
    orbat_destination_focus (orbat_import_preview_get_destination (get_preview (self, 0)));
  return TRUE;
}

gboolean
orbat_import_dialog_add (OrbatImportDialog *self, GBytes *bytes, const char *name, GError **error)
{
  return add_list (self, bytes, name, 0, error);
}

static void
orbat_import_dialog_finalize (GObject *object)
{
  OrbatImportDialog *self = ORBAT_IMPORT_DIALOG (object);

  g_clear_object (&self->session);
  g_array_unref (self->lists);
  g_clear_pointer (&self->actions, g_ptr_array_unref);

  G_OBJECT_CLASS (orbat_import_dialog_parent_class)->finalize (object);
}

static void
orbat_import_dialog_class_init (OrbatImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_import_dialog_finalize;

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/import/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, receipt);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, strip);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, tabs);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, total);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, room);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, gauge);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
}

static void
orbat_import_dialog_init (OrbatImportDialog *self)
{
  self->lists = g_array_new (FALSE, FALSE, sizeof (List));
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->gauge, orbat_bar_new ());
}

GtkWindow *
orbat_import_dialog_new_for_several (OrbatSession *session, GtkWindow *parent)
{
  OrbatImportDialog *self = g_object_new (ORBAT_TYPE_IMPORT_DIALOG, NULL);

  self->session = g_object_ref (session);
  orbat_dialog_place (GTK_WINDOW (self), parent, WIDTH, HEIGHT);
  return GTK_WINDOW (self);
}

GtkWindow *
orbat_import_dialog_new (OrbatSession *session, GtkWindow *parent, GBytes *bytes, int force,
                         GError **error)
{
  GtkWindow *dialog = orbat_import_dialog_new_for_several (session, parent);

  if (add_list (ORBAT_IMPORT_DIALOG (dialog), bytes, NULL, force, error))
    return dialog;

  gtk_window_destroy (dialog);
  return NULL;
}
