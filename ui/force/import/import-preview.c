/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/import-preview.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/carry-over.h"
#include "core/import/roster/match.h"
#include "core/import/roster/update.h"
#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"
#include "core/rules/season/season.h"
#include "ui/force/import/import-row.h"
#include "ui/force/import/problem-chooser.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define MAX_WARNINGS 12
#define SIDE_WIDTH 340

struct _OrbatImportPreview {
  AdwBin parent_instance;

  /* Template children */
  OrbatColumns *columns;
  GtkBox *side;
  OrbatDestination *destination;
  GtkWidget *repeats;
  GtkLabel *repeats_label;
  GtkCheckButton *only_new;
  OrbatProblemChooser *quality; /* The ways of each are numbered as the choices in roster.h. */
  OrbatProblemChooser *supply;
  GtkBox *warnings;
  GtkLabel *legend;
  GtkBox *units;

  /* Owned */
  OrbatSession *session;
  OrbatRoster *roster;
  GHashTable *corrected; /* The roster's units that the organiser has changed. */
  char *matched;         /* The force and nation that the units were last matched for, or NULL. */
  OrbatImportPlan plan;

  int compared; /* The force that the roster was last compared with, or -1. */
};

G_DEFINE_FINAL_TYPE (OrbatImportPreview, orbat_import_preview, ADW_TYPE_BIN)

static guint changed_signal;

/* Whether the roster itself puts a unit above its starting quality, rather than a guess. */
static gboolean
claims_quality (OrbatImportPreview *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  for (guint i = 0; i < self->roster->units->len; i++) {
    const OrbatRosterUnit *unit = self->roster->units->pdata[i];

    if (!unit->left_out && !(unit->guessed & ORBAT_GUESSED_QUALITY) &&
        orbat_roster_unit_is_above_start (unit, campaign, force, NULL, NULL))
      return TRUE;
  }
  return FALSE;
}

static void
show_quality (OrbatImportPreview *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autofree char *text = NULL;
  g_autofree char *lower = NULL;
  int lowered;
  int count = orbat_roster_count_above_start (self->roster, campaign, force, &lowered);

  if (count > 0)
    text = g_strdup_printf (ngettext ("%d unit is above its starting quality",
                                      "%d units are above their starting quality", count),
                            count);
  if (lowered != ORBAT_NO_PRICE)
    lower = g_strdup_printf (ngettext ("Lower the quality, for %d point in all",
                                       "Lower the quality, for %d points in all", lowered),
                             lowered);

  orbat_problem_chooser_show (self->quality, text);
  orbat_problem_chooser_set_way (self->quality, ORBAT_QUALITY_ACCEPT,
                                 _ ("Allow it, and note that in the history"), TRUE);
  orbat_problem_chooser_set_way (
    self->quality, ORBAT_QUALITY_LOWER,
    lower ? lower : _ ("The lower prices are not known: open each unit to lower it"),
    lower != NULL);
  if (count > 0 && orbat_problem_chooser_get_way (self->quality) == 0 &&
      !claims_quality (self, campaign, force))
    orbat_problem_chooser_choose (self->quality, ORBAT_QUALITY_LOWER);
}

static void
show_supply (OrbatImportPreview *self, const OrbatCampaign *campaign, const OrbatForce *force,
             int shortfall)
{
  gboolean lowered = orbat_problem_chooser_get_way (self->quality) == ORBAT_QUALITY_LOWER;
  int price = orbat_campaign_price_supply (campaign, shortfall);
  g_autofree char *text =
    g_strdup_printf (_ ("Needs %d more supply: raise the limit, or leave units out"), shortfall);
  g_autofree char *buy =
    g_strdup_printf (_ ("Buy it for %d RP (the force has %d)"), price, force->rp);
  g_autoptr (GPtrArray) bought = orbat_roster_to_actions (
    self->roster, campaign, force, lowered ? ORBAT_QUALITY_LOWER : ORBAT_QUALITY_ACCEPT,
    ORBAT_SUPPLY_BUY, NULL);
  gboolean for_sale = orbat_campaign_may_buy_supply (campaign, force);

  orbat_problem_chooser_show (self->supply, shortfall > 0 ? text : NULL);
  orbat_problem_chooser_set_way (self->supply, ORBAT_SUPPLY_BUY, for_sale ? buy : NULL,
                                 for_sale && bought != NULL);
  orbat_problem_chooser_set_way (self->supply, ORBAT_SUPPLY_GRANT,
                                 _ ("Grant it for nothing, and note that in the history"), TRUE);
}

