/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/house-rules/house-rules-page.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/lists/rule-set-file.h"
#include "core/rules/model/relevance.h"
#include "core/rules/model/round.h"
#include "core/rules/season/season.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-example.h"
#include "core/words/words.h"
#include "ui/season/house-rules/add-on-row.h"
#include "ui/season/house-rules/scoring-bar.h"
#include "ui/season/house-rules/setting-row.h"
#include "ui/season/weeks/week-form.h"
#include "ui/session/button-guard.h"
#include "ui/session/follow.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"

#define GROUP_HEIGHT 300

typedef enum {
  WEEKS,
  SCORING,
  PLAYED,
  SUPPLY,
  CASUALTIES,
  EXPERIENCE,
  REQUISITION,
  ARMIES,
  ADD_ONS,
  N_GROUPS
} Group;

/* Their ids in the template. */
static const char *const group_ids[N_GROUPS] = { "weeks",       "scoring",    "played",
                                                 "supply",      "casualties", "experience",
                                                 "requisition", "armies",     "add_ons" };

/* Within a group, those that clubs change most come first. */
static const struct {
  Group group;
  OrbatSetting setting;
} layout[] = {
  { WEEKS, ORBAT_SETTING_ROUND },
  { WEEKS, ORBAT_SETTING_PAIRING },
  { SCORING, ORBAT_SETTING_SCORING },
  { SCORING, ORBAT_SETTING_POINTS_WIN },
  { SCORING, ORBAT_SETTING_POINTS_DRAW },
  { SCORING, ORBAT_SETTING_POINTS_LOSS },
  { SCORING, ORBAT_SETTING_DRAW_TERRITORY },
  { SCORING, ORBAT_SETTING_SCORED_GAMES_PER_WEEK },
  { SCORING, ORBAT_SETTING_SCORED_GAMES },
  { SCORING, ORBAT_SETTING_POINTS_EXTRA_GAME },
  { SCORING, ORBAT_SETTING_POINTS_MISSION },
  { SCORING, ORBAT_SETTING_POINTS_BYE },
  { SCORING, ORBAT_SETTING_TIE_BREAK },
  { PLAYED, ORBAT_SETTING_CASUALTIES },
  { PLAYED, ORBAT_SETTING_EXPERIENCE },
  { PLAYED, ORBAT_SETTING_REQUISITIONS },
  { PLAYED, ORBAT_SETTING_MISSIONS },
  { SUPPLY, ORBAT_SETTING_START_SUPPLY },
  { SUPPLY, ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK },
  { SUPPLY, ORBAT_SETTING_SUPPLY_PER_BATTLE },
  { SUPPLY, ORBAT_SETTING_SUPPLY_STEP },
  { SUPPLY, ORBAT_SETTING_EARLY_SUPPLY },
  { CASUALTIES, ORBAT_SETTING_SURVIVAL_BONUS },
  { CASUALTIES, ORBAT_SETTING_REPLACE_DEAD },
  { CASUALTIES, ORBAT_SETTING_CREW_REFILL },
  { CASUALTIES, ORBAT_SETTING_LEADER_DEATH },
  { EXPERIENCE, ORBAT_SETTING_START_QUALITY },
  { EXPERIENCE, ORBAT_SETTING_SKILLS },
  { EXPERIENCE, ORBAT_SETTING_PROMOTION_OVER_SUPPLY },
  { REQUISITION, ORBAT_SETTING_START_RP },
  { REQUISITION, ORBAT_SETTING_MAX_RP },
  { REQUISITION, ORBAT_SETTING_RP_PER_BATTLE },
  { ARMIES, ORBAT_SETTING_EDITION },
  { ARMIES, ORBAT_SETTING_YEAR },
  { ARMIES, ORBAT_SETTING_MONTH },
  { ADD_ONS, ORBAT_SETTING_FUBAR },
  { ADD_ONS, ORBAT_SETTING_GLIDER_SEATS },
};

