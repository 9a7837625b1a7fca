/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/chat.h"
#include "core/output/exports/csv.h"
#include "core/output/exports/history-json.h"
#include "core/output/exports/state-json.h"
#include "core/output/sheets/pack.h"
#include "core/words/difference.h"
#include "core/words/words.h"
#include "tests/fuzz/club.h"

void
take_text (char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_free (text);
}

gboolean
succeeded (gboolean result, GError **error)
{
  g_assert_true (result == (*error == NULL));
  if (*error != NULL) {
    g_debug ("Refused: %s", (*error)->message);
    g_assert_cmpstr ((*error)->message, !=, "");
    take_text (g_strdup ((*error)->message));
    g_clear_error (error);
  }
  return result;
}

static void
take_json (JsonObject *object)
{
  take_text (orbat_json_print (object, FALSE));
  json_object_unref (object);
}

static void
take_sheet (OrbatSheet *sheet, gboolean print)
{
  g_autoptr (GError) error = NULL;

  if (print)
    g_bytes_unref (orbat_sheet_to_pdf (sheet, ORBAT_PAPER_A4, &error));
  g_assert_no_error (error);
  take_text (orbat_sheet_to_text (sheet));
  orbat_sheet_free (sheet);
}

void
show_effects (GPtrArray *effects)
{
  for (guint i = 0; i < effects->len; i++) {
    take_text (orbat_effect_describe (effects->pdata[i]));
    take_text (orbat_effect_describe_dice (effects->pdata[i]));
  }
}

void
show_campaign (const OrbatCampaign *campaign, gboolean thorough)
{
  g_autoptr (GArray) attention = orbat_campaign_list_attention (campaign);

  take_json (orbat_state_to_json (campaign, NULL));
  take_text (orbat_csv_of_units (campaign, 0));
  take_text (orbat_csv_of_standings (campaign));
  take_text (orbat_csv_of_battles (campaign));
  take_text (orbat_chat_standings (campaign));
  take_text (orbat_chat_pairings (campaign));
  for (guint i = 0; i < attention->len; i++)
    take_text (orbat_attention_describe (&g_array_index (attention, OrbatAttention, i)));

  take_sheet (orbat_sheet_new_pack (campaign, ORBAT_PACK_USUAL | ORBAT_PACK_ROSTERS, 0), thorough);
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    take_text (orbat_battle_describe (campaign, battle));
    if (!orbat_battle_is_open (battle) && orbat_sheet_check_battle (campaign, battle->id, NULL))
      take_sheet (orbat_sheet_new_battle (campaign, battle->id), thorough);
  }
}

void
show_change (const OrbatChange *change, gboolean thorough)
{
  g_autoptr (GPtrArray) differences = orbat_campaign_compare (change->before, change->after);

  for (guint i = 0; i < differences->len; i++)
    take_text (g_strdup (((const OrbatDifference *) differences->pdata[i])->text));
  take_json (orbat_change_to_json (change, FALSE));
  show_effects (change->effects);
  show_campaign (change->after, thorough);
}
