/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is switched off mid-season is on no sheet, page or export. */

#include "core/output/exports/chat.h"
#include "core/output/exports/export.h"
#include "core/output/sheets/pack.h"
#include "core/output/sheets/sheet-offers.h"
#include "core/output/sheets/sheet-reference.h"
#include "tests/output/site/press.h"
#include "tests/support/switches.h"

static void
take_text (GString *all, char *text)
{
  g_string_append_printf (all, "%s\n", text);
  g_free (text);
}

static void
take_sheet (GString *all, OrbatSheet *sheet)
{
  take_text (all, orbat_sheet_to_text (sheet));
  orbat_sheet_free (sheet);
}

static void
add_exports (GString *all, Desk *desk)
{
  for (const OrbatExportFormat *format = orbat_export_list_formats (); format->id; format++) {
    g_autoptr (GBytes) bytes = NULL;

    /* The history is a record of all that happened. */
    if (!g_str_equal (format->extension, "csv") && !g_str_equal (format->extension, "txt"))
      continue;
    bytes = format->make (desk->document, (OrbatExportScope){ 0 }, NULL);
    if (bytes)
      take_text (all, g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
  }
}

/* Their words, and the labels that their forms' scripts show; but no markup or JSON key. */
static void
add_pages (GString *all, Desk *desk)
{
  g_autoptr (GRegex) unseen = g_regex_new ("<[^>]*>|\"wordings\":{.*?}|\"\\w+\":", 0, 0, NULL);
  g_autoptr (GPtrArray) names = NULL;

  press_publish (desk);
  names = press_list ();
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *html = NULL;

    if (!g_str_has_suffix (name, ".html") || g_str_equal (name, ORBAT_SITE_ONE_FILE))
      continue;
    html = press_read (name);
    take_text (all, g_regex_replace_literal (unseen, html, -1, 0, "\n", 0, NULL));
  }
}

static char *
produce_everything (Desk *desk)
{
  const OrbatCampaign *campaign = desk_campaign (desk);
  g_autoptr (GPtrArray) effects = orbat_effect_list_new ();
  GString *all = g_string_new (NULL);

  take_sheet (all, orbat_sheet_new_pack (campaign, ~0U, 1));
  take_sheet (all, orbat_sheet_new_battle (campaign, 30));
  take_sheet (all, orbat_sheet_new_rules (campaign));
  take_text (all, orbat_offers_to_text (campaign, desk_force (desk, "Red")));
  take_text (all, orbat_chat_roster (campaign, desk_force (desk, "Red")));
  for (guint i = 0; i < campaign->battles->len; i++)
    take_text (all, orbat_chat_battle (campaign, campaign->battles->pdata[i], effects));
  add_exports (all, desk);
  add_pages (all, desk);
  return g_string_free (all, FALSE);
}

static void
test_it_vanishes (gconstpointer data)
{
  const Switch *which = data;
  g_autoptr (Desk) desk = press_new_club ();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  desk_do (desk, "'do': 'adjust', 'force': 'Red', 'unit': 'Rifles', 'reason': 'Painted', 'xp': 20\n"
                 "'do': 'buy-skill', 'force': 'Red', 'unit': 'Rifles'\n"
                 "'do': 'add-scar', 'force': 'Red', 'unit': 'Rifles', 'scar': 'Shaken'\n"
                 "'do': 'remove-unit', 'force': 'Blue', 'unit': 'Tommies'");
  before = produce_everything (desk);
  g_assert_true (switch_is_mentioned (which, before));

  desk_do (desk, "'do': 'set', 'setting': '%s', 'value': 'off'", which->setting);
  after = produce_everything (desk);
  switch_assert_unmentioned (which, after);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++) {
    g_autofree char *path = g_strconcat ("/output/switches/", switches[i].setting, NULL);

    g_test_add_data_func (path, &switches[i], test_it_vanishes);
  }
  return g_test_run ();
}
