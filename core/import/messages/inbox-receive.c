/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the inbox's items in a text. What it already has is not added again. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/inbox-private.h"
#include "core/import/messages/report-check.h"
#include "core/import/messages/wordings.h"
#include "core/import/roster/roster.h"

#define LINE(lines, i) (&g_array_index (lines, OrbatChatLine, i))

static Item *
find_item (OrbatInbox *self, const char *key)
{
  for (guint i = 0; i < self->items->len; i++)
    if (g_str_equal (((const Item *) self->items->pdata[i])->key, key))
      return self->items->pdata[i];
  return NULL;
}

/* Takes over @key. It gives NULL if the inbox has such an item. */
static Item *
add_once (OrbatInbox *self, OrbatItemKind kind, char *key, const char *sender,
          OrbatArrivals *arrivals)
{
  arrivals->found++;
  if (find_item (self, key)) {
    g_free (key);
    return NULL;
  }
  arrivals->fresh++;
  return orbat_inbox_add_item (self, kind, key, sender);
}

static char *
join_lines (GArray *lines, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    g_string_append_printf (text, "%s\n", LINE (lines, i)->text);
  return g_string_free (text, FALSE);
}

/* The index just past the lines that are of the same kind and message as that at @first. */
static guint
find_run_end (GArray *lines, guint first)
{
  guint end = first + 1;

  while (end < lines->len && LINE (lines, end)->kind == LINE (lines, first)->kind &&
         LINE (lines, end)->message == LINE (lines, first)->message)
    end++;
  return end;
}

/* Reports */

/* They are read without the chat's time stamps, so a code may run over two messages. */
static GPtrArray *
read_reports (GArray *lines, GError **error)
{
  char *text = join_lines (lines, 0, lines->len);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return orbat_reports_read (bytes, error);
}

static void
add_refused_report (OrbatInbox *self, GArray *lines, const OrbatReport *report, const char *refusal,
                    OrbatArrivals *arrivals)
{
  const OrbatChatLine *line = LINE (lines, CLAMP (report->last_line, 1, (int) lines->len) - 1);
  Item *item = add_once (self, ORBAT_ITEM_BATTLE,
                         g_strdup_printf ("report %d %s", report->fault, report->digits),
                         line->speaker, arrivals);

  if (!item)
    return;
  orbat_report_list_add (item->reports, report);
  item->refusal = g_strdup_printf (_ ("Line %d: %s"), line->number, refusal);
}

static void
add_report (OrbatInbox *self, const OrbatReport *report, OrbatArrivals *arrivals)
{
  g_autofree char *key = g_strdup_printf ("battle %d", report->battle);
  Item *item = find_item (self, key);
  guint held;

  if (!item)
    item = orbat_inbox_add_item (self, ORBAT_ITEM_BATTLE, g_steal_pointer (&key), "");
  item->shown.battle = report->battle;

  /* A new report takes the place of those that were set aside. */
  held = item->reports->len;
  orbat_report_list_add (item->reports, report);
  arrivals->found++;
  arrivals->fresh += item->reports->len > held;
  if (item->aside && item->reports->len > held) {
    g_ptr_array_remove_range (item->reports, 0, held);
    item->aside = FALSE;
  }

  if (orbat_report_check_plan (report, orbat_document_get_campaign (self->document), NULL)) {
    item->was_open = TRUE;
    arrivals->battle = arrivals->battle ? arrivals->battle : report->battle;
  }
}

static int
get_date (const Item *item)
{
  return ((const OrbatReport *) item->reports->pdata[0])->date;
}

/* Battles go as they were played, as far as their reports tell. The sort keeps ties as they are. */
static int
compare_items (gconstpointer a, gconstpointer b)
{
  const Item *first = *(Item *const *) a;
  const Item *second = *(Item *const *) b;

  if (first->shown.kind == ORBAT_ITEM_BATTLE && second->shown.kind == ORBAT_ITEM_BATTLE)
    return get_date (first) - get_date (second);
  return (int) first->shown.kind - (int) second->shown.kind;
}

static void
add_reports (OrbatInbox *self, GArray *lines, GPtrArray *reports, OrbatArrivals *arrivals)
{
  g_autoptr (GPtrArray) refusals =
    reports->len > 0 ? orbat_reports_list_refusals (reports, self->document) : NULL;

  for (guint i = 0; i < reports->len; i++) {
    const GError *refusal = refusals->pdata[i];

    /* The other faults come and go with the campaign, so the preview looks for them. */
    if (refusal && refusal->code <= ORBAT_REPORT_OTHER_CAMPAIGN)
      add_refused_report (self, lines, reports->pdata[i], refusal->message, arrivals);
    else
      add_report (self, reports->pdata[i], arrivals);
  }
}

/* Rosters and orders */

