/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/import-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/update.h"
#include "core/import/roster/words-roster.h"
#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"
#include "core/rules/season/season.h"
#include "core/words/words.h"
#include "ui/force/import/destination.h"
#include "ui/force/import/import-row.h"
#include "ui/force/import/problem-chooser.h"
#include "ui/session/button-guard.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define MAX_WARNINGS 12

/* What Windows saves text as, from one part of the world to another. */
static const struct {
  const char *name;
  const char *title;
} encodings[] = {
  { "Windows-1252", N_ ("Western European") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1257", N_ ("Baltic") },
  { "CP932", N_ ("Japanese") },
  { "GBK", N_ ("Simplified Chinese") },
};

struct _OrbatImportDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkButton *cancel;
  GtkWidget *confirm;
  GtkLabel *receipt;
  GtkBox *encoding;
  OrbatDestination *destination;
  GtkWidget *repeats;
  GtkLabel *repeats_label;
  GtkCheckButton *only_new;
  OrbatProblemChooser *quality; /* The ways of each are numbered as the choices in roster.h. */
  OrbatProblemChooser *supply;
  GtkBox *warnings;
  GtkLabel *legend;
  GtkBox *units;
  GtkLabel *reason;
  GtkLabel *total;
  GtkLabel *room;
  AdwBin *gauge;

  /* Owned */
  OrbatSession *session;
  GBytes *bytes;
  OrbatRoster *roster;
  GPtrArray *actions; /* NULL while something stands in the way. */

  GError *misread; /* Why the file cannot be read in the chosen encoding, or NULL. */

  int compared; /* The force that the roster was last compared with, or -1. */
  int force;    /* The one that the actions fill. */
};

G_DEFINE_FINAL_TYPE (OrbatImportDialog, orbat_import_dialog, ADW_TYPE_WINDOW)

/* Whether the roster itself puts a unit above its starting quality, rather than a guess. */
static gboolean
claims_quality (OrbatImportDialog *self, const OrbatCampaign *campaign, const OrbatForce *force)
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
show_quality (OrbatImportDialog *self, const OrbatCampaign *campaign, const OrbatForce *force)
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
show_supply (OrbatImportDialog *self, const OrbatCampaign *campaign, const OrbatForce *force,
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
show_totals (OrbatImportDialog *self, const OrbatForce *force, int points, int limit)
{
  g_autofree char *total = orbat_roster_describe_total (self->roster);
  int used = orbat_force_get_supply_used (force);
  g_autofree char *room = orbat_supply_describe (used + points, limit);

  gtk_label_set_text (self->total, total);
  gtk_label_set_text (self->room, room);
  orbat_bar_set (adw_bin_get_child (self->gauge), force, used, points, limit, room);
}

/* Shows the roster as it would join @force, and gives its actions. */
static GPtrArray *
weigh (OrbatImportDialog *self, const OrbatCampaign *campaign, const OrbatForce *force,
       GError **error)
{
  OrbatQualityChoice quality;
  int points = orbat_roster_get_total (self->roster);

  show_quality (self, campaign, force);
  quality = orbat_problem_chooser_get_way (self->quality);
  if (quality == ORBAT_QUALITY_LOWER)
    orbat_roster_count_above_start (self->roster, campaign, force, &points);
  show_supply (self, campaign, force,
               orbat_roster_get_shortfall (self->roster, campaign, force, quality));
  show_totals (self, force, points, force->supply_limit);

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->units)); row;
       row = gtk_widget_get_next_sibling (row))
    orbat_import_row_show (ORBAT_IMPORT_ROW (row), campaign, force, quality);
  return orbat_roster_to_actions (self->roster, campaign, force, quality,
                                  orbat_problem_chooser_get_way (self->supply), error);
}

/* A new force is previewed under a stand-in name, so that the roster shows before it has its own.
 */
static OrbatChange *
preview_new_force (OrbatImportDialog *self, JsonObject *action, GError **error)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autoptr (JsonObject) stand_in = orbat_build_force (
    0, &(OrbatForceSpec){ name, .nation = orbat_json_get_text (action, "nation", NULL) });

  return orbat_session_preview (self->session, stand_in, error);
}

