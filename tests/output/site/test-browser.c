/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/report-batch.h"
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
    "index.html", "battles.html",  "forces.html",    "honours.html",   "rules.html",
    "start.html", "force-50.html", "battle-52.html", "battle-53.html",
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

/* Chromium loses the place on the page whose address the file was opened at. */
static void
check_back (Browser *browser, const char *one_file)
{
  browser_open (browser, one_file);
  browser_tap (browser, "#index .to-battles");
  browser_reload (browser);
  browser_assert (browser, "(scrollTo(0, 200), scrollY)", "200");
  browser_tap (browser, "#battles .to-forces");
  browser_await (browser, "location.hash == '#forces'");
  browser_assert (browser, "history.back()", "undefined");
  browser_await (browser, "location.hash == '#battles' && scrollY == 200 && !history.state");
}

/* Red's player uses the folder. */
static char *
report_for_red (Browser *browser)
{
  const char *report = "$('.report-send textarea').value";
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
  assert_contains (text, "\nRed completed the mission\nRifles: Men lost 3, Shot 2\nORBAT-R1 ");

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
  char *text;

  browser_assert (browser, "localStorage.clear()", "undefined");
  browser_open (browser, one_file);
  browser_tap (browser, "#index [href='#battle-40']");
  browser_tap (browser, "#battle-40 [name=author][value='3']");
  browser_tap (browser, "#battle-40 [name=winner][value='2']");
  browser_type (browser, "#battle-40 [name=lost-4]", "1");
  browser_tap (browser, "#battle-40 [name=deed-4-assaulted] + button");
  browser_reload (browser);
  browser_assert (browser, PAGES_ON_SHOW, "battle-40");
  text =
    browser_download (browser, "#battle-40 [data-send=save]", "Report of Red v Blue, week 1.txt");
  browser_assert (browser, "$('#battle-40 .report-status').textContent.endsWith('use Copy.')",
                  "true");
  return text;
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
  g_assert_cmpuint (merge->notices->len, ==, 0);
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

#define REPORT "$('.report-send textarea').value"

static void
check_leader_and_donor (Browser *browser)
{
  browser_tap (browser, "[name=fought-61]");
  browser_assert (browser, "$('[name=leader-61]').offsetHeight", "0");
  browser_tap (browser, "[name=lost-61] + button");
  browser_tap (browser, "[name=leader-61]");
  browser_assert (browser, REPORT ".includes('HQ: Men lost 1, Leader lost')", "true");
  browser_tap (browser, "button:has(+ [name=lost-61])");
  browser_assert (browser, REPORT ".includes('HQ: No losses')", "true");

  browser_tap (browser, "[name=fought-62]");
  browser_tap (browser, "[name=lost-62] + button");
  browser_assert (
    browser,
    "[$('[name=donor-62]').value = 2, $('[name=donor-62]').dispatchEvent("
    "new Event('input', {bubbles: true})), $('.report-total').innerText.split('\\n').pop()]",
    "2,true,90 / 500");
  browser_assert (browser, REPORT ".includes('MG: Men lost 1, Refill the crew from Rifles')",
                  "true");
}

/* The other tab's answer is stored behind this one's back, as if it had been asleep. */
static void
check_second_tab (Browser *browser)
{
  browser_assert (browser,
                  "(key => { const draft = Forms.load(key); draft.revision++;"
                  " draft.answers['mission-1'] = true; Forms.save(key, draft); })"
                  "($('.report-form').dataset.key)",
                  "undefined");
  browser_tap (browser, "[name=winner][value='2']");
  browser_reload (browser);
  browser_assert (browser, "[$('[name=mission-1]').checked, $('[name=winner]:checked').value]",
                  "true,2");
}

/* The first is quoted after its correction, as a reply would quote it. */
static void
check_correction (Browser *browser, Desk *desk)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autoptr (GString) chat = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GPtrArray) reports = NULL;
  g_autoptr (GPtrArray) battles = NULL;
  const OrbatReportedBattle *item;

  browser_tap (browser, "[name=author][value='0']");
  first = browser_ask (browser, REPORT);
  browser_tap (browser, "[name=winner][value='1']");
  second = browser_ask (browser, REPORT);
  g_string_printf (chat, "%s\n> %s", second, first);
  bytes = g_bytes_new (chat->str, chat->len);
  reports = orbat_reports_read (bytes, NULL);
  battles = orbat_reports_to_battles (reports, desk->document);
  item = battles->pdata[0];
  g_assert_no_error (item->refusal);
  g_assert_cmpint (orbat_json_get_int (item->action, "winner", 0), ==, 1);
  g_assert_true (orbat_json_has (item->action, "date"));
}

