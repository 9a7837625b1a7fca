/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/names.h"

#include <string.h>

#include "core/lists/name-table.h"
#include "core/rules/model/nations.h"

/* Which name wins where a text holds several: "Airborne PIAT" is a team, "Jeep, MMG" a vehicle and
 * "Tiger squad" a squad. */
typedef enum {
  CLAIM_NONE,
  CLAIM_ASIDE, /* Part of a longer name, or after "with". */
  CLAIM_PERHAPS,
  CLAIM_TROOPS,
  CLAIM_WEAPON,
  CLAIM_VEHICLE,
  CLAIM_OFFICER,
  CLAIM_SPECIALIST,
  CLAIM_SQUAD, /* Troops, where the text also says "squad". */
  CLAIM_EXACT,
} Claim;

/* The parts of a score, each outweighing all those below it. */
#define PER_CLAIM 10000
#define FOR_SPECIFIC 5000
#define FOR_NATION 2500
#define PER_SHARED_WORD 100

/* An entry at one rank. */
typedef struct {
  const OrbatProfile *entry;
  int rank;
  GPtrArray *words; /* Of its rank, or else its type. */
  char *joined;
  const OrbatMeaning *meaning; /* What the generic lists would call it, or NULL. */
  gboolean generic;            /* It is called just that. */
} Row;

struct OrbatFinder {
  GArray *rows;
  const char *nation;
};

typedef struct {
  GPtrArray *words;
  char *joined;
  GArray *mentions;
  guint with; /* Where "with" stands, or the number of words. */
  gboolean says_squad;
} Query;

static gboolean
has_word (GPtrArray *words, const char *word)
{
  return g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL);
}

static void
query_init (Query *self, GPtrArray *words)
{
  guint squad;

  self->words = words;
  self->joined = orbat_name_join (words, 0, words->len);
  self->mentions = orbat_name_table_scan (words, FALSE);
  if (!g_ptr_array_find_with_equal_func (words, "with", g_str_equal, &self->with))
    self->with = words->len;
  self->says_squad =
    g_ptr_array_find_with_equal_func (words, "squad", g_str_equal, &squad) && squad < self->with;
}

