/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/rule-set-reader.h"
#include "core/rules/model/scenario.h"
#include "core/rules/season/limits.h"
#include "core/store/state-map.h"
#include "core/store/state.h"
#include "core/store/tables.h"

/* Nothing in the file is trusted: whatever other code takes for granted is checked here. */
typedef struct {
  OrbatDatabase *database;
  OrbatCampaign *campaign;
  GHashTable *profiles;
  GHashTable *units;
  GHashTable *battles;
} Loader;

static gboolean
expect (Loader *self, gboolean holds, const char *what)
{
  if (!holds)
    orbat_database_reject (self->database, what);
  return holds;
}

static int
read_key (Loader *self, sqlite3_stmt *row, int column)
{
  return orbat_database_read_int (self->database, row, column, 0, ORBAT_MAX_ID);
}

static void
load_rules (Loader *self)
{
  OrbatDatabase *database = self->database;
  sqlite3_stmt *row = orbat_database_prepare (database, "SELECT xml FROM rule_set");
  OrbatRuleSet *rules = orbat_database_next (database, row)
                          ? orbat_rule_set_read (orbat_database_read_text (database, row, 0), NULL)
                          : NULL;

  if (!expect (self, rules != NULL, "rule_set"))
    return;
  orbat_rule_set_unref (self->campaign->rules);
  self->campaign->rules = rules;

  row = orbat_database_prepare (database, "SELECT id, value FROM setting");
  while (orbat_database_next (database, row)) {
    OrbatSetting setting = 0;

    expect (self,
            orbat_setting_from_id (orbat_database_read_text (database, row, 0), &setting, NULL) &&
              orbat_setting_parse (setting, orbat_database_read_text (database, row, 1),
                                   &self->campaign->settings[setting], NULL),
            "setting");
  }
}

static gboolean
has_sound_limits (const OrbatWeek *week)
{
  g_auto (GStrv) lines = g_strsplit (week->limits, "\n", -1);
  g_autoptr (GArray) limits = orbat_week_list_limits (week);

  return limits->len == g_strv_length (lines);
}

static void
load_calendar (Loader *self)
{
  OrbatCampaign *campaign = self->campaign;
  sqlite3_stmt *row = orbat_table_select (&orbat_campaign_table, self->database, NULL);

  if (expect (self, orbat_database_next (self->database, row), "campaign"))
    orbat_table_read (&orbat_campaign_table, self->database, row, campaign);

  g_ptr_array_set_size (campaign->weeks, 0);
  row = orbat_table_select (&orbat_week_table, self->database, NULL);
  while (orbat_database_next (self->database, row)) {
    OrbatWeek *week = orbat_week_new (read_key (self, row, 0));

    g_ptr_array_add (campaign->weeks, week);
    orbat_table_read (&orbat_week_table, self->database, row, week);
    expect (self,
            (guint) week->number == campaign->weeks->len && week->number <= ORBAT_MAX_WEEKS &&
              has_sound_limits (week),
            "week");
  }
  expect (self, (guint) campaign->week <= campaign->weeks->len, "week");
}

static void
load_forces (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_force_table, self->database, "position");

  while (orbat_database_next (self->database, row)) {
    OrbatForce *force = orbat_force_new ();

    force->id = force->kept->force = read_key (self, row, 0);
    orbat_table_read (&orbat_force_table, self->database, row, force);
    expect (self,
            force->id && force->id < self->campaign->next_id && force->position < ORBAT_MAX_ITEMS &&
              (guint) force->position == self->campaign->forces->len,
            "force");
    g_ptr_array_add (self->campaign->forces, force);
  }
}

static void
load_gains (Loader *self)
{
  sqlite3_stmt *row =
    orbat_database_prepare (self->database, "SELECT * FROM territory ORDER BY force, week");

  while (orbat_database_next (self->database, row)) {
    const OrbatForce *force = orbat_campaign_get_force (self->campaign, read_key (self, row, 0));
    int week = orbat_database_read_int (self->database, row, 1, 1, ORBAT_MAX_WEEKS);
    int gain = orbat_database_read_int (self->database, row, 2, -ORBAT_MAX_COST, ORBAT_MAX_COST);

    if (force && (guint) week == force->gains->len + 1)
      g_array_append_val (force->gains, gain);
    else
      orbat_database_reject (self->database, "territory");
  }
}

