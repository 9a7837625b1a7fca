/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a typed line into terms, and tells points from men, counts and the numbers in names. */

#include "config.h"

#include <string.h>

#include "core/import/roster/typed.h"

#define LONGEST_WORD 20 /* Bytes. A longer one counts as several. */
#define SMALL 12        /* A bare number up to this is no unit's price. */
#define MOST_MEN 20     /* A bare number above this counts nothing. */
#define FEWEST_MEN 5    /* "Squad 4" is a name, and "Squad 5" has five men. */

/* clang-format off */
#define END "(?![\\pL\\d])"
#define AMOUNT "(?<!,)[1-9][,.]\\d{3}|\\d{1,8}"
#define LIMIT "(?: ?(?:/|of|out of) ?(?:[1-9][,.])?\\d{3,4})?"
#define PTS "(?:pts?|points?|pnts|pkte?|punkte?|p)" END
#define SPELLED "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
#define FEW "\\d{1,3}|" SPELLED
#define RATED "(?:(?:inexp\\w*|reg|regular|vet|veteran) )?"
#define MEN "(?:man|men|mann|models?|figs?|figures?|strong|crew|bodies)" END
#define SOME_MEN "(?:riflem[ae]n|soldiers?|troopers?|privates?|crewm[ae]n|(?:\\w+ )?gunners?|" \
  "loaders?|rifles(?! (?:squad|section))|infantry(?= with| w/|$))" END
#define CALIBRE "\\d[\\d.,/]{0,6}[ -]?(?:(?:mm|cm|inch|in(?! total| all)|pdr|pr|pounder|lb|" \
  "tons?|cwt|cal)" END "|[\"”″])"
#define MODEL "(?:(?:sd\\.? ?)?kfz\\.? \\d+(?:/\\d+)?|(?:type|mk\\.?|mark|no\\.?|model) \\d\\d?|" \
  "(?:pak|flak|nebelwerfer|lefh|sfh|le\\.?ig|sig|grw|mg|stg|stuh|ab) (?:18|3[03-8]|4[0-4])|" \
  "(?:panzer|pz\\.?|pzkpfw|stug|tiger|marder) (?:[1-6]|3[58])|t[ -]?34 (?:76|85)|" \
  "(?:t|m|i?su|bt|kv|ba|zis|(?-i:IS)) \\d{1,3})(?![\\d]| ?" PTS ")\\pL*(?:\\(t\\))?"
#define DASH "[–—→]|-+>?(?= |$)|(?<![^ )])-+|-(?=\\d+ ?" PTS ")|(?<=\\pL{5})-(?=\\d+$)"

