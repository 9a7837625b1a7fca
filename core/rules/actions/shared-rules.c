/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/draft.h"
#include "core/rules/model/photo.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

/* Call it once the change is made: @rise is what the change added to the unit's cost. */
gboolean
orbat_draft_check_supply (OrbatDraft *self, const OrbatForce *force, int rise, GError **error)
{
  int used;

  if (self->quoting || rise <= 0)
    return TRUE;

  used = orbat_force_get_supply_used (force);
  if (used <= force->supply_limit)
    return TRUE;

  orbat_fail (error, ORBAT_ERROR_SUPPLY, _ ("Needs %d more supply: %s would use %d of its %d."),
              used - force->supply_limit, force->name, used, force->supply_limit);
  orbat_error_set_shortfall (error, used - force->supply_limit);
  return FALSE;
}

void
orbat_draft_tell_rp (OrbatDraft *self, const OrbatForce *force, int change)
{
  if (change && ORBAT_USES (self->campaign, REQUISITIONS))
    ORBAT_TELL (self, force, NULL, RP_CHANGED, .change = change, .total = force->rp,
                .text = orbat_action_get_name (self->action));
}

/* Call orbat_draft_tell_rp() after the headline. */
gboolean
orbat_draft_spend_rp (OrbatDraft *self, OrbatForce *force, GError **error)
{
  int price = self->campaign->rules->requisition_rp;

  if (!ORBAT_USES (self->campaign, REQUISITIONS))
    return TRUE;
  if (force->rp < price && !self->quoting)
    return orbat_fail (error, ORBAT_ERROR_RP, _ ("Needs %d RP, and %s has %d."), price, force->name,
                       force->rp);
  force->rp -= price;
  return TRUE;
}

void
orbat_draft_gain_rp (OrbatDraft *self, OrbatForce *force, int gain)
{
  int cap = self->campaign->settings[ORBAT_SETTING_MAX_RP];
  int before = force->rp;

  if (!ORBAT_USES (self->campaign, REQUISITIONS))
    return;

  force->rp = MIN (before + gain, cap);
  orbat_draft_tell_rp (self, force, force->rp - before);
  if (before + gain > cap)
    ORBAT_TELL (self, force, NULL, RP_LOST, .excess = before + gain - cap, .limit = cap);
}

void
orbat_draft_gain_supply (OrbatDraft *self, OrbatForce *force, int gain)
{
  force->supply_limit = MIN (force->supply_limit + gain, ORBAT_MAX_COST - 1);
  ORBAT_TELL (self, force, NULL, SUPPLY_RAISED, .change = gain, .total = force->supply_limit);
}

void
orbat_draft_gain_territory (OrbatDraft *self, OrbatForce *force, int week, int gain,
                            gboolean undecided)
{
  int so_far = orbat_force_get_gain (force, week);

  gain = CLAMP (gain, -ORBAT_MAX_COST - so_far, ORBAT_MAX_COST - MAX (so_far, force->territory));
  force->territory += gain;
  if (gain) {
    g_array_set_size (force->gains, MAX (force->gains->len, (guint) week));
    g_array_index (force->gains, int, week - 1) += gain;
  }
  ORBAT_TELL (self, force, NULL, TERRITORY_GAINED, .change = gain, .total = force->territory,
              .undecided = undecided);
}

/* Territory is counted whatever the scoring, so that a club can change to it mid-season. */
void
orbat_draft_hide_territory (OrbatDraft *self, guint first)
{
  if (!orbat_campaign_uses_territory (self->campaign))
    g_ptr_array_set_size (self->effects, (int) first);
}

void
orbat_draft_tell_cost (OrbatDraft *self, const OrbatForce *force, const OrbatUnit *unit,
                       int old_cost)
{
  int cost = orbat_unit_get_cost (unit);

  if (cost != old_cost)
    ORBAT_TELL (self, force, unit, REPRICED, .points = cost, .old = old_cost,
                .undecided = self->undecided);
}

void
orbat_draft_lose_quality (OrbatDraft *self, const OrbatForce *force, OrbatUnit *unit)
{
  for (int quality = (int) unit->quality - 1; quality >= 0; quality--) {
    if (orbat_profile_get_price (unit->profile, unit->rank, quality) != ORBAT_NO_PRICE) {
      unit->quality = quality;
      ORBAT_TELL (self, force, unit, QUALITY_LOST, .quality = quality);
      return;
    }
  }
  ORBAT_TELL (self, force, unit, QUALITY_KEPT, .quality = unit->quality);
}

/* A unit that can no longer be fielded drops out of the battles planned for it, and out of a kept
 * muster. */
void
orbat_draft_leave_plans (OrbatDraft *self, const OrbatUnit *unit)
{
  OrbatCampaign *campaign = self->campaign;
  OrbatParty *kept =
    orbat_draft_edit_force (self, orbat_campaign_get_force (campaign, unit->force))->kept;

  g_ptr_array_remove (kept->muster, (gpointer) orbat_party_find_unit (kept, unit->id));
  for (guint i = campaign->closed_battles; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    const OrbatParty *party =
      orbat_battle_is_open (battle) ? orbat_battle_find_party (battle, unit->force) : NULL;

    if (party && orbat_party_find_unit (party, unit->id)) {
      party = orbat_battle_find_party (orbat_draft_edit_battle (self, battle), unit->force);
      g_ptr_array_remove (party->muster, (gpointer) orbat_party_find_unit (party, unit->id));
    }
  }
}

void
orbat_draft_lose_unit (OrbatDraft *self, OrbatForce *force, OrbatUnit *unit, OrbatFate fate)
{
  unit->fate = fate;
  unit->waiting = FALSE;
  unit->left = (int) force->fallen->len;
  unit->left_week = self->campaign->week;
  orbat_draft_put_fallen (self, force, orbat_unit_ref (unit));
  g_ptr_array_remove (force->units, unit);
  orbat_draft_leave_plans (self, unit);
}

gboolean
orbat_check_picture (const char *hash, GError **error)
{
  return !*hash || orbat_is_hash (hash) ||
         orbat_refuse (error, "picture", ORBAT_ERROR_INVALID,
                       _ ("“%s” must be the hash of a stored picture."), "picture");
}

const char *
orbat_campaign_find_alliance (const OrbatCampaign *campaign, const char *name)
{
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (*force->alliance && orbat_same_name (force->alliance, name))
      return force->alliance;
  }
  return NULL;
}