struct _OrbatHouseRulesPage {
  AdwBin parent_instance;

  AdwActionRow *name_row;
  GtkWidget *rename_button;
  AdwActionRow *rules_row;
  AdwActionRow *file_row;
  AdwActionRow *week_row;
  GtkWidget *week_button;
  AdwActionRow *schedule_row;
  GtkSwitch *gentle;
  GtkWidget *use_row;
  GtkBox *frame;
  AdwPreferencesGroup *groups[N_GROUPS];

  GtkWidget *rows[ORBAT_N_SETTINGS]; /* NULL until its group is in sight. */
  GtkLabel *example;                 /* The same. */
  OrbatScoringBar *bar;

  OrbatSession *session;
};

G_DEFINE_FINAL_TYPE (OrbatHouseRulesPage, orbat_house_rules_page, ADW_TYPE_BIN)

static void
show_weeks (OrbatHouseRulesPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (JsonObject) week = json_object_new ();
  int last = (int) campaign->weeks->len;
  g_autofree char *schedule =
    g_strdup_printf (orbat_round_text (campaign, _ ("Planned as far as week %d")), last);
  g_autofree char *terms = NULL;

  adw_preferences_group_set_title (self->groups[WEEKS], orbat_round_text (campaign, _ ("Weeks")));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->week_row),
                                 orbat_round_text (campaign, _ ("This Week")));
  orbat_set_accessible_name (self->week_button, orbat_round_text (campaign, _ ("Edit This Week")));
  orbat_terms_fill (week, orbat_campaign_get_week (campaign, campaign->week));
  terms = orbat_terms_describe (week);
  adw_action_row_set_subtitle (self->week_row, *terms ? terms : _ ("No limits"));
  adw_action_row_set_subtitle (self->schedule_row,
                               last > campaign->week ? schedule : _ ("Open-ended"));
}

/* Shows the settings as they will be once any that the bar is holding have been applied. */
static void
show_settings (OrbatHouseRulesPage *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  gboolean needed[N_GROUPS] = { [ADD_ONS] = TRUE };
  int values[ORBAT_N_SETTINGS];

  orbat_scoring_bar_get_values (self->bar, values);
  for (guint i = 0; i < G_N_ELEMENTS (layout); i++) {
    OrbatSetting setting = layout[i].setting;
    GtkWidget *row = self->rows[setting];
    /* How a league is run is the club's choice, and no departure from a standard. */
    const int *standard = layout[i].group <= PLAYED ? NULL : campaign->rules->settings;

    needed[layout[i].group] |= orbat_setting_matters (values, setting);
    if (row)
      orbat_setting_row_show (ORBAT_SETTING_ROW (row), values, standard);
    if (row && !orbat_campaign_plays (campaign, orbat_setting_get_add_on (setting)))
      gtk_widget_set_visible (row, FALSE);
  }
  for (Group group = 0; group < N_GROUPS; group++)
    gtk_widget_set_visible (GTK_WIDGET (self->groups[group]), needed[group]);
  adw_preferences_group_set_title (self->groups[EXPERIENCE],
                                   orbat_setting_matters (values, ORBAT_SETTING_SKILLS)
                                     ? _ ("Quality and Skills")
                                     : _ ("Quality"));
  if (self->example) {
    g_autofree char *example = orbat_settings_describe_example (values);

    gtk_label_set_text (self->example, example);
  }
}

static void
commit_rows (OrbatHouseRulesPage *self)
{
  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    if (self->rows[setting])
      orbat_setting_row_commit (ORBAT_SETTING_ROW (self->rows[setting]));
}

static void
edited_cb (OrbatHouseRulesPage *self, int setting, int value)
{
  g_autoptr (JsonObject) action = orbat_build_set (setting, value);

  orbat_submit (self->session, action);
  show_settings (self);
}

