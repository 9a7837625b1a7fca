/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

#define ROSTER                                                                                     \
  "Unit;Kind;Quality;Men;Points\nJäger;squad;Vet;8;120 pts\nTiger;;;;400\nTotal;;;;500\n"

static void
test_inspect (void)
{
  const char *json;

  program_write ("list.json", ROSTER);
  json = succeeds ("inspect", "list.json", "--json");
  assert_json (json, "$.total", "520");
  assert_json (json, "$.stated_total", "500");
  assert_json (json, "$.units[*].name", "'Jäger','Tiger'");
  assert_json (json, "$.units[*].quality", "'veteran','regular'");
  assert_json (json, "$.units[*].men", "8,1");
  assert_json (json, "$.units[*].cost", "120,400");
  assert_json (json, "$.units[*].inferred", "[],['kind','quality']");
  assert_json (json, "$.units[*].profile.price", "{'veteran':120},{'regular':400}");
  assert_contains (succeeds ("inspect", "list.json"), "520 points, but the roster says 500");

  program_write ("typed.txt", "My army\n2x Rifle squad 100 each\n- LMG\n\nRoom 4?\nTotal 200\n");
  json = succeeds ("inspect", "typed.txt", "--json");
  assert_json (json, "$.lines[*].role", "'heading','unit','part','left-out','total'");
  assert_json (json, "$.lines[*].line", "1,2,3,5,6");
  assert_json (json, "$.lines[*].units", "[],[0,1],[0,1],[],[]");
  assert_json (json, "$.units[*].line", "2,2");
  assert_contains (succeeds ("inspect", "typed.txt"), "5  left out  Room 4?");

  program_write ("bad.csv", "Unit,Points\nA,lots");
  assert_contains (is_refused ("inspect", "bad.csv"), "bad.csv: Row 2");
  assert_contains (is_refused ("inspect", "absent.ros"), "absent.ros: There is no such file.");
  assert_contains (is_refused ("inspect", "."), "This is a folder");
}

static void
test_inspect_lists (void)
{
  const char *json;

  program_write ("own",
                 "<!-- a > b --><army-list id='own' name='Own'><entry type='Scouts' kind='team'>"
                 "<price regular='25'/></entry></army-list>");
  json = succeeds ("inspect", "own", "--json");
  assert_json (json, "$.entries[*].price", "{'regular':25}");
  assert_json (json, "$.warnings", "[]");

  program_write ("system.gst", "<gameSystem id='s' name='Bolt Action'><costTypes><costType id='p' "
                               "name='pts'/></costTypes></gameSystem>");
  program_write ("book",
                 "<catalogue id='c' name='Armies of Peru' gameSystemId='s'><selectionEntries>"
                 "<selectionEntry id='e' name='Sniper Team' type='unit'><costs><cost typeId='p' "
                 "name='pts' value='50'/></costs>"
                 "</selectionEntry></selectionEntries></catalogue>");
  assert_json (succeeds ("inspect", "book", "--json"), "$.entries[*].price", "{'regular':50}");
}

#define FIRST_LIST                                                                                 \
  "Unit,Kind,Quality,Men,Points\nAlphas,squad,Inexp,10,70\nAlphas,squad,Inexp,5,35\n"

/* The force is at its limit of 500 before and after, so the order of the changes matters. */
static void
test_update_without_requisitions (void)
{
  const char *units;

  g_assert_nonnull (succeeds ("new", CLUB, "--set", "requisitions=off", "--set", "experience=off"));
  program_write ("start.jsonl", "{\"do\": \"add-force\", \"force\": \"Able\"}\n");
  g_assert_nonnull (succeeds ("apply", CLUB, "start.jsonl"));
  program_write ("list.csv", "Unit,Kind,Quality,Men,Points,XP\nAlphas,squad,Veteran,5,100,3\n"
                             "Bravos,squad,Regular,10,200,0\nCooks,team,Regular,2,150,0\n"
                             "Runners,team,Regular,2,50,0\n");
  g_assert_nonnull (succeeds ("import", CLUB, "Able", "list.csv"));
  program_write ("game.jsonl",
                 "{\"do\": \"battle\", \"winner\": 1, \"forces\": [{\"force\": \"Able\", "
                 "\"units\": [{\"unit\": \"Alphas\"}]}, {\"guest\": \"Pat\"}]}\n");
  g_assert_nonnull (succeeds ("apply", CLUB, "game.jsonl"));

  program_write ("list.csv", "Unit,Kind,Quality,Men,Points\nAlphas,squad,Regular,10,260\n"
                             "Gun,artillery,Regular,3,90\nBravos,squad,Regular,5,100\n"
                             "Runners,team,Regular,2,50\n");
  assert_contains (
    program_run ((ProgramSetup){ 0 }, "import", CLUB, "Able", "list.csv", "--update", NULL)->err,
    "removed: Cooks.");
  units = succeeds ("export", CLUB, "--format", "units-csv");
  assert_contains (units, "Able,Alphas,Alphas,squad,regular,,10,0,260,,,1,");
  assert_contains (units, "Able,Bravos,Bravos,squad,regular,,5,0,100,");
  assert_contains (units, "Able,Gun,");
  g_assert_null (strstr (units, "Cooks"));
  assert_contains (succeeds ("import", CLUB, "Able", "list.csv", "--update"),
                   "already has every unit");
}