static void
load_awards (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_award_table, self->database, "position");

  while (orbat_database_next (self->database, row)) {
    OrbatAward *award = orbat_award_copy (&(OrbatAward){ .alliance = "", .name = "" });

    g_ptr_array_add (self->campaign->awards, award);
    orbat_table_read (&orbat_award_table, self->database, row, award);
    expect (self,
            self->campaign->awards->len <= ORBAT_MAX_AWARDS &&
              (!award->force || orbat_campaign_get_force (self->campaign, award->force)),
            "award");
  }
}

static void
load_scenarios (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_scenario_table, self->database, "position");

  while (orbat_database_next (self->database, row)) {
    OrbatScenario *scenario = orbat_scenario_new ();

    g_ptr_array_add (self->campaign->scenarios, scenario);
    orbat_table_read (&orbat_scenario_table, self->database, row, scenario);
    expect (self, self->campaign->scenarios->len <= ORBAT_MAX_SCENARIOS, "scenario");
  }
}

static void
load_photos (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_photo_table, self->database, NULL);
  GPtrArray *photos = self->campaign->photos;

  while (orbat_database_next (self->database, row)) {
    OrbatPhoto *photo = orbat_photo_copy (&(OrbatPhoto){ 0 });

    g_ptr_array_add (photos, photo);
    orbat_table_read (&orbat_photo_table, self->database, row, photo);
    expect (
      self,
      photos->len <= ORBAT_MAX_PHOTOS && orbat_is_hash (photo->hash) &&
        photo->week <= self->campaign->week &&
        (!photo->force || orbat_campaign_get_force (self->campaign, photo->force)) &&
        (!photo->battle || g_hash_table_contains (self->battles, GINT_TO_POINTER (photo->battle))),
      "picture");
  }
}

static void
load_receipts (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_receipt_table, self->database, "force, position");

  while (orbat_database_next (self->database, row)) {
    const OrbatForce *force = orbat_campaign_get_force (self->campaign, read_key (self, row, 0));
    OrbatReceipt receipt;

    orbat_table_read (&orbat_receipt_table, self->database, row, &receipt);
    if (expect (self, force != NULL, "receipt"))
      g_array_append_val (force->receipts, receipt);
  }
}

static void
load_profiles (Loader *self)
{
  sqlite3_stmt *row = orbat_database_prepare (self->database, "SELECT id, json FROM profile");

  while (orbat_database_next (self->database, row)) {
    g_autoptr (JsonObject) object =
      orbat_json_parse (orbat_database_read_text (self->database, row, 1), -1, NULL);
    OrbatProfile *profile = object ? orbat_profile_from_json (object, NULL) : NULL;

    if (expect (self, profile != NULL, "profile"))
      g_hash_table_insert (self->profiles,
                           g_strdup (orbat_database_read_text (self->database, row, 0)), profile);
  }
}

static void
load_unit (Loader *self, sqlite3_stmt *row, const OrbatProfile *profile)
{
  g_autoptr (OrbatUnit) unit = orbat_unit_new (profile);
  OrbatUnitRow record = { *unit };
  const OrbatForce *force;

  orbat_table_read (&orbat_unit_table, self->database, row, &record);
  *unit = record.unit;
  unit->id = read_key (self, row, 0);
  g_free (record.type);
  g_free (record.profile);

  force = orbat_campaign_get_force (self->campaign, unit->force);
  if (!force || !unit->id || unit->id >= self->campaign->next_id ||
      orbat_profile_get_price (profile, unit->rank, unit->quality) == ORBAT_NO_PRICE ||
      unit->men + unit->vacancies > profile->max_men ||
      (unit->fate != ORBAT_FATE_SERVING && (guint) unit->left != force->fallen->len) ||
      (unit->fate == ORBAT_FATE_SERVING && (!unit->men || force->units->len >= ORBAT_MAX_ITEMS))) {
    orbat_database_reject (self->database, "unit");
    return;
  }
  g_ptr_array_add (unit->fate == ORBAT_FATE_SERVING ? force->units : force->fallen,
                   orbat_unit_ref (unit));
  g_hash_table_insert (self->units, GINT_TO_POINTER (unit->id), unit);
}