/* The first that fits is taken. Each has one group, which holds its number if it has one. */
static const struct {
  OrbatTermType type;
  OrbatJoin join; /* Where this is set, it is a mark and no term. */
  const char *pattern;
} forms[] = {
  { ORBAT_TERM_DICE, 0, "(\\d+ ?(?:order )?(?:dice|die|ods?|orders|units(?! of))|"
                        "(?:order )?dice ?[:=]? ?\\d{1,2}(?! ?" PTS "))" END },
  { ORBAT_TERM_POINTS, 0, "(" AMOUNT ")(?:[.,]0{1,2})?" LIMIT "[ -]?" PTS "\\.?" },
  { ORBAT_TERM_POINTS, 0, "(?:pts|points|cost) ?[:=]? ?(" AMOUNT ")" LIMIT "(?: ?" PTS ")?" END },
  { ORBAT_TERM_POINTS, 0, "(free)(?=$|\\))" },
  { ORBAT_TERM_EXTRA_MEN, 0, "(" FEW "|an|) ?[x×]? ?(?:extra|additional|more|add'?l) " RATED
                             "(?:" MEN "|" SOME_MEN ")" },
  { ORBAT_TERM_EXTRA_MEN, 0, "(" FEW ") ?[x×]? ?(?:assistant|aide|attendant|runner)s?" END },
  { ORBAT_TERM_MEN, 0, "(" FEW ") ?[x×]?[ -]?" RATED MEN },
  { ORBAT_TERM_MEN, 0, "(?:men|models|size) ?[:=x] ?(\\d\\d?)(?! ?" PTS ")" END },
  { ORBAT_TERM_SOME_MEN, 0, "(\\d\\d?|" SPELLED ") ?[x×]? ?" RATED SOME_MEN },
  { ORBAT_TERM_QUALITY, 0, "(inexperienced|inexp?|regulars?|regs?|experienced|veterans?|vets?|"
                           "(?<=\\()[irv](?=\\)))" END "\\.?" },
  { ORBAT_TERM_EACH, 0, "/?(each|ea|jeweils|chacune?|apiece|a piece|per (?:unit|squad|section|team))" END "\\.?" },
  { ORBAT_TERM_WORDS, 0, "(" CALIBRE "|" MODEL "|[46]x[246]" END ")" },
  { ORBAT_TERM_COUNT, 0, "(\\d\\d?)(?:[x×]| [x×](?!\\pL))(?! ?\\d *(?:$|[=,)]))" },
  { ORBAT_TERM_COUNT, 0, "(" FEW ") units? of" END },
  { ORBAT_TERM_COUNT, 0, "(" SPELLED ") (?:x )?(?=[\\pL\\d])" },
  { ORBAT_TERM_TIMES, 0, "(?:(?-i:x) ?|× ?|X)(\\d\\d?)" END },
  { ORBAT_TERM_NUMBER, 0, "(" AMOUNT ")(?:[.,]00?)?" LIMIT "(?![\\pL\\d]|[./-][\\pL\\d]|:\\d)\\.?" },
  { 0, ORBAT_JOIN_COMMA, "([,;|\\t()\\[\\]{}•·]|\\.{2,}|…|\\.(?= |$)|/(?= )|" DASH "|(?:for|of|an?)(?= \\d))" },
  { 0, ORBAT_JOIN_COMMA, "((?:quality|experience|rating|options|equipment|upgrades|weapons):)" },
  { 0, ORBAT_JOIN_COLON, "(:)" },
  { 0, ORBAT_JOIN_WITH, "(with" END "|w/|w\\.? (?=\\pL)|incl?(?:uding)?" END "\\.?)" },
  { 0, ORBAT_JOIN_AND, "(and" END "|&)" },
  { 0, ORBAT_JOIN_PLUS, "(\\+|plus" END ")" },
  { 0, ORBAT_JOIN_AT, "(@|at(?= \\d+(?: ?" PTS "| ea|$)))" },
  { 0, ORBAT_JOIN_EQUALS, "(=+>?)" },
  { ORBAT_TERM_WORDS, 0, "((?:(?!" DASH "|\\.\\.)[^\\s,;|()\\[\\]{}:&+@=…])++)" },
};

/* Indents, bullets, the marks of a heading, and a number in a numbered list. */
#define LEAD "(?:[ \\t>•◦▪·–—]|-(?!\\d)|\\.(?!\\d)|#+(?!\\d)|\\p{So}|\\x{fe0f}|o )*+" \
  "(?:(?:\\d\\d?[.)]|[a-h]\\))\\s+)?"
/* clang-format on */

typedef struct {
  GRegex *lead;
  GRegex *term;
} Patterns;

static const Patterns *
get_patterns (void)
{
  static Patterns patterns;
  static gsize compiled;

  if (g_once_init_enter (&compiled)) {
    g_autoptr (GString) any = g_string_new ("(?! )(?:");

    for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
      g_string_append_printf (any, "%s%s", i > 0 ? "|" : "", forms[i].pattern);
    patterns.term = g_regex_new (g_string_append_c (any, ')')->str, G_REGEX_CASELESS, 0, NULL);
    patterns.lead = g_regex_new (LEAD, G_REGEX_ANCHORED, 0, NULL);
    g_once_init_leave (&compiled, 1);
  }
  return &patterns;
}

/* In digits or in words. "An extra man" is one, and "free" is none. */
static int
read_number (const char *text)
{
  int number = 0;

  if (g_ascii_isdigit (*text)) {
    for (; *text != '\0' && number <= ORBAT_MAX_COST; text++)
      number = g_ascii_isdigit (*text) ? number * 10 + *text - '0' : number;
    return MIN (number, ORBAT_MAX_COST);
  }

  for (const char *word = SPELLED; word != NULL; word = strchr (word, '|')) {
    word += *word == '|';
    number++;
    if (g_ascii_strncasecmp (text, word, strcspn (word, "|")) == 0)
      return number;
  }
  return g_ascii_strcasecmp (text, "free") != 0;
}

