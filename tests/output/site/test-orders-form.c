/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/orders.h"
#include "core/lists/library.h"
#include "core/rules/model/queries.h"
#include "core/rules/offers/offers.h"
#include "core/rules/season/next-muster.h"
#include "tests/output/site/browser.h"
#include "tests/output/site/press.h"

#define PRESSES 80
#define UNITS 6
#define FIRST_FORCE 100
#define TEXT "$('.orders textarea').value"
#define TALLY "$$('.orders-tally dd').map(figure => figure.textContent)"

/* Presses the form's controls at random, and gives each message that it then offered, with the
 * figures on show. From a problem it soon steps back, by starting again. */
static const char monkey[] =
  "((seed, presses) => {"
  "  const pick = list => list[(seed = seed * 48271 %% 2147483647) %% list.length];"
  "  const names = ['Tube: the Second', 'Smith, Jones & Co', '\"Lucky\" 7', '<b>Söhne</b>', '★',"
  "    ' the  Old Guard ', 'as x2', '$& #1 *', 'A \"B\": C', '- 8 men -', 'Week 3 (2 orders)',"
  "    '第一小队', 'Dogs!', 'dogs', 'End of orders', 'Ann: hi', 'to', '12:30 Patrol', 'Rank'];"
  "  const usable = selector => $$('.orders-form ' + selector).filter(control =>"
  "    control.checkVisibility() && !control.matches(':disabled, [aria-disabled=true]'));"
  "  const press = selector => pick(usable(selector))?.click();"
  "  const type = (selector, text) => { const field = pick(usable(selector));"
  "    if (field) { field.value = text; field.dispatchEvent(new Event('input')); } };"
  "  const more = () => press('details :is(.orders-stepper :last-child,'"
  "    + '.orders-row:not(.orders-remove) > [type=checkbox])');"
  "  const moves = [more, more, more, more, more, more, more, more, more,"
  "    () => { usable('[open] > summary').forEach(open => open.click()); press('summary'); },"
  "    () => press('details:not([open]) > summary'),"
  "    () => press('.orders-stepper button'), () => press('[type=checkbox]'),"
  "    () => press('.orders-muster input'), () => press('.orders-raise, .orders-drop'),"
  "    () => press('.orders-attack input'),"
  "    () => type('.orders-field input', pick(names)),"
  "    () => { const list = pick(usable('select')); if (list) {"
  "      list.selectedIndex = pick([...list.options]).index;"
  "      list.dispatchEvent(new Event('change')); } },"
  "    () => { type('.orders-search', pick(['', 'squad'])); press('.orders-found button'); }];"
  "  const sent = {};"
  "  for (let stuck = 0; presses-- > 0; ) {"
  "    pick(moves)();"
  "    const text = " TEXT ", number = name => Number($('.orders-' + name)?.textContent ?? 0);"
  "    stuck = text ? 0 : stuck + 1;"
  "    if (stuck > 4 && $('.orders-problem')) { press('.orders-clear'); press('summary'); }"
  "    else if (text) sent[text] = { text, rp: number('rp'), supply: number('supply'),"
  "      points: number('musterPoints'), dice: number('dice'),"
  "      units: $$('.orders-unit:not(.removed) > details > summary').map(unit => ({"
  "        name: unit.querySelector('b').textContent,"
  "        xp: parseInt(unit.querySelector('.orders-xp').textContent) || 0,"
  "        cost: parseInt(unit.querySelector('.orders-means small').textContent) })) };"
  "  }"
  "  return JSON.stringify({ sets: Object.values(sent) });"
  "})(%u, %d)";

static void
open_page (Browser *browser, const char *name)
{
  g_autofree char *path = press_path (name);

  browser_open (browser, path);
}

static OrbatVerdict *
judge (Desk *desk, const char *text)
{
  g_autoptr (GPtrArray) sets = orbat_orders_read (text, desk_campaign (desk), FALSE, NULL);
  OrbatVerdict *verdict;
  g_autoptr (GPtrArray) problems = NULL;

  if (sets->len != 1)
    g_error ("%u sets were found in:\n%s", sets->len, text);
  verdict = orbat_orders_judge (sets->pdata[0], desk_campaign (desk), FALSE);
  problems = orbat_verdict_list_problems (verdict);
  if (!verdict->good || problems->len > 0 || verdict->warnings->len > 0)
    g_error ("%s\n%s", text, orbat_verdict_to_reply (verdict));
  return verdict;
}