static void
query_clear (Query *self)
{
  g_ptr_array_unref (self->words);
  g_free (self->joined);
  g_array_unref (self->mentions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Query, query_clear)

static Claim
get_claim (OrbatKind kind, const Query *query)
{
  if (kind == ORBAT_KIND_SQUAD)
    return query->says_squad ? CLAIM_SQUAD : CLAIM_TROOPS;
  if (kind == ORBAT_KIND_ARMOURED && query->says_squad)
    return CLAIM_PERHAPS;
  if (orbat_kind_has_leader (kind))
    return kind == ORBAT_KIND_OFFICER ? CLAIM_OFFICER : CLAIM_SPECIALIST;
  return orbat_kind_is_vehicle (kind) ? CLAIM_VEHICLE : CLAIM_WEAPON;
}

static int
score_mention (const OrbatMention *mention, OrbatKind kind, const Query *query, const char *nation)
{
  const OrbatAlias *name = mention->name;
  int length = (int) (mention->end - mention->start);
  int score = length + (*nation != '\0' && g_str_equal (name->nation, nation) ? FOR_NATION : 0);

  if (mention->inside || mention->start > query->with)
    return CLAIM_ASIDE * PER_CLAIM + length;
  if (name->strength == ORBAT_ALIAS_PERHAPS)
    return CLAIM_PERHAPS * PER_CLAIM + score;
  if (g_str_equal (query->words->pdata[mention->start], "squad") && length == 1)
    return CLAIM_TROOPS * PER_CLAIM; /* A "mortar section" is a mortar. */
  return (int) get_claim (kind, query) * PER_CLAIM + score +
         (name->strength == ORBAT_ALIAS_SPECIFIC ? FOR_SPECIFIC : 0);
}

/* What the generic lists would call an entry named @query. A name that is not one of theirs says
 * little by a part of it that may mean anything. */
static const OrbatMeaning *
find_meaning (const Query *query)
{
  const OrbatMention *best = NULL;
  guint most = 0;

  for (guint i = 0; i < query->mentions->len; i++) {
    const OrbatMention *mention = &g_array_index (query->mentions, OrbatMention, i);
    guint weight = 1 + mention->end + mention->name->strength * PER_SHARED_WORD;

    if (mention->end - mention->start == query->words->len &&
        mention->name == mention->name->meaning->names->pdata[0])
      return mention->name->meaning;
    if (!mention->inside && mention->start <= query->with && weight > most) {
      best = mention;
      most = weight;
    }
  }
  return best != NULL ? best->name->meaning : NULL;
}

static void
row_init (Row *self, const OrbatProfile *entry, int rank)
{
  const char *rank_name = ((const OrbatRank *) entry->ranks->pdata[rank])->name;
  const char *title = *rank_name != '\0' ? rank_name : entry->type;
  g_auto (Query) query = { 0 };

  query_init (&query, orbat_name_split (title));
  *self = (Row){ .entry = orbat_profile_ref (entry), .rank = rank };
  self->words = g_ptr_array_ref (query.words);
  self->joined = g_strdup (query.joined);
  self->meaning = find_meaning (&query);
  self->generic = self->meaning != NULL && g_ascii_strcasecmp (self->meaning->title, title) == 0;
}

static void
row_clear (gpointer data)
{
  Row *self = data;

  orbat_profile_unref ((OrbatProfile *) self->entry);
  g_ptr_array_unref (self->words);
  g_free (self->joined);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Row, row_clear)

OrbatFinder *
orbat_finder_new (GPtrArray *entries, const char *nation)
{
  OrbatFinder *self = g_new0 (OrbatFinder, 1);

  self->nation = orbat_nation_resolve (nation);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);
  for (guint i = 0; i < entries->len; i++) {
    const OrbatProfile *entry = entries->pdata[i];

    if (*entry->nation != '\0' && *nation != '\0' && !orbat_same_nation (entry->nation, nation))
      continue;
    for (guint rank = 0; rank < entry->ranks->len; rank++) {
      Row row;

      row_init (&row, entry, (int) rank);
      g_array_append_val (self->rows, row);
    }
  }
  return self;
}