static GPtrArray *
plan (OrbatImportDialog *self, GError **error)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatForce *force =
    orbat_campaign_get_force (campaign, orbat_destination_get_force (self->destination));
  g_autoptr (JsonObject) founding =
    force ? NULL : orbat_destination_make_action (self->destination);
  g_autoptr (OrbatChange) founded = force ? NULL : preview_new_force (self, founding, error);
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  const OrbatForce *filled;

  if (founded) {
    campaign = founded->after;
    force = campaign->forces->pdata[campaign->forces->len - 1];
  }
  actions = force ? weigh (self, campaign, force, error) : NULL;
  if (!actions)
    return NULL;

  if (founded && !founding) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Give the new force a name."));
    return NULL;
  }
  if (founding)
    g_ptr_array_insert (actions, 0, json_object_ref (founding));

  self->force = force->id;
  change = orbat_session_preview_all (self->session, actions, error);
  if (!change)
    return NULL;

  filled = orbat_campaign_get_force (change->after, self->force);
  show_totals (self, force,
               orbat_force_get_supply_used (filled) - orbat_force_get_supply_used (force),
               filled->supply_limit);
  return g_steal_pointer (&actions);
}

static void
list_warnings (OrbatImportDialog *self, GPtrArray *remarks)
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
compare_with_force (OrbatImportDialog *self)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->compared);
  g_autoptr (OrbatRosterUpdate) update =
    force ? orbat_roster_leave_out_known (self->roster, force) : NULL;
  int known = update ? update->n_known : 0;
  gboolean only_new = known > 0 && gtk_check_button_get_active (self->only_new);
  g_autofree char *text =
    g_strdup_printf (ngettext ("The force already has %d of these units",
                               "The force already has %d of these units", known),
                     known);

  if (!only_new)
    orbat_roster_take_back_known (self->roster);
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

static void
update_cb (OrbatImportDialog *self)
{
  g_autoptr (GError) error = NULL;
  const char *reason;

  if (self->compared != orbat_destination_get_force (self->destination)) {
    self->compared = orbat_destination_get_force (self->destination);
    compare_with_force (self);
  }

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  if (self->misread)
    error = g_error_copy (self->misread);
  else
    self->actions = plan (self, &error);

  reason = error ? error->message : NULL;
  if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_CONDITION) && is_unsettled (self->quality))
    reason = _ ("Choose what to do about quality.");
  else if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_SUPPLY) && is_unsettled (self->supply))
    reason = _ ("Choose what to do about supply.");
  orbat_label_show (self->reason, reason);
  gtk_widget_set_sensitive (self->confirm, self->actions != NULL);
}

static void
only_new_toggled_cb (OrbatImportDialog *self)
{
  compare_with_force (self);
  update_cb (self);
}

static void
list_units_cb (OrbatImportDialog *self)
{
  const char *source = orbat_destination_get_source (self->destination);
  gboolean guessed = FALSE;
  int rows = 0;

  self->compared = -1;
  orbat_roster_take_back_known (self->roster);
  if (source)
    orbat_roster_choose_force (self->roster, source, NULL);
  orbat_problem_chooser_reset (self->quality);
  orbat_problem_chooser_reset (self->supply);
  orbat_clear (GTK_WIDGET (self->units));

  for (guint i = 0; i < self->roster->units->len && rows < ORBAT_MAX_ITEMS; i++) {
    OrbatRosterUnit *unit = self->roster->units->pdata[i];
    GtkWidget *row = unit->left_out ? NULL : orbat_import_row_new (unit);

    if (!row)
      continue;
    g_signal_connect_object (row, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
    gtk_box_append (self->units, row);
    guessed |= unit->guessed != 0;
    rows++;
  }

  gtk_label_set_text (self->legend,
                      guessed ? _ ("“?” marks what was inferred. Open a unit to correct it.")
                              : _ ("Open a unit to correct it."));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->units)), rows > 0);
}

static void
confirm_cb (OrbatImportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *receipt = NULL;
  int force = self->force;

  if (!self->actions || orbat_click_is_echo (self->session, self->confirm))
    return;

  actions = g_ptr_array_ref (self->actions);
  change = orbat_session_apply_all (self->session, actions, &error);
  if (!change) {
    orbat_label_show (self->reason, error->message);
    return;
  }

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  if (parent)
    gtk_widget_activate_action (GTK_WIDGET (parent), "win.enter-force", "i", force);
  if (!orbat_destination_advance (self->destination, change->after)) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }

  orbat_click_record (self->session);
  receipt = g_strdup_printf (_ ("%s is imported. Here is the next force in the spreadsheet."),
                             orbat_campaign_get_force (change->after, force)->name);
  orbat_label_show (self->receipt, receipt);
  gtk_widget_set_visible (GTK_WIDGET (self->encoding), FALSE); /* Choosing would start again. */
  gtk_button_set_label (self->cancel, _ ("_Close"));
}

