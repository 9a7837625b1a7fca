/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/missing.h"

#include <glib/gi18n-lib.h>

static char *
describe_id (const char *key, int id, const OrbatCampaign *present, const OrbatCampaign *corrected)
{
  const char *const unit_keys[] = { "unit", "units", "donor", NULL };
  const OrbatForce *force =
    g_str_equal (key, "force") ? orbat_campaign_get_force (present, id) : NULL;
  const OrbatUnit *unit =
    g_strv_contains (unit_keys, key) ? orbat_campaign_get_unit (present, id) : NULL;

  if (force && !orbat_campaign_get_force (corrected, id))
    return g_strdup_printf (_ ("%s would never have joined the campaign."), force->name);
  if (unit && !orbat_campaign_get_unit (corrected, id))
    return g_strdup_printf (_ ("%s would never have joined its force."), unit->name);
  if (g_str_equal (key, "plan") && !orbat_campaign_get_battle (corrected, id))
    return g_strdup (_ ("The battle would never have been planned."));
  return NULL;
}

static char *describe_node (const char *key, JsonNode *node, const OrbatCampaign *present,
                            const OrbatCampaign *corrected);

static char *
describe_object (JsonObject *object, const OrbatCampaign *present, const OrbatCampaign *corrected)
{
  const char *const keys[] = { "force", "unit", "donor", "units", "forces", "plan" };
  char *reason = NULL;

  for (guint i = 0; !reason && i < G_N_ELEMENTS (keys); i++)
    if (orbat_json_has (object, keys[i]))
      reason = describe_node (keys[i], orbat_json_get (object, keys[i]), present, corrected);
  return reason;
}

static char *
describe_node (const char *key, JsonNode *node, const OrbatCampaign *present,
               const OrbatCampaign *corrected)
{
  JsonArray *items = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  char *reason = NULL;

  if (JSON_NODE_HOLDS_OBJECT (node))
    return describe_object (json_node_get_object (node), present, corrected);
  if (orbat_json_is_number (node))
    return describe_id (key, (int) json_node_get_int (node), present, corrected);

  for (guint i = 0; items && !reason && i < json_array_get_length (items); i++)
    reason = describe_node (key, json_array_get_element (items, i), present, corrected);
  return reason;
}

void
orbat_name_the_missing (OrbatChange *replay, const OrbatJournal *journal,
                        const OrbatCampaign *present)
{
  for (guint i = 0; i < replay->breaks->len; i++) {
    OrbatBreak *broken = replay->breaks->pdata[i];
    JsonObject *action =
      orbat_journal_get_standing_action (journal, orbat_journal_get (journal, broken->entry), NULL);
    char *reason = describe_object (action, present, replay->after);

    if (reason) {
      g_free (broken->reason);
      broken->reason = reason;
    }
  }
}