static void
load_units (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_unit_table, self->database, "fell, joined");

  while (orbat_database_next (self->database, row)) {
    const OrbatProfile *profile =
      g_hash_table_lookup (self->profiles, orbat_database_read_text (self->database, row, 1));

    if (expect (self, profile != NULL, "profile"))
      load_unit (self, row, profile);
  }
}

/* Steps to the next row, and finds what its first key names. */
static gpointer
next_owner (Loader *self, sqlite3_stmt *row, GHashTable *owners, const OrbatTable *table)
{
  gpointer owner;

  if (!orbat_database_next (self->database, row))
    return NULL;
  owner = g_hash_table_lookup (owners, GINT_TO_POINTER (read_key (self, row, 0)));
  expect (self, owner != NULL, table->name);
  return owner;
}

static void
load_unit_lists (Loader *self)
{
  const OrbatTable *texts[] = { &orbat_skill_table, &orbat_scar_table };
  sqlite3_stmt *row = orbat_table_select (&orbat_equipment_table, self->database, NULL);
  OrbatUnit *unit;

  while ((unit = next_owner (self, row, self->units, &orbat_equipment_table))) {
    OrbatEquipment *line = orbat_equipment_new (NULL, NULL, 0, 0);

    g_ptr_array_add (unit->equipment, line);
    orbat_table_read (&orbat_equipment_table, self->database, row, line);
    expect (self, unit->equipment->len <= ORBAT_MAX_ITEMS, "equipment");
  }

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    row = orbat_table_select (texts[i], self->database, NULL);
    while ((unit = next_owner (self, row, self->units, texts[i]))) {
      GPtrArray *list = i ? unit->scars : unit->skills;
      const char *text = orbat_database_read_text (self->database, row, 2);

      g_ptr_array_add (list, g_strdup (text));
      expect (self, list->len <= ORBAT_MAX_ITEMS && g_utf8_strlen (text, -1) <= ORBAT_MAX_NAME,
              texts[i]->name);
    }
  }
}

static void
load_battles (Loader *self)
{
  OrbatCampaign *campaign = self->campaign;
  sqlite3_stmt *row = orbat_table_select (&orbat_battle_table, self->database, "position");
  OrbatBattle *battle;

  while (orbat_database_next (self->database, row)) {
    battle = orbat_battle_new ();
    battle->id = read_key (self, row, 0);
    orbat_table_read (&orbat_battle_table, self->database, row, battle);
    expect (self,
            battle->id && battle->id < campaign->next_id &&
              (guint) battle->position == campaign->battles->len && battle->week <= campaign->week,
            "battle");
    g_ptr_array_add (campaign->battles, battle);
    g_hash_table_insert (self->battles, GINT_TO_POINTER (battle->id), battle);
  }

  row = orbat_table_select (&orbat_guest_table, self->database, NULL);
  while ((battle = next_owner (self, row, self->battles, &orbat_guest_table))) {
    int side = orbat_database_read_int (self->database, row, 1, 1, 2) - 1;
    OrbatGuestRow guest = { battle->guests[side] };

    orbat_table_read (&orbat_guest_table, self->database, row, &guest);
    battle->guests[side] = guest.name;
    battle->guest_mission_done[side] = guest.mission_done;
  }

  row = orbat_table_select (&orbat_party_table, self->database, NULL);
  while ((battle = next_owner (self, row, self->battles, &orbat_party_table))) {
    OrbatParty *party = orbat_battle_add_party (battle, 0, 0);

    orbat_table_read (&orbat_party_table, self->database, row, party);
    expect (self,
            orbat_campaign_get_force (campaign, party->force) && party->mission != 1 &&
              orbat_battle_find_party (battle, party->force) == party,
            "party");
  }

  for (guint i = 0; i < campaign->battles->len; i++)
    expect (self, ((const OrbatBattle *) campaign->battles->pdata[i])->parties->len > 0, "party");
}

