/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/report-check.h"
#include "core/import/messages/report-merge.h"
#include "tests/output/site/browser.h"
#include "tests/output/site/press.h"

#define PAGES_ON_SHOW "$$('.page').filter(page => page.offsetHeight > 0).map(page => page.id)"

static void
open_page (Browser *browser, const char *name)
{
  g_autofree char *path = press_path (name);

  browser_open (browser, path);
}

/* Unfolded, nothing is wider than the phone, and no name has become markup. */
static void
check_every_page (Browser *browser)
{
  static const char *const names[] = {
    "index.html", "battles.html",  "forces.html",    "honours.html",
    "rules.html", "force-50.html", "battle-52.html", "battle-53.html",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_test_message ("%s", names[i]);
    open_page (browser, names[i]);
    browser_assert (browser,
                    "[$$('details').forEach(fold => fold.open = true),"
                    " document.documentElement.scrollWidth,"
                    " $$('.table').some(table => table.scrollWidth > table.clientWidth),"
                    " $$('img').every(picture => picture.naturalWidth > 0),"
                    " $$('script:not([src])').length, document.title.endsWith('" AWKWARD "')]",
                    ",360,false,true,0,true");
  }
}

static void
check_dark (Browser *browser)
{
  const char *look = "[getComputedStyle($('body')).backgroundColor, $('img').currentSrc]";
  g_autofree char *light = NULL;
  g_autofree char *dark = NULL;

  open_page (browser, "index.html");
  light = browser_ask (browser, look);
  browser_set_dark (browser, TRUE);
  browser_reload (browser);
  dark = browser_ask (browser, look);
  g_assert_true (g_regex_match_simple ("^rgb\\(2\\d\\d, 2\\d\\d, 2\\d\\d\\)", light, 0, 0));
  g_assert_true (g_regex_match_simple ("^rgb\\(\\d\\d, \\d\\d, \\d\\d\\)", dark, 0, 0));
  g_assert_cmpstr (strrchr (light, '/'), !=, strrchr (dark, '/'));
}

static void
check_without_scripts (Browser *browser, const char *one_file)
{
  browser_allow_scripts (browser, FALSE);
  browser_open (browser, one_file);
  browser_assert (browser, PAGES_ON_SHOW, "index");
  browser_assert (browser, "$$('img').map(picture => picture.naturalWidth > 0)", "true,true");
  browser_tap (browser, "#index .to-battles");
  browser_assert (browser, PAGES_ON_SHOW, "battles");
  browser_tap (browser, "#battles [href='#battle-30']");
  browser_assert (browser, PAGES_ON_SHOW, "battle-30");
  browser_assert (browser, "$('#battle-30').innerText.includes('typed 6 2 1 6')", "true");
  browser_assert (browser, "$$('form').every(form => form.hidden)", "true");
  browser_allow_scripts (browser, TRUE);
}

/* Red's player uses the folder. */
static char *
report_for_red (Browser *browser)
{
  const char *report = "$('textarea').value";
  char *text;

  open_page (browser, "battle-40.html");
  browser_assert (browser, report, "");
  browser_tap (browser, "[name=author][value='1']");
  browser_tap (browser, "[name=winner][value='2']");
  browser_tap (browser, "[name=mission-1]");
  for (int i = 0; i < 3; i++)
    browser_tap (browser, "[name=lost-2] + button");
  browser_type (browser, "[name=deed-2-shot]", "2");
  text = browser_ask (browser, report);

  browser_reload (browser);
  browser_assert (browser, "[$('[name=lost-2]').value, $('[name=mission-1]').checked]", "3,true");
  browser_assert (browser, report, text);
  browser_assert (browser, "document.documentElement.scrollWidth", "360");
  browser_tap (browser, "[data-send=copy]");
  browser_await (browser, "$('.report-status').textContent.startsWith('Copied')");
  return text;
}