static void
add_roster (OrbatInbox *self, GArray *lines, guint first, OrbatArrivals *arrivals)
{
  g_autofree char *text = join_lines (lines, first, find_run_end (lines, first));
  Item *item = add_once (self, ORBAT_ITEM_ROSTER,
                         g_strdup_printf ("roster %s\n%s", LINE (lines, first)->speaker, text),
                         LINE (lines, first)->speaker, arrivals);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatRoster) roster = item ? orbat_roster_read_text (text, &error) : NULL;
  g_autoptr (GString) units = g_string_new (NULL);

  if (!item)
    return;
  orbat_item_take_text (&item->shown.text, g_steal_pointer (&text));
  item->refusal = error ? g_strdup (error->message) : NULL;
  for (guint i = 0; roster && i < roster->units->len; i++)
    g_string_append_printf (units, "%s%s", i ? ", " : "",
                            ((const OrbatRosterUnit *) roster->units->pdata[i])->name);
  item->shown.summary = g_strdup (units->str);
  orbat_item_take_text (
    &item->shown.title,
    roster ? g_strdup_printf (ngettext ("A roster of %d point", "A roster of %d points",
                                        orbat_roster_get_total (roster)),
                              orbat_roster_get_total (roster))
           : g_strdup (_ ("A roster")));
}

static void
add_orders (OrbatInbox *self, const OrbatOrderSet *set, OrbatArrivals *arrivals)
{
  int week = set->week ? set->week : orbat_document_get_campaign (self->document)->week;
  int mark = orbat_order_set_get_mark (set);
  char *key = set->force
                ? g_strdup_printf ("orders %d %d %d", week, mark, set->force)
                : g_strdup_printf ("orders %d %d\n%s\n%s", week, mark, set->name, set->speaker);
  Item *item = add_once (self, ORBAT_ITEM_ORDERS, key, set->speaker, arrivals);
  g_autofree char *text = orbat_order_set_to_text (set);

  if (!item)
    return;
  item->mark = mark;
  orbat_inbox_read_orders (self, item, text);
}

static gboolean
starts_with_order (const OrbatOrderSet *set)
{
  g_autoptr (GArray) readings = orbat_wordings_read (
    g_array_index (set->orders, OrbatOrder, 0).text, ORBAT_WORDING_PROMOTE, ORBAT_WORDING_MUSTER);

  return readings->len > 0 && g_array_index (readings, OrbatReading, 0).sure;
}

static gboolean
states_points (const OrbatRoster *roster)
{
  for (guint i = 0; i < roster->units->len; i++)
    if (!(((const OrbatRosterUnit *) roster->units->pdata[i])->guessed & ORBAT_GUESSED_POINTS))
      return TRUE;
  return FALSE;
}

/* One message with nothing plain in it may still be orders, such as "Add Sniper", unless it is a
 * roster with points. */
static GPtrArray *
read_lone_orders (GArray *lines, const char *text, const OrbatCampaign *campaign, GError **error)
{
  g_autoptr (GPtrArray) sets = orbat_orders_read_lines (lines, campaign, TRUE, error);
  g_autoptr (OrbatRoster) roster = sets && sets->len ? orbat_roster_read_text (text, NULL) : NULL;

  if (sets && sets->len &&
      ((roster && states_points (roster)) || !starts_with_order (sets->pdata[0])))
    g_ptr_array_set_size (sets, 0);
  return g_steal_pointer (&sets);
}

static gboolean
receive_text (OrbatInbox *self, const char *text, OrbatArrivals *arrivals, GError **error)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (self->document);
  g_autoptr (GArray) lines = orbat_chat_split (text, error);
  g_autoptr (GPtrArray) reports = lines ? read_reports (lines, error) : NULL;
  g_autoptr (GPtrArray) sets =
    reports ? orbat_orders_read_lines (lines, campaign, FALSE, error) : NULL;
  g_autoptr (GArray) rosters = g_array_new (FALSE, FALSE, sizeof (guint));

  if (!sets)
    return FALSE;

  for (guint i = 0; i < lines->len; i = find_run_end (lines, i)) {
    arrivals->chat |= LINE (lines, i)->message > 0 || LINE (lines, i)->kind == ORBAT_CHAT_REPLY;
    if (LINE (lines, i)->kind == ORBAT_CHAT_ROSTER)
      g_array_append_val (rosters, i);
  }
  if (!arrivals->chat && reports->len + sets->len == 0) {
    g_array_set_size (rosters, 0);
    g_ptr_array_unref (sets);
    sets = read_lone_orders (lines, text, campaign, error);
    if (!sets)
      return FALSE;
  }
  if (self->items->len + reports->len + rosters->len + sets->len > ORBAT_MAX_INBOX_ITEMS)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("The inbox holds at most %d items. Paste less, or close the campaign and "
                          "open it again to empty the inbox."),
                       ORBAT_MAX_INBOX_ITEMS);

  add_reports (self, lines, reports, arrivals);
  for (guint i = 0; i < rosters->len; i++)
    add_roster (self, lines, g_array_index (rosters, guint, i), arrivals);
  for (guint i = 0; i < sets->len; i++)
    add_orders (self, sets->pdata[i], arrivals);
  g_ptr_array_sort (self->items, compare_items);
  orbat_inbox_changed (self);
  return TRUE;
}

gboolean
orbat_inbox_receive (OrbatInbox *self, GBytes *bytes, OrbatArrivals *arrivals, GError **error)
{
  g_autofree char *text = orbat_text_decode (bytes, NULL, NULL);
  const char *start = text ? text + strspn (text, " \t\n") : NULL;

  *arrivals = (OrbatArrivals){ 0 };

  /* A roster may be larger than a chat, or in an encoding that only its own dialog asks for. */
  if (!text || *start == '{' || g_str_has_prefix (start, "<?xml") ||
      g_str_has_prefix (start, "<roster"))
    return TRUE;
  return receive_text (self, text, arrivals, error);
}