static void
muster_red (Browser *browser, Desk *desk, int unit)
{
  desk_do (desk,
           "'do': 'replan-battle', 'plan': 60, 'forces': [{'force': 1, 'units': [%d]}, "
           "{'force': 3, 'units': [4]}]",
           unit);
  press_publish (desk);
  open_page (browser, "battle-60.html");
}

static void
check_the_form (Browser *browser, Desk *desk)
{
  const char *ticks = "$$('[data-force=\"1\"] [name^=fought]:checked').map(tick => tick.value)";

  desk_do (desk,
           "'do': 'add-unit', 'id': 61, 'force': 1, 'unit': 'HQ', 'profile': {'type': 'HQ', "
           "'kind': 'officer', 'men': 2, 'ranks': [{'name': 'Lt', 'price': {'regular': 50}}]}\n"
           "'do': 'add-unit', 'id': 62, 'force': 1, 'unit': 'MG', 'profile': {'type': 'MG', "
           "'kind': 'team', 'men': 3, 'price': {'regular': 40}}\n"
           "'do': 'plan-battle', 'id': 60, 'points': 500, 'forces': [{'force': 1}, {'force': 3}]");
  press_publish (desk);
  open_page (browser, "battle-60.html");

  /* With no muster nothing is ticked, and there is no report until something is. */
  browser_tap (browser, "[name=author][value='1']");
  browser_tap (browser, "[name=winner][value='1']");
  browser_assert (browser, ticks, "");
  browser_assert (browser, REPORT, "");

  /* Ticks that nobody has touched follow the muster. */
  muster_red (browser, desk, 2);
  browser_tap (browser, "[name=winner][value='0']");
  browser_assert (browser, ticks, "2");
  muster_red (browser, desk, 62);
  browser_assert (browser, ticks, "62");
  browser_tap (browser, "[name=fought-62]");

  check_leader_and_donor (browser);
  check_second_tab (browser);
  check_correction (browser, desk);
}

static void
check_news (Browser *browser, Desk *desk)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  const char *edition = "$('header').innerText.match(/Edition \\d+/)";

  open_page (browser, "index.html");
  before = browser_ask (browser, edition);
  desk_do (desk, "'do': 'cancel-battle', 'plan': 53\n'do': 'bye', 'force': 50");
  desk_do (desk,
           "'do': 'amend', 'entry': %d, 'with': {'scenario': 'Hill', " RED_WINS (", 'lost': 4") "}",
           orbat_campaign_get_battle (desk_campaign (desk), 30)->entry);
  press_publish (desk);

  open_page (browser, "index.html");
  after = browser_ask (browser, edition);
  g_assert_cmpstr (before, !=, after);
  browser_assert (browser, "$('main > :first-child').innerText.includes('has the bye')", "true");
  browser_assert (browser, "$$('.fixture').filter(card => /Corrected/.test(card.innerText)).length",
                  "1");
  open_page (browser, "force-50.html");
  browser_assert (browser, "$('main > :first-child').innerText.includes('has the bye')", "true");
  open_page (browser, "force-1.html");
  browser_assert (browser, "$('main').innerText.includes('has the bye')", "false");
  open_page (browser, "battle-53.html");
  browser_assert (browser, "$('main').innerText", "This battle was cancelled.");
  open_page (browser, "battle-30.html");
  browser_assert (browser, "$('main').innerText.startsWith('This battle was corrected')", "true");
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
  check_back (browser, one_file);
  check_trip (browser, desk, one_file);
  check_the_form (browser, desk);
  check_news (browser, desk);
}

