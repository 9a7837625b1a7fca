/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/report-reader.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/words/words.h"

/* There is no O among the digits, so neither word can occur inside a code. */
#define DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define OPENING "ORBATR"
#define CLOSING "OVER"
#define VERSION '1'
#define CHECK_DIGITS 6
#define DIGIT_BITS 5
#define MORE 16 /* The bit that says that a number has another digit. */
#define MAX_SHIFT 28
#define LAST_DATE 100000 /* In the year 2243. */

/* In letters and digits: the most that an edit is taken to add to a report's words, and the most
 * that a 1.0 site's words have. */
#define LONGEST_EDIT 1000
#define LONGEST_OLD_WORDS 400

/* The last two groups of a code, which is all that tells one whose start was not copied. */
#define TAIL "\\b[" DIGITS "]{8}\\s+[" DIGITS "]{1,8}\\s+" CLOSING "\\b"

static void
clear_party (gpointer data)
{
  g_free (((OrbatReportParty *) data)->story);
  g_array_unref (((OrbatReportParty *) data)->units);
}

static void
clear_report (gpointer data)
{
  OrbatReport *self = data;

  g_free (self->digits);
  g_array_unref (self->parties);
}

static void
report_unref (gpointer self)
{
  g_rc_box_release_full (self, clear_report);
}

static OrbatReport *
report_new (const char *digits, gsize length, OrbatReportFault fault)
{
  OrbatReport *self = g_rc_box_new0 (OrbatReport);

  self->fault = fault;
  self->digits = g_strndup (digits, length);
  self->parties = g_array_new (FALSE, TRUE, sizeof (OrbatReportParty));
  g_array_set_clear_func (self->parties, clear_party);
  return self;
}

GPtrArray *
orbat_report_list_new (void)
{
  return g_ptr_array_new_with_free_func (report_unref);
}

void
orbat_report_list_add (GPtrArray *list, const OrbatReport *report)
{
  for (guint i = 0; i < list->len; i++) {
    const OrbatReport *other = list->pdata[i];

    if (other->fault == report->fault && other->words == report->words &&
        g_str_equal (other->digits, report->digits))
      return;
  }
  g_ptr_array_add (list, g_rc_box_acquire ((gpointer) report));
}

/* Gives -1 for a number that is unfinished or too large. */
static int
read_number (const char **digit, const char *end)
{
  gint64 number = 0;

  for (int shift = 0; *digit < end && shift <= MAX_SHIFT; shift += DIGIT_BITS - 1) {
    gint64 bits = strchr (DIGITS, *(*digit)++) - DIGITS;

    number |= (bits % MORE) << shift;
    if (bits < MORE)
      return number <= ORBAT_MAX_ID ? (int) number : -1;
  }
  return -1;
}

static gboolean
store (int *field, int value, int most)
{
  *field = MIN (value, most);
  return value <= most;
}

static gboolean
read_unit_pair (GArray *units, int tag, int value)
{
  OrbatReportUnit *unit;

  if (tag == ORBAT_TAG_UNIT)
    g_array_set_size (units, units->len + 1);
  if (units->len == 0 || units->len > ORBAT_MAX_ITEMS)
    return FALSE;

  unit = &g_array_index (units, OrbatReportUnit, units->len - 1);
  switch (tag) {
  case ORBAT_TAG_UNIT:
    return store (&unit->unit, value, ORBAT_MAX_ID);
  case ORBAT_TAG_STATE:
    return store (&unit->state, value, ORBAT_MAX_ID);
  case ORBAT_TAG_LOST:
    return store (&unit->lost, value, ORBAT_MAX_MEN);
  case ORBAT_TAG_LEADER_LOST:
    return store (&unit->leader_lost, value, TRUE);
  case ORBAT_TAG_DONOR:
    return store (&unit->donor, value, ORBAT_MAX_ID);
  default:
    return tag < ORBAT_TAG_FIRST_DEED + ORBAT_REPORT_MAX_DEEDS &&
           store (&unit->deeds[tag - ORBAT_TAG_FIRST_DEED], value, ORBAT_MAX_MEN);
  }
}

