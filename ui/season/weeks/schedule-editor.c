/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/schedule-editor.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/rules/season/dates.h"
#include "core/words/words-season.h"
#include "core/words/words-week.h"
#include "core/words/words.h"
#include "ui/compat/toolkit.h"
#include "ui/season/weeks/week-form.h"
#include "ui/widgets/widgets.h"

/* The choice that follows the built-in schedules. */
#define OWN_SCHEDULE (ORBAT_SCHEDULE_FROM_250 + 1)
#define MOST_WEEKS_PER_LEVEL 10

struct _OrbatScheduleEditor {
  AdwBin parent_instance;

  GtkListBox *choices;
  AdwComboRow *kind;
  AdwComboRow *step;
  GtkWidget *first_date;
  GtkWidget *supply;
  GtkLabel *warning_label;
  GtkCheckButton *offer;
  GtkLabel *offer_label;
  GtkWidget *own;
  GtkButton *add_button;
  GtkListBox *list;
  GtkWidget *pace_row;
  GtkSpinButton *pace;

  OrbatSession *session; /* Borrowed, or NULL before there is a campaign. */
  OrbatCampaign *campaign;
  JsonObject *action; /* set-schedule */
  gboolean had_schedule;
};

G_DEFINE_FINAL_TYPE (OrbatScheduleEditor, orbat_schedule_editor, ADW_TYPE_BIN)

OrbatCampaign *
orbat_campaign_try (const OrbatCampaign *campaign, JsonObject *action, GError **error)
{
  OrbatContext context = { .library = orbat_library_get (),
                           .dice = orbat_dice_none (),
                           .entry = 1 };
  g_autoptr (OrbatOutcome) outcome = orbat_apply (campaign, action, &context, error);

  return outcome ? orbat_campaign_ref (outcome->campaign) : NULL;
}

static JsonObject *
get_week (OrbatScheduleEditor *self, gpointer row)
{
  return orbat_json_get_object_item (self->action, "weeks", gtk_list_box_row_get_index (row));
}

static void
check_supply (OrbatScheduleEditor *self)
{
  g_autoptr (OrbatCampaign) after =
    self->campaign ? orbat_campaign_try (self->campaign, self->action, NULL) : NULL;
  g_autofree char *warning = NULL;
  OrbatSupplyGap gap;

  if (!after)
    return;

  if (!gtk_check_button_get_active (self->offer) &&
      orbat_campaign_find_supply_gap (after, orbat_campaign_get_next_week (after), &gap))
    warning = orbat_supply_gap_describe (&gap);
  orbat_label_show (self->warning_label, warning);
  gtk_widget_set_visible (self->supply, orbat_campaign_needs_supply_to_follow (after));
}

static void
describe_weeks (OrbatScheduleEditor *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++) {
    const char *name = orbat_json_get_text (get_week (self, row), "name", "");
    g_autofree char *number =
      orbat_round_describe (self->campaign, orbat_campaign_get_next_week (self->campaign) + i);
    g_autofree char *title =
      *name ? g_strdup_printf (_ ("%s: %s"), number, name) : g_strdup (number);
    g_autofree char *terms = orbat_terms_describe (get_week (self, row));

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
    adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (row), *terms ? terms : _ ("No limits"));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->list),
                          orbat_json_get_length (self->action, "weeks") > 0);
  check_supply (self);
}

static void
expanded_cb (OrbatScheduleEditor *self, GParamSpec *pspec, AdwExpanderRow *row)
{
  GtkWidget *form = orbat_week_form_new (self->session, get_week (self, row));

  g_signal_handlers_disconnect_by_func (row, expanded_cb, self);
  g_signal_connect_object (form, "changed", G_CALLBACK (describe_weeks), self, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (form, "nested-week");
  adw_expander_row_add_row (row, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", form, "activatable",
                                               FALSE, "focusable", FALSE, NULL));
}