/* Blue's uses the one file on another phone, and saves the report as a file. */
static char *
report_for_blue (Browser *browser, const char *one_file)
{
  browser_assert (browser, "localStorage.clear()", "undefined");
  browser_open (browser, one_file);
  browser_tap (browser, "#index [href='#battle-40']");
  browser_tap (browser, "#battle-40 [name=author][value='3']");
  browser_tap (browser, "#battle-40 [name=winner][value='2']");
  browser_type (browser, "#battle-40 [name=lost-4]", "1");
  browser_tap (browser, "#battle-40 [name=deed-4-assaulted] + button");
  browser_reload (browser);
  browser_assert (browser, PAGES_ON_SHOW, "battle-40");
  return browser_download (browser, "#battle-40 [data-send=save]",
                           "Report of Red v Blue, week 1.txt");
}

static void
record (Desk *desk, const char *chat)
{
  g_autoptr (GBytes) bytes = g_bytes_new (chat, strlen (chat));
  g_autoptr (GPtrArray) found = orbat_reports_read (bytes, NULL);
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) usable = orbat_reports_sift (found, desk->document, refusals);
  g_autoptr (OrbatMerge) merge = NULL;
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (usable->len, ==, 2);
  merge = orbat_merge_new (desk_campaign (desk), usable);
  action = orbat_merge_to_action (merge, desk_campaign (desk), 40, &error);
  g_assert_no_error (error);
  change = orbat_document_apply_one (desk->document, action, &error);
  g_assert_no_error (error);
}

static void
check_trip (Browser *browser, Desk *desk, const char *one_file)
{
  g_autofree char *red = report_for_red (browser);
  g_autofree char *blue = report_for_blue (browser, one_file);
  g_autofree char *chat = g_strdup_printf ("Ann: good game!\n%s\nBo: “rematch?”\n%s\n", red, blue);
  const OrbatBattle *battle;
  const OrbatMuster *rifles;
  const OrbatMuster *tommies;

  record (desk, chat);
  battle = orbat_campaign_get_battle (desk_campaign (desk), 40);
  rifles = orbat_party_find_unit (battle->parties->pdata[0], 2);
  tommies = orbat_party_find_unit (battle->parties->pdata[1], 4);

  /* Blue won the scenario, and Red's mission makes that a draw. */
  g_assert_cmpint (battle->state, ==, ORBAT_BATTLE_FOUGHT);
  g_assert_cmpint (battle->winner, ==, 2);
  g_assert_cmpint (battle->result, ==, 0);
  g_assert_cmpint (rifles->lost, ==, 3);
  g_assert_cmpint (orbat_muster_count_deed (rifles, "shot"), ==, 2);
  g_assert_cmpint (tommies->lost, ==, 1);
  g_assert_cmpint (orbat_muster_count_deed (tommies, "assaulted"), ==, 1);

  press_publish (desk);
  open_page (browser, "battle-40.html");
  browser_assert (browser, "[document.forms.length, $('h1').textContent]", "0,Red drew with Blue");
}

/* One test, since starting the browser takes longer than any part of it. */
static void
test_on_a_phone (void)
{
  g_autoptr (Browser) browser = browser_start ();
  g_autoptr (Desk) desk = NULL;
  g_autoptr (OrbatSite) site = NULL;
  g_autofree char *one_file = g_build_filename (scratch_get_folder (), "alone.html", NULL);

  if (browser == NULL)
    return;

  desk = press_new_club ();
  press_add_awkward_force (desk);
  desk_do (desk, "'do': 'set', 'setting': 'airborne', 'value': 'on'");
  press_publish (desk);
  site = orbat_site_new (desk->document, NULL);
  g_assert_true (orbat_site_write_one_file (site, one_file, NULL));

  check_every_page (browser);
  check_dark (browser);
  check_without_scripts (browser, one_file);
  check_trip (browser, desk, one_file);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/browser", test_on_a_phone);
  return g_test_run ();
}