static gboolean
read_party_pair (GArray *parties, int tag, int value)
{
  OrbatReportParty *party;

  if (tag == ORBAT_TAG_SIDE)
    g_array_append_vals (
      parties,
      &(OrbatReportParty){ .points_destroyed = -1,
                           .units = g_array_new (FALSE, TRUE, sizeof (OrbatReportUnit)) },
      1);
  if (parties->len == 0 || parties->len > ORBAT_MAX_ITEMS)
    return FALSE;

  party = &g_array_index (parties, OrbatReportParty, parties->len - 1);
  switch (tag) {
  case ORBAT_TAG_SIDE:
    return store (&party->side, value, 2);
  case ORBAT_TAG_FORCE:
    return store (&party->force, value, ORBAT_MAX_ID);
  case ORBAT_TAG_NAME:
    return store (&party->name, value, ORBAT_MAX_ID);
  case ORBAT_TAG_TOLD:
    return store (&party->told, value, TRUE);
  case ORBAT_TAG_MISSION:
    return store (&party->mission, value, ORBAT_LAST_MISSION);
  case ORBAT_TAG_MISSION_DONE:
    return store (&party->mission_done, value, TRUE);
  case ORBAT_TAG_POINTS_DESTROYED:
    return store (&party->points_destroyed, value - 1, ORBAT_MAX_POINTS);
  default:
    return read_unit_pair (party->units, tag, value);
  }
}

static gboolean
read_pair (OrbatReport *self, int tag, int value)
{
  switch (tag) {
  case ORBAT_TAG_CAMPAIGN:
    return store (&self->campaign, value, ORBAT_MAX_ID);
  case ORBAT_TAG_DEEDS:
    return store (&self->deeds, value, ORBAT_MAX_ID);
  case ORBAT_TAG_BATTLE:
    return store (&self->battle, value, ORBAT_MAX_ID);
  case ORBAT_TAG_AUTHOR:
    return store (&self->author, value, ORBAT_MAX_ID);
  case ORBAT_TAG_WINNER:
    return store (&self->winner, value, 2);
  case ORBAT_TAG_DATE:
    return store (&self->date, value, LAST_DATE);
  case ORBAT_TAG_PHONE:
    return store (&self->phone, value, ORBAT_MAX_ID);
  case ORBAT_TAG_REVISION:
    return store (&self->revision, value, ORBAT_MAX_ID);
  case ORBAT_TAG_WORDS_LENGTH:
    return store (&self->words_length, value, ORBAT_MAX_ID);
  case ORBAT_TAG_WORDS:
    return store (&self->words_mark, value, ORBAT_MAX_ID);
  case ORBAT_TAG_WORDS_START:
    return store (&self->words_start_mark, value, ORBAT_MAX_ID);
  default:
    return read_party_pair (self->parties, tag, value);
  }
}

/* @size bytes of UTF-8, highest bits first. */
static gboolean
read_story (GArray *parties, const char **digit, const char *end, gsize size)
{
  g_autoptr (GString) text = g_string_new (NULL);
  OrbatReportParty *party;
  guint bits = 0;

  for (int held = 0; text->len < size && *digit < end;) {
    bits = bits << DIGIT_BITS | (guint) (strchr (DIGITS, *(*digit)++) - DIGITS);
    held += DIGIT_BITS;
    if (held >= CHAR_BIT) {
      held -= CHAR_BIT;
      g_string_append_c (text, (char) (bits >> held));
      bits %= 1U << held;
    }
  }
  if (parties->len == 0 || text->len < size || !g_utf8_validate_len (text->str, size, NULL) ||
      g_utf8_strlen (text->str, -1) > ORBAT_MAX_NOTE)
    return FALSE;

  party = &g_array_index (parties, OrbatReportParty, parties->len - 1);
  g_free (party->story);
  party->story = orbat_dup_printable (text->str, TRUE);
  return TRUE;
}

