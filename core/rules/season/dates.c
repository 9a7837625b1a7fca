/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/dates.h"

gboolean
orbat_schedule_step_dates (JsonObject *action, guint from, const char *date, OrbatDateStep step)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) first = g_date_time_new_from_iso8601 (noon, NULL);

  for (guint i = from; first && step && i < orbat_json_get_length (action, "weeks"); i++) {
    int steps = (int) (i - from);
    g_autoptr (GDateTime) day =
      step == ORBAT_DATES_MONTHLY
        ? g_date_time_add_months (first, steps)
        : g_date_time_add_weeks (first, step == ORBAT_DATES_FORTNIGHTLY ? 2 * steps : steps);
    g_autofree char *text = day ? g_date_time_format (day, "%F") : NULL;

    json_object_set_string_member (orbat_json_get_object_item (action, "weeks", i), "date", text);
  }
  return first != NULL;
}
