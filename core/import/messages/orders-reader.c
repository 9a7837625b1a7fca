/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/orders-reader.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/import/messages/known-names.h"
#include "core/import/messages/report-code.h"
#include "core/import/messages/wordings.h"

#define MAIL_WIDTH 55     /* A mail program may have wrapped a line that is longer. */
#define LONGEST_MANNERS 8 /* Words. */

/* A bullet, a number or a tick box; and a chat's marks for bold, italic and code. */
#define BULLET "^[-*+•·–—#_~` ]*(?:\\d{1,3}[.)] +|\\[[ xX]\\] *)?|(?<![*_~`])[*_~`]++$"

typedef struct {
  GArray *forces;    /* OrbatName */
  GHashTable *units; /* Every unit's name, folded. */
  GRegex *bullet;
  GPtrArray *sets;
  OrbatOrderSet *open; /* The set that is being read, or NULL. */
  gboolean sure;       /* It has a known force, or a line that is plainly an order. */
  gboolean likely;     /* It has a line that starts as an order does. */
  gboolean bare_names; /* Its heading came after "Name:", so the next such line ends it. */
  gboolean listing;    /* Its last order is a muster that goes on, a unit to a line. */
  gboolean signed_off; /* The last line was a farewell. */
  const OrbatMap *map;
  GPtrArray *doubtful; /* Sets with no heading that are only likely. */
} Reader;

static void
clear_order (gpointer order)
{
  g_free (((OrbatOrder *) order)->text);
}

void
orbat_order_set_free (OrbatOrderSet *self)
{
  g_free (self->speaker);
  g_free (self->heading);
  g_free (self->name);
  g_array_unref (self->orders);
  g_free (self);
}

GPtrArray *
orbat_order_set_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_order_set_free);
}

GArray *
orbat_orders_list_force_names (const OrbatCampaign *campaign)
{
  GArray *names = orbat_known_names_new ();

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    orbat_known_names_add (names, force->name, force, force->id);
  }
  return names;
}

static void
close_set (Reader *self)
{
  OrbatOrderSet *set = g_steal_pointer (&self->open);

  if (set && (self->sure || (self->likely && *set->heading)))
    g_ptr_array_add (self->sets, set);
  else if (set && self->likely)
    g_ptr_array_add (self->doubtful, set);
  else if (set)
    orbat_order_set_free (set);
  self->sure = self->likely = self->bare_names = self->listing = self->signed_off = FALSE;
}

static void
open_set (Reader *self, const OrbatChatLine *line, const char *heading, const char *name)
{
  close_set (self);
  self->open = g_new0 (OrbatOrderSet, 1);
  *self->open = (OrbatOrderSet){
    .first_line = line->number,
    .last_line = line->number,
    .speaker = g_strdup (line->speaker),
    .heading = g_strdup (heading),
    .name = g_strdup (name),
    .orders = g_array_new (FALSE, FALSE, sizeof (OrbatOrder)),
  };
  g_array_set_clear_func (self->open->orders, clear_order);
}

static gboolean
has_words (const char *text)
{
  g_autofree char *words = orbat_fold_words (text);

  return *words != '\0';
}

/* The force that all of @text names, or 0. */
static int
find_force (Reader *self, const char *text)
{
  const OrbatName *name = orbat_known_names_take (self->forces, &text);

  return name && !has_words (text) ? name->number : 0;
}