static void
assert_figure (JsonObject *set, JsonObject *shown, const char *key, int actual)
{
  if (orbat_json_get_int (shown, key, G_MININT) != actual)
    g_error ("The rules make “%s” %d in:\n%s", key, actual, orbat_json_print (set, TRUE));
}

static void
check_set (Desk *desk, JsonObject *set)
{
  g_autoptr (OrbatVerdict) verdict = judge (desk, orbat_json_get_text (set, "text", ""));
  const OrbatForce *force = orbat_campaign_get_force (verdict->after, verdict->force);
  OrbatNextMuster muster = orbat_campaign_get_next_muster (verdict->after, force);
  g_autofree char *attack = g_strdup_printf ("\nAttack %s\n", force->attack);

  g_assert_true (strstr (orbat_json_get_text (set, "text", ""), "\nAttack ") ==
                 strstr (orbat_json_get_text (set, "text", ""), attack));
  assert_figure (set, set, "rp", ORBAT_USES (verdict->after, REQUISITIONS) ? force->rp : 0);
  assert_figure (set, set, "supply", force->supply_limit - orbat_force_get_supply_used (force));
  assert_figure (set, set, "points", muster.points);
  assert_figure (set, set, "dice", muster.order_dice);
  g_assert_cmpuint (orbat_json_get_length (set, "units"), ==, force->units->len);
  for (guint i = 0; i < force->units->len; i++) {
    JsonObject *shown = orbat_json_get_object_item (set, "units", i);
    const OrbatUnit *unit = orbat_force_find_unit (force, orbat_json_get_text (shown, "name", ""));

    if (unit == NULL)
      g_error ("A unit has another name in:\n%s", orbat_json_print (set, TRUE));
    assert_figure (set, shown, "xp", ORBAT_USES (verdict->after, EXPERIENCE) ? unit->xp : 0);
    assert_figure (set, shown, "cost", orbat_unit_get_cost (unit));
  }
}

/* A unit with whatever of the list's options it happens to be allowed, and with some XP, losses and
 * scars. */
static void
add_worn_unit (Desk *desk, GRand *random, int force, const char *list, const OrbatProfile *profile,
               const char *name)
{
  g_autoptr (GPtrArray) options = orbat_profile_list_options (profile);
  int men = g_rand_int_range (random, profile->men, profile->max_men + 1);
  int lost = g_rand_int_range (random, 0, men);
  gboolean added = FALSE;

  for (int tries = 0; !added && tries < 4; tries++) {
    const OrbatOption *option =
      options->len ? options->pdata[g_rand_int_range (random, 0, (int) options->len)] : NULL;
    g_autofree char *line =
      option ? g_strdup_printf ("{'option': '%s'}", option->id) : g_strdup ("");

    added = desk_try (desk,
                      "'do': 'add-unit', 'force': %d, 'unit': '%s', 'list': '%s', 'type': '%s', "
                      "'men': %d, 'equipment': [%s]",
                      force, name, list, profile->type, men, line);
  }
  if (!added)
    return;

  desk_do (desk, "'do': 'adjust', 'force': %d, 'unit': '%s', 'reason': 'Test', 'xp': %d", force,
           name, g_rand_int_range (random, 1, 25));
  if (g_rand_boolean (random))
    desk_try (desk,
              "'do': 'adjust', 'force': %d, 'unit': '%s', 'reason': 'Test', 'men': %d, "
              "'vacancies': %d",
              force, name, -lost, lost);
  if (g_rand_boolean (random))
    desk_do (desk, "'do': 'add-scar', 'force': %d, 'unit': '%s', 'scar': 'Shock: bad, too'", force,
             name);
}

static void
add_force (Desk *desk, GRand *random, int id, const char *list, const char *nation)
{
  static const char *const names[UNITS] = {
    "HQ: Forward", "Able, Baker & Co", AWKWARD_JSON, "The “Saints” (2)", "Ünit x2", "☠",
  };
  g_autoptr (GPtrArray) profiles = NULL;
  const OrbatForce *force;

  desk_do (desk,
           "'do': 'add-force', 'id': %d, 'force': 'Week %d: <Kompanie>, “B”', 'nation': '%s', "
           "'list': '%s'",
           id, id, nation, list);
  desk_do (desk, "'do': 'adjust', 'force': %d, 'reason': 'Test', 'supply': 5000", id);
  profiles = orbat_library_list_profiles (desk_campaign (desk),
                                          orbat_campaign_get_force (desk_campaign (desk), id));

  /* An officer first, and then mostly squads, which have the most to choose. */
  for (int i = 0; i < UNITS; i++) {
    const OrbatProfile *profile = profiles->pdata[0];

    while (i > 0 &&
           (profile == profiles->pdata[0] || (i < UNITS - 2 && profile->kind != ORBAT_KIND_SQUAD)))
      profile = profiles->pdata[g_rand_int_range (random, 0, (int) profiles->len)];
    add_worn_unit (desk, random, id, list, profile, names[i]);
  }
  force = orbat_campaign_get_force (desk_campaign (desk), id);
  desk_do (desk, "'do': 'adjust', 'force': %d, 'reason': 'Test', 'supply': %d", id,
           orbat_force_get_supply_used (force) - force->supply_limit +
             g_rand_int_range (random, 0, 500));
}