static void
load_tales (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_story_table, self->database, NULL);
  OrbatBattle *battle;

  while ((battle = next_owner (self, row, self->battles, &orbat_story_table))) {
    OrbatTale tale = { 0, g_strdup ("") };

    orbat_table_read (&orbat_story_table, self->database, row, &tale);
    expect (self, !tale.force || orbat_battle_find_party (battle, tale.force), "story");
    orbat_battle_set_tale (battle, tale.force, tale.text);
    g_free (tale.text);
  }
}

static gpointer
get_item (Loader *self, GPtrArray *list, sqlite3_stmt *row, int column)
{
  guint index = read_key (self, row, column);

  return expect (self, index < list->len, "muster") ? list->pdata[index] : NULL;
}

static void
load_musters (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_muster_table, self->database, NULL);
  const OrbatBattle *battle;
  OrbatParty *party;

  while ((battle = next_owner (self, row, self->battles, &orbat_muster_table)) &&
         (party = get_item (self, battle->parties, row, 1))) {
    OrbatMuster *muster = orbat_party_add_unit (party, 0);
    const OrbatUnit *unit;

    orbat_table_read (&orbat_muster_table, self->database, row, muster);
    unit = g_hash_table_lookup (self->units, GINT_TO_POINTER (muster->unit));
    expect (self,
            party->muster->len <= 2 * ORBAT_MAX_ITEMS &&
              (!muster->unit || (unit && unit->force == party->force)),
            "muster");
  }

  row = orbat_table_select (&orbat_deed_table, self->database, NULL);
  while ((battle = next_owner (self, row, self->battles, &orbat_deed_table)) &&
         (party = get_item (self, battle->parties, row, 1))) {
    OrbatMuster *muster = get_item (self, party->muster, row, 2);

    if (muster)
      orbat_muster_add_deed (muster, orbat_database_read_text (self->database, row, 4),
                             orbat_database_read_int (self->database, row, 5, 0, ORBAT_MAX_MEN));
  }
}

static OrbatParty *
next_kept_party (Loader *self, sqlite3_stmt *row, const OrbatTable *table)
{
  const OrbatForce *force;

  if (!orbat_database_next (self->database, row))
    return NULL;
  force = orbat_campaign_get_force (self->campaign, read_key (self, row, 0));
  expect (self, force != NULL, table->name);
  return force ? force->kept : NULL;
}

static void
load_kept_musters (Loader *self)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_kept_party_table, self->database, NULL);
  OrbatParty *party;

  while ((party = next_kept_party (self, row, &orbat_kept_party_table)))
    orbat_table_read (&orbat_kept_party_table, self->database, row, party);

  row = orbat_table_select (&orbat_kept_muster_table, self->database, NULL);
  while ((party = next_kept_party (self, row, &orbat_kept_muster_table))) {
    OrbatMuster *muster = orbat_party_add_unit (party, 0);
    const OrbatUnit *unit;

    orbat_table_read (&orbat_kept_muster_table, self->database, row, muster);
    unit = g_hash_table_lookup (self->units, GINT_TO_POINTER (muster->unit));
    expect (self,
            party->muster->len <= 2 * ORBAT_MAX_ITEMS &&
              (!muster->unit ||
               (unit && unit->force == party->force && unit->fate == ORBAT_FATE_SERVING)),
            "kept_muster");
  }
}

OrbatCampaign *
orbat_state_load (OrbatDatabase *database)
{
  g_autoptr (OrbatCampaign) campaign = orbat_campaign_new ();
  g_autoptr (GHashTable) profiles =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) orbat_profile_unref);
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) battles = g_hash_table_new (NULL, NULL);
  Loader self = { database, campaign, profiles, units, battles };

  load_rules (&self);
  load_calendar (&self);
  load_forces (&self);
  load_gains (&self);
  load_receipts (&self);
  load_awards (&self);
  orbat_map_load (database, campaign);
  load_scenarios (&self);
  load_profiles (&self);
  load_units (&self);
  load_unit_lists (&self);
  load_battles (&self);
  load_tales (&self);
  load_musters (&self);
  load_kept_musters (&self);
  load_photos (&self);
  return database->error ? NULL : g_steal_pointer (&campaign);
}