/* Takes @roster. */
static void
show_roster (OrbatImportDialog *self, OrbatRoster *roster, int force)
{
  g_autoptr (GString) subtitle = g_string_new (_ (roster->format));

  orbat_clear (GTK_WIDGET (self->units)); /* The rows borrow the old roster's units. */
  g_clear_pointer (&self->roster, orbat_roster_free);
  self->roster = roster;
  orbat_facts_add (subtitle, roster->name);
  adw_window_title_set_subtitle (self->heading, subtitle->str);
  orbat_destination_set_up (self->destination, orbat_session_get_campaign (self->session), roster,
                            force);
}

static void
encoding_chosen_cb (OrbatImportDialog *self, GParamSpec *property, GtkDropDown *picker)
{
  OrbatEncoding encoding = { encodings[gtk_drop_down_get_selected (picker)].name };
  OrbatRoster *roster;

  g_clear_error (&self->misread);
  roster = orbat_roster_read (self->bytes, &encoding, &self->misread);
  if (roster)
    show_roster (self, roster, orbat_destination_get_force (self->destination));
  else
    update_cb (self);
}

static void
offer_encodings (OrbatImportDialog *self, guint chosen)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *picker = orbat_picker_new ();

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    gtk_string_list_append (titles, _ (encodings[i].title));
  orbat_picker_set (GTK_DROP_DOWN (picker), titles, chosen);
  g_signal_connect_object (picker, "notify::selected", G_CALLBACK (encoding_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->encoding, orbat_field_new (_ ("Encoding"), NULL, picker));
  gtk_box_append (self->encoding,
                  orbat_label_new (_ ("The file is not UTF-8, and does not name its encoding. If "
                                      "letters look wrong, choose another."),
                                   "form-row"));
  gtk_widget_set_visible (GTK_WIDGET (self->encoding), TRUE);
}

static void
orbat_import_dialog_finalize (GObject *object)
{
  OrbatImportDialog *self = ORBAT_IMPORT_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_error (&self->misread);
  g_clear_pointer (&self->roster, orbat_roster_free);
  g_clear_pointer (&self->actions, g_ptr_array_unref);

  G_OBJECT_CLASS (orbat_import_dialog_parent_class)->finalize (object);
}

static void
orbat_import_dialog_class_init (OrbatImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_import_dialog_finalize;

  g_type_ensure (ORBAT_TYPE_COLUMNS);
  g_type_ensure (ORBAT_TYPE_DESTINATION);
  g_type_ensure (ORBAT_TYPE_PROBLEM_CHOOSER);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/import/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, receipt);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, destination);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, quality);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, warnings);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, legend);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, units);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, total);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, room);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, gauge);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, repeats);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, repeats_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatImportDialog, only_new);
  gtk_widget_class_bind_template_callback (widget_class, only_new_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
  gtk_widget_class_bind_template_callback (widget_class, list_units_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
orbat_import_dialog_init (OrbatImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->gauge, orbat_bar_new ());
}

GtkWindow *
orbat_import_dialog_new (OrbatSession *session, GtkWindow *parent, GBytes *bytes, int force,
                         GError **error)
{
  g_autoptr (GError) problem = NULL;
  OrbatEncoding encoding = { 0 };
  OrbatRoster *roster = orbat_roster_read (bytes, &encoding, &problem);
  OrbatImportDialog *self;
  guint chosen = 0;

  /* Windows-1252 has no letter for five bytes, such as a Polish Ź. The choice must still appear. */
  while (!roster && encoding.assumed && ++chosen < G_N_ELEMENTS (encodings)) {
    encoding.name = encodings[chosen].name;
    roster = orbat_roster_read (bytes, &encoding, NULL);
  }
  if (!roster) {
    g_propagate_error (error, g_steal_pointer (&problem));
    return NULL;
  }

  self = g_object_new (ORBAT_TYPE_IMPORT_DIALOG, NULL);
  self->session = g_object_ref (session);
  self->bytes = g_bytes_ref (bytes);
  orbat_dialog_place (GTK_WINDOW (self), parent, 940, 700);
  if (encoding.assumed)
    offer_encodings (self, chosen);
  show_roster (self, roster, force);
  if (self->actions)
    gtk_widget_grab_focus (self->confirm);
  else
    orbat_destination_focus (self->destination);
  return GTK_WINDOW (self);
}
