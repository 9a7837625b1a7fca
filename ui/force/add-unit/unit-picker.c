/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/add-unit/unit-picker.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/lists/names.h"
#include "core/rules/model/nations.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define PROFILE "orbat-profile"
#define HEADING "orbat-heading"

struct _OrbatUnitPicker {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *top;
  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;

  /* Owned */
  OrbatSession *session;
  OrbatArmyList *list;
  GPtrArray *offered; /* The lists in the picker, lent by the library. */
  GHashTable *listed; /* The key of each profile that has a row. */

  int force;
};

G_DEFINE_FINAL_TYPE (OrbatUnitPicker, orbat_unit_picker, GTK_TYPE_BOX)

static guint picked_signal;
static guint confirmed_signal;

/* NULL for the row that makes a custom unit. */
static const OrbatProfile *
get_profile (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), PROFILE);
}

static int
get_start_price (OrbatUnitPicker *self, const OrbatProfile *profile)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  return orbat_profile_get_price (profile, 0,
                                  orbat_campaign_get_start_quality (campaign, profile, 0));
}

static GtkWidget *
row_new (GtkWidget *icon, const char *title, const char *heading)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *label = orbat_label_new (title, "");

  gtk_widget_set_hexpand (label, TRUE);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 16);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), label);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
  orbat_set_accessible_name (row, title);
  g_object_set_data (G_OBJECT (row), HEADING, (gpointer) heading);
  return row;
}

/* At @position, or last if that is -1. Gives whether it made a row. */
static gboolean
add_profile (OrbatUnitPicker *self, const OrbatProfile *profile, const char *heading, int position)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  g_autofree char *price =
    g_strdup_printf ("%s%d", profile->estimate ? "≈ " : "", get_start_price (self, profile));
  GtkWidget *points;
  GtkWidget *row;

  if (*profile->nation && !orbat_same_nation (profile->nation, force->nation))
    return FALSE;

  /* A promotion may add prices to a unit's profile, which does not make it another type. */
  if (!g_hash_table_add (self->listed,
                         g_strdup_printf ("%d %d %d %s %s", profile->kind, profile->men,
                                          profile->max_men, price, profile->type)))
    return FALSE;

  row = row_new (orbat_symbol_new (profile->kind, force), orbat_translate (profile->type), heading);
  points = gtk_label_new (price);
  orbat_set_tooltip (points, profile->estimate ? _ ("Estimated Price") : NULL);
  gtk_widget_add_css_class (points, "dim-label");
  gtk_widget_add_css_class (points, "numeric");
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), points);
  g_object_set_data_full (G_OBJECT (row), PROFILE, orbat_profile_ref (profile),
                          (GDestroyNotify) orbat_profile_unref);
  gtk_list_box_insert (self->rows, row, position);
  return TRUE;
}

static const OrbatArmyList *
get_craft (void)
{
  return orbat_library_find_list (ORBAT_CRAFT_LIST);
}

/* A unit that was bought before its entry was corrected is not offered at the old price. */
static gboolean
is_superseded (const OrbatArmyList *list, const OrbatProfile *profile)
{
  return orbat_library_is_own (list->id) && orbat_army_list_find (list, profile->type);
}

/* They go first, just below Custom Unit. */
static void
add_used_profiles (OrbatUnitPicker *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GPtrArray) used =
    orbat_library_list_used (campaign, orbat_campaign_get_force (campaign, self->force));
  int position = 1;

  for (guint i = 0; i < used->len; i++)
    if (!is_superseded (self->list, used->pdata[i]) &&
        !is_superseded (get_craft (), used->pdata[i]))
      position += add_profile (self, used->pdata[i], _ ("Used in This Campaign"), position);
}

static void
show_list (OrbatUnitPicker *self, const OrbatArmyList *list)
{
  gboolean amphibious =
    orbat_campaign_plays (orbat_session_get_campaign (self->session), ORBAT_ADD_ON_AMPHIBIOUS);
  GtkWidget *plus = orbat_ornament_new ("document-edit-symbolic");

  gtk_list_box_unselect_all (self->rows);
  orbat_clear (GTK_WIDGET (self->rows));
  g_hash_table_remove_all (self->listed);
  g_clear_pointer (&self->list, orbat_army_list_unref);
  self->list = orbat_army_list_ref (list);

  gtk_widget_add_css_class (plus, "custom-icon");
  gtk_list_box_append (self->rows, row_new (plus, _ ("Custom Unit"), NULL));
  for (OrbatKind kind = 0; kind < ORBAT_N_KINDS; kind++) {
    for (guint i = 0; i < list->entries->len; i++) {
      const OrbatProfile *profile = g_ptr_array_index (list->entries, i);

      if (profile->kind == kind)
        add_profile (self, profile, orbat_kind_get_heading (kind), -1);
    }
  }
  for (guint i = 0; amphibious && i < get_craft ()->entries->len; i++)
    add_profile (self, g_ptr_array_index (get_craft ()->entries, i), _ ("Landing Craft"), -1);
  add_used_profiles (self);
}