static GArray *
cut (const char *text, guint *n_pieces)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (OrbatTerm));
  g_autoptr (GMatchInfo) match = NULL;
  OrbatJoin join = ORBAT_JOIN_NONE;
  int brackets = 0;

  for (g_regex_match (get_patterns ()->term, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    int group = g_match_info_get_match_count (match) - 1;
    g_autofree char *value = g_match_info_fetch (match, group);
    OrbatTerm term = { forms[group - 1].type, join, brackets > 0 };
    int start;
    int end;

    *n_pieces += 1 + strlen (value) / LONGEST_WORD;
    if (forms[group - 1].join != ORBAT_JOIN_NONE) {
      join = MAX (join, forms[group - 1].join);
      brackets = MAX (0, brackets + !!strchr ("([{", *value) - !!strchr (")]}", *value));
      continue;
    }

    g_match_info_fetch_pos (match, 0, &start, &end);
    term.number = read_number (value);
    term.start = text + start;
    term.end = text + end;
    g_array_append_val (terms, term);
    join = ORBAT_JOIN_NONE;
  }
  return terms;
}

static gboolean
leads_words (GArray *terms, guint i)
{
  while (++i < terms->len && ORBAT_TERM (terms, i)->join == ORBAT_JOIN_NONE) {
    const OrbatTerm *next = ORBAT_TERM (terms, i);

    if (next->type != ORBAT_TERM_QUALITY && next->type != ORBAT_TERM_MEN)
      return next->type == ORBAT_TERM_WORDS;
  }
  return FALSE;
}

static gboolean
may_be_price (GArray *terms, guint i)
{
  const OrbatTerm *term = ORBAT_TERM (terms, i);

  return term->type == ORBAT_TERM_POINTS ||
         (term->type == ORBAT_TERM_NUMBER && term->number > SMALL && !leads_words (terms, i));
}

/* What stands around a bare number. */
typedef struct {
  const OrbatTerm *before; /* Or NULL. */
  const OrbatTerm *after;  /* Or NULL. */
  const OrbatTerm *words;  /* The nearest before it, or NULL. */
  gboolean named;          /* Those words are the first of the line. */
  gboolean leads_words;
  gboolean price_next;
  gboolean other_price;
} Place;

/* "Lt + 1" and "NCO + 9" add men, and "SMG + 3" adds points. */
static OrbatTermType
judge_addition (int number, OrbatSense sense, const Place *place)
{
  if (place->before != place->words || number > SMALL)
    return ORBAT_TERM_POINTS;
  if (sense & ORBAT_SENSE_NCO)
    return ORBAT_TERM_SOME_MEN;
  return place->named && !(sense & ORBAT_SENSE_OPTION) ? ORBAT_TERM_EXTRA_MEN : ORBAT_TERM_POINTS;
}

static OrbatTermType
judge_number (const OrbatTerm *term, const Place *place)
{
  gboolean ends_words =
    place->before != NULL && place->before == place->words && term->join == ORBAT_JOIN_NONE;
  gboolean small = term->number <= SMALL;
  OrbatSense sense;

  if (place->leads_words) {
    if (term->number <= (ends_words || term->join == ORBAT_JOIN_PLUS ? SMALL : MOST_MEN))
      return term->number > 0 ? ORBAT_TERM_COUNT : ORBAT_TERM_POINTS;
    if (place->before != NULL && !ends_words && term->join != ORBAT_JOIN_WITH)
      return ORBAT_TERM_POINTS;
    return place->other_price ? ORBAT_TERM_WORDS : ORBAT_TERM_POINTS;
  }

  if (term->number == 0 || term->join >= ORBAT_JOIN_AT)
    return ORBAT_TERM_POINTS;
  if (place->after != NULL && place->after->join == ORBAT_JOIN_PLUS &&
      (place->after->type == ORBAT_TERM_NUMBER || !small))
    return ORBAT_TERM_POINTS;
  if (place->words == NULL) /* The first column of a table. */
    return small && place->before == NULL && place->other_price ? ORBAT_TERM_COUNT
                                                                : ORBAT_TERM_POINTS;

  sense = orbat_term_get_sense (place->words);
  if (term->join == ORBAT_JOIN_PLUS)
    return judge_addition (term->number, sense, place);
  if ((sense & ORBAT_SENSE_OPTION) || (!place->named && !(sense & ORBAT_SENSE_UNIT)))
    return ORBAT_TERM_POINTS;
  if (ends_words && (small || place->price_next))
    return (sense & ORBAT_SENSE_BODY) && term->number >= FEWEST_MEN && term->number <= MOST_MEN &&
               !(sense & ORBAT_SENSE_SLOT)
             ? ORBAT_TERM_MEN
             : ORBAT_TERM_WORDS;
  if (!ends_words && place->named && term->number <= MOST_MEN &&
      (place->other_price || (small && (sense & ORBAT_SENSE_UNIT))))
    return ORBAT_TERM_MEN;
  return ORBAT_TERM_POINTS;
}