static void
remove_cb (OrbatScheduleEditor *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, ADW_TYPE_EXPANDER_ROW);

  orbat_schedule_remove_week (self->action, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
  gtk_widget_child_focus (self->own, GTK_DIR_TAB_FORWARD);
  gtk_list_box_remove (self->list, row);
  describe_weeks (self);
}

static void
append_row (OrbatScheduleEditor *self)
{
  GtkWidget *row = orbat_expander_row_new ("", NULL);
  GtkWidget *remove = orbat_icon_button_new ("user-trash-symbolic",
                                             orbat_round_text (self->campaign, _ ("Remove Week")));

  orbat_expander_row_add_suffix (ADW_EXPANDER_ROW (row), remove);
  g_signal_connect_object (remove, "clicked", G_CALLBACK (remove_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "notify::expanded", G_CALLBACK (expanded_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_append (self->list, row);
}

static void
add_cb (OrbatScheduleEditor *self)
{
  guint length = orbat_json_get_length (self->action, "weeks");
  JsonObject *last = length ? orbat_json_get_object_item (self->action, "weeks", length - 1) : NULL;
  OrbatWeek week = { .points = orbat_json_get_int (last, "points", 0),
                     .order_dice = orbat_json_get_int (last, "order_dice", 0) };

  orbat_schedule_add_week (self->action, &week);
  orbat_terms_copy_limits (orbat_json_get_object_item (self->action, "weeks", length), last);
  orbat_schedule_step_dates (self->action, last ? length - 1 : 0,
                             last ? orbat_json_get_text (last, "date", "")
                                  : gtk_editable_get_text (GTK_EDITABLE (self->first_date)),
                             adw_combo_row_get_selected (self->step));
  append_row (self);
  describe_weeks (self);
}

static char *
describe_kind (OrbatScheduleEditor *self, guint kind)
{
  guint weeks = orbat_json_get_length (self->action, "weeks");

  switch (kind) {
  case ORBAT_SCHEDULE_OPEN:
    return g_strdup (orbat_round_text (self->campaign, _ ("Set the points as each week starts")));
  case ORBAT_SCHEDULE_FROM_500:
    return g_strdup_printf (
      orbat_round_text (self->campaign,
                        ngettext ("Points and order dice rise over %u week",
                                  "Points and order dice rise over %u weeks", weeks)),
      weeks);
  case ORBAT_SCHEDULE_FROM_250:
    return g_strdup_printf (
      orbat_round_text (self->campaign,
                        ngettext ("Points rise over %u week", "Points rise over %u weeks", weeks)),
      weeks);
  default:
    return g_strdup (orbat_round_text (self->campaign, _ ("Open a week to change it")));
  }
}

static void
step_dates (OrbatScheduleEditor *self, gboolean scheduled)
{
  OrbatDateStep step = adw_combo_row_get_selected (self->step);
  const char *first = gtk_editable_get_text (GTK_EDITABLE (self->first_date));

  orbat_set_style (self->first_date, "error",
                   !orbat_schedule_step_dates (self->action, 0, first, step));
  gtk_widget_set_visible (GTK_WIDGET (self->step), scheduled);
  gtk_widget_set_visible (self->first_date, scheduled && step != ORBAT_DATES_BY_HAND);
}

static void
name_weeks (OrbatScheduleEditor *self)
{
  const char *pace = orbat_round_text (self->campaign, _ ("Weeks at Each Level"));
  const char *offer =
    orbat_round_text (self->campaign, _ ("Raise every force’s supply limit to each week’s points"));

  gtk_label_set_text (self->offer_label, offer);
  orbat_set_accessible_name (GTK_WIDGET (self->offer), offer);
  gtk_button_set_label (self->add_button, orbat_round_text (self->campaign, _ ("Add _Week")));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->pace_row), pace);
  orbat_set_accessible_name (GTK_WIDGET (self->pace), pace);
}

/* The organiser's own schedule starts from whichever was chosen before. */
static void
kind_changed_cb (OrbatScheduleEditor *self)
{
  guint kind = adw_combo_row_get_selected (self->kind);
  gboolean own = kind == OWN_SCHEDULE;
  g_autofree char *subtitle = NULL;

  if (!self->campaign)
    return;

  orbat_clear (GTK_WIDGET (self->list));
  if (!own) {
    json_object_unref (self->action);
    self->action = orbat_schedule_to_action (kind, gtk_spin_button_get_value_as_int (self->pace));
  }
  step_dates (self, kind != ORBAT_SCHEDULE_OPEN);
  for (guint i = 0; own && i < orbat_json_get_length (self->action, "weeks"); i++)
    append_row (self);

  subtitle = describe_kind (self, kind);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->kind), subtitle);
  gtk_widget_set_visible (self->pace_row, !own && kind != ORBAT_SCHEDULE_OPEN);
  gtk_widget_set_visible (self->own, own);
  describe_weeks (self);
}

