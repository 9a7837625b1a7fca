/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/front/situation.h"

#include <math.h>

#include "core/rules/maps/layout.h"
#include "core/rules/model/ownership.h"
#include "core/rules/table/add-ons.h"

static OrbatPower *
get_power (const OrbatSituation *self, int index)
{
  return &g_array_index (self->powers, OrbatPower, index);
}

const OrbatPower *
orbat_situation_get_power (const OrbatSituation *self, int index)
{
  return index == ORBAT_NO_POWER ? NULL : get_power (self, index);
}

static int
find_power (const OrbatSituation *self, OrbatHolder holder)
{
  for (int i = 0; i < (int) self->powers->len; i++)
    if (orbat_holder_equal (get_power (self, i)->holder, holder))
      return i;
  return ORBAT_NO_POWER;
}

static gboolean
has_initials (const OrbatSituation *self, const char *initials)
{
  for (int i = 0; i < (int) self->powers->len; i++)
    if (g_str_equal (get_power (self, i)->initials, initials))
      return TRUE;
  return *initials == '\0';
}

/* Axis and Allies are Ax and Al. A number parts those that are still alike. */
static char *
make_initials (const OrbatSituation *self, const char *name)
{
  char *initials = orbat_make_initials (name);
  g_autofree char *first = g_utf8_substring (initials, 0, *initials != '\0');

  if (g_utf8_strlen (initials, -1) == 1 && g_utf8_strlen (name, -1) > 1 &&
      g_str_has_prefix (name, initials)) {
    g_free (initials);
    initials = g_utf8_substring (name, 0, 2);
  }
  for (int number = 2; has_initials (self, initials); number++) {
    g_free (initials);
    initials = g_strdup_printf ("%s%d", first, number);
  }
  return initials;
}

static void
add_powers (OrbatSituation *self)
{
  g_autoptr (GArray) holders = orbat_campaign_list_holders (self->campaign);

  for (guint i = 0; i < holders->len; i++) {
    OrbatHolder holder = g_array_index (holders, OrbatHolder, i);
    const OrbatForce *force = orbat_campaign_get_force (self->campaign, holder.force);
    OrbatPower power = {
      .holder = holder,
      .name = orbat_campaign_name_holder (self->campaign, holder),
      .alliance = force != NULL ? force->alliance : holder.alliance,
      .colour = orbat_campaign_get_holder_colour (self->campaign, holder),
    };

    power.initials = make_initials (self, power.name);
    g_array_append_val (self->powers, power);
  }
}

static int
find_marked_week (const OrbatMap *map, int from, int to)
{
  int latest = 0;

  for (guint i = 0; i < map->regions->len; i++) {
    const OrbatRegion *region = map->regions->pdata[i];

    for (guint j = 0; j < region->captures->len; j++) {
      int week = ((const OrbatCapture *) region->captures->pdata[j])->week;

      if (week >= from && week <= to &&
          !orbat_holder_equal (orbat_region_get_owner_at (region, week),
                               orbat_region_get_owner_at (region, week - 1)))
        latest = MAX (latest, week);
    }
  }
  return latest;
}

static void
add_holdings (OrbatSituation *self)
{
  int count = self->n_holdings;
  g_autofree OrbatSpot *spots = g_new0 (OrbatSpot, count + 1);

  for (int i = 0; i < count; i++) {
    const OrbatRegion *region = self->campaign->map->regions->pdata[i];
    OrbatHolding *holding = &self->holdings[i];

    holding->region = region;
    holding->beach = g_str_equal (region->terrain, "beach") ||
                     strstr (region->add_ons, orbat_add_on_to_id (ORBAT_ADD_ON_AMPHIBIOUS)) != NULL;
    holding->holder = find_power (self, orbat_region_get_owner_at (region, self->week));
    holding->former =
      self->marked_week == 0
        ? holding->holder
        : find_power (self, orbat_region_get_owner_at (region, self->marked_week - 1));
    if (holding->holder != ORBAT_NO_POWER)
      get_power (self, holding->holder)->regions++;
    for (guint j = 0; j < region->neighbours->len; j++)
      self->links[i * count + g_array_index (region->neighbours, int, j)] = TRUE;
    self->has_links |= region->neighbours->len > 0;
    self->has_values |= region->value != 1;
    spots[i] = (OrbatSpot){ region->x, region->y };
  }
  orbat_lay_out_spots (spots, (guint) count, self->links);
  for (int i = 0; i < count; i++)
    self->holdings[i].point = (OrbatMapPoint){ spots[i].x, spots[i].y };
}

/* It starts from the nearest ground that @force held after @week, and by choice from a neighbour.
 */