static void
check_at_random (Browser *browser, guint32 seed, const char *const *settings,
                 const char *const *off, GString *all)
{
  static const char *const armies[][2] = {
    { "generic-2e", "Canada" },
    { "generic-3e", "Italy" },
    { "great-war-german", "Germany" },
    { "great-war-american", "United States" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (Desk) desk = desk_new ();

  for (; *settings != NULL; settings += 2)
    desk_do (desk, "'do': 'set', 'setting': '%s', 'value': '%s'", settings[0], settings[1]);
  for (int i = 0; i < (int) G_N_ELEMENTS (armies); i++)
    add_force (desk, random, FIRST_FORCE * (i + 1), armies[i][0], armies[i][1]);
  if (seed % 2 == 0)
    desk_do (desk,
             "'do': 'use-map', 'regions': [{'name': 'The Ford: <B>, 2', 'owner': %d, 'neighbours': "
             "['Nothing', 'Hill 112']}, {'name': 'Nothing'}, {'name': 'Hill 112', 'owner': %d}, "
             "{'name': 'Hill'}]",
             FIRST_FORCE, 2 * FIRST_FORCE);
  for (; *off != NULL; off++)
    desk_do (desk, "'do': 'set', 'setting': '%s', 'value': 'off'", *off);
  press_publish (desk);

  for (int i = 0; i < (int) G_N_ELEMENTS (armies); i++) {
    g_autofree char *page = g_strdup_printf ("force-%d.html", FIRST_FORCE * (i + 1));
    g_autofree char *script =
      g_strdup_printf (monkey, g_rand_int_range (random, 1, 99999), PRESSES);
    g_autofree char *answer = NULL;
    g_autoptr (JsonObject) sent = NULL;

    open_page (browser, page);
    browser_tap (browser, ".orders > summary");
    browser_await (browser, "!!$('.orders-tally')");
    answer = browser_ask (browser, script);
    sent = orbat_json_parse (answer, -1, NULL);
    g_test_message ("Seed %u, %s: %u sets", seed, armies[i][0],
                    orbat_json_get_length (sent, "sets"));
    g_assert_cmpuint (orbat_json_get_length (sent, "sets"), >, 10);
    for (guint j = 0; j < orbat_json_get_length (sent, "sets"); j++)
      check_set (desk, orbat_json_get_object_item (sent, "sets", j));
    g_string_append (all, answer);
    browser_assert (browser, "[document.documentElement.scrollWidth, localStorage.clear()]",
                    "360,");
  }
}

static void
check_random_orders (Browser *browser)
{
  static const char *const usual[] = { NULL };
  static const char *const house[] = {
    "skills", "choose", "start-quality", "any", "replace-dead", "points", "promotion-over-supply",
    "allow",  NULL,
  };
  static const char *const verbs[] = {
    "\\nPromote ", "\\nPromote rank ", "\\nSkill ",  "\\nRecruits ", "\\nSupply ",
    "\\nMen ",     "\\nRearm ",        "\\nRepair ", "\\nAdd ",      "\\nRemove ",
    "\\nRename ",  "\\nMuster: ",      "\\nAttack ",
  };
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 20 : 2); seed++)
    check_at_random (browser, seed, seed % 2 ? usual : house, usual, all);
  check_at_random (browser, 1, usual, (const char *const[]){ "requisitions", NULL }, all);
  check_at_random (browser, 2, usual, (const char *const[]){ "casualties", "experience", NULL },
                   all);
  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (strstr (all->str, verbs[i]) == NULL)
      g_error ("No form wrote “%s”", verbs[i]);
}

static void
check_without_scripts (Browser *browser)
{
  browser_allow_scripts (browser, FALSE);
  open_page (browser, "force-1.html");
  browser_tap (browser, ".orders > summary");
  browser_assert (browser,
                  "['Orders for Red, week 1', 'Promote to Regular (5 XP, +18 points; 100 points "
                  "once refilled)', 'Rifle squad (35 points)'].map(words => "
                  "$('.orders').innerText.includes(words))",
                  "true,true,true");
  browser_allow_scripts (browser, TRUE);
}