static void
list_warnings (OrbatImportPreview *self, GPtrArray *remarks)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();
  g_autofree char *more = NULL;
  guint rest;

  if (remarks)
    g_ptr_array_extend (warnings, remarks, NULL, NULL);
  g_ptr_array_extend (warnings, self->roster->warnings, NULL, NULL);
  rest = warnings->len - MIN (warnings->len, MAX_WARNINGS);
  more = g_strdup_printf (
    ngettext ("There is %u more warning.", "There are %u more warnings.", rest), rest);

  orbat_clear (GTK_WIDGET (self->warnings));
  for (guint i = 0; i < warnings->len && i <= MAX_WARNINGS; i++) {
    GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));

    gtk_box_append (line, orbat_ornament_new ("dialog-information-symbolic"));
    gtk_box_append (line, orbat_label_new (i < MAX_WARNINGS ? warnings->pdata[i] : more, ""));
    gtk_box_append (self->warnings, GTK_WIDGET (line));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->warnings), warnings->len > 0);
}

/* Leaves out what the chosen force already has, unless the organiser wants it all. */
static void
compare_with_force (OrbatImportPreview *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->compared);
  g_autoptr (OrbatRosterUpdate) update =
    force ? orbat_roster_leave_out_known (self->roster, campaign, force) : NULL;
  int known = update ? update->n_known : 0;
  gboolean only_new = known > 0 && gtk_check_button_get_active (self->only_new);
  g_autofree char *text =
    g_strdup_printf (ngettext ("The force already has %d of these units",
                               "The force already has %d of these units", known),
                     known);

  if (!only_new)
    orbat_roster_take_back_known (self->roster);
  gtk_check_button_set_label (self->only_new, ORBAT_USES (campaign, REQUISITIONS)
                                                ? _ ("Add only what is new")
                                                : _ ("Make the force match this list"));
  gtk_label_set_text (self->repeats_label, text);
  gtk_widget_set_visible (self->repeats, known > 0);
  list_warnings (self, only_new ? update->remarks : NULL);
}

static gboolean
is_unsettled (OrbatProblemChooser *chooser)
{
  return gtk_widget_get_visible (GTK_WIDGET (chooser)) &&
         orbat_problem_chooser_get_way (chooser) == 0;
}

/* Another force, or another nation, may buy from another list. */
static void
match_units (OrbatImportPreview *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autofree char *key = g_strdup_printf ("%d %s", force->id, force->nation);

  if (g_strcmp0 (key, self->matched) == 0)
    return;

  orbat_set_text (&self->matched, key);
  orbat_roster_match (self->roster, campaign, force);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->units)); row;
       row = gtk_widget_get_next_sibling (row))
    orbat_import_row_reload (ORBAT_IMPORT_ROW (row));
}

/* Shows the roster as it would join @force, and gives its actions. */
static GPtrArray *
weigh (OrbatImportPreview *self, const OrbatCampaign *campaign, const OrbatForce *force,
       GError **error)
{
  OrbatQualityChoice quality;
  int points;

  match_units (self, campaign, force);
  if (self->compared != orbat_destination_get_force (self->destination)) {
    self->compared = orbat_destination_get_force (self->destination);
    compare_with_force (self);
  }

  points = orbat_roster_get_total (self->roster);
  show_quality (self, campaign, force);
  quality = orbat_problem_chooser_get_way (self->quality);
  if (quality == ORBAT_QUALITY_LOWER)
    orbat_roster_count_above_start (self->roster, campaign, force, &points);
  show_supply (self, campaign, force,
               orbat_roster_get_shortfall (self->roster, campaign, force, quality));
  self->plan =
    (OrbatImportPlan){ orbat_campaign_ref (campaign), force->id, points, force->supply_limit };

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->units)); row;
       row = gtk_widget_get_next_sibling (row))
    orbat_import_row_show (ORBAT_IMPORT_ROW (row), campaign, force, quality);
  return orbat_roster_to_actions (self->roster, campaign, force, quality,
                                  orbat_problem_chooser_get_way (self->supply), error);
}

/* The campaign after @earlier, with the new force if there is to be one. That has a stand-in name,
 * so that the roster shows before it has its own. */