static gsize
measure_tag (const char *text)
{
  static const char *const tags[] = { "b]", "i]", "u]", "list", "color", "size", "quote", "code" };
  const char *name = text + 1 + (text[1] == '/');
  gsize length = strcspn (name, "[] ");

  for (guint i = 0; i < G_N_ELEMENTS (tags) && name[length] == ']'; i++)
    if (g_ascii_strncasecmp (name, tags[i], strlen (tags[i])) == 0)
      return (gsize) (name - text) + length + 1;
  return 0;
}

/* Drops a chat's and a forum's emphasis. A star may also be a bullet or a sign of multiplication,
 * and a wide gap parts two columns. */
static void
drop_markup (char *text)
{
  char *to = text;
  gboolean begun = FALSE;

  for (const char *from = text; *from != '\0'; from++) {
    gsize tag = *from == '[' ? measure_tag (from) : 0;
    gsize gap = begun ? strspn (from, " ") : 0;

    if (tag > 0) {
      from += tag - 1;
    } else if (gap > 1) {
      *to++ = gap > 2 ? '\t' : ' ';
      from += gap - 1;
    } else if (!begun && (g_str_has_prefix (from, "[*]") || g_str_has_prefix (from, "* "))) {
      from += *from == '[' ? 2 : 1;
      *to++ = '-';
      *to++ = ' ';
    } else if (*from == '*' && to > text && g_ascii_isdigit (to[-1]) && to - text < 3) {
      *to++ = 'x';
    } else if (strchr ("*_`~", *from) == NULL) {
      begun |= g_ascii_isalnum (*from);
      *to++ = *from;
    }
  }
  *to = '\0';
  g_strchomp (text);
}

GArray *
orbat_terms_split (char *text, int *depth, guint *n_pieces)
{
  g_autoptr (GMatchInfo) lead = NULL;
  g_autoptr (GArray) raw = NULL;
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (OrbatTerm));
  int prices = 0;
  int first_words = -1;
  int last_words = -1;
  int skipped = 0;

  drop_markup (text);
  g_regex_match (get_patterns ()->lead, text, 0, &lead);
  g_match_info_fetch_pos (lead, 0, NULL, &skipped);
  *depth = (int) MIN (strcspn (text, "#0123456789"), (gsize) skipped);
  raw = cut (text + skipped, n_pieces);
  for (guint i = 0; i < raw->len; i++)
    prices += may_be_price (raw, i);

  for (guint i = 0; i < raw->len; i++) {
    OrbatTerm term = *ORBAT_TERM (raw, i);
    OrbatTerm *before = terms->len > 0 ? ORBAT_TERM (terms, terms->len - 1) : NULL;

    if (term.type == ORBAT_TERM_NUMBER) {
      const OrbatTerm *after = i + 1 < raw->len ? ORBAT_TERM (raw, i + 1) : NULL;
      Place place = {
        .before = before,
        .after = after,
        .words = last_words >= 0 ? ORBAT_TERM (terms, last_words) : NULL,
        .named = last_words == first_words,
        .leads_words = leads_words (raw, i),
        .price_next = after != NULL && may_be_price (raw, i + 1) && after->join < ORBAT_JOIN_AND &&
                      (!after->bracketed || after->type == ORBAT_TERM_POINTS),
        .other_price = prices > may_be_price (raw, i),
      };

      term.type = judge_number (&term, &place);
    }

    if (term.type == ORBAT_TERM_WORDS && term.join == ORBAT_JOIN_NONE && before != NULL &&
        before->type == ORBAT_TERM_WORDS) {
      before->end = term.end;
      continue;
    }
    if (term.type == ORBAT_TERM_WORDS) {
      last_words = (int) terms->len;
      first_words = first_words < 0 ? last_words : first_words;
    }
    g_array_append_val (terms, term);
  }
  return terms;
}
