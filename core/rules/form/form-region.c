/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ground that a battle is fought for. */

#include "core/rules/form/form.h"
#include "core/rules/model/ownership.h"

static const char *
get_usual_scenario (const OrbatForm *self, const OrbatCampaign *campaign)
{
  const OrbatRegion *region = orbat_campaign_find_region (campaign, self->region);
  const OrbatWeek *week =
    orbat_campaign_get_week (campaign, self->week ? self->week : campaign->week);

  return region && *region->scenario ? region->scenario : week ? week->scenario : "";
}

void
orbat_form_set_region (OrbatForm *self, const OrbatCampaign *campaign, const OrbatRegion *region)
{
  gboolean follows =
    *self->scenario == '\0' || g_str_equal (self->scenario, get_usual_scenario (self, campaign));

  orbat_set_text (&self->region, region ? region->name : "");
  self->attacker = 0;
  if (follows)
    orbat_set_text (&self->scenario, get_usual_scenario (self, campaign));
}

static void
seat (OrbatForm *self, const OrbatCampaign *campaign, guint index, const OrbatForce *force)
{
  OrbatFormParty *party = self->parties->pdata[index];

  if (force == NULL || force->retired || party->force != 0 || party->is_guest)
    return;
  orbat_form_set_force (self, party, force);
  orbat_form_party_take_kept_muster (party, campaign);
}

void
orbat_form_start_attack (OrbatForm *self, const OrbatCampaign *campaign, const OrbatRegion *region)
{
  g_autoptr (GPtrArray) standings = orbat_campaign_list_standings (campaign);

  orbat_form_set_region (self, campaign, region);
  seat (self, campaign, 1, orbat_campaign_get_force (campaign, region->owner.force));
  for (guint i = standings->len; i-- > 0;) {
    const OrbatForce *force = standings->pdata[i];

    if (g_str_equal (force->attack, region->name) && !orbat_holder_includes (region->owner, force))
      seat (self, campaign, 0, force);
  }

  /* A seat that is still empty goes to the lowest-placed force that could fill it. */
  for (guint i = standings->len; i-- > 0;) {
    const OrbatForce *force = standings->pdata[i];

    if (orbat_holder_includes (region->owner, force))
      seat (self, campaign, 1, force);
    else if (orbat_campaign_is_in_reach (campaign, force, region))
      seat (self, campaign, 0, force);
  }
}
