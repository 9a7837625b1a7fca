/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/import-row.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/words-roster.h"
#include "core/words/words.h"
#include "ui/force/import/match-chooser.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatImportRow {
  GtkBox parent_instance;

  OrbatRosterUnit *unit;
  GtkWidget *tick;
  GtkWidget *header;
  AdwBin *symbol;
  GtkLabel *title;
  OrbatWrapBox *facts;
  GtkLabel *cost;
  AdwBin *doubt;

  /* NULL until the row is first opened. */
  GtkWidget *editor;
  GtkEditable *name;
  GtkDropDown *kind;
  GtkDropDown *quality;
  GtkSpinButton *men;
  GtkSpinButton *damage;
  GtkSpinButton *points;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (OrbatImportRow, orbat_import_row, GTK_TYPE_BOX)

static guint changed_signal;

static void
add_fact (OrbatImportRow *self, GString *description, const char *text, const char *classes)
{
  orbat_wrap_box_append (self->facts, orbat_line_new (text, classes));
  orbat_facts_add (description, text);
}

static void
add_match (OrbatImportRow *self, GString *description)
{
  const OrbatCandidate *match = orbat_roster_unit_get_match (self->unit);
  gboolean doubtful = orbat_roster_unit_is_doubtful (self->unit);
  int price = orbat_roster_unit_get_list_price (self->unit);
  g_autofree char *entry = NULL;
  g_autofree char *listed = g_strdup_printf (_ ("List price %d"), price);

  if (match)
    /* Translators: %s is the entry of the army list that a unit is taken to be. */
    entry =
      g_strdup_printf (doubtful ? _ ("As %s?") : _ ("As %s"), orbat_candidate_get_title (match));
  if (orbat_roster_unit_is_matchable (self->unit))
    add_fact (self, description, match ? entry : _ ("Not in the list"),
              !match     ? "fact guess"
              : doubtful ? "fact flagged"
                         : "fact match");
  if (price != ORBAT_NO_PRICE)
    add_fact (self, description, listed, "fact");
}

static void
show_fields (OrbatImportRow *self)
{
  gboolean vehicle = orbat_kind_is_vehicle (self->unit->kind);

  gtk_widget_set_visible (orbat_field_of (self->men), !vehicle);
  gtk_widget_set_visible (orbat_field_of (self->damage), vehicle);
}

/* Another match may have changed these under an open editor. */
static void
fill_fields (OrbatImportRow *self)
{
  if (!self->editor)
    return;

  self->filling = TRUE;
  gtk_drop_down_set_selected (self->kind, self->unit->kind);
  gtk_drop_down_set_selected (self->quality, self->unit->quality);
  gtk_spin_button_set_value (self->men, self->unit->men);
  gtk_spin_button_set_value (self->damage, self->unit->damage);
  gtk_spin_button_set_value (self->points, self->unit->points);
  show_fields (self);
  self->filling = FALSE;
}