void
orbat_schedule_editor_set_campaign (OrbatScheduleEditor *self, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatCampaign) old = self->campaign;

  self->campaign = orbat_campaign_ref (campaign);
  name_weeks (self);
  if (old && old->settings[ORBAT_SETTING_ROUND] == campaign->settings[ORBAT_SETTING_ROUND])
    describe_weeks (self);
  else
    kind_changed_cb (self);
}

void
orbat_schedule_editor_load (OrbatScheduleEditor *self, OrbatSession *session)
{
  const OrbatWeek *week =
    orbat_campaign_get_week (self->campaign, orbat_campaign_get_next_week (self->campaign));

  self->session = session;
  if (week && *week->date)
    gtk_editable_set_text (GTK_EDITABLE (self->first_date), week->date);
  for (int i = orbat_campaign_get_next_week (self->campaign);
       (week = orbat_campaign_get_week (self->campaign, i)); i++) {
    orbat_schedule_add_week (self->action, week);
    self->had_schedule |= i > 1 || week->points || week->order_dice || *week->scenario ||
                          *week->date || *week->name || *week->note || week->max_damage ||
                          *week->limits;
  }

  /* A campaign that has run to a schedule without it keeps its house rules. */
  gtk_check_button_set_active (self->offer, !self->had_schedule);
  if (self->had_schedule)
    adw_combo_row_set_selected (self->kind, OWN_SCHEDULE);
  else
    kind_changed_cb (self);
}

void
orbat_schedule_editor_append_actions (OrbatScheduleEditor *self, GPtrArray *actions)
{
  gtk_spin_button_update (self->pace);
  if (gtk_widget_get_visible (self->supply) && gtk_check_button_get_active (self->offer))
    g_ptr_array_add (actions, orbat_build_set (ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK, TRUE));
  if (self->had_schedule || orbat_json_get_length (self->action, "weeks") > 0)
    g_ptr_array_add (actions, orbat_json_copy (self->action));
}

static void
orbat_schedule_editor_finalize (GObject *object)
{
  OrbatScheduleEditor *self = ORBAT_SCHEDULE_EDITOR (object);

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  json_object_unref (self->action);

  G_OBJECT_CLASS (orbat_schedule_editor_parent_class)->finalize (object);
}

static void
orbat_schedule_editor_class_init (OrbatScheduleEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_schedule_editor_finalize;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/weeks/schedule-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, choices);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, kind);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, step);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, first_date);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, offer_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, warning_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, offer);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, own);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleEditor, list);
  gtk_widget_class_bind_template_callback (widget_class, kind_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, check_supply);
}

static void
orbat_schedule_editor_init (OrbatScheduleEditor *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");

  self->action = orbat_schedule_to_action (ORBAT_SCHEDULE_OPEN, 0);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (GTK_EDITABLE (self->first_date), today);
  self->pace_row =
    orbat_spin_row_new ("", NULL, 1, MOST_WEEKS_PER_LEVEL, 1, ORBAT_WEEKS_PER_LEVEL, &self->pace);
  gtk_list_box_insert (self->choices, self->pace_row, 1);
  g_signal_connect_object (self->pace, "value-changed", G_CALLBACK (kind_changed_cb), self,
                           G_CONNECT_SWAPPED);
}