static void
list_chosen_cb (OrbatUnitPicker *self, GParamSpec *pspec, GtkDropDown *choice)
{
  const OrbatArmyList *offered =
    g_ptr_array_index (self->offered, gtk_drop_down_get_selected (choice));
  const OrbatArmyList *latest = orbat_library_find_list (offered->id);

  show_list (self, latest ? latest : offered);
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *heading = g_object_get_data (G_OBJECT (row), HEADING);

  if (!heading ||
      (before && g_strcmp0 (heading, g_object_get_data (G_OBJECT (before), HEADING)) == 0))
    gtk_list_box_row_set_header (row, NULL);
  else if (!gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (
      row, orbat_label_new (heading, "picker-heading caption-heading dim-label"));
}

/* 0 for no match. A type that starts with the search beats one that only has its words. Then
 * comes another name for it, and last a match on its kind, its weapons or part of another name. */
static int
score (const OrbatProfile *profile, const char *search)
{
  const char *type = orbat_translate (profile->type);
  g_autofree char *folded_type = g_utf8_casefold (type, -1);
  g_autofree char *folded_search = g_strstrip (g_utf8_casefold (search, -1));
  g_autoptr (GString) words = g_string_new (type);

  if (g_str_has_prefix (folded_type, folded_search))
    return 4;
  if (g_str_match_string (search, type, TRUE))
    return 3;

  orbat_facts_add (words, orbat_kind_get_name (profile->kind));
  for (guint i = 0; orbat_kind_has_crew (profile->kind) && i < profile->weapons->len; i++) {
    const OrbatWeapon *weapon = g_ptr_array_index (profile->weapons, i);

    if (weapon->count > 0)
      orbat_facts_add (words, orbat_translate (weapon->name));
  }
  for (guint i = 0; i < profile->ranks->len; i++)
    orbat_facts_add (
      words, orbat_translate (((const OrbatRank *) g_ptr_array_index (profile->ranks, i))->name));
  return MAX (orbat_names_rate (profile, search), g_str_match_string (search, words->str, TRUE));
}

static gboolean
filter_row (GtkListBoxRow *row, gpointer data)
{
  return !get_profile (row) || score (get_profile (row), orbat_unit_picker_get_search (data)) > 0;
}

static void
search_cb (OrbatUnitPicker *self)
{
  const char *search = orbat_unit_picker_get_search (self);
  GtkListBoxRow *best = *search ? gtk_list_box_get_row_at_index (self->rows, 0) : NULL;
  GtkListBoxRow *row;
  int best_score = 0;

  for (int i = 1; *search && (row = gtk_list_box_get_row_at_index (self->rows, i)); i++) {
    int row_score = score (get_profile (row), search);

    if (row_score > best_score) {
      best = row;
      best_score = row_score;
    }
  }
  gtk_list_box_invalidate_filter (self->rows);
  gtk_list_box_select_row (self->rows, best);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
move_selection (OrbatUnitPicker *self, int step)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);
  int index = row ? gtk_list_box_row_get_index (row) + step : 0;
  graphene_rect_t bounds;

  while (index >= 0 && (row = gtk_list_box_get_row_at_index (self->rows, index)) &&
         !filter_row (row, self))
    index += step;
  if (index < 0 || !row)
    return;

  gtk_list_box_select_row (self->rows, row);
  if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + 2 * bounds.size.height);
}

static gboolean
search_key_cb (OrbatUnitPicker *self, guint key)
{
  if (key == GDK_KEY_Tab && gtk_list_box_get_selected_row (self->rows)) {
    g_signal_emit (self, confirmed_signal, 0);
    return GDK_EVENT_STOP;
  }
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  move_selection (self, key == GDK_KEY_Up ? -1 : 1);
  return GDK_EVENT_STOP;
}

static void
escape_cb (OrbatUnitPicker *self)
{
  if (*orbat_unit_picker_get_search (self))
    gtk_editable_set_text (self->search, "");
  else
    gtk_window_close (orbat_get_window (GTK_WIDGET (self)));
}

static void
selected_cb (OrbatUnitPicker *self)
{
  g_signal_emit (self, picked_signal, 0);
}

static void
activated_cb (OrbatUnitPicker *self)
{
  if (gtk_list_box_get_selected_row (self->rows))
    g_signal_emit (self, confirmed_signal, 0);
}