static OrbatCampaign *
foresee (OrbatImportPreview *self, GPtrArray *earlier, GError **error)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autoptr (JsonObject) stand_in = orbat_destination_make_stand_in (self->destination, name);
  g_autoptr (GPtrArray) actions = g_ptr_array_new ();
  g_autoptr (OrbatChange) change = NULL;

  g_ptr_array_extend (actions, earlier, NULL, NULL);
  if (orbat_destination_get_force (self->destination) == 0)
    g_ptr_array_add (actions, stand_in);
  if (actions->len == 0)
    return orbat_campaign_ref (orbat_session_get_campaign (self->session));

  change = orbat_session_preview_all (self->session, actions, error);
  return change ? orbat_campaign_ref (change->after) : NULL;
}

static gboolean
add_actions (OrbatImportPreview *self, GPtrArray *actions, GError **error)
{
  g_autoptr (OrbatCampaign) campaign = foresee (self, actions, error);
  int chosen = orbat_destination_get_force (self->destination);
  g_autoptr (GPtrArray) own = NULL;
  g_autoptr (OrbatChange) change = NULL;
  const OrbatForce *force;
  const OrbatForce *filled;

  if (!campaign)
    return FALSE;

  force = chosen != 0 ? orbat_campaign_get_force (campaign, chosen)
                      : campaign->forces->pdata[campaign->forces->len - 1];
  if (!force)
    return orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("That force has been removed."));
  own = weigh (self, campaign, force, error);
  if (!own)
    return FALSE;

  if (chosen == 0) {
    JsonObject *founding = orbat_destination_make_action (self->destination);

    if (!founding)
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Give the new force a name."));
    g_ptr_array_add (actions, founding);
  }
  g_ptr_array_extend_and_steal (actions, g_steal_pointer (&own));
  change = orbat_session_preview_all (self->session, actions, error);
  if (!change)
    return FALSE;

  filled = orbat_campaign_get_force (change->after, force->id);
  self->plan.points = orbat_force_get_supply_used (filled) - orbat_force_get_supply_used (force);
  self->plan.limit = filled->supply_limit;
  return TRUE;
}

gboolean
orbat_import_preview_plan (OrbatImportPreview *self, GPtrArray *actions, GError **error)
{
  g_autoptr (GError) problem = NULL;
  guint before = actions->len;

  g_clear_pointer (&self->plan.campaign, orbat_campaign_unref);
  if (!self->roster)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Type or paste the list, a unit to a line."));
  if (add_actions (self, actions, &problem))
    return TRUE;

  g_ptr_array_set_size (actions, (int) before);
  if (g_error_matches (problem, ORBAT_ERROR, ORBAT_ERROR_CONDITION) && is_unsettled (self->quality))
    return orbat_fail (error, ORBAT_ERROR_CONDITION, _ ("Choose what to do about quality."));
  if (g_error_matches (problem, ORBAT_ERROR, ORBAT_ERROR_SUPPLY) && is_unsettled (self->supply))
    return orbat_fail (error, ORBAT_ERROR_SUPPLY, _ ("Choose what to do about supply."));
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}

static void
changed_cb (OrbatImportPreview *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
only_new_toggled_cb (OrbatImportPreview *self)
{
  self->compared = -1;
  changed_cb (self);
}

static void
row_changed_cb (OrbatImportPreview *self, OrbatImportRow *row)
{
  g_hash_table_add (self->corrected, orbat_import_row_get_unit (row));
  changed_cb (self);
}

static void
list_units (OrbatImportPreview *self)
{
  gboolean guessed = FALSE;
  int rows = 0;

  self->compared = -1;
  g_clear_pointer (&self->matched, g_free);
  orbat_clear (GTK_WIDGET (self->units));

  for (guint i = 0; self->roster && i < self->roster->units->len && rows < ORBAT_MAX_ITEMS; i++) {
    OrbatRosterUnit *unit = self->roster->units->pdata[i];
    GtkWidget *row;

    if (unit->left_out && !g_hash_table_contains (self->corrected, unit))
      continue;
    row = orbat_import_row_new (unit);
    g_signal_connect_object (row, "changed", G_CALLBACK (row_changed_cb), self, G_CONNECT_SWAPPED);
    gtk_box_append (self->units, row);
    guessed |= unit->guessed != 0;
    rows++;
  }

  gtk_label_set_text (self->legend,
                      rows == 0 ? _ ("None has been read yet.")
                      : guessed ? _ ("“?” marks what was inferred. Open a unit to correct it.")
                                : _ ("Open a unit to correct it."));
  gtk_widget_set_visible (GTK_WIDGET (self->units), rows > 0);
}

static void
source_changed_cb (OrbatImportPreview *self)
{
  const char *source = orbat_destination_get_source (self->destination);

  if (self->roster)
    orbat_roster_take_back_known (self->roster);
  if (source)
    orbat_roster_choose_force (self->roster, source, NULL);
  g_hash_table_remove_all (self->corrected);
  orbat_problem_chooser_reset (self->quality);
  orbat_problem_chooser_reset (self->supply);
  list_units (self);
}

static void
take_roster (OrbatImportPreview *self, OrbatRoster *roster)
{
  orbat_clear (GTK_WIDGET (self->units)); /* The rows borrow the old roster's units. */
  g_clear_pointer (&self->roster, orbat_roster_free);
  self->roster = roster;
  if (roster)
    return;

  orbat_problem_chooser_show (self->quality, NULL);
  orbat_problem_chooser_show (self->supply, NULL);
  gtk_widget_set_visible (self->repeats, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->warnings), FALSE);
}

