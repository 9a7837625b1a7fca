/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/draft.h"
#include "tests/support/desk.h"
#include "tests/support/season.h"

/* What must hold after any step of any season. With -m thorough it plays many more. */

#define STEPS 50
#define SEASONS 3
#define MOST_SEASONS 12
#define PATIENCE 30 /* Actions to invent in search of one that is untried. */

/* The actions that the seasons so far have accepted, and the settings that they have changed. */
static GHashTable *tried;

/* Each query lists what is wrong. `told` holds the effects of the entries that count. A veteran
 * of an earlier campaign brings XP that none of them tells. */
static const char *const laws[] = {
  "SELECT 'negative', id FROM force WHERE min (rp, territory, supply_limit, wins, losses) < 0",
  "SELECT 'negative', id FROM unit WHERE min (men, vacancies, xp, cost) < 0",
  "SELECT 'record', id FROM force WHERE battles != wins + draws + losses",
  "SELECT 'earned', id FROM unit WHERE service = '' AND xp_earned != "
  "(SELECT total (xp) FROM muster WHERE unit = id) + "
  "(SELECT total (a - b) FROM told WHERE unit = id AND code = 'figure-adjusted' AND text = 'xp')",
  "SELECT 'spent', id FROM unit WHERE service = '' AND xp != xp_earned - (SELECT total (b) FROM "
  "told "
  "WHERE unit = id AND code IN ('promoted', 'rank-raised', 'skill-learned'))",
  "SELECT 'men', f.id FROM force f WHERE (SELECT total (men) FROM unit WHERE force = f.id) + "
  "(SELECT total (died) FROM muster JOIN unit u ON unit = u.id WHERE u.force = f.id) != "
  "(SELECT total (CASE WHEN code = 'unit-joined' THEN max (b, 1) "
  "WHEN code = 'figure-adjusted' AND text = 'men' THEN a - b "
  "WHEN code IN ('men-added', 'recruited') OR (code = 'crew-refilled' AND text = '') THEN a END) "
  "FROM told WHERE force = f.id)",
  /* Under any other scoring, territory is gained without being told. */
  "SELECT 'territory', id FROM force WHERE NOT EXISTS "
  "(SELECT 1 FROM told WHERE code = 'setting-changed' AND text = 'scoring') AND territory != "
  "(SELECT total (a) FROM told WHERE force = id AND code = 'territory-gained')",
  "SELECT 'gains', id FROM force WHERE territory != "
  "(SELECT total (gain) FROM territory WHERE force = id)",
};

static void
assert_laws_hold (Desk *desk)
{
  g_autoptr (GPtrArray) entries = orbat_document_list_counting (desk->document);
  g_autoptr (GString) sql =
    g_string_new ("CREATE TEMP VIEW told AS SELECT * FROM effect WHERE entry IN (0");

  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf (sql, ", %d", ((const OrbatEntry *) entries->pdata[i])->number);
  g_string_append (sql, ")");
  for (guint i = 0; i < G_N_ELEMENTS (laws); i++)
    g_string_append_printf (sql, "; %s", laws[i]);

  desk_assert_query (desk, "", "%s", sql->str);
  desk_check (desk);
}

static JsonObject *
invent_action (GRand *random, Desk *desk)
{
  for (int i = 0; i < PATIENCE; i++) {
    g_autoptr (JsonObject) action = season_invent_action (random, desk_campaign (desk));
    g_autoptr (OrbatChange) preview = g_hash_table_contains (tried, orbat_action_get_name (action))
                                        ? NULL
                                        : orbat_document_preview_one (desk->document, action, NULL);

    if (preview)
      return g_steal_pointer (&action);
  }
  return season_invent_action (random, desk_campaign (desk));
}

static GPtrArray *
invent_step (GRand *random, Desk *desk)
{
  GPtrArray *actions = orbat_action_list_new ();

  do {
    JsonObject *action =
      g_rand_int_range (random, 0, 4) ? NULL : season_invent_correction (random, desk->document);

    g_ptr_array_add (actions, action ? action : invent_action (random, desk));
  } while (g_rand_int_range (random, 0, 6) == 0);
  return actions;
}

static void
note_tried (GPtrArray *actions, const OrbatChange *change)
{
  for (guint i = 0; i < actions->len; i++)
    g_hash_table_add (tried, g_strdup (orbat_action_get_name (actions->pdata[i])));

  /* Only an ended campaign can be reopened, so go on ending them until one has been. */
  if (!g_hash_table_contains (tried, "reopen-campaign"))
    g_hash_table_remove (tried, "end-campaign");
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    if (change->after->settings[i] != change->before->settings[i])
      g_hash_table_add (tried, g_strdup (orbat_setting_get_info (i)->id));
}

/* Each season has house rules of its own, with every setting changed in one of any two. Gives
 * FALSE if those that it drew contradict each other. */
