/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/dispatch.h"

#include <glib/gi18n-lib.h>

#include "core/base/markdown.h"
#include "core/history/change.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/photo.h"
#include "core/rules/model/standings.h"
#include "core/rules/season/season.h"
#include "core/words/words-attacks.h"
#include "core/words/words.h"

#define OPENING_LENGTH 180
#define BRIEF_PHOTOS 2
#define HALF 50

GPtrArray *
orbat_list_promotions (GPtrArray *accounts, GPtrArray *counting)
{
  g_autoptr (GHashTable) by_entry = g_hash_table_new (NULL, NULL);
  GPtrArray *promotions = orbat_effect_list_new ();
  int week = 1;

  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = accounts->pdata[i];

    g_hash_table_insert (by_entry, GINT_TO_POINTER (account->entry), account->effects);
  }
  for (guint i = 0; i < counting->len; i++) {
    const OrbatEntry *entry = counting->pdata[i];
    GPtrArray *effects = g_hash_table_lookup (by_entry, GINT_TO_POINTER (entry->number));

    for (guint j = 0; effects != NULL && j < effects->len; j++) {
      const OrbatEffect *effect = effects->pdata[j];

      if (effect->code == ORBAT_EFFECT_WEEK_STARTED)
        week = effect->week;
      if (effect->code != ORBAT_EFFECT_PROMOTED && effect->code != ORBAT_EFFECT_RANK_RAISED &&
          effect->code != ORBAT_EFFECT_SKILL_LEARNED)
        continue;
      orbat_effect_list_add (promotions, effect);
      ((OrbatEffect *) promotions->pdata[promotions->len - 1])->week = week;
    }
  }
  return promotions;
}

int
orbat_campaign_find_latest_dispatch (const OrbatCampaign *self)
{
  int week = 0;

  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];

    /* A bye is given as its week starts, when there is no news yet. */
    if (orbat_battle_is_settled (battle) && battle->state != ORBAT_BATTLE_BYE)
      week = MAX (week, battle->week);
  }
  return week;
}

gboolean
orbat_campaign_has_story (const OrbatCampaign *self)
{
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (self, ORBAT_ANY, ORBAT_ANY, ORBAT_ANY);

  for (guint i = 0; i < self->battles->len; i++) {
    if (((const OrbatBattle *) self->battles->pdata[i])->tales->len > 0)
      return TRUE;
  }
  return photos->len > 0 || orbat_campaign_has_map (self);
}

/* A copy with the territory that each force had at the end of @week. */
static OrbatCampaign *
rewind_territory (const OrbatCampaign *campaign, int week)
{
  OrbatCampaign *then = orbat_campaign_copy (campaign);

  g_ptr_array_unref (then->forces);
  then->forces = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_force_unref);
  then->week = week;
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    OrbatForce *copy;

    /* Forces are in the order that they joined. */
    if (force->joined_week > week && i > 0)
      break;
    copy = orbat_force_copy (force);
    copy->territory = orbat_force_get_territory_after (force, week);
    g_ptr_array_add (then->forces, copy);
  }
  return then;
}

void
orbat_blocks_add_map (GPtrArray *blocks, const OrbatCampaign *campaign, int week)
{
  g_autoptr (OrbatCampaign) then = NULL;

  if (orbat_campaign_has_map (campaign)) {
    orbat_blocks_add_picture (blocks, ORBAT_PICTURE_FRONT, campaign)->week = week;
  } else if (orbat_campaign_uses_territory (campaign) && campaign->forces->len > 0) {
    then = rewind_territory (campaign, week);
    orbat_blocks_add_picture (blocks, ORBAT_PICTURE_MAP, then);
  }
}

/* Starts a table of two columns under a heading, unless @table is set. */
static OrbatBlock *
ensure_table (OrbatBlock **table, GPtrArray *blocks, const char *heading, const char *first,
              const char *second)
{
  if (*table == NULL) {
    orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, heading);
    *table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
    (*table)->dense = TRUE;
    orbat_block_add_column (*table, first, HALF, FALSE);
    orbat_block_add_column (*table, second, HALF, FALSE);
  }
  return *table;
}

