/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/evening.h"

#include "tests/support/phone.h"
#include "tests/support/story.h"

static const char *const forces[EVENING_FORCES][2] = {
  { "Red", "Sam" },
  { "Blue", "Priya" },
  { "Field Greys", "Jörg" },
  { "Dogwood Company", "Al" },
  { "Kampfgruppe Lenz", "Mo" },
  { "The Desert Rats", "Tess" },
  { "Guards Rifles", "Ivan" },
  { "Les Chasseurs", "Zoé" },
};
static const char *const squads[] = { "Able", "Baker", "Charlie", "Dog" };

static const OrbatForce *
get_force (const OrbatCampaign *campaign, int index)
{
  return campaign->forces->pdata[index];
}

void
evening_prepare (OrbatDocument *document)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < EVENING_FORCES; i++) {
    g_ptr_array_add (actions, story_action ("'do': 'add-force', 'force': '%s', 'player': '%s'",
                                            forces[i][0], forces[i][1]));
    for (guint j = 0; j < G_N_ELEMENTS (squads); j++) {
      g_ptr_array_add (actions,
                       story_action ("'do': 'add-unit', 'force': '%s', 'unit': '%s', "
                                     "'list': 'generic-2e', 'type': 'Rifle squad', 'men': 10",
                                     forces[i][0], squads[j]));
      g_ptr_array_add (actions, story_action ("'do': 'adjust', 'force': '%s', 'unit': '%s', "
                                              "'xp': 4, 'reason': 'Veterans'",
                                              forces[i][0], squads[j]));
    }
  }
  g_ptr_array_add (actions, story_action ("'do': 'start-week', 'points': 500"));
  for (int i = 0; i < EVENING_FORCES; i += 2)
    g_ptr_array_add (
      actions, story_action ("'do': 'plan-battle', 'forces': [{'force': '%s'}, {'force': '%s'}]",
                             forces[i][0], forces[i + 1][0]));
  change = orbat_document_apply (document, actions, NULL, &error);
  g_assert_no_error (error);
}

char *
evening_report (const OrbatCampaign *campaign, int index)
{
  return phone_report (campaign, ((const OrbatBattle *) campaign->battles->pdata[index])->id,
                       "winner=1 lost-%d=2 lost-%d=2",
                       orbat_force_find_unit (get_force (campaign, 2 * index), "Dog")->id,
                       orbat_force_find_unit (get_force (campaign, 2 * index + 1), "Dog")->id);
}

char *
evening_chat (const OrbatCampaign *campaign)
{
  static const char *const chatter[] = {
    "Great game, thanks!",
    "Can someone add me to the list for Saturday?",
    "I'll drop the terrain off later\nBuy you a pint next week",
    "Is it 500 points again?",
  };
  GString *chat = g_string_new (NULL);

  for (int i = 0; i < EVENING_FORCES; i++) {
    g_autofree char *start = g_strdup_printf ("[04/03/2027, 21:%02d:10] %s: ", i, forces[i][1]);
    g_autofree char *report = i % 2 ? evening_report (campaign, i / 2) : NULL;

    g_string_append_printf (chat, "%s%s\n", start, chatter[i % G_N_ELEMENTS (chatter)]);
    if (report)
      g_string_append_printf (chat, "%s%s\n", start, report);
    g_string_append_printf (chat,
                            "%sOrders for %s, week 1\nPromote Able\nSupply\nMuster: Able, Baker\n",
                            start, forces[i][0]);
  }
  return g_string_free (chat, FALSE);
}