/* Six inexperienced riflemen cost 42, and 60 as regulars; ten regulars cost 100, and a mortar 35
 * with 10 for its spotter. So 200 supply and 50 more leave 105. */
static void
check_one_player (Browser *browser)
{
  static const char *const orders = "Orders for Red, week 1 (5 orders)\n"
                                    "Supply x1\n"
                                    "Promote Rifles\n"
                                    "Add Medium mortar as \"Tube: 1\": Spotter\n"
                                    "Recruits Rifles\n"
                                    "Muster: Rifles, Tube: 1\n"
                                    "End of orders";
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autoptr (GPtrArray) sets = NULL;
  g_autoptr (OrbatVerdict) verdict = NULL;

  desk_do (desk, "'do': 'adjust', 'force': 'Red', 'reason': 'Test', 'supply': %d, 'rp': -3",
           200 - desk_force (desk, "Red")->supply_limit);
  desk_do (desk, "'do': 'adjust', 'force': 'Red', 'unit': 'Rifles', 'reason': 'Test', 'xp': 5, "
                 "'men': -4, 'vacancies': 4");
  press_publish (desk);
  check_without_scripts (browser);

  open_page (browser, "force-1.html");
  browser_tap (browser, ".orders > summary");
  browser_await (browser, "!!$('.orders-tally')");
  browser_tap (browser, ".orders-stepper :last-child");
  browser_tap (browser, "[data-unit='2'] summary");
  browser_tap (browser, "[data-unit='2'] .orders-row");
  browser_assert (browser, "$$('[data-unit] .orders-row').slice(0, 2).map(row => row.innerText)",
                  "Promote to Regular\n5 XP · +18 pts · 100 pts once refilled,"
                  "Promote to Veteran\n5 XP · +18 pts · 130 pts once refilled\nNeeds 5 more XP.");
  browser_tap (browser, "[data-unit='2'] .orders-row:nth-child(4)");
  browser_type (browser, ".orders-search", "MORT med");
  browser_tap (browser, ".orders-found button");
  browser_assert (browser, "$('[data-unit=new-1] input').value = ''", "");
  browser_type (browser, "[data-unit='new-1'] input", "Tube: 1");
  browser_tap (browser, "[data-unit='new-1'] [type=checkbox]");
  browser_tap (browser, ".orders-muster input");
  browser_assert (browser, TALLY, "0,105,145,2");
  browser_assert (browser, TEXT, orders);
  browser_tap (browser, ".orders-copy");
  browser_await (browser, "$('.orders-status').textContent.startsWith('Copied')");

  /* Starting again can be undone, and a reload or the one file has the same picks. */
  browser_tap (browser, ".orders-clear");
  browser_assert (browser, TEXT, "");
  browser_tap (browser, ".orders-clear");
  browser_reload (browser);
  browser_assert (browser, TEXT, orders);
  open_page (browser, ORBAT_SITE_ONE_FILE);
  browser_tap (browser, "#index [href='#force-1']");
  browser_assert (browser, TEXT, orders);

  /* A frame stands in for a second tab. Its pick shows in the first. */
  browser_assert (
    browser,
    "void document.body.append(Object.assign(document.createElement('iframe'), {"
    "onload() { this.contentDocument.querySelector('.orders-muster input').click() },"
    "srcdoc: document.documentElement.outerHTML.replace(/<div class=.orders-form.>/g, "
    "'<div class=orders-plain>')}))",
    "undefined");
  browser_await (browser, TEXT ".includes('(4 orders)')");

  /* Another force's news keeps the picks. Once the orders are taken, they are forgotten. */
  desk_do (desk, "'do': 'buy-supply', 'force': 'Blue'");
  press_publish (desk);
  open_page (browser, "force-1.html");
  browser_assert (browser, TEXT ".includes('(4 orders)')", "true");
  sets = orbat_orders_read (orders, desk_campaign (desk), FALSE, NULL);
  verdict = orbat_orders_take (sets->pdata[0], desk->document, FALSE, NULL);
  g_assert_true (verdict->taken);
  press_publish (desk);
  browser_reload (browser);
  browser_assert (browser, "[$('.orders').open, localStorage.length]", "false,0");
}

/* One test, since starting the browser takes longer than any part of it. */
static void
test_orders_form (void)
{
  g_autoptr (Browser) browser = browser_start ();

  if (browser == NULL)
    return;
  check_one_player (browser);
  check_random_orders (browser);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/orders-form", test_orders_form);
  return g_test_run ();
}
