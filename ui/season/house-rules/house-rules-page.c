/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/house-rules/house-rules-page.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/lists/rule-set-file.h"
#include "core/rules/season/season.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "ui/season/house-rules/add-on-row.h"
#include "ui/season/house-rules/setting-row.h"
#include "ui/season/weeks/week-form.h"
#include "ui/session/button-guard.h"
#include "ui/session/follow.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/paths.h"

#define GROUP_HEIGHT 300

struct _OrbatHouseRulesPage {
  AdwBin parent_instance;

  AdwActionRow *name_row;
  GtkWidget *rename_button;
  AdwActionRow *rules_row;
  AdwActionRow *file_row;
  AdwActionRow *week_row;
  AdwActionRow *schedule_row;
  GtkSwitch *gentle;
  GtkWidget *use_row;
  AdwPreferencesGroup *armies;
  AdwPreferencesGroup *supply;
  AdwPreferencesGroup *requisition;
  AdwPreferencesGroup *experience;
  AdwPreferencesGroup *casualties;
  AdwPreferencesGroup *territory;
  AdwPreferencesGroup *add_ons;

  GtkWidget *rows[ORBAT_N_SETTINGS]; /* NULL until its group is in sight. */

  OrbatSession *session;
};

G_DEFINE_FINAL_TYPE (OrbatHouseRulesPage, orbat_house_rules_page, ADW_TYPE_BIN)

static AdwPreferencesGroup *
get_group (OrbatHouseRulesPage *self, OrbatSetting setting)
{
  switch (setting) {
  case ORBAT_SETTING_EDITION:
  case ORBAT_SETTING_YEAR:
  case ORBAT_SETTING_MONTH:
    return self->armies;
  case ORBAT_SETTING_START_SUPPLY:
  case ORBAT_SETTING_SUPPLY_STEP:
  case ORBAT_SETTING_SUPPLY_PER_BATTLE:
  case ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK:
  case ORBAT_SETTING_EARLY_SUPPLY:
    return self->supply;
  case ORBAT_SETTING_START_RP:
  case ORBAT_SETTING_MAX_RP:
  case ORBAT_SETTING_RP_PER_BATTLE:
    return self->requisition;
  case ORBAT_SETTING_SURVIVAL_BONUS:
  case ORBAT_SETTING_REPLACE_DEAD:
  case ORBAT_SETTING_CREW_REFILL:
  case ORBAT_SETTING_LEADER_DEATH:
    return self->casualties;
  case ORBAT_SETTING_DRAW_TERRITORY:
  case ORBAT_SETTING_ROUND:
  case ORBAT_SETTING_PAIRING:
  case ORBAT_SETTING_SCORED_GAMES_PER_WEEK:
  case ORBAT_SETTING_SCORING:
  case ORBAT_SETTING_POINTS_WIN:
  case ORBAT_SETTING_POINTS_DRAW:
  case ORBAT_SETTING_POINTS_LOSS:
  case ORBAT_SETTING_POINTS_MISSION:
  case ORBAT_SETTING_POINTS_EXTRA_GAME:
  case ORBAT_SETTING_POINTS_BYE:
  case ORBAT_SETTING_SCORED_GAMES:
  case ORBAT_SETTING_TIE_BREAK:
    return self->territory;
  case ORBAT_SETTING_FUBAR:
  case ORBAT_SETTING_GLIDER_SEATS:
    return self->add_ons;
  default:
    return self->experience;
  }
}

static void
show_weeks (OrbatHouseRulesPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (JsonObject) week = json_object_new ();
  int last = (int) campaign->weeks->len;
  g_autofree char *schedule =
    g_strdup_printf (orbat_round_text (campaign, _ ("Planned as far as week %d")), last);
  g_autofree char *terms = NULL;

  orbat_terms_fill (week, orbat_campaign_get_week (campaign, campaign->week));
  terms = orbat_terms_describe (week);
  adw_action_row_set_subtitle (self->week_row, *terms ? terms : _ ("No limits"));
  adw_action_row_set_subtitle (self->schedule_row,
                               last > campaign->week ? schedule : _ ("Open-ended"));
}

static void
hide_unused_settings (OrbatHouseRulesPage *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    if (self->rows[setting])
      gtk_widget_set_visible (self->rows[setting],
                              orbat_campaign_plays (campaign, orbat_setting_get_add_on (setting)));
}

static void
refresh (GtkWidget *widget)
{
  OrbatHouseRulesPage *self = ORBAT_HOUSE_RULES_PAGE (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  adw_action_row_set_subtitle (self->name_row, campaign->name);
  adw_action_row_set_subtitle (self->rules_row, orbat_translate (campaign->rules->name));
  gtk_switch_set_active (self->gentle, orbat_campaign_is_gentle (campaign));
  show_weeks (self, campaign);
  hide_unused_settings (self);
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
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, armies);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, requisition);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, experience);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, casualties);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, territory);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, add_ons);
  gtk_widget_class_bind_template_child (widget_class, OrbatHouseRulesPage, week_row);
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
add_settings (OrbatHouseRulesPage *self, AdwPreferencesGroup *group, OrbatAddOn add_on)
{
  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++) {
    if (orbat_setting_is_add_on (setting) || get_group (self, setting) != group ||
        orbat_setting_get_add_on (setting) != add_on)
      continue;
    self->rows[setting] = orbat_setting_row_new (self->session, setting);
    adw_preferences_group_add (group, self->rows[setting]);
  }
}

static void
fill_settings_cb (GtkWidget *widget, gpointer data)
{
  OrbatHouseRulesPage *self = data;
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (widget);

  add_settings (self, group, ORBAT_NO_ADD_ON);
  for (OrbatAddOn add_on = 0; group == self->add_ons && add_on < ORBAT_N_ADD_ONS; add_on++) {
    adw_preferences_group_add (group, orbat_add_on_row_new (self->session, add_on));
    add_settings (self, group, add_on);
  }
  hide_unused_settings (self);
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
  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    if (!orbat_setting_is_add_on (setting))
      orbat_fill_in_sight (GTK_WIDGET (get_group (self, setting)), GROUP_HEIGHT, fill_settings_cb,
                           self);

  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