static void
test_update (void)
{
  g_autoptr (GBytes) before = NULL;
  const char *err;

  program_start_club ();
  program_write ("list.csv", FIRST_LIST "Runners,team,Inexp,2,20\nCooks,team,Inexp,2,10\n");
  assert_contains (succeeds ("import", CLUB, "Able", "list.csv"), "Cooks joined");
  before = program_read (CLUB);
  assert_contains (succeeds ("import", CLUB, "Able", "list.csv", "--update"),
                   "already has every unit");
  assert_unchanged (CLUB, before);

  /* The new squad comes first, and must not be taken for one of the old. */
  program_write ("list.csv",
                 "Unit,Kind,Quality,Men,Points\nAlphas,squad,Inexp,8,56\n"
                 "Alphas,squad,Inexp,5,35\nAlphas,squad,Inexp,10,70\nRUNNERS,team,Inexp,3,30\n");
  err =
    program_run ((ProgramSetup){ 0 }, "import", CLUB, "Able", "list.csv", "--update", NULL)->err;
  assert_contains (
    err,
    "Runners stays as it is, though the roster says 3 men, not 2 men · 30 points, not 20 points.");
  assert_contains (err, "Cooks.");
  assert_json (program_state (), "$.forces[1].units[5].name", "'Alphas 3'");
  assert_json (program_state (), "$.forces[1].units[*].cost", "35,70,35,20,10,56");

  /* A unit that was renamed in the campaign is still known by its type. */
  program_write (
    "rename.jsonl",
    "{\"do\": \"rename\", \"force\": \"Able\", \"unit\": \"Alphas 1\", \"name\": \"Old Guard\"}");
  assert_contains (succeeds ("apply", CLUB, "rename.jsonl"), "Old Guard");
  assert_contains (succeeds ("import", CLUB, "Able", "list.csv", "--update"),
                   "already has every unit");
}

static void
test_import (void)
{
  g_autoptr (GBytes) before = NULL;

  program_start_club ();
  program_write ("list.csv", ROSTER);
  before = program_read (CLUB);
  assert_contains (is_refused ("import", CLUB, "Able", "list.csv"), "--quality accept");
  assert_contains (is_refused ("import", CLUB, "Able", "list.csv", "--quality", "accept"),
                   "Needs 55 more supply");
  assert_contains (is_refused ("import", CLUB, "Nobody", "list.csv"), "Nobody");
  assert_contains (is_refused ("import", CLUB, "Able", CLUB), "not a roster");
  assert_contains (is_misused ("import", CLUB, "Able", "list.csv", "--supply", "steal"), "grant");
  assert_contains (
    succeeds ("import", CLUB, "Able", "list.csv", "--quality=accept", "--supply=buy", "--dry-run"),
    "Tiger joined");
  assert_unchanged (CLUB, before);

  assert_contains (
    succeeds ("import", CLUB, "Able", "list.csv", "--quality=accept", "--supply=buy"),
    "Tiger joined");
  assert_json (program_state (), "$.forces[1].supply_used", "555");
  program_run ((ProgramSetup){ 0 }, "check", CLUB, NULL);
  program_run ((ProgramSetup){ 0 }, "undo", CLUB, NULL);
  assert_json (program_state (), "$.forces[1].supply_used", "35");
  assert_json (program_state (), "$.forces[1].supply_limit", "500");
}

static char *
describe_units (const char *campaign, guint force)
{
  static const char *const keys[] = { "name",  "type",      "kind", "quality", "rank",
                                      "men",   "vacancies", "cost", "xp",      "skills",
                                      "scars", "waiting",   "notes" };
  g_autoptr (JsonNode) state = json_from_string (succeeds ("show", campaign, "--json"), NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *path = g_strdup_printf ("$.forces[%u].units[*].%s", force, keys[i]);
    g_autoptr (JsonNode) found = json_path_query (path, state, NULL);
    g_autofree char *json = json_to_string (found, FALSE);

    g_assert_cmpstr (json, !=, "[]");
    g_string_append (text, json);
  }
  return g_string_free (text, FALSE);
}

