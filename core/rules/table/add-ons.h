/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/scenario.h"
#include "core/rules/table/procedure.h"

/* Which add-ons are played. A set of them has a bit (1 << add_on) for each. */

#define ORBAT_ALL_ADD_ONS ((1U << ORBAT_N_ADD_ONS) - 1)

OrbatSetting orbat_add_on_get_setting (OrbatAddOn add_on);
gboolean orbat_setting_is_add_on (OrbatSetting setting);
const char *orbat_add_on_to_id (OrbatAddOn add_on); /* That of its setting. */

/* Those whose settings are on. A campaign that is set in the Great War always has that one. */
guint orbat_campaign_get_add_ons (const OrbatCampaign *self);

/* Those, and any that a planned battle plays. */
guint orbat_campaign_get_add_ons_in_force (const OrbatCampaign *self);

/* The add-on that @setting adjusts, as glider-seats does Airborne; or ORBAT_NO_ADD_ON. */
OrbatAddOn orbat_setting_get_add_on (OrbatSetting setting);

/* Whether @add_on is in force. ORBAT_NO_ADD_ON always is. */
gboolean orbat_campaign_plays (const OrbatCampaign *self, OrbatAddOn add_on);

/* A battle, a region or a scenario holds its set as ids with spaces between. Where "" means that it
 * follows the campaign, an empty set is ORBAT_ADD_ONS_NONE. Printing frees the old @text, and
 * writes
 * @none for an empty set. */
#define ORBAT_ADD_ONS_NONE "none"
guint orbat_add_ons_parse (const char *text);
void orbat_add_ons_print (char **text, guint add_ons, const char *none);

/* The battle's own choice, or else the campaign's and its scenario's. */
guint orbat_campaign_get_battle_add_ons (const OrbatCampaign *self, const OrbatBattle *battle);
void orbat_battle_set_add_ons (OrbatBattle *self, guint add_ons);

/* An action's "add_ons", which is a list of ids. */
gboolean orbat_action_read_add_ons (JsonObject *action, guint *add_ons, GError **error);
void orbat_action_write_add_ons (JsonObject *action, guint add_ons);