void
orbat_finder_free (OrbatFinder *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

static guint
count_shared (GPtrArray *words, GPtrArray *others)
{
  guint shared = 0;

  for (guint i = 0; i < words->len; i++)
    shared += has_word (others, words->pdata[i]);
  return shared;
}

static int
score_row (const Row *row, const Query *query, const char *nation)
{
  guint shared = count_shared (row->words, query->words);
  int score = 0;

  if (g_str_equal (row->joined, query->joined))
    return CLAIM_EXACT * PER_CLAIM;

  for (guint i = 0; i < query->mentions->len; i++) {
    const OrbatMention *mention = &g_array_index (query->mentions, OrbatMention, i);

    if (mention->name->meaning == row->meaning)
      score = MAX (score, score_mention (mention, row->entry->kind, query, nation));
  }

  /* A nation's own list has real names, and one that shares no word is only of the same class. */
  if (!row->generic && shared == 0 && orbat_kind_is_vehicle (row->entry->kind))
    score = MIN (score, CLAIM_PERHAPS * PER_CLAIM);
  if (!row->generic && shared > 0 && (shared == row->words->len || shared >= query->with))
    score = MAX (score,
                 (int) get_claim (row->entry->kind, query) * PER_CLAIM + FOR_SPECIFIC + FOR_NATION);
  if (score == 0 && shared >= query->words->len)
    score = CLAIM_PERHAPS * PER_CLAIM;
  return score > 0 && !row->generic ? score + (int) shared * PER_SHARED_WORD : score;
}

/* Whether the very words that name @first also name @row. */
static gboolean
is_alike (const Row *row, const Row *first, const Query *query)
{
  for (guint i = 0; i < query->mentions->len; i++) {
    const OrbatMention *a = &g_array_index (query->mentions, OrbatMention, i);

    for (guint j = 0; !a->inside && a->name->meaning == first->meaning && j < query->mentions->len;
         j++) {
      const OrbatMention *b = &g_array_index (query->mentions, OrbatMention, j);

      if (row->generic && b->name->meaning == row->meaning && a->start == b->start &&
          a->end == b->end)
        return TRUE;
    }
  }
  return FALSE;
}

/* Whether every word of @query names @row, or only says what sort of thing it is. */
static gboolean
is_whole (const Row *row, const Query *query)
{
  static const char *const sorts[] = { "squad", "team", "tank", "gun", NULL };

  for (guint word = 0; word < query->words->len; word++) {
    gboolean names = has_word (row->words, query->words->pdata[word]) ||
                     g_strv_contains (sorts, query->words->pdata[word]);

    for (guint i = 0; !names && i < query->mentions->len; i++) {
      const OrbatMention *mention = &g_array_index (query->mentions, OrbatMention, i);

      names =
        mention->name->meaning == row->meaning && mention->start <= word && word < mention->end;
    }
    if (!names)
      return FALSE;
  }
  return TRUE;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return ((const OrbatFound *) b)->score - ((const OrbatFound *) a)->score;
}

static GArray *
find (const OrbatFinder *self, const Query *query)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (OrbatFound));
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  const Row *first = NULL;
  int best = 0;

  for (guint i = 0; query->words->len > 0 && i < self->rows->len; i++) {
    Row *row = &g_array_index (self->rows, Row, i);
    OrbatFound one = { row->entry, row->rank, .score = score_row (row, query, self->nation) };

    if (one.score == 0)
      continue;
    one.whole = is_whole (row, query);
    g_array_append_val (found, one);
    g_ptr_array_add (rows, row);
    first = one.score > best ? row : first;
    best = MAX (best, one.score);
  }

  for (guint i = 0; first != NULL && i < found->len; i++) {
    OrbatFound *one = &g_array_index (found, OrbatFound, i);

    one->alike = one->score == best ||
                 (best < CLAIM_EXACT * PER_CLAIM && is_alike (rows->pdata[i], first, query));
  }
  g_array_sort (found, compare_scores);
  return found;
}

GArray *
orbat_finder_find (const OrbatFinder *self, const char *typed)
{
  g_auto (Query) query = { 0 };
  GPtrArray *respelt;
  GArray *found;
  int best = 0;

  query_init (&query, orbat_name_split (typed));
  found = find (self, &query);
  if (found->len > 0) {
    OrbatFound *first = &g_array_index (found, OrbatFound, 0);

    best = first->score;
    first->sure = best >= CLAIM_TROOPS * PER_CLAIM &&
                  (found->len == 1 || best / PER_SHARED_WORD > first[1].score / PER_SHARED_WORD);
  }

  /* A slip of the pen counts where it makes a better name, and is never sure. */
  respelt = best < CLAIM_EXACT * PER_CLAIM ? orbat_name_table_respell (query.words) : NULL;
  if (respelt != NULL) {
    g_auto (Query) second = { 0 };
    g_autoptr (GArray) others = NULL;

    query_init (&second, respelt);
    others = find (self, &second);
    if (others->len > 0 && best <= CLAIM_TROOPS * PER_CLAIM &&
        g_array_index (others, OrbatFound, 0).score > best) {
      g_array_unref (found);
      return g_steal_pointer (&others);
    }
  }
  return found;
}

gboolean
orbat_names_mention_unit (const char *typed)
{
  g_autoptr (GPtrArray) words = orbat_name_split (typed);
  g_autoptr (GArray) mentions = orbat_name_table_scan (words, FALSE);

  return mentions->len > 0;
}

