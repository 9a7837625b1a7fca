/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/report-check.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"

G_DEFINE_QUARK (orbat_report_error, orbat_report_error)

#define REFUSE(error, fault, ...)                                                                  \
  (g_set_error (error, ORBAT_REPORT_ERROR, ORBAT_REPORT_##fault, __VA_ARGS__), FALSE)

/* A report identifies its campaign by marks of its name and its forces' names. Any may have changed
 * since the form was published, so every name in the history counts. The campaign's own name is
 * kept under force 0. */

static char *
make_key (int force, int mark)
{
  return g_strdup_printf ("%d %d", force, mark);
}

static void
add_name (GHashTable *names, int force, const char *name)
{
  g_hash_table_add (names, make_key (force, orbat_mark_name (name)));
}

static void
add_former_names (GHashTable *names, GPtrArray *effects)
{
  for (guint i = 0; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->code == ORBAT_EFFECT_CAMPAIGN_NAMED)
      add_name (names, 0, effect->text);
    else if (effect->force != 0 && effect->unit == 0)
      add_name (names, effect->force, effect->subject);
  }
}

static GHashTable *
list_names (OrbatDocument *document)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  g_autoptr (GPtrArray) accounts = orbat_document_load_accounts (document, 0, 0, NULL);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_name (names, 0, campaign->name);
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    add_name (names, force->id, force->name);
  }
  for (guint i = 0; accounts != NULL && i < accounts->len; i++)
    add_former_names (names, ((const OrbatAccount *) accounts->pdata[i])->effects);
  return names;
}

static gboolean
knows (GHashTable *names, int force, int mark)
{
  g_autofree char *key = make_key (force, mark);

  return g_hash_table_contains (names, key);
}

static gboolean
check_campaign (const OrbatReport *self, const OrbatCampaign *campaign, GHashTable *names,
                GError **error)
{
  gboolean ours = knows (names, 0, self->campaign);

  for (guint i = 0; ours && i < self->parties->len; i++) {
    const OrbatReportParty *party = &g_array_index (self->parties, OrbatReportParty, i);

    ours = party->force == 0 || knows (names, party->force, party->name);
  }
  return ours || REFUSE (error, OTHER_CAMPAIGN,
                         _ ("This report is for another campaign than “%s”. Open the campaign "
                            "whose site the player used."),
                         campaign->name);
}

static char *
name_battle (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *first = orbat_campaign_name_side (campaign, battle, 1);
  g_autofree char *second = orbat_campaign_name_side (campaign, battle, 2);

  return g_strdup_printf (_ ("%s v %s"), first, second);
}

static gboolean
check_whole (const OrbatReport *self, const OrbatCampaign *campaign, GHashTable *names,
             GError **error)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, self->battle);
  g_autofree char *name =
    battle != NULL && knows (names, 0, self->campaign) ? name_battle (campaign, battle) : NULL;
  const char *remedy = _ ("Copy all of it, from “ORBAT-R1” to “OVER”, or ask for it again.");

  if (self->fault == ORBAT_REPORT_WHOLE)
    return TRUE;
  if (self->fault == ORBAT_REPORT_NEWER)
    return REFUSE (error, NEWER, _ ("This report is from a newer Orbat. Update Orbat to read it."));
  if (self->fault == ORBAT_REPORT_CUT_SHORT && name != NULL)
    /* Translators: who fights whom, then a sentence that says what to do. */
    return REFUSE (error, CUT_SHORT, _ ("A report of %s is cut short. %s"), name, remedy);
  if (self->fault == ORBAT_REPORT_CUT_SHORT)
    return REFUSE (error, CUT_SHORT, _ ("A report is cut short. %s"), remedy);
  if (name != NULL)
    return REFUSE (error, ALTERED, _ ("Part of a report of %s is missing or was changed. %s"), name,
                   remedy);
  return REFUSE (error, ALTERED, _ ("Part of a report is missing or was changed. %s"), remedy);
}

static gboolean
has_same_sides (const OrbatReport *self, const OrbatBattle *battle)
{
  guint n_forces = 0;

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatReportParty *told = &g_array_index (self->parties, OrbatReportParty, i);
    const OrbatParty *party = orbat_battle_find_party (battle, told->force);

    if (told->force == 0 ? *battle->guests[told->side - 1] == '\0'
                         : party == NULL || party->side != told->side)
      return FALSE;
    n_forces += told->force != 0;
  }
  return n_forces == battle->parties->len &&
         (self->author == 0 || orbat_battle_find_party (battle, self->author) != NULL);
}

gboolean
orbat_report_check_plan (const OrbatReport *self, const OrbatCampaign *campaign, GError **error)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, self->battle);
  g_autofree char *name = battle != NULL ? name_battle (campaign, battle) : NULL;
  g_autofree char *outcome = battle != NULL ? orbat_battle_describe (campaign, battle) : NULL;

  if (battle == NULL)
    return REFUSE (error, CANCELLED,
                   _ ("The plan for battle %d, which this report is of, was undone or voided."),
                   self->battle);
  if (battle->state == ORBAT_BATTLE_CANCELLED)
    return REFUSE (error, CANCELLED,
                   orbat_round_text (campaign, _ ("%s, of week %d, was cancelled.")), name,
                   battle->week);
  if (!orbat_battle_is_open (battle))
    return REFUSE (
      error, RECORDED,
      orbat_round_text (
        campaign, _ ("%s is already recorded, in week %d: %s. To change it, amend it in History.")),
      name, battle->week, outcome);
  if (!has_same_sides (self, battle))
    return REFUSE (error, REPLANNED,
                   _ ("The sides have changed since the player’s form was published: the battle is "
                      "now %s. Publish again, and ask for a new report."),
                   name);
  if (self->deeds != orbat_mark_deeds (campaign->rules))
    return REFUSE (error, OTHER_DEEDS,
                   _ ("The rule set’s deeds have changed since the form for %s was published. "
                      "Publish again, and ask for a new report."),
                   name);
  return TRUE;
}

static gboolean
same_message (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const GError *) a)->message, ((const GError *) b)->message);
}

static void
free_refusal (gpointer refusal)
{
  if (refusal != NULL)
    g_error_free (refusal);
}

GPtrArray *
orbat_reports_list_refusals (GPtrArray *reports, OrbatDocument *document)
{
  g_autoptr (GHashTable) names = list_names (document);
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  GPtrArray *refusals = g_ptr_array_new_with_free_func (free_refusal);

  for (guint i = 0; i < reports->len; i++) {
    const OrbatReport *report = reports->pdata[i];
    GError *refusal = NULL;

    if (check_whole (report, campaign, names, &refusal) &&
        check_campaign (report, campaign, names, &refusal))
      orbat_report_check_plan (report, campaign, &refusal);
    g_ptr_array_add (refusals, refusal);
  }
  return refusals;
}

GPtrArray *
orbat_reports_sift (GPtrArray *reports, OrbatDocument *document, GPtrArray *refusals)
{
  g_autoptr (GPtrArray) all = orbat_reports_list_refusals (reports, document);
  GPtrArray *usable = orbat_report_list_new ();

  for (guint i = 0; i < reports->len; i++) {
    if (all->pdata[i] == NULL)
      orbat_report_list_add (usable, reports->pdata[i]);
    else if (!g_ptr_array_find_with_equal_func (refusals, all->pdata[i], same_message, NULL))
      g_ptr_array_add (refusals, g_error_copy (all->pdata[i]));
  }
  return usable;
}
