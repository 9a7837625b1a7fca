/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands that give sheets: show and print. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/output/exports/state-json.h"
#include "core/output/sheets/book.h"
#include "core/output/sheets/pack.h"
#include "core/output/sheets/sheet-content.h"
#include "core/output/sheets/sheet-fixtures.h"
#include "core/output/sheets/sheet-map.h"
#include "core/rules/model/round.h"

static gboolean json;
static char *week_text;
static char *output;
static char *paper_name;
static char *blanks_text;
static gboolean rosters;
static gboolean two_sided;

/* The campaign as it stands, or as it stood at the end of the week that was asked for. */
static OrbatCampaign *
load_campaign (const char *path, gboolean *is_past, GError **error)
{
  g_autoptr (OrbatDocument) document = NULL;
  const OrbatCampaign *present;
  gint64 week = 0;

  if (week_text != NULL && !g_ascii_string_to_signed (week_text, 10, 1, G_MAXINT, &week, NULL)) {
    orbat_command_misused (error, _ ("A week is a number from 1, not “%s”."), week_text);
    return NULL;
  }

  document = orbat_command_open (path, error);
  if (document == NULL)
    return NULL;

  present = orbat_document_get_campaign (document);
  if (week > present->week) {
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                orbat_round_text (present, _ ("Week %d has not started.")), (int) week);
    return NULL;
  }

  *is_past = week != 0 && week < present->week;
  return *is_past ? orbat_document_replay_week (document, (int) week, error)
                  : orbat_campaign_ref (present);
}

static gboolean
run_show (char **operands, GError **error)
{
  gboolean is_past = FALSE;
  g_autoptr (OrbatCampaign) campaign = load_campaign (operands[0], &is_past, error);
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;
  const OrbatForce *force = NULL;

  if (campaign == NULL)
    return FALSE;

  if (operands[1] != NULL) {
    force = orbat_command_find_force (campaign, operands[1], error);
    if (force == NULL)
      return FALSE;
  }

  if (json) {
    orbat_console_take_json (orbat_state_to_json (campaign, force), TRUE);
    return TRUE;
  }

  sheet = force != NULL ? orbat_sheet_new_roster (campaign, force->id)
                        : orbat_sheet_new_standings (campaign);
  if (is_past)
    orbat_sheet_mark_as_past (sheet, campaign);
  text = orbat_sheet_to_text (sheet);
  g_print ("%s", text);

  return TRUE;
}

static const GOptionEntry show_options[] = {
  { "week", 0, 0, G_OPTION_ARG_FILENAME, &week_text, N_ ("As it stood at the end of this week"),
    N_ ("N") },
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give the state as JSON") },
  { NULL },
};

const OrbatCommand orbat_command_show = {
  .name = "show",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE [FORCE] [--week N] [--json]"),
  .summary = N_ ("Show the standings, or one Order of Battle"),
  .details = N_ ("Shows the standings or, given a force’s name or id, its Order of Battle."),
  .min_operands = 1,
  .max_operands = 2,
  .options = show_options,
  .run = run_show,
};

static OrbatSheet *
make_roster (const OrbatCampaign *campaign, const char *name, GError **error)
{
  const OrbatForce *force = orbat_command_find_force (campaign, name, error);

  return force != NULL ? orbat_sheet_new_roster (campaign, force->id) : NULL;
}

static OrbatSheet *
make_battle (const OrbatCampaign *campaign, const char *text, GError **error)
{
  const OrbatBattle *battle = NULL;

  if (g_str_equal (text, "blank"))
    return orbat_sheet_new_blank_battle (campaign);

  battle = orbat_command_find_battle (campaign, text, error);
  if (battle == NULL || !orbat_sheet_check_battle (campaign, battle->id, error))
    return NULL;
  return orbat_sheet_new_battle (campaign, battle->id);
}

static OrbatSheet *
make_week (const OrbatCampaign *campaign, const char *subject, GError **error)
{
  gint64 blanks = ORBAT_USUAL_BLANK_SHEETS;

  if (blanks_text != NULL &&
      !g_ascii_string_to_signed (blanks_text, 10, 0, ORBAT_MAX_BLANK_SHEETS, &blanks, NULL)) {
    orbat_command_misused (error, _ ("The blank sheets are a number from 0 to %d, not “%s”."),
                           ORBAT_MAX_BLANK_SHEETS, blanks_text);
    return NULL;
  }
  return orbat_sheet_new_pack (campaign, ORBAT_PACK_USUAL | (rosters ? ORBAT_PACK_ROSTERS : 0),
                               (int) blanks);
}

static OrbatSheet *
make_standings (const OrbatCampaign *campaign, const char *subject, GError **error)
{
  return orbat_sheet_new_standings (campaign);
}