/* A force may be called "Week 2 Wonders", so the week is cut out only if the name needs that. */
static gboolean
read_heading (Reader *self, const OrbatChatLine *line, const char *text)
{
  g_autofree char *with_week = g_strdup (text);
  g_autofree char *bare = g_strdup (text);
  int first_count = orbat_wordings_cut_number (with_week, ORBAT_WORDING_COUNT);
  int week = orbat_wordings_cut_number (bare, ORBAT_WORDING_WEEK);
  int count = orbat_wordings_cut_number (bare, ORBAT_WORDING_COUNT);
  const struct {
    const char *text;
    int count, week;
  } tries[] = { { text, 0, 0 }, { with_week, first_count, 0 }, { bare, count, week } };

  for (guint i = count || week ? 0 : 2; i < G_N_ELEMENTS (tries); i++) {
    g_autoptr (GArray) readings =
      orbat_wordings_read (tries[i].text, ORBAT_WORDING_HEADING, ORBAT_WORDING_HEADING);

    for (guint j = 0; j < 2 * readings->len; j++) {
      const OrbatReading *reading = &g_array_index (readings, OrbatReading, j % readings->len);
      int force = find_force (self, reading->rest);

      /* An unknown force is settled for only once every reading has been tried. */
      if (force || (reading->sure && i == 2 && j >= readings->len)) {
        open_set (self, line, text, has_words (reading->rest) ? reading->rest : "");
        self->open->force = force;
        self->open->week = tries[i].week;
        self->open->count = tries[i].count;
        self->sure = force != 0;
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* What follows a leading "Name: ", or NULL. */
static const char *
skip_bare_name (const char *text)
{
  const char *colon = strstr (text, ": ");

  return colon && colon - text <= 40 ? colon + 2 : NULL;
}

/* Whether the line is plainly meant for some force: it names a unit or a region, or buys so much
 * supply. */
static gboolean
is_plain_order (Reader *self, const OrbatReading *reading)
{
  g_autofree char *name =
    g_strndup (reading->rest, strcspn (reading->rest + (*reading->rest == ':'), ":,") + 1);
  g_autofree char *folded = orbat_fold_words (name);
  const char *second = strchr (folded, ' ');

  if (reading->wording == ORBAT_WORDING_ATTACK)
    return orbat_map_find_region (self->map, reading->rest) != NULL;
  return (reading->wording == ORBAT_WORDING_SUPPLY && reading->number) ||
         (*folded && g_hash_table_contains (self->units, folded)) ||
         (second && g_hash_table_contains (self->units, second + 1));
}

static gboolean
is_manners (const char *text)
{
  g_autoptr (GArray) words = orbat_split_words (text);

  return words->len == 0 || (words->len <= LONGEST_MANNERS &&
                             orbat_wordings_has_word (ORBAT_WORDING_MANNERS,
                                                      g_array_index (words, OrbatWord, 0).text));
}

static gboolean
is_signature (const char *text)
{
  g_autoptr (GArray) words = orbat_split_words (text);

  return words->len <= 2;
}

/* A muster may be wrapped by a mail program, or list its units on the lines below it. */
static gboolean
continue_muster (Reader *self, const OrbatChatLine *line, const char *text)
{
  GArray *orders = self->open->orders;
  OrbatOrder *last = orders->len ? &g_array_index (orders, OrbatOrder, orders->len - 1) : NULL;
  g_autoptr (GArray) readings = NULL;
  g_autofree char *start = NULL;

  if (!last || self->open->last_line != line->number - 1 ||
      strlen (last->text) > 4 * ORBAT_MAX_ORDER_LENGTH)
    return FALSE;
  readings = orbat_wordings_read (last->text, ORBAT_WORDING_MUSTER, ORBAT_WORDING_MUSTER);
  if (readings->len == 0)
    return FALSE;

  self->listing |= !has_words (g_array_index (readings, OrbatReading, 0).rest);
  if (!self->listing && !g_str_has_suffix (last->text, ",") && strlen (last->text) < MAIL_WIDTH)
    return FALSE;

  start = last->text;
  last->text =
    g_strconcat (start, self->listing && !g_str_has_suffix (start, ":") ? ", " : " ", text, NULL);
  return TRUE;
}

static gboolean
names_unit (Reader *self, const char *text)
{
  g_autofree char *folded = orbat_fold_words (text);

  return g_hash_table_contains (self->units, folded);
}

static void
read_order (Reader *self, const OrbatChatLine *line, const char *text)
{
  g_autoptr (GArray) readings =
    orbat_wordings_read (text, ORBAT_WORDING_PROMOTE, ORBAT_WORDING_ATTACK);

  /* "Attack Group" may be a unit in a muster's list, and without a map it is no order. */
  for (guint i = readings->len; i-- > 0;)
    if (g_array_index (readings, OrbatReading, i).wording == ORBAT_WORDING_ATTACK &&
        (self->map->regions->len == 0 || names_unit (self, text)))
      g_array_remove_index (readings, i);
  if (readings->len == 0 && self->bare_names && skip_bare_name (text))
    close_set (self);
  if (readings->len == 0 && is_manners (text)) {
    /* After some orders it is a farewell, and a signature may follow. */
    self->signed_off = self->open && self->open->orders->len > 0 && has_words (text);
    return;
  }
  if (readings->len == 0 && self->signed_off && is_signature (text))
    return;
  self->signed_off = FALSE;
  if (!self->open)
    open_set (self, line, "", "");

  for (guint i = 0; i < readings->len; i++) {
    const OrbatReading *reading = &g_array_index (readings, OrbatReading, i);

    self->likely |= reading->sure;
    self->sure |= is_plain_order (self, reading);
  }
  if (readings->len > 0 || !continue_muster (self, line, text)) {
    g_array_append_vals (self->open->orders, &(OrbatOrder){ line->number, g_strdup (text) }, 1);
    self->listing = FALSE;
  }
  self->open->last_line = line->number;
}

static void
read_line (Reader *self, const OrbatChatLine *line)
{
  g_autofree char *text = g_regex_replace_literal (self->bullet, line->text, -1, 0, "", 0, NULL);
  g_autoptr (GArray) ends = NULL;
  gboolean headed;

  if (g_utf8_strlen (text, -1) > ORBAT_MAX_ORDER_LENGTH) {
    /* It is refused if it lies within a set, and is otherwise only chatter. */
    if (self->open)
      g_array_append_vals (self->open->orders, &(OrbatOrder){ line->number, g_strdup (text) }, 1);
    return;
  }

  headed = orbat_wordings_may_hold (text, ORBAT_WORDING_HEADING);
  ends = orbat_wordings_read (text, ORBAT_WORDING_END, ORBAT_WORDING_END);
  if (ends->len > 0) {
    if (self->open)
      self->open->last_line = line->number;
    close_set (self);
  } else if (headed && read_heading (self, line, text)) {
    return;
  } else if (headed && skip_bare_name (text) && read_heading (self, line, skip_bare_name (text))) {
    self->bare_names = TRUE;
  } else {
    read_order (self, line, text);
  }
}

static int
compare_sets (gconstpointer a, gconstpointer b)
{
  return (*(OrbatOrderSet *const *) a)->first_line - (*(OrbatOrderSet *const *) b)->first_line;
}

static gboolean
has_heading (gconstpointer set, gconstpointer unused)
{
  return *((const OrbatOrderSet *) set)->heading != '\0';
}

static GHashTable *
index_units (const OrbatCampaign *campaign)
{
  GHashTable *units = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    for (guint j = 0; j < force->units->len; j++)
      g_hash_table_add (units,
                        orbat_fold_words (((const OrbatUnit *) force->units->pdata[j])->name));
  }
  return units;
}

GPtrArray *
orbat_orders_read (const char *text, const OrbatCampaign *campaign, gboolean expected,
                   GError **error)
{
  g_autoptr (GArray) lines = orbat_chat_split (text, error);

  return lines ? orbat_orders_read_lines (lines, campaign, expected, error) : NULL;
}

GPtrArray *
orbat_orders_read_lines (GArray *lines, const OrbatCampaign *campaign, gboolean expected,
                         GError **error)
{
  g_autoptr (GArray) forces = orbat_orders_list_force_names (campaign);
  g_autoptr (GHashTable) units = index_units (campaign);
  g_autoptr (GPtrArray) sets = orbat_order_set_list_new ();
  g_autoptr (GPtrArray) doubtful = orbat_order_set_list_new ();
  g_autoptr (GRegex) bullet = g_regex_new (BULLET, 0, 0, NULL);
  Reader self = { forces, units, bullet, sets, .map = campaign->map, .doubtful = doubtful };

  for (guint i = 0; i < lines->len && sets->len <= ORBAT_MAX_ORDER_SETS; i++) {
    const OrbatChatLine *line = &g_array_index (lines, OrbatChatLine, i);

    if (line->kind != ORBAT_CHAT_TALK || (i > 0 && line->message != line[-1].message))
      close_set (&self);
    if (line->kind == ORBAT_CHAT_TALK && *line->text)
      read_line (&self, line);
  }
  close_set (&self);

  if (expected && !g_ptr_array_find_with_equal_func (sets, NULL, has_heading, NULL)) {
    g_ptr_array_extend_and_steal (sets, g_steal_pointer (&doubtful));
    g_ptr_array_sort (sets, compare_sets);
  }
  if (sets->len > ORBAT_MAX_ORDER_SETS) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("This text has more than %d sets of orders. Paste less of it at a time."),
                ORBAT_MAX_ORDER_SETS);
    return NULL;
  }
  return g_steal_pointer (&sets);
}

OrbatOrderSet *
orbat_order_set_read (const char *text, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) forces = orbat_orders_list_force_names (campaign);
  g_autoptr (GRegex) bullet = g_regex_new (BULLET, 0, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  Reader self = { .forces = forces };
  OrbatChatLine line = { .speaker = "" };

  for (guint i = 0; lines[i]; i++) {
    g_autofree char *bare =
      g_regex_replace_literal (bullet, g_strstrip (lines[i]), -1, 0, "", 0, NULL);
    gboolean readable = g_utf8_strlen (bare, -1) <= ORBAT_MAX_ORDER_LENGTH;
    g_autoptr (GArray) ends =
      orbat_wordings_read (readable ? bare : "", ORBAT_WORDING_END, ORBAT_WORDING_END);

    line.number++;
    if (!*bare || ends->len > 0 || (!self.open && readable && read_heading (&self, &line, bare)))
      continue;
    if (!self.open)
      open_set (&self, &line, "", "");
    g_array_append_vals (self.open->orders, &(OrbatOrder){ line.number, g_strdup (bare) }, 1);
  }
  if (!self.open)
    open_set (&self, &line, "", "");
  return self.open;
}

char *
orbat_order_set_to_text (const OrbatOrderSet *self)
{
  GString *text = g_string_new (self->heading);

  for (guint i = 0; i < self->orders->len; i++)
    g_string_append_printf (text, "%s%s", text->len ? "\n" : "",
                            g_array_index (self->orders, OrbatOrder, i).text);
  return g_string_free (text, FALSE);
}

/* A line that is the same for the same order, however it was worded. */
static char *
reduce_order (const OrbatOrderSet *self, guint index)
{
  const char *text = g_array_index (self->orders, OrbatOrder, index).text;
  g_autoptr (GArray) readings =
    orbat_wordings_read (text, ORBAT_WORDING_PROMOTE, ORBAT_WORDING_ATTACK);
  const OrbatReading *reading = readings->len ? &g_array_index (readings, OrbatReading, 0) : NULL;
  g_autoptr (GArray) words = orbat_split_words (reading ? reading->rest : text);
  GString *line = g_string_new (NULL);

  if (reading)
    g_string_append_printf (line, "\n%d %d", reading->wording, MAX (1, reading->number));
  for (guint i = 0; i < words->len; i++)
    if (!orbat_wordings_has_word (ORBAT_WORDING_LINK, g_array_index (words, OrbatWord, i).text))
      g_string_append_printf (line, " %s", g_array_index (words, OrbatWord, i).text);
  return g_string_free (line, FALSE);
}

GHashTable *
orbat_order_set_reduce (const OrbatOrderSet *self)
{
  GHashTable *lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < MIN (self->orders->len, ORBAT_MAX_ORDERS); i++)
    g_hash_table_add (lines, reduce_order (self, i));
  return lines;
}

int
orbat_order_set_get_mark (const OrbatOrderSet *self)
{
  g_autoptr (GString) all = g_string_new (NULL);

  if (self->mark)
    return self->mark;
  for (guint i = 0; i < MIN (self->orders->len, ORBAT_MAX_ORDERS); i++) {
    g_autofree char *line = reduce_order (self, i);

    g_string_append (all, line);
  }
  return (int) (orbat_report_hash (all->str, all->len) % ORBAT_MAX_ID) + 1;
}