static void
test_units_csv_reads_back (void)
{
  static const char *const forces[] = { "Thistlewick Fusiliers", "Kampfgruppe Nebelkrähe",
                                        "Dogwood Company" };
  static const char *const copies[] = { "A", "B", "C" };

  program_run ((ProgramSetup){ 0 }, "new", "demo.orbat", "--demo", NULL);
  program_run ((ProgramSetup){ 0 }, "export", "demo.orbat", "--format", "units-csv", "-o",
               "units.csv", NULL);
  program_run ((ProgramSetup){ 0 }, "new", CLUB, NULL);
  program_applies ("{'do': 'add-force', 'force': 'A'}\n{'do': 'add-force', 'force': 'B'}\n{'do': "
                   "'add-force', 'force': 'C'}");
  assert_contains (is_refused ("import", CLUB, "C", "units.csv"), "no rows for “C”");

  for (guint i = 0; i < G_N_ELEMENTS (forces); i++) {
    g_autofree char *old = describe_units ("demo.orbat", i);
    g_autofree char *new = NULL;

    program_run ((ProgramSetup){ 0 }, "import", CLUB, copies[i], "units.csv", "--from", forces[i],
                 "--quality=accept", "--supply=grant", NULL);
    new = describe_units (CLUB, i);
    g_assert_cmpstr (new, ==, old);
  }
}

static void
write_polish (const char *name, const char *text)
{
  g_autofree char *saved = g_convert (text, -1, "WINDOWS-1250", "UTF-8", NULL, NULL, NULL);

  program_write (name, saved);
}

#define warnings_of(...) program_run ((ProgramSetup){ 0 }, __VA_ARGS__, NULL)->err
#define POLISH "--encoding=windows-1250"

static void
test_inspect_an_encoding (void)
{
  static const char *const files[] = {
    "Unit,Points\nDrużyna,50\n",
    "<army-list id='a' name='A'><entry type='Drużyna' kind='team'><price "
    "regular='1'/></entry></army-list>",
    "<roster><selections><selection name='Drużyna' points='5'/></selections></roster>",
    "<gameSystem name='Drużyna'><costTypes><costType id='p' name='pts'/></costTypes>"
    "<selectionEntries><selectionEntry id='s' name='Sniper team' type='unit'><costs><cost "
    "typeId='p' value='50'/></costs></selectionEntry></selectionEntries></gameSystem>",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *declared =
      g_strconcat ("<?xml version='1.0' encoding='windows-1250'?>", files[i], NULL);

    write_polish ("list", files[i]);
    assert_contains (succeeds ("inspect", "list", "--json"), "Dru¿yna");
    assert_contains (strstr (succeeds ("inspect", "list", "--json"), "\"warnings\""),
                     "Windows-1252");
    assert_contains (succeeds ("inspect", "list", POLISH), "Drużyna");
    g_assert_null (strstr (succeeds ("inspect", "list", POLISH), "1252"));

    program_write ("list", files[i]);
    assert_contains (succeeds ("inspect", "list", POLISH), "Drużyna");
    write_polish ("list", declared);
    if (*files[i] == '<')
      assert_contains (succeeds ("inspect", "list"), "Drużyna");
  }
  assert_contains (is_misused ("inspect", "list", "--encoding=polish"),
                   "no encoding called “polish”");
}

static void
test_every_command_takes_an_encoding (void)
{
  g_autofree char *ascii = NULL;
  g_autoptr (GString) rules = NULL;

  program_start_club ();
  write_polish ("actions", "{\"do\": \"add-force\", \"force\": \"Łódź\"}");
  assert_contains (warnings_of ("apply", CLUB, "actions", "--dry-run"), "Windows-1252");
  assert_contains (succeeds ("apply", CLUB, "actions", POLISH), "Łódź");

  write_polish ("list", "Unit,Quality,Points\nDrużyna,Inexperienced,50\n");
  assert_contains (warnings_of ("import", CLUB, "Łódź", "list", "--dry-run"), "Windows-1252");
  assert_contains (succeeds ("import", CLUB, "Łódź", "list", POLISH), "Drużyna");

  write_polish ("chat", "Cześć\nŹle");
#ifdef G_OS_UNIX
  /* Windows-1252 has no letter for this byte, though Windows itself lets it pass. */
  assert_contains (is_refused ("report", CLUB, "chat"), "Line 2: ");
#endif
  assert_contains (is_refused ("report", CLUB, "chat"), "--encoding");
  assert_contains (is_refused ("report", CLUB, "chat", POLISH), "no report");

  ascii = g_str_to_ascii (succeeds ("rules", CLUB), "C");
  rules = g_string_new (ascii);
  g_string_replace (rules, "name=\"Escalation\"", "name=\"Wrzesień\"", 1);
  write_polish ("rules", rules->str);
  assert_contains (warnings_of ("new", "a.orbat", "--rules", "rules"), "Windows-1252");
  g_assert_cmpstr (warnings_of ("new", "b.orbat", "--rules", "rules", POLISH), ==, "");
  assert_contains (succeeds ("rules", "b.orbat"), "Wrzesień");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/inspect/roster", test_inspect);
  g_test_add_func ("/inspect/lists", test_inspect_lists);
  g_test_add_func ("/import/one-step", test_import);
  g_test_add_func ("/import/update", test_update);
  g_test_add_func ("/import/update-freely", test_update_without_requisitions);
  g_test_add_func ("/import/units-csv", test_units_csv_reads_back);
  g_test_add_func ("/inspect/encoding", test_inspect_an_encoding);
  g_test_add_func ("/import/encoding", test_every_command_takes_an_encoding);
  return g_test_run ();
}