/* Red destroys the Tommies, and says that they were worth nothing; Blue leaves its figure empty. */
static void
test_a_league_asks_less (void)
{
  g_autoptr (Browser) browser = browser_start ();
  g_autoptr (Desk) desk = NULL;
  g_autofree char *men = NULL;
  g_autofree char *cost = NULL;
  g_autofree char *red = NULL;
  g_autofree char *blue = NULL;
  g_autofree char *chat = NULL;
  const OrbatBattle *battle;

  if (browser == NULL)
    return;

  desk = press_new_club ();
  men = g_strdup_printf ("%d", desk_unit (desk, "Tommies")->men);
  cost = g_strdup_printf ("%d", orbat_unit_get_cost (desk_unit (desk, "Tommies")));
  desk_do (desk, "'do': 'set', 'setting': 'missions', 'value': 'off'");
  desk_do (desk, "'do': 'set', 'setting': 'experience', 'value': 'off'");
  desk_do (desk, "'do': 'set', 'setting': 'tie-break', 'value': 'points-destroyed'");
  press_publish (desk);
  open_page (browser, "battle-40.html");
  browser_assert (browser, "$$('[name^=mission], [name^=deed]').length", "0");
  browser_tap (browser, "[name=author][value='0']");
  browser_tap (browser, "[name=winner][value='1']");
  browser_type (browser, "[name=lost-4]", men);
  browser_assert (browser, "$('[name=destroyed-1]').placeholder", cost);
  browser_tap (browser, "[name=author][value='1']");
  browser_assert (browser, "$('[name=destroyed-1]').placeholder", "From losses");
  browser_type (browser, "[name=destroyed-1]", "0");
  browser_assert (browser, "document.documentElement.scrollWidth", "360");
  red = browser_ask (browser, REPORT);
  assert_contains (red, "Points destroyed by Red 0\n");

  desk_do (desk, "'do': 'set', 'setting': 'casualties', 'value': 'off'");
  press_publish (desk);
  browser_reload (browser);
  browser_assert (browser, "$$('.report-unit').length", "0");
  browser_tap (browser, "[name=author][value='3']");
  blue = browser_ask (browser, REPORT);
  chat = g_strconcat (red, "\n", blue, NULL);
  record (desk, chat);
  battle = orbat_campaign_get_battle (desk_campaign (desk), 40);
  g_assert_cmpint (battle->result, ==, 1);
  g_assert_cmpint (orbat_battle_find_party (battle, 1)->points_destroyed, ==, 0);
  g_assert_cmpint (orbat_battle_find_party (battle, 3)->points_destroyed, ==, -1);
}

/* Red's is quoted and wrapped by a chat, and has every width of UTF-8. */
static void
test_each_side_tells_its_story (void)
{
  const char *account = "Über the *river* — 東 🔥\nORBAT-R1 OVER";
  g_autoptr (Browser) browser = browser_start ();
  g_autoptr (Desk) desk = NULL;
  g_autoptr (GString) chat = NULL;
  g_autofree char *red = NULL;
  g_autofree char *blue = NULL;
  g_autofree char *saga = g_strnfill (1100, 'a');
  const OrbatBattle *battle;

  if (browser == NULL)
    return;

  desk = press_new_club ();
  press_publish (desk);
  open_page (browser, "battle-40.html");
  browser_tap (browser, "[name=author][value='1']");
  browser_tap (browser, "[name=winner][value='1']");
  browser_type (browser, "[name=story-1]", account);
  browser_reload (browser);
  browser_assert (browser, "[$('.report-long').hidden, document.documentElement.scrollWidth]",
                  "true,360");
  red = browser_ask (browser, REPORT);
  browser_tap (browser, "[name=author][value='3']");
  browser_type (browser, "[name=story-3]", saga);
  browser_assert (browser, "$('.report-long').hidden", "false");
  blue = browser_ask (browser, REPORT);

  chat = g_string_new (red);
  g_string_replace (chat, " ", "\n> ", 0);
  g_string_append_printf (chat, "\n%s", blue);
  record (desk, chat->str);
  battle = orbat_campaign_get_battle (desk_campaign (desk), 40);
  g_assert_cmpstr (orbat_battle_get_tale (battle, 1), ==, account);
  g_assert_cmpstr (orbat_battle_get_tale (battle, 3), ==, saga);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/browser", test_on_a_phone);
  ADD_TEST ("/browser", test_a_league_asks_less);
  ADD_TEST ("/browser", test_each_side_tells_its_story);
  return g_test_run ();
}