static void
match_picked_cb (gpointer data)
{
  OrbatImportRow *self = data;

  adw_bin_set_child (self->doubt, NULL);
  fill_fields (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
match_clicked_cb (gpointer data)
{
  OrbatImportRow *self = data;

  gtk_widget_grab_focus (self->header);
  orbat_import_row_reload (self);
  g_signal_emit (self, changed_signal, 0);
}

OrbatRosterUnit *
orbat_import_row_get_unit (OrbatImportRow *self)
{
  return self->unit;
}

void
orbat_import_row_show (OrbatImportRow *self, const OrbatCampaign *campaign, const OrbatForce *force,
                       OrbatQualityChoice choice)
{
  const OrbatRosterUnit *unit = self->unit;
  const char *name = orbat_same_name (unit->name, "") ? unit->type : unit->name;
  g_autoptr (GArray) facts = orbat_roster_unit_list_facts (unit);
  g_autoptr (GString) description = g_string_new (NULL);
  g_autofree char *cost = g_strdup_printf ("%d", unit->points);
  g_autofree char *include = g_strdup_printf (_ ("Import %s"), name);
  /* Translators: a verb; %s is a unit. */
  g_autofree char *correct = g_strdup_printf (_ ("Correct %s"), name);
  const OrbatUnit *known = orbat_force_get_unit (force, unit->known);
  g_autofree char *flag = NULL;
  OrbatQuality start;
  int points;

  orbat_wrap_box_clear (self->facts);
  add_match (self, description);
  /* The first fact is the kind, which a match already tells. */
  for (guint i = orbat_roster_unit_get_match (unit) ? 1 : 0; i < facts->len; i++) {
    const OrbatRosterFact *fact = &g_array_index (facts, OrbatRosterFact, i);

    add_fact (self, description, fact->text, fact->guessed ? "fact guess" : "fact");
  }

  if (known != NULL && unit->left_out) {
    /* Translators: %s is the name of the unit that the force already has. */
    flag = g_strdup_printf (_ ("In the force as %s"), known->name);
    add_fact (self, description, flag, "fact");
  } else if (!unit->left_out &&
             orbat_roster_unit_is_above_start (unit, campaign, force, &start, &points)) {
    /* Translators: %s is a quality, such as Inexperienced. */
    flag = choice == ORBAT_QUALITY_LOWER
             /* Translators: a quality such as "Regular", and a price in points. */
             ? g_strdup_printf (_ ("Joins as %s for %d"), orbat_quality_get_name (start), points)
             : g_strdup (_ ("Above start"));
    add_fact (self, description, flag, choice == ORBAT_QUALITY_REFUSE ? "fact flagged" : "fact");
  }

  g_string_append (description, " · ");
  g_string_append_printf (description, ngettext ("%d point", "%d points", unit->points),
                          unit->points);
  adw_bin_set_child (self->symbol, orbat_symbol_new (unit->kind, force));
  gtk_label_set_text (self->title, name);
  gtk_label_set_text (self->cost, cost);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->tick), !unit->left_out);
  orbat_set_accessible_name (self->tick, include);
  orbat_set_accessible_name (self->header, correct);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->header),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->doubt), !unit->left_out);
  orbat_set_style (GTK_WIDGET (self), "left-out", unit->left_out);
}

static void
edited_cb (OrbatImportRow *self)
{
  if (self->filling)
    return;

  orbat_set_text (&self->unit->name, gtk_editable_get_text (self->name));
  self->unit->damage = orbat_spin_peek (self->damage);
  orbat_roster_unit_correct (self->unit, gtk_drop_down_get_selected (self->kind),
                             gtk_drop_down_get_selected (self->quality),
                             orbat_spin_peek (self->men), orbat_spin_peek (self->points));
  show_fields (self);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
add_field (OrbatImportRow *self, const char *title, const char *hint, GtkWidget *control)
{
  gtk_box_append (GTK_BOX (self->editor), orbat_field_new (title, hint, control));
  g_signal_connect_object (control, GTK_IS_EDITABLE (control) ? "changed" : "notify::selected",
                           G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
  return control;
}

static GtkDropDown *
add_picker (OrbatImportRow *self, const char *title, GtkStringList *items, guint selected)
{
  GtkWidget *picker = orbat_picker_new ();

  orbat_picker_set (GTK_DROP_DOWN (picker), items, selected);
  return add_field (self, title, NULL, picker);
}

static GtkSpinButton *
add_spin (OrbatImportRow *self, const char *title, const char *hint, int min, int max, int value)
{
  return add_field (self, title, hint, orbat_spin_new (title, min, max, 1, value));
}

static void
build_editor (OrbatImportRow *self)
{
  const OrbatRosterUnit *unit = self->unit;
  GtkStringList *kinds = gtk_string_list_new (NULL);
  GtkStringList *qualities = gtk_string_list_new (NULL);
  g_autoptr (GString) equipment = g_string_new (NULL);

  for (OrbatKind kind = 0; kind < ORBAT_N_KINDS; kind++)
    gtk_string_list_append (kinds, orbat_kind_get_name (kind));
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    gtk_string_list_append (qualities, orbat_quality_get_name (quality));
  for (guint i = 0; i < unit->equipment->len; i++)
    orbat_facts_add (equipment, unit->equipment->pdata[i]);

  self->editor =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_widget_set_css_classes (self->editor,
                              (const char *[]){ "vertical", "form", "import-editor", NULL });
  self->name = add_field (self, _ ("Name"), NULL, orbat_name_entry_new (unit->name));
  if (orbat_roster_unit_is_matchable (unit))
    gtk_box_append (GTK_BOX (self->editor),
                    orbat_field_new (_ ("List Entry"), NULL,
                                     orbat_match_picker_new (self->unit, match_picked_cb, self)));
  self->kind = add_picker (self, _ ("Kind"), kinds, unit->kind);
  self->quality = add_picker (self, _ ("Quality"), qualities, unit->quality);
  self->men = add_spin (self, _ ("Men"), NULL, 1, ORBAT_MAX_MEN, unit->men);
  self->damage = add_spin (self, _ ("Damage Value"), _ ("0 if it is not known"), 0,
                           ORBAT_MAX_ROSTER_DAMAGE, unit->damage);
  self->points = add_spin (self, _ ("Points"), equipment->len > 0 ? equipment->str : NULL, 0,
                           ORBAT_MAX_POINTS, unit->points);
  show_fields (self);
  gtk_box_append (GTK_BOX (self), self->editor);
}

void
orbat_import_row_reload (OrbatImportRow *self)
{
  gboolean open = self->editor && gtk_widget_get_visible (self->editor);

  adw_bin_set_child (self->doubt, orbat_roster_unit_is_doubtful (self->unit)
                                    ? orbat_match_buttons_new (self->unit, match_clicked_cb, self)
                                    : NULL);
  if (self->editor)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->editor));
  if (open) {
    build_editor (self);
    gtk_widget_set_visible (self->editor, TRUE);
  }
}