static gboolean
read_pairs (OrbatReport *self, gsize length)
{
  const char *digit = self->digits;
  const char *end = digit + length;

  while (digit < end) {
    int tag = read_number (&digit, end);
    int value = read_number (&digit, end);

    if (tag < 0 || value <= 0)
      return FALSE;
    if (tag == ORBAT_TAG_STORY ? !read_story (self->parties, &digit, end, value)
                               : !read_pair (self, tag, value))
      return FALSE;
  }
  return TRUE;
}

static gboolean
passes_check (const char *digits, gsize length)
{
  guint32 hash = orbat_report_hash (digits, length);

  for (int i = 0; i < CHECK_DIGITS; i++)
    if (digits[length + i] != DIGITS[(hash >> (DIGIT_BITS * i)) % (1 << DIGIT_BITS)])
      return FALSE;
  return TRUE;
}

/* @code starts at the version. */
static OrbatReport *
read_report (const char *code)
{
  const char *digits = code + 1;
  gsize length = strspn (digits, DIGITS);
  gboolean closed = g_str_has_prefix (digits + length, CLOSING);
  OrbatReport *self;

  if (*code != VERSION)
    return report_new ("", 0, closed ? ORBAT_REPORT_NEWER : ORBAT_REPORT_CUT_SHORT);
  if (length > ORBAT_MAX_REPORT_DIGITS)
    return report_new ("", 0, ORBAT_REPORT_ALTERED);

  self = report_new (digits, length, ORBAT_REPORT_WHOLE);
  if (closed && length > CHECK_DIGITS && passes_check (digits, length - CHECK_DIGITS)) {
    if (!read_pairs (self, length - CHECK_DIGITS))
      self->fault = ORBAT_REPORT_ALTERED;
  } else {
    self->fault = closed ? ORBAT_REPORT_ALTERED : ORBAT_REPORT_CUT_SHORT;
    read_pairs (self, length);
  }
  return self;
}

/* Wrapping, quoting, emphasis and invisible characters all go, since none is a letter or digit. */
static char *
strip (const char *text)
{
  GString *stripped = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_c (stripped, g_ascii_toupper (*c));
  return g_string_free (stripped, FALSE);
}

/* The version of the next code, or NULL. */
static const char *
find_code (const char *stripped)
{
  for (const char *c = strchr (stripped, *OPENING); c != NULL; c = strchr (c + 1, *OPENING))
    if (strncmp (c, OPENING, strlen (OPENING)) == 0 && g_ascii_isdigit (c[strlen (OPENING)]))
      return c + strlen (OPENING);
  return NULL;
}

static gboolean
has_tail (const char *text)
{
  return g_regex_match_simple (TAIL, text, G_REGEX_RAW, 0);
}

gboolean
orbat_text_has_report (GBytes *bytes)
{
  g_autofree char *text = orbat_text_decode (bytes, NULL, NULL);
  g_autofree char *stripped = text != NULL ? strip (text) : NULL;

  return text != NULL && (find_code (stripped) != NULL || has_tail (text));
}

/* Goes through a text from one report to the next. */
typedef struct {
  const char *unread; /* In the stripped text: the end of the last report. */

  /* A letter, and where it is in the text. These only move forward. */
  const char *letter;
  const char *place;
  int line;
} Scan;

static Scan
start_scan (const char *text, const char *letters)
{
  return (Scan){ letters, letters, text, 1 };
}

static void
move_to (Scan *scan, const char *letter)
{
  for (; scan->letter < letter || !g_ascii_isalnum (*scan->place); scan->place++) {
    scan->letter += g_ascii_isalnum (*scan->place);
    scan->line += *scan->place == '\n';
  }
}