static gboolean
try_house_rules (GRand *random, Desk *desk, guint seed)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatChange) change = NULL;

  for (int i = (int) seed % 2; i < ORBAT_N_SETTINGS; i += 2) {
    g_autofree char *old = orbat_setting_format (i, desk_campaign (desk)->settings[i]);
    g_autoptr (JsonObject) action = season_invent_setting (random, i);

    if (g_str_equal (orbat_json_get_text (action, "value", ""), old))
      i -= 2;
    else
      g_ptr_array_add (actions, g_steal_pointer (&action));
  }
  change = orbat_document_apply (desk->document, actions, NULL, NULL);
  if (change)
    note_tried (actions, change);
  return change != NULL;
}

/* A short season is not enough to earn a rank. */
static void
reward_officers (Desk *desk)
{
  g_autoptr (OrbatCampaign) campaign = orbat_campaign_ref (desk_campaign (desk));

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    desk_do (desk,
             "'do': 'adjust', 'force': %d, 'unit': %d, 'reason': 'Medal', 'xp': 5, 'supply': 50",
             force->id, ((const OrbatUnit *) force->units->pdata[0])->id);
  }
}

/* @states has the campaign after each step, and @at is the present one. */
static void
take_step (GRand *random, Desk *desk, GPtrArray *states, guint *at)
{
  g_autoptr (GPtrArray) actions = invent_step (random, desk);
  g_autoptr (OrbatChange) preview = orbat_document_preview (desk->document, actions, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = orbat_document_apply (desk->document, actions, NULL, &error);

  if (!change) {
    g_assert_cmpint (error->code, <=, ORBAT_ERROR_DEPENDENTS);
    g_assert_true (!preview || preview->undecided);
    return;
  }

  note_tried (actions, change);
  if (preview && !preview->undecided)
    g_assert_cmpuint (orbat_effect_list_digest (preview->effects), ==,
                      orbat_effect_list_digest (change->effects));
  g_ptr_array_set_size (states, (int) ++*at);
  g_ptr_array_add (states, desk_snapshot (desk));
}

static void
play_season (guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Desk) desk = desk_new ();
  g_autofree char *dice = NULL;
  guint at = 0;

  orbat_document_seed_dice (desk->document, seed);
  season_play (random, desk->document, 4, 2);
  reward_officers (desk);
  for (int tries = 0; !try_house_rules (random, desk, seed); tries++)
    g_assert_cmpint (tries, <, 1000);
  g_ptr_array_add (states, desk_snapshot (desk));

  for (int i = 0; i < STEPS; i++) {
    int choice = g_rand_int_range (random, 0, 12);

    if (choice == 0) {
      desk_reopen (desk);
      orbat_document_seed_dice (desk->document, g_rand_int (random));
    } else if (choice < 3 && at > 0) {
      desk_undo (desk);
      at--;
    } else if (choice < 7 && at + 1 < states->len) {
      desk_redo (desk);
      at++;
    } else {
      take_step (random, desk, states, &at);
    }
    desk_assert_snapshot (desk, states->pdata[at]);
    assert_laws_hold (desk);
  }

  /* All the way back, with not a die lost or added. */
  g_assert_cmpuint (at, >, 0);
  dice = desk_query (desk, "SELECT * FROM die");
  while (at > 0) {
    desk_undo (desk);
    desk_assert_snapshot (desk, states->pdata[--at]);
  }
  desk_assert_query (desk, dice, "SELECT * FROM die");
  assert_laws_hold (desk);
}

static const char *
find_untried (void)
{
  const char *const of_the_history[] = { "pair-week", "void", "amend", "insert" };

  for (const OrbatActionType *const *family = orbat_action_families; *family; family++)
    for (const OrbatActionType *type = *family; type->name; type++)
      if (!g_hash_table_contains (tried, type->name))
        return type->name;
  for (guint i = 0; i < G_N_ELEMENTS (of_the_history); i++)
    if (!g_hash_table_contains (tried, of_the_history[i]))
      return of_the_history[i];
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    if (!g_hash_table_contains (tried, orbat_setting_get_info (i)->id))
      return orbat_setting_get_info (i)->id;
  return NULL;
}

static void
test_seasons_with_every_action_and_setting (void)
{
  tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* Past the first few, only as many more as it takes to try everything. */
  for (guint seed = 1;
       seed <= (g_test_thorough () ? 100 : SEASONS) || (seed <= MOST_SEASONS && find_untried ());
       seed++) {
    g_test_message ("Seed %u", seed);
    play_season (seed);
  }

  if (find_untried ())
    g_test_fail_printf ("No season has “%s”: teach it to tests/support/season.c", find_untried ());
  g_hash_table_unref (tried);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/seasons", test_seasons_with_every_action_and_setting);
  return g_test_run ();
}