static void
refresh (GtkWidget *widget)
{
  OrbatHouseRulesPage *self = ORBAT_HOUSE_RULES_PAGE (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  adw_action_row_set_subtitle (self->name_row, campaign->name);
  adw_action_row_set_subtitle (self->rules_row, orbat_translate (campaign->rules->name));
  gtk_switch_set_active (self->gentle, orbat_campaign_is_gentle (campaign));
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->gentle), ADW_TYPE_ACTION_ROW),
                          orbat_campaign_needs_rosters (campaign));
  show_weeks (self, campaign);
  show_settings (self);
}

static void
gentle_toggled_cb (OrbatHouseRulesPage *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  OrbatChange *change;

  if (gtk_switch_get_active (self->gentle) == orbat_campaign_is_gentle (campaign))
    return;

  if (gtk_switch_get_active (self->gentle))
    orbat_append_gentle_preset (actions);
  else
    orbat_append_written_preset (actions, campaign->rules);
  change = orbat_session_apply_all (self->session, actions, NULL);
  g_clear_pointer (&change, orbat_change_free);
  refresh (GTK_WIDGET (self));
}

void
orbat_house_rules_page_save_rules (GtkWidget *page, const char *path, gpointer data)
{
  OrbatSession *session = ORBAT_HOUSE_RULES_PAGE (page)->session;
  const char *xml = orbat_session_get_campaign (session)->rules->xml;
  g_autofree char *place = orbat_path_describe (path);
  g_autofree char *done = g_strdup_printf (_ ("Saved the rule set as %s"), place);
  g_autoptr (GError) error = NULL;

  if (orbat_write_output (path, xml, strlen (xml), &error))
    orbat_session_toast (session, done);
  else
    orbat_tell (page, _ ("Cannot Save the Rule Set"), error->message);
}

void
orbat_house_rules_page_use_rules (GtkWidget *page, const char *path, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) action = orbat_rule_set_load_action (path, &error);
  g_autoptr (OrbatChange) change =
    action ? orbat_session_apply (ORBAT_HOUSE_RULES_PAGE (page)->session, action, &error) : NULL;

  if (!change)
    orbat_tell (page, _ ("Cannot Use the Rule Set"), error->message);
}

static void
save_cb (OrbatHouseRulesPage *self)
{
  g_autofree char *folder =
    g_path_get_dirname (orbat_document_get_path (orbat_session_get_document (self->session)));
  g_autofree char *name =
    orbat_make_file_name (orbat_session_get_campaign (self->session)->rules->name, "xml");

  orbat_choose_save_file (GTK_WIDGET (self), _ ("Save Rule Set"), folder, name,
                          orbat_house_rules_page_save_rules, NULL);
}

static void
open_cb (OrbatHouseRulesPage *self)
{
  orbat_choose_file (GTK_WIDGET (self), _ ("Open Rule Set"), _ ("Rule Sets"), "xml",
                     orbat_house_rules_page_use_rules, NULL);
}

static void
name_given_cb (GtkWidget *widget, const char *name, gpointer data)
{
  OrbatHouseRulesPage *self = ORBAT_HOUSE_RULES_PAGE (widget);
  g_autoptr (JsonObject) action = orbat_build_rename_campaign (name);

  if (!g_str_equal (name, orbat_session_get_campaign (self->session)->name))
    orbat_submit (self->session, action);
}

static void
rename_cb (OrbatHouseRulesPage *self)
{
  orbat_ask_text (GTK_WIDGET (self), _ ("Rename Campaign"),
                  orbat_session_get_campaign (self->session)->name, _ ("_Rename"), name_given_cb,
                  NULL);
}

static void
orbat_house_rules_page_dispose (GObject *object)
{
  g_clear_object (&ORBAT_HOUSE_RULES_PAGE (object)->session);

  G_OBJECT_CLASS (orbat_house_rules_page_parent_class)->dispose (object);
}