void
orbat_blocks_add_captures (GPtrArray *blocks, const OrbatCampaign *campaign, int week)
{
  OrbatBlock *table = NULL;

  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const OrbatRegion *region = campaign->map->regions->pdata[i];

    for (guint j = 0; j < region->captures->len; j++) {
      const OrbatCapture *capture = region->captures->pdata[j];
      const char *from = orbat_campaign_name_holder (campaign, capture->from);
      const char *to = orbat_campaign_name_holder (campaign, capture->to);

      if (capture->week != week)
        continue;
      ensure_table (&table, blocks, _ ("Ground Won and Lost"), _ ("Region"), _ ("Outcome"));
      orbat_block_add_phrase (table, region->name, "");
      if (*to == '\0')
        orbat_block_add_printf (table, "", _ ("Given up by %s"), from);
      else if (*from == '\0')
        orbat_block_add_printf (table, "", _ ("Taken by %s"), to);
      else
        orbat_block_add_printf (table, "", _ ("Taken by %s from %s"), to, from);
    }
  }
}

void
orbat_blocks_add_tales (GPtrArray *blocks, const OrbatCampaign *campaign, const OrbatBattle *battle,
                        gboolean brief)
{
  for (guint i = 0; i < battle->tales->len; i++) {
    const OrbatTale *tale = battle->tales->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (campaign, tale->force);
    g_autofree char *words = NULL;

    if (brief) {
      words = orbat_markdown_dup_opening (tale->text, OPENING_LENGTH);
      orbat_blocks_add_paragraph (blocks, force != NULL ? force->name : "", words);
      continue;
    }
    if (force != NULL) {
      words = g_strdup_printf (_ ("Account by %s"), force->name);
      orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, words)->dense = TRUE;
    }
    orbat_blocks_add_prose (blocks, tale->text);
    ((OrbatBlock *) blocks->pdata[blocks->len - 1])->prominent = TRUE;
  }
}

static void
add_photo (GPtrArray *blocks, const OrbatCampaign *campaign, const OrbatPhoto *photo,
           gboolean named)
{
  g_autofree char *description = orbat_photo_describe (photo, campaign);

  orbat_blocks_add_photo (blocks, photo->hash, named ? description : photo->caption, FALSE);
}

void
orbat_blocks_add_gallery (GPtrArray *blocks, const OrbatCampaign *campaign, int battle, int force,
                          int unit)
{
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (campaign, battle, force, unit);

  for (guint i = 0; i < photos->len; i++)
    add_photo (blocks, campaign, photos->pdata[i], force != 0);
}

/* The latest of @week's photos of battles and of the campaign. */
static void
add_latest_photos (GPtrArray *blocks, const OrbatCampaign *campaign, int week)
{
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (campaign, ORBAT_ANY, 0, 0);
  int count = 0;

  for (guint i = photos->len; i-- > 0 && count < BRIEF_PHOTOS;) {
    if (((const OrbatPhoto *) photos->pdata[i])->week == week) {
      add_photo (blocks, campaign, photos->pdata[i], TRUE);
      count++;
    }
  }
}

static void
add_campaign_photos (GPtrArray *blocks, const OrbatCampaign *campaign, int week)
{
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (campaign, 0, 0, 0);

  for (guint i = 0; i < photos->len; i++) {
    if (((const OrbatPhoto *) photos->pdata[i])->week == week)
      add_photo (blocks, campaign, photos->pdata[i], FALSE);
  }
}