static void
header_clicked_cb (OrbatImportRow *self)
{
  gboolean open;

  if (!self->editor)
    build_editor (self);

  open = !gtk_widget_get_visible (self->editor);
  gtk_widget_set_visible (self->editor, open);
  orbat_set_style (GTK_WIDGET (self), "open", open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->header), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                               -1);
}

static void
ticked_cb (OrbatImportRow *self)
{
  gboolean left_out = !gtk_check_button_get_active (GTK_CHECK_BUTTON (self->tick));

  if (self->unit->left_out == left_out)
    return;

  self->unit->left_out = left_out;
  g_signal_emit (self, changed_signal, 0);
}

static void
orbat_import_row_class_init (OrbatImportRowClass *klass)
{
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_IMPORT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
build_summary (OrbatImportRow *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                "hexpand", TRUE, NULL);
  GtkWidget *arrow = orbat_ornament_new ("pan-down-symbolic");

  self->symbol = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
  self->title = GTK_LABEL (orbat_label_new ("", ""));
  self->facts = ORBAT_WRAP_BOX (orbat_wrap_box_new (4, 3));
  self->cost = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_set_css_classes (GTK_WIDGET (self->cost),
                              (const char *[]){ "heading", "numeric", NULL });
  gtk_widget_add_css_class (arrow, "unit-arrow");

  gtk_box_append (words, GTK_WIDGET (self->title));
  gtk_box_append (words, GTK_WIDGET (self->facts));
  gtk_box_append (line, GTK_WIDGET (self->symbol));
  gtk_box_append (line, GTK_WIDGET (words));
  gtk_box_append (line, GTK_WIDGET (self->cost));
  gtk_box_append (line, arrow);
  return GTK_WIDGET (line);
}

static void
orbat_import_row_init (OrbatImportRow *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "import-row");

  self->tick =
    g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->header =
    g_object_new (GTK_TYPE_BUTTON, "child", build_summary (self), "hexpand", TRUE, NULL);
  gtk_widget_set_css_classes (self->header, (const char *[]){ "flat", "unit-header", NULL });
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->header), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE,
                               -1);
  g_signal_connect_object (self->tick, "toggled", G_CALLBACK (ticked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->header, "clicked", G_CALLBACK (header_clicked_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_box_append (line, self->tick);
  gtk_box_append (line, self->header);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  self->doubt = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->doubt));
}

GtkWidget *
orbat_import_row_new (OrbatRosterUnit *unit)
{
  OrbatImportRow *self = g_object_new (ORBAT_TYPE_IMPORT_ROW, NULL);

  self->unit = unit;
  return GTK_WIDGET (self);
}