static void
orbat_house_rules_page_class_init (OrbatHouseRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_house_rules_page_dispose;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/house-rules/house-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, name_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, rename_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, rules_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, file_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, frame);
  for (Group group = 0; group < N_GROUPS; group++)
    gtk_widget_class_bind_template_child_full (
      widget_class, group_ids[group], FALSE, G_STRUCT_OFFSET (OrbatHouseRulesPage, groups[group]));
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, week_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, week_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, schedule_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, gentle);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, use_row);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, gentle_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
}

static void
orbat_house_rules_page_init (OrbatHouseRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_setting (OrbatHouseRulesPage *self, Group group, OrbatSetting setting)
{
  GtkWidget *row = orbat_setting_row_new (setting);

  self->rows[setting] = row;
  adw_preferences_group_add (self->groups[group], row);
  if (orbat_document_is_read_only (orbat_session_get_document (self->session)))
    orbat_setting_row_lock (ORBAT_SETTING_ROW (row));
  if (group == SCORING || setting == ORBAT_SETTING_MISSIONS)
    g_signal_connect_object (row, "edited", G_CALLBACK (orbat_scoring_bar_set), self->bar,
                             G_CONNECT_SWAPPED);
  else
    g_signal_connect_object (row, "edited", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);

  /* In a row of its own, with nothing to focus, the example would throw Tab out of the list. */
  if (setting == ORBAT_SETTING_SCORING) {
    self->example = GTK_LABEL (orbat_label_new ("", "numeric setting-example"));
    gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))),
                    GTK_WIDGET (self->example));
  }
}

static void
add_settings (OrbatHouseRulesPage *self, GtkWidget *group, OrbatAddOn add_on)
{
  for (guint i = 0; i < G_N_ELEMENTS (layout); i++)
    if (GTK_WIDGET (self->groups[layout[i].group]) == group &&
        orbat_setting_get_add_on (layout[i].setting) == add_on)
      add_setting (self, layout[i].group, layout[i].setting);
}

static void
fill_settings_cb (GtkWidget *group, gpointer data)
{
  OrbatHouseRulesPage *self = data;
  AdwPreferencesGroup *add_ons = self->groups[ADD_ONS];

  add_settings (self, group, ORBAT_NO_ADD_ON);
  for (OrbatAddOn add_on = 0; group == GTK_WIDGET (add_ons) && add_on < ORBAT_N_ADD_ONS; add_on++) {
    adw_preferences_group_add (add_ons, orbat_add_on_row_new (self->session, add_on));
    add_settings (self, group, add_on);
  }
  show_settings (self);
}

GtkWidget *
orbat_house_rules_page_new (OrbatSession *session)
{
  OrbatHouseRulesPage *self = g_object_new (ORBAT_TYPE_HOUSE_RULES_PAGE, NULL);
  OrbatDocument *document = orbat_session_get_document (session);
  g_autofree char *place = orbat_path_describe (orbat_document_get_path (document));

  self->session = g_object_ref (session);
  adw_action_row_set_subtitle (self->file_row, place);
  gtk_widget_set_sensitive (self->rename_button, !orbat_document_is_read_only (document));
  gtk_widget_set_sensitive (GTK_WIDGET (self->gentle), !orbat_document_is_read_only (document));
  gtk_widget_set_sensitive (self->use_row, !orbat_document_is_read_only (document));
  self->bar = ORBAT_SCORING_BAR (orbat_scoring_bar_new (session));
  gtk_box_append (self->frame, GTK_WIDGET (self->bar));
  g_signal_connect_object (self->bar, "deciding", G_CALLBACK (commit_rows), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bar, "changed", G_CALLBACK (show_settings), self,
                           G_CONNECT_SWAPPED);
  for (Group group = 0; group < N_GROUPS; group++)
    orbat_fill_in_sight (GTK_WIDGET (self->groups[group]), GROUP_HEIGHT, fill_settings_cb, self);

  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