/* It leaves unsaid whatever is as the week's terms have it. */
static void
add_battle_head (GPtrArray *blocks, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, battle->week);
  g_autofree char *title = orbat_battle_describe (campaign, battle);
  OrbatBlock *head = orbat_blocks_add (blocks, ORBAT_BLOCK_BATTLE, title);
  g_autoptr (GString) facts = g_string_new (NULL);
  g_autoptr (GString) players = g_string_new (NULL);

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    orbat_names_add (players, orbat_campaign_get_force (campaign, party->force)->player);
  }
  orbat_facts_take (facts, orbat_battle_describe_ground (campaign, battle));
  if (battle->state == ORBAT_BATTLE_FOUGHT) {
    if (!g_str_equal (battle->scenario, week->scenario))
      orbat_facts_add (facts, battle->scenario);
    if (battle->points > 0 && battle->points != week->points)
      orbat_facts_take (facts, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point",
                                                             "%d points", battle->points),
                                                battle->points));
    if (!g_str_equal (battle->date, week->date))
      orbat_facts_take (facts, orbat_date_describe (battle->date));
  }
  orbat_facts_add (facts, players->str);

  g_free (head->subtitle);
  head->subtitle = orbat_dup_printable (facts->str, FALSE);
  head->campaign = orbat_campaign_ref (campaign);
  head->battle = battle->id;
}

static void
add_promotions (GPtrArray *blocks, const OrbatCampaign *campaign, GPtrArray *promotions, int week)
{
  OrbatBlock *table = NULL;

  for (guint i = 0; i < promotions->len; i++) {
    const OrbatEffect *effect = promotions->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (campaign, effect->force);

    if (effect->week != week || force == NULL)
      continue;
    ensure_table (&table, blocks, _ ("Promotions"), _ ("Unit"), _ ("Outcome"));
    orbat_block_add_phrase (table, effect->subject, force->name);
    orbat_block_add_printf (
      table, "",
      effect->code == ORBAT_EFFECT_SKILL_LEARNED ? _ ("Learned %s") : _ ("Promoted to %s"),
      effect->code == ORBAT_EFFECT_PROMOTED ? orbat_quality_get_name (effect->quality)
                                            : orbat_translate (effect->text));
  }
}

static int
count_dead (const OrbatCampaign *campaign, int force, int week)
{
  int dead = 0;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    const OrbatParty *party = battle->week == week ? orbat_battle_find_party (battle, force) : NULL;

    for (guint j = 0; party != NULL && j < party->muster->len; j++)
      dead += ((const OrbatMuster *) party->muster->pdata[j])->died;
  }
  return dead;
}

static void
add_losses (GPtrArray *blocks, const OrbatCampaign *campaign, int week)
{
  OrbatBlock *table = NULL;

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autoptr (GString) facts = g_string_new (NULL);
    g_autoptr (GString) fallen = g_string_new (NULL);
    int dead = count_dead (campaign, force->id, week);

    for (guint j = 0; j < force->fallen->len; j++) {
      const OrbatUnit *unit = force->fallen->pdata[j];

      if (unit->fate == ORBAT_FATE_WIPED_OUT && unit->left_week == week)
        orbat_names_add (fallen, unit->name);
    }
    if (dead > 0)
      orbat_facts_take (
        facts, g_strdup_printf (
                 g_dngettext (GETTEXT_PACKAGE, "%d man killed", "%d men killed", dead), dead));
    if (fallen->len > 0)
      orbat_facts_take (facts, g_strdup_printf (_ ("Wiped out: %s"), fallen->str));
    if (facts->len == 0)
      continue;
    ensure_table (&table, blocks, _ ("Losses"), _ ("Force"), _ ("Outcome"));
    orbat_block_add_phrase (table, force->name, "");
    orbat_block_add_phrase (table, "", facts->str);
  }
}

void
orbat_blocks_add_news (GPtrArray *blocks, const OrbatCampaign *campaign, GPtrArray *promotions,
                       int week, gboolean brief)
{
  if (brief)
    add_latest_photos (blocks, campaign, week);
  else
    add_campaign_photos (blocks, campaign, week);

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->week != week || !orbat_battle_is_settled (battle))
      continue;
    add_battle_head (blocks, campaign, battle);
    orbat_blocks_add_tales (blocks, campaign, battle, brief);
    if (!brief)
      orbat_blocks_add_gallery (blocks, campaign, battle->id, 0, 0);
  }
  add_promotions (blocks, campaign, promotions, week);
  add_losses (blocks, campaign, week);
}