static void
offer_lists (OrbatUnitPicker *self)
{
  GtkWidget *choice = orbat_picker_new ();
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->offered->len; i++)
    gtk_string_list_append (
      names,
      orbat_translate (((const OrbatArmyList *) g_ptr_array_index (self->offered, i))->name));
  orbat_picker_set (GTK_DROP_DOWN (choice), names, 0);
  orbat_set_accessible_name (choice, _ ("Army List"));
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (list_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_prepend (self->top, choice);
}

static void
warn_of_list (OrbatUnitPicker *self, const OrbatForce *buyer)
{
  g_autofree char *text = NULL;

  if (*buyer->list && !orbat_library_find_list (buyer->list))
    text =
      g_strdup_printf (_ ("The force’s own list, “%s”, is not on this computer."), buyer->list);
  else if (!orbat_army_list_suits (self->list, buyer->nation))
    text = g_strdup_printf (
      _ ("The force’s list is for another nation (%s). Change either in Edit Force."),
      orbat_translate (self->list->nation));
  else if (!*buyer->nation &&
           orbat_session_get_campaign (self->session)->settings[ORBAT_SETTING_EDITION] ==
             ORBAT_EDITION_GREAT_WAR)
    text = g_strdup (_ ("Give the force a nation to get its Great War list."));
  if (text)
    gtk_box_prepend (self->top,
                     g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                   "max-width-chars", 24, "css-classes",
                                   (const char *[]){ "warning", "caption", NULL }, NULL));
}

void
orbat_unit_picker_set_up (OrbatUnitPicker *self, OrbatSession *session, int force)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *buyer = orbat_campaign_get_force (campaign, force);

  self->session = g_object_ref (session);
  self->force = force;
  orbat_library_refresh ();
  self->offered = orbat_library_list_for_force (campaign, buyer);
  if (g_ptr_array_index (self->offered, 0) != get_craft ())
    g_ptr_array_remove (self->offered, (gpointer) get_craft ());

  show_list (self, g_ptr_array_index (self->offered, 0));
  offer_lists (self);
  warn_of_list (self, buyer);
}

void
orbat_unit_picker_reload (OrbatUnitPicker *self, const char *type)
{
  g_autofree char *wanted = g_strdup (type);
  const OrbatArmyList *latest = orbat_library_find_list (self->list->id);
  GtkListBoxRow *row;

  show_list (self, latest ? latest : orbat_library_find_list (ORBAT_DEFAULT_LIST));
  for (int i = 1; (row = gtk_list_box_get_row_at_index (self->rows, i)); i++) {
    if (orbat_same_name (get_profile (row)->type, wanted)) {
      if (!filter_row (row, self))
        gtk_editable_set_text (self->search, "");
      gtk_list_box_select_row (self->rows, row);
      return;
    }
  }
}

const OrbatArmyList *
orbat_unit_picker_find_source (OrbatUnitPicker *self, const OrbatProfile *profile)
{
  if (g_ptr_array_find (self->list->entries, profile, NULL))
    return self->list;
  return g_ptr_array_find (get_craft ()->entries, profile, NULL) ? get_craft () : NULL;
}

void
orbat_unit_picker_restart (OrbatUnitPicker *self)
{
  add_used_profiles (self);
  gtk_editable_set_text (self->search, "");
  gtk_list_box_select_row (self->rows, NULL);
}

const OrbatArmyList *
orbat_unit_picker_get_list (OrbatUnitPicker *self)
{
  return self->list;
}

const char *
orbat_unit_picker_get_search (OrbatUnitPicker *self)
{
  return gtk_editable_get_text (self->search);
}

gboolean
orbat_unit_picker_wants_custom (OrbatUnitPicker *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  return row && !get_profile (row);
}

const OrbatProfile *
orbat_unit_picker_get_profile (OrbatUnitPicker *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  return row ? get_profile (row) : NULL;
}

static gboolean
orbat_unit_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ORBAT_UNIT_PICKER (widget)->search));
}

static void
orbat_unit_picker_finalize (GObject *object)
{
  OrbatUnitPicker *self = ORBAT_UNIT_PICKER (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->list, orbat_army_list_unref);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  g_hash_table_unref (self->listed);

  G_OBJECT_CLASS (orbat_unit_picker_parent_class)->finalize (object);
}

static void
orbat_unit_picker_class_init (OrbatUnitPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_unit_picker_finalize;
  widget_class->grab_focus = orbat_unit_picker_grab_focus;
  picked_signal = g_signal_new ("picked", ORBAT_TYPE_UNIT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  confirmed_signal = g_signal_new ("confirmed", ORBAT_TYPE_UNIT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/add-unit/unit-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitPicker, top);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitPicker, search);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitPicker, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitPicker, rows);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_key_cb);
  gtk_widget_class_bind_template_callback (widget_class, escape_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
orbat_unit_picker_init (OrbatUnitPicker *self)
{
  self->listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->rows, filter_row, self, NULL);
  gtk_list_box_set_header_func (self->rows, head_row, NULL, NULL);
}