/* Where nothing tells how long the words are, they start at the nearest title. */
static const char *
find_title (const char *earliest, const char *opening)
{
  /* Translators: %s says who fights whom. */
  const char *title = orbat_round_text (NULL, _ ("Report of %s, week %d"));
  g_autofree char *start = g_strndup (title, strcspn (title, "%"));
  g_autofree char *letters = strip (start);
  gsize reach = MIN (opening - earliest, LONGEST_OLD_WORDS);
  const char *found = g_strrstr_len (opening - reach, (gssize) reach, letters);

  return found != NULL && *letters != '\0' ? found : opening;
}

/* The first letter of the words above @opening, or @opening if there are none. Notes in @report
 * whether they are as the form wrote them. */
static const char *
find_words (OrbatReport *report, const char *earliest, const char *opening)
{
  gsize room = opening - earliest;
  gsize length = report->words_length;
  gsize start_length = MIN (length, ORBAT_WORDS_START_LENGTH);

  if (report->fault != ORBAT_REPORT_WHOLE || length == 0)
    return find_title (earliest, opening);
  if (length <= room && orbat_mark_words (opening - length, length) == report->words_mark)
    return opening - length;

  report->words = ORBAT_WORDS_EDITED;
  for (gsize back = start_length; back <= MIN (room, length + LONGEST_EDIT); back++)
    if (orbat_mark_words (opening - back, start_length) == report->words_start_mark)
      return opening - back;
  report->words = ORBAT_WORDS_MISSING;
  return opening;
}

/* NULL after the last. */
static OrbatReport *
read_next (Scan *scan)
{
  const char *code = find_code (scan->unread);
  const char *closing = code != NULL ? code + strspn (code, DIGITS) : NULL;
  OrbatReport *report;

  if (code == NULL)
    return NULL;

  report = read_report (code);
  move_to (scan, find_words (report, scan->unread, code - strlen (OPENING)));
  report->first_line = scan->line;
  if (g_str_has_prefix (closing, CLOSING)) {
    scan->unread = closing + strlen (CLOSING);
    move_to (scan, scan->unread - 1);
  } else {
    /* What follows a code that is cut short may look like digits, but is someone's message. */
    scan->unread = code + 1;
    move_to (scan, code);
  }
  report->last_line = scan->line;
  return report;
}

static void
take_report (GPtrArray *reports, OrbatReport *report)
{
  orbat_report_list_add (reports, report);
  report_unref (report);
}

/* A code whose start was not copied, or NULL. */
static OrbatReport *
read_tail (const char *text)
{
  g_autoptr (GRegex) tail = g_regex_new (TAIL, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  OrbatReport *report;
  int end;

  if (!g_regex_match (tail, text, 0, &match))
    return NULL;

  report = report_new ("", 0, ORBAT_REPORT_CUT_SHORT);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  for (int i = 0; i < end; i++)
    report->last_line += text[i] == '\n';
  report->first_line = ++report->last_line;
  return report;
}

GPtrArray *
orbat_reports_read (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) reports = orbat_report_list_new ();
  g_autofree char *text = NULL;
  g_autofree char *letters = NULL;
  OrbatReport *report;
  Scan scan;

  if (!orbat_check_size (g_bytes_get_size (bytes), (gsize) ORBAT_MAX_REPORT_BYTES, error))
    return NULL;
  text = orbat_text_decode (bytes, NULL, error);
  if (text == NULL)
    return NULL;

  letters = strip (text);
  scan = start_scan (text, letters);
  while ((report = read_next (&scan)) != NULL) {
    take_report (reports, report);
    if (reports->len > ORBAT_MAX_REPORTS) {
      orbat_fail (error, ORBAT_ERROR_INVALID,
                  _ ("There are more than %d reports here. Copy only the latest."),
                  ORBAT_MAX_REPORTS);
      return NULL;
    }
  }
  report = reports->len == 0 ? read_tail (text) : NULL;
  if (report != NULL)
    take_report (reports, report);
  return g_steal_pointer (&reports);
}
