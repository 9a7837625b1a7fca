/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A fuzzer would never hit on a code's check digits or marks. So besides being read as it is, each
 * line of the input that lists tags and values in decimal is sealed as a report, with a value of 1
 * standing for the right mark. */

#include "core/import/messages/report-check.h"
#include "core/import/messages/report-merge.h"
#include "tests/fuzz/club.h"
#include "tests/fuzz/targets.h"
#include "tests/support/phone.h"

static void
append_number (GString *digits, guint64 number)
{
  do {
    guint64 low = number % 16;

    number /= 16;
    g_string_append_c (digits, "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[low + (number > 0 ? 16 : 0)]);
  } while (number > 0);
}

static char *
seal (char *line)
{
  const OrbatCampaign *campaign = club_get_campaign ();
  g_autoptr (GString) digits = g_string_new (NULL);
  const OrbatForce *force = NULL;

  while (g_ascii_isdigit (*line)) {
    guint64 tag = g_ascii_strtoull (line, &line, 10);
    guint64 value = g_ascii_strtoull (line, &line, 10);

    if (tag == ORBAT_TAG_FORCE)
      force = orbat_campaign_get_force (campaign, (int) MIN (value, ORBAT_MAX_ID));
    else if (value == 1 && tag == ORBAT_TAG_CAMPAIGN)
      value = orbat_mark_name (campaign->name);
    else if (value == 1 && tag == ORBAT_TAG_DEEDS)
      value = orbat_mark_deeds (campaign->rules);
    else if (value == 1 && tag == ORBAT_TAG_NAME && force != NULL)
      value = orbat_mark_name (force->name);

    append_number (digits, tag);
    append_number (digits, value);
    line += strspn (line, ", ");
  }
  return phone_seal (digits->str);
}

static GBytes *
add_sealed_lines (GBytes *input)
{
  GString *text = g_string_new_len (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
  g_auto (GStrv) lines = g_strsplit (text->str, "\n", 0);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *report = g_ascii_isdigit (**line) ? seal (*line) : NULL;

    if (report != NULL)
      g_string_append_printf (text, "\n%s", report);
  }
  return g_string_free_to_bytes (text);
}

static gboolean
record (GPtrArray *reports)
{
  g_autoptr (OrbatMerge) merge = orbat_merge_new (club_get_campaign (), reports);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  gboolean whole;
  JsonObject *action = orbat_merge_to_action (merge, club_get_campaign (), CLUB_PLAN, &error);

  if (succeeded (action != NULL, &error))
    g_ptr_array_add (actions, action);
  change = club_try (actions, &whole);
  if (change != NULL)
    show_effects (change->effects);
  return whole;
}

gboolean
fuzz_reports (GBytes *input, gboolean thorough)
{
  g_autoptr (GBytes) text = add_sealed_lines (input);
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) reports = orbat_reports_read (text, &error);
  g_autoptr (GPtrArray) usable = NULL;
  g_autoptr (GPtrArray) chosen = NULL;

  if (!succeeded (reports != NULL, &error))
    return FALSE;
  g_assert_cmpint (orbat_text_has_report (text), ==, reports->len > 0);
  if (reports->len == 0)
    return FALSE;

  usable = orbat_reports_sift (reports, club_get_document (), refusals);
  g_assert_cmpuint (usable->len + refusals->len, >, 0);
  chosen = orbat_reports_select (usable, club_get_campaign (), CLUB_PLAN);
  return chosen->len > 0 && record (chosen);
}