static OrbatSheet *
make_fixtures (const OrbatCampaign *campaign, const char *subject, GError **error)
{
  return orbat_sheet_new_fixtures (campaign, error);
}

static OrbatSheet *
make_map (const OrbatCampaign *campaign, const char *subject, GError **error)
{
  return orbat_sheet_new_map (campaign, error);
}

typedef struct {
  const char *name;
  const char *subject; /* What the sheet needs after its name, or NULL. */
  OrbatSheet *(*make) (const OrbatCampaign *campaign, const char *subject, GError **error);
} SheetKind;

static const SheetKind sheet_kinds[] = {
  { "roster", N_ ("FORCE"), make_roster },
  { "battle", N_ ("ID"), make_battle },
  { "standings", NULL, make_standings },
  { "week", NULL, make_week },
  { "fixtures", NULL, make_fixtures },
  { "map", NULL, make_map },
  { "book", NULL, NULL }, /* It needs the history too. */
};

static const SheetKind *
parse_sheet_kind (const char *name, const char *subject, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (sheet_kinds); i++) {
    const SheetKind *kind = &sheet_kinds[i];

    if (!g_str_equal (kind->name, name))
      continue;

    if (kind->subject != NULL && subject == NULL)
      orbat_command_misused (error, _ ("“%s” must be followed by %s."), name, _ (kind->subject));
    else if (kind->subject == NULL && subject != NULL)
      orbat_command_misused (error, _ ("Unexpected argument “%s”."), subject);
    else
      return kind;

    return NULL;
  }

  orbat_command_misused (error, _ ("There is no sheet called “%s”."), name);
  return NULL;
}

gboolean
orbat_command_parse_paper (const char *name, OrbatPaper *paper, GError **error)
{
  if (name == NULL || g_ascii_strcasecmp (name, "a4") == 0)
    *paper = ORBAT_PAPER_A4;
  else if (g_ascii_strcasecmp (name, "letter") == 0)
    *paper = ORBAT_PAPER_LETTER;
  else
    return orbat_command_misused (error, _ ("The paper is a4 or letter, not “%s”."), name);

  return TRUE;
}

static gboolean
run_print (char **operands, GError **error)
{
  const SheetKind *kind = parse_sheet_kind (operands[1], operands[2], error);
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (OrbatSheet) sheet = NULL;
  OrbatPaper paper = ORBAT_PAPER_A4;

  if (kind == NULL)
    return FALSE;

  if (kind->make == make_map && paper_name != NULL && g_ascii_strcasecmp (paper_name, "a3") == 0)
    paper = ORBAT_PAPER_A3;
  else if (!orbat_command_parse_paper (paper_name, &paper, error))
    return FALSE;

  if (kind->make != make_week && (blanks_text != NULL || rosters))
    return orbat_command_misused (error, _ ("“--blanks” and “--rosters” are only for the week."));

  if (output == NULL || output[0] == '\0')
    return orbat_command_misused (error, _ ("Name the PDF to write with -o."));

  document = orbat_command_open (operands[0], error);
  if (document == NULL)
    return FALSE;

  sheet = kind->make != NULL
            ? kind->make (orbat_document_get_campaign (document), operands[2], error)
            : orbat_sheet_new_book (document, error);
  if (sheet == NULL)
    return FALSE;

  sheet->two_sided = two_sided;
  return orbat_sheet_write_pdf (sheet, paper, output, error);
}

static const GOptionEntry print_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The PDF to write"), N_ ("OUT.pdf") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_name,
    N_ ("a4 (the default), letter, or for the map a3"), N_ ("SIZE") },
  { "blanks", 0, 0, G_OPTION_ARG_FILENAME, &blanks_text,
    N_ ("For the week: how many blank battle sheets (2 by default)"), N_ ("N") },
  { "rosters", 0, 0, G_OPTION_ARG_NONE, &rosters, N_ ("For the week: add every roster") },
  { "two-sided", 0, 0, G_OPTION_ARG_NONE, &two_sided,
    N_ ("Add blank pages, so that no sheet is on the back of another") },
  { NULL },
};

const OrbatCommand orbat_command_print = {
  .name = "print",
  /* Translators: translate only the words in capitals. */
  .synopsis =
    N_ ("FILE roster FORCE|battle ID|standings|week|fixtures|map|book -o OUT.pdf [--paper SIZE]"),
  .summary = N_ ("Write a sheet as a PDF"),
  .details =
    N_ ("Writes a force’s roster, a battle’s sheets (one for each player), the\nstandings, or the "
        "week’s pack: pairings, battle sheets and standings.\n“orbat log” gives each battle’s id; "
        "“battle blank” gives an empty sheet.\n"
        "“fixtures” gives a round robin’s whole season, and “map” a poster.\n"
        "“book” gives the story of the whole campaign."),
  .min_operands = 2,
  .max_operands = 3,
  .options = print_options,
  .run = run_print,
};