const char *
orbat_names_find_weapon (const char *typed)
{
  g_autoptr (GPtrArray) words = orbat_name_split (typed);
  g_autoptr (GArray) mentions = orbat_name_table_scan (words, TRUE);
  const OrbatAlias *best = NULL;

  for (guint i = 0; i < mentions->len; i++) {
    const OrbatMention *mention = &g_array_index (mentions, OrbatMention, i);

    if (!mention->inside && (best == NULL || mention->name->strength > best->strength))
      best = mention->name;
  }
  return best != NULL ? best->meaning->title : NULL;
}

static const OrbatOption *
find_option (GPtrArray *options, const char *weapon)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];

    if (option->options->len > 0)
      option = find_option (option->options, weapon);
    else if (orbat_names_find_weapon (option->weapon ? option->weapon->name : option->name) !=
             weapon)
      option = NULL;
    if (option != NULL)
      return option;
  }
  return NULL;
}

const OrbatOption *
orbat_names_find_option (const OrbatProfile *profile, const char *typed)
{
  const OrbatOption *option = orbat_profile_find_option (profile, typed);
  g_autoptr (GPtrArray) words = NULL;
  g_autoptr (GArray) mentions = NULL;

  if (option != NULL && option->options->len == 0)
    return option;

  /* An MG42 is a squad's LMG, and a half-track's MMG. */
  words = orbat_name_split (typed);
  mentions = orbat_name_table_scan (words, TRUE);
  for (int strength = ORBAT_ALIAS_SPECIFIC; strength >= ORBAT_ALIAS_PERHAPS; strength--) {
    for (guint i = 0; i < mentions->len; i++) {
      const OrbatMention *mention = &g_array_index (mentions, OrbatMention, i);

      if (mention->inside || (int) mention->name->strength != strength)
        continue;
      option = find_option (profile->options, mention->name->meaning->title);
      if (option != NULL)
        return option;
    }
  }
  return NULL;
}

gboolean
orbat_names_is_weapon (const char *typed)
{
  g_autoptr (GPtrArray) words = orbat_name_split (typed);
  g_autoptr (GArray) mentions = orbat_name_table_scan (words, TRUE);

  for (guint i = 0; i < mentions->len; i++) {
    const OrbatMention *mention = &g_array_index (mentions, OrbatMention, i);

    if (mention->end - mention->start == words->len)
      return TRUE;
  }
  return FALSE;
}

/* A vehicle with a real name does not go by those of the others in its class. */
static GPtrArray *
list_aliases (const OrbatProfile *entry)
{
  GPtrArray *aliases = g_ptr_array_new ();

  for (guint rank = 0; rank < entry->ranks->len; rank++) {
    g_auto (Row) row = { 0 };

    row_init (&row, entry, (int) rank);
    if (row.generic || (row.meaning != NULL && !orbat_kind_is_vehicle (entry->kind)))
      g_ptr_array_extend (aliases, row.meaning->names, NULL, NULL);
  }
  return aliases;
}

GPtrArray *
orbat_names_list (const OrbatProfile *entry)
{
  GPtrArray *names = list_aliases (entry);

  for (guint i = 0; i < names->len; i++)
    names->pdata[i] = (gpointer) ((const OrbatAlias *) names->pdata[i])->text;
  return names;
}

int
orbat_names_rate (const OrbatProfile *entry, const char *search)
{
  g_autoptr (GPtrArray) aliases = list_aliases (entry);
  g_autoptr (GPtrArray) words = orbat_name_split (search);
  g_autofree char *joined = orbat_name_join (words, 0, words->len);
  int rating = 0;

  for (guint i = 0; *joined != '\0' && i < aliases->len; i++) {
    const OrbatAlias *alias = aliases->pdata[i];

    if (g_str_equal (alias->joined, joined) && alias->strength != ORBAT_ALIAS_PERHAPS)
      return 2;
    if (g_str_has_prefix (alias->joined, joined))
      rating = 1;
  }
  return rating;
}