static void
add_thrust (OrbatSituation *self, const OrbatForce *force, const char *target, gboolean planned,
            int week)
{
  const OrbatRegion *region = orbat_campaign_find_region (self->campaign, target);
  OrbatThrust thrust = { .from = -1, .planned = planned };
  double least = INFINITY;

  if (region == NULL)
    return;
  thrust.to = region->position;
  thrust.power = find_power (self, orbat_campaign_get_holder (self->campaign, force));
  for (guint i = 0; i < self->thrusts->len; i++)
    if (g_array_index (self->thrusts, OrbatThrust, i).power == thrust.power &&
        g_array_index (self->thrusts, OrbatThrust, i).to == thrust.to)
      return;

  for (int i = 0; i < self->n_holdings; i++) {
    const OrbatHolding *from = &self->holdings[i];
    OrbatMapPoint to = self->holdings[thrust.to].point;
    gboolean linked = orbat_situation_links (self, i, thrust.to);
    double cost = hypot (from->point.x - to.x, from->point.y - to.y) + (linked ? 0 : 2);

    if (i != thrust.to && cost < least && (linked || !self->holdings[thrust.to].beach) &&
        orbat_holder_includes (orbat_region_get_owner_at (from->region, week), force)) {
      least = cost;
      thrust.from = i;
    }
  }
  if (thrust.power != ORBAT_NO_POWER)
    g_array_append_val (self->thrusts, thrust);
}

/* Whether the present week has nothing more to come. */
static gboolean
is_fought_out (const OrbatCampaign *campaign)
{
  for (guint i = 0; !campaign->ended && i < campaign->battles->len; i++)
    if (orbat_battle_is_open (campaign->battles->pdata[i]))
      return FALSE;
  return TRUE;
}

/* The attacks still to be fought, or if @past those that were. */
static void
add_thrusts (OrbatSituation *self, gboolean past)
{
  const OrbatCampaign *campaign = self->campaign;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (past ? battle->week != self->week || !orbat_battle_is_settled (battle)
             : !orbat_battle_is_open (battle) || campaign->ended)
      continue;
    for (guint j = 0; j < battle->parties->len; j++) {
      const OrbatParty *party = battle->parties->pdata[j];

      if (battle->attacker == 0 || party->side == battle->attacker)
        add_thrust (self, orbat_campaign_get_force (campaign, party->force), battle->region, TRUE,
                    past ? self->week - 1 : self->week);
    }
  }
}

static void
add_declarations (OrbatSituation *self)
{
  const OrbatCampaign *campaign = self->campaign;

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    add_thrust (self, force, force->attack, FALSE, self->week);
  }
}

OrbatSituation *
orbat_situation_new (const OrbatCampaign *campaign, int week)
{
  OrbatSituation *self = g_new0 (OrbatSituation, 1);
  gboolean past = week != 0 && week < campaign->week;
  gsize count = campaign->map->regions->len;

  self->campaign = orbat_campaign_ref (campaign);
  self->week = past ? MAX (week, 0) : campaign->week;
  self->marked_week = find_marked_week (campaign->map, week != 0 ? self->week : 1, self->week);
  self->n_holdings = (int) count;
  self->holdings = g_new0 (OrbatHolding, count + 1);
  self->links = g_new0 (guint8, count * count + 1);
  self->powers = g_array_new (FALSE, FALSE, sizeof (OrbatPower));
  self->thrusts = g_array_new (FALSE, FALSE, sizeof (OrbatThrust));
  add_powers (self);
  add_holdings (self);
  add_thrusts (self, past || (week != 0 && is_fought_out (campaign)));
  if (!past && !campaign->ended)
    add_declarations (self);
  return self;
}

void
orbat_situation_free (OrbatSituation *self)
{
  for (int i = 0; i < (int) self->powers->len; i++)
    g_free (get_power (self, i)->initials);
  g_array_unref (self->powers);
  g_array_unref (self->thrusts);
  g_free (self->holdings);
  g_free (self->links);
  orbat_campaign_unref (self->campaign);
  g_free (self);
}

gboolean
orbat_situation_links (const OrbatSituation *self, int a, int b)
{
  return self->links[a * self->n_holdings + b];
}

gboolean
orbat_situation_is_front (const OrbatSituation *self, int a, int b)
{
  const OrbatPower *one = orbat_situation_get_power (self, self->holdings[a].holder);
  const OrbatPower *other = orbat_situation_get_power (self, self->holdings[b].holder);

  return one != NULL && other != NULL && one != other &&
         (*one->alliance == '\0' || !orbat_same_name (one->alliance, other->alliance)) &&
         (orbat_situation_links (self, a, b) || !self->has_links);
}
