/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a campaign asks about a game's result, and the action that records it. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/rules/form/form.h"

gboolean
orbat_campaign_tallies_units (const OrbatCampaign *campaign)
{
  return ORBAT_USES (campaign, CASUALTIES) || ORBAT_USES (campaign, EXPERIENCE);
}

gboolean
orbat_campaign_counts_points_destroyed (const OrbatCampaign *campaign)
{
  return campaign->settings[ORBAT_SETTING_TIE_BREAK] == ORBAT_TIE_POINTS_DESTROYED;
}

gboolean
orbat_force_has_roster (const OrbatForce *force, const OrbatCampaign *campaign)
{
  return force->units->len > 0 || orbat_campaign_tallies_units (campaign);
}

static void
add_battles (GPtrArray *list, const OrbatCampaign *campaign, OrbatBattleState state)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == state)
      g_ptr_array_add (list, battle);
  }
}

GPtrArray *
orbat_campaign_list_open_battles (const OrbatCampaign *campaign)
{
  GPtrArray *list = g_ptr_array_new ();

  add_battles (list, campaign, ORBAT_BATTLE_PLANNED);
  add_battles (list, campaign, ORBAT_BATTLE_POSTPONED);
  return list;
}

gboolean
orbat_form_has_bad_figure (const OrbatForm *self)
{
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    if (party->points_destroyed == ORBAT_FORM_BAD_FIGURE && party->force != 0)
      return TRUE;
  }
  return FALSE;
}

/* Any force on a side stands for it. */
static JsonObject *
to_no_show (const OrbatForm *self, GError **error)
{
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    if (party->side == self->winner && party->force != 0)
      return orbat_build_for_plan ("no-show", self->plan, party->force);
  }
  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Choose the force that came."));
  return NULL;
}

JsonObject *
orbat_form_to_result (const OrbatForm *self, GError **error)
{
  if (!orbat_form_has_forces (self)) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("Choose the forces that fought, and name any guest."));
    return NULL;
  }
  if (self->no_show)
    return to_no_show (self, error);
  if (orbat_form_has_bad_figure (self)) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("Type the points destroyed as a whole number, or leave them empty."));
    return NULL;
  }
  return orbat_form_to_battle (self);
}