void
orbat_import_preview_start (OrbatImportPreview *self, OrbatRoster *roster, int force)
{
  take_roster (self, roster);
  orbat_destination_set_up (self->destination, orbat_session_get_campaign (self->session), roster,
                            force);
}

void
orbat_import_preview_revise (OrbatImportPreview *self, OrbatRoster *roster)
{
  g_autoptr (GPtrArray) sources = roster ? orbat_roster_list_forces (roster) : g_ptr_array_new ();

  if (sources->len > 0 || orbat_destination_get_source (self->destination)) {
    orbat_import_preview_start (self, roster, orbat_destination_get_force (self->destination));
    return;
  }

  if (roster && self->roster) {
    orbat_roster_take_back_known (self->roster);
    orbat_roster_carry_over (roster, self->roster, self->corrected);
  } else {
    g_hash_table_remove_all (self->corrected);
  }
  take_roster (self, roster);
  list_units (self);
  if (roster)
    orbat_destination_follow (self->destination, roster);
  changed_cb (self);
}

void
orbat_import_preview_lead_with_units (OrbatImportPreview *self)
{
  gtk_widget_insert_before (GTK_WIDGET (self->side), GTK_WIDGET (self->columns), NULL);
  orbat_columns_set_side_width (self->columns, SIDE_WIDTH);
}

const OrbatRoster *
orbat_import_preview_get_roster (OrbatImportPreview *self)
{
  return self->roster;
}

OrbatDestination *
orbat_import_preview_get_destination (OrbatImportPreview *self)
{
  return self->destination;
}

const OrbatImportPlan *
orbat_import_preview_get_plan (OrbatImportPreview *self)
{
  return &self->plan;
}

static void
orbat_import_preview_finalize (GObject *object)
{
  OrbatImportPreview *self = ORBAT_IMPORT_PREVIEW (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->roster, orbat_roster_free);
  g_clear_pointer (&self->plan.campaign, orbat_campaign_unref);
  g_hash_table_unref (self->corrected);
  g_free (self->matched);

  G_OBJECT_CLASS (orbat_import_preview_parent_class)->finalize (object);
}

static void
orbat_import_preview_class_init (OrbatImportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_import_preview_finalize;

  changed_signal = g_signal_new ("changed", ORBAT_TYPE_IMPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_COLUMNS);
  g_type_ensure (ORBAT_TYPE_DESTINATION);
  g_type_ensure (ORBAT_TYPE_PROBLEM_CHOOSER);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/force/import/import-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, columns);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, side);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, destination);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, repeats);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, repeats_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, only_new);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, quality);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, warnings);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, legend);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportPreview, units);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, only_new_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, source_changed_cb);
}

static void
orbat_import_preview_init (OrbatImportPreview *self)
{
  self->corrected = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

OrbatImportPreview *
orbat_import_preview_new (OrbatSession *session, GtkWidget *choices)
{
  OrbatImportPreview *self = g_object_new (ORBAT_TYPE_IMPORT_PREVIEW, NULL);

  self->session = g_object_ref (session);
  gtk_box_prepend (self->side, choices);
  return self;
}
