/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The text that BattleScribe and New Recruit put on the clipboard. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/text.h"
#include "core/import/roster/private.h"

#define WEAPONS                                                                                    \
  "rifle|smg|lmg|mmg|hmg|bar|gun|pistol|carbine|grenade|panzerfaust|weapon|flamethrower|horse|"    \
  "bicycle"

typedef struct {
  OrbatRoster *roster;
  OrbatPick *root;
  OrbatPick *unit; /* The one that indented lines belong to. */
  int bullets;     /* Before that unit. */
  char *category;
  int line;
  gboolean begun;  /* Past the place for a title. */
  double platoons; /* The sum of the platoons' headings, or -1 if there are none. */
} Reader;

/* The first @wanted outside all brackets, or the end of @text. */
static char *
find_outside (char *text, char wanted)
{
  int depth = 0;

  for (; *text != '\0' && (*text != wanted || depth > 0); text++)
    depth = MAX (0, depth + (*text == '[' || *text == '(') - (*text == ']' || *text == ')'));
  return text;
}

/* Finds brackets such as "[5 PL, 1,070pts]" or "(70 pts)", and gives the one that opens them. */
static const char *
find_points (const char *text, const char **after, int *points)
{
  for (const char *open = strpbrk (text, "[("); open != NULL; open = strpbrk (open + 1, "[(")) {
    gsize length = strcspn (open + 1, "[]()");
    g_autofree char *inside = g_strndup (open + 1, length);
    g_auto (GStrv) costs = g_strsplit (inside, ", ", 10);

    for (guint i = 0; costs[i] != NULL && open[length + 1] != '\0'; i++) {
      int bare;

      if (orbat_text_to_number (costs[i], "pt|point|point s", points) &&
          !orbat_text_to_number (costs[i], "", &bare)) {
        *after = open + length + 2;
        return open;
      }
    }
  }
  return NULL;
}

static gboolean
has_points (const char *text)
{
  const char *after;
  int points;

  return find_points (text, &after, &points) != NULL;
}

/* Takes the first points out of @text. */
static gboolean
cut_points (char *text, int *points)
{
  const char *after = NULL;
  char *open = (char *) find_points (text, &after, points);

  if (open != NULL)
    memmove (open, after, strlen (after) + 1);
  return open != NULL;
}

/* Ends @text at its first @mark outside brackets, and gives what follows. */
static char *
cut_at (char *text, char mark)
{
  char *rest = find_outside (text, mark);

  if (*rest != '\0')
    *rest++ = '\0';
  return rest;
}

static OrbatPick *
add_counted (OrbatPick *parent, char *text, GError **error)
{
  int count;
  int points;
  OrbatPick *pick;

  cut_points (text, &points); /* They are already in the unit's. */
  pick = orbat_pick_add (parent, orbat_text_skip_count (g_strstrip (text), &count), error);
  if (pick == NULL)
    return NULL;

  pick->number = MAX (1, count);
  return pick;
}

static gboolean
add_list (OrbatPick *parent, char *list, GError **error)
{
  while (*g_strchug (list) != '\0') {
    char *rest = cut_at (list, ',');

    if (add_counted (parent, list, error) == NULL)
      return FALSE;
    list = rest;
  }
  return TRUE;
}

static gboolean
read_part (OrbatPick *unit, char *text, gboolean nested, GError **error)
{
  char *list = cut_at (text, ':');
  OrbatPick *part;
  int count;

  if (orbat_text_is (text, "selection"))
    return add_list (unit, list, error);

  if (orbat_text_is (text, "categories|rule")) {
    for (char *rest; *list != '\0'; list = rest) {
      rest = cut_at (list, ',');
      if (orbat_text_is (text, "rule"))
        orbat_pick_add_rule (unit, list);
      else
        orbat_roster_add_name (unit->categories, list);
    }
    return TRUE;
  }

  orbat_text_skip_count (text, &count);
  part = add_counted (unit, text, error);
  if (part == NULL)
    return FALSE;

  /* Text does not say what is a model: it is whatever is counted or armed, and is no weapon. */
  if (!nested && (count > 0 || *list != '\0') &&
      (!orbat_text_mentions (part->name, WEAPONS) || strstr (part->name, " with ") != NULL))
    part->type = ORBAT_PICK_MODEL;
  return add_list (part, list, error);
}

static gboolean
read_unit (Reader *self, char *text, GError **error)
{
  char *list = cut_at (text, ':');
  int points = 0;
  gboolean priced = cut_points (text, &points);
  const char *after;
  int count;
  int later;

  /* The tournament style labels a character, as in "Char1: 1x Officer (50 pts): Pistol". */
  if (!priced && g_str_has_prefix (text, "Char") && g_ascii_isdigit (text[4]))
    return read_unit (self, g_strchug (list), error);
  if (!priced && find_points (list, &after, &later) != NULL)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("“%s” has points after its colon. Put them straight after its name."),
                       text);

  if (!priced && g_regex_match_simple ("\\d ?(pts?|points)\\b", text, G_REGEX_CASELESS, 0))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("Put the points of “%s” in brackets, as in “Sniper (50 pts)”."), text);

  self->unit = orbat_pick_add (self->root, orbat_text_skip_count (text, &count), error);
  if (self->unit == NULL)
    return FALSE;

  self->unit->line = self->line;
  self->unit->points = points;
  self->unit->base_men = count;
  self->unit->type = priced ? ORBAT_PICK_UNIT : ORBAT_PICK_OTHER;
  orbat_roster_add_name (self->unit->categories, self->category);
  return add_list (self->unit, list, error);
}

static void
read_heading (Reader *self, char *line)
{
  gboolean platoon = strstr (line, "++") != NULL;
  gboolean title = g_str_has_prefix (line, "+++");
  char *text = line + strspn (line, "#+ ");
  int points = 0;
  gboolean priced = cut_points (text, &points);
  char *value;

  g_strchomp (g_strdelimit (text, "+", ' '));
  value = cut_at (text, ':');
  self->unit = NULL;

  if (orbat_text_is (text, "total|total army point")) {
    if (priced || orbat_text_to_number (value, "pt|point", &points))
      orbat_roster_state_total (self->roster, points);
  } else if (title && *text != '\0') {
    orbat_roster_set_name (&self->roster->name, text);
  } else if (platoon) {
    orbat_roster_state_catalogue (self->roster, g_strdelimit (text, ")", '('));
    orbat_set_text (&self->category, "");
    self->platoons = priced ? MAX (0, self->platoons) + points : self->platoons;
  } else if (*value == '\0') {
    orbat_roster_set_name (&self->category, text);
  }
}

/* New Recruit opens with "Nation - Name - [70 pts]". */
static gboolean
read_title (Reader *self, char *line)
{
  const char *after = NULL;
  int points = 0;
  const char *open = find_points (line, &after, &points);

  if (open == NULL || *after != '\0' || open - line < 3 || strncmp (open - 3, " - ", 3) != 0)
    return FALSE;

  line[open - 3 - line] = '\0';
  orbat_roster_set_name (&self->roster->name, line);
  orbat_roster_state_total (self->roster, points);
  return TRUE;
}

static char *
skip_bullets (char *line, int *bullets)
{
  while (*line != '\0') {
    gunichar mark = g_utf8_get_char (line);
    gboolean bullet = mark == '.' || mark == '-' || mark == '*' || mark == 0x2022 || mark == 0x25e6;

    if (!bullet && !g_unichar_isspace (mark))
      break;
    *bullets += bullet;
    line = g_utf8_next_char (line);
  }
  return line;
}

/* A unit's points include its parts', so a priced line under an unpriced one is a unit itself. */
static gboolean
is_part (const Reader *self, const char *text, int bullets)
{
  return self->unit != NULL && bullets > self->bullets &&
         (self->unit->type == ORBAT_PICK_UNIT || !has_points (text));
}

static gboolean
read_line (Reader *self, char *line, GError **error)
{
  OrbatLineRole *role = &g_array_index (self->roster->lines, OrbatRosterLine, self->line - 1).role;
  int bullets = 0;
  char *text = g_strchomp (skip_bullets (line, &bullets));
  gboolean first = !self->begun;

  if (*text == '\0' || orbat_text_starts_with (text, "created with|exported with"))
    return TRUE;

  self->begun = TRUE;
  *role = orbat_text_starts_with (text, "total") ? ORBAT_LINE_TOTAL : ORBAT_LINE_HEADING;
  if (*text == '+' || *text == '#' || orbat_text_starts_with (text, "total")) {
    read_heading (self, text);
    return TRUE;
  }
  if (first && read_title (self, text))
    return TRUE;

  *role = is_part (self, text, bullets) ? ORBAT_LINE_PART : ORBAT_LINE_UNIT;
  if (*role == ORBAT_LINE_PART)
    return read_part (self->unit, text, bullets > self->bullets + 1, error);

  self->bullets = bullets;
  return read_unit (self, text, error);
}

/* A builder has all its points in brackets, and headings or lines of men that few people type. */
gboolean
orbat_pasted_detect (GPtrArray *lines)
{
  gboolean priced = FALSE;
  gboolean headed = FALSE;
  gboolean detailed = FALSE;
  gboolean loose = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    int bullets = 0;
    const char *line = lines->pdata[i];
    const char *text = skip_bullets (lines->pdata[i], &bullets);
    const char *after = NULL;
    int number;
    gboolean bracketed = find_points (text, &after, &number) != NULL;

    priced |= bracketed;
    headed |= g_str_has_prefix (text + strspn (text, "# "), "++") ||
              (bracketed && g_str_has_prefix (text, "Char")) ||
              orbat_text_starts_with (text, "created with|exported with");
    detailed |=
      (bracketed && after[-1] == ']' && *after == ':') ||
      (bullets > 0 && *line != '-' && !bracketed && orbat_text_skip_count (text, &number) != text);
    /* Someone who types "2x Rifle squad (200 pts)" means two squads. */
    loose |= bracketed && after[-1] == ')' && orbat_text_skip_count (text, &number) != text &&
             number > 1 && number < 5 && bullets == 0;
    loose |= !bracketed && !orbat_text_starts_with (text, "total") &&
             (orbat_text_ends_with (text, "pt|point") || g_str_has_suffix (text, "pts") ||
              (bullets == 0 && *text != '\0' && g_ascii_isdigit (text[strlen (text) - 1])));
  }
  return priced && (headed || (detailed && !loose));
}

/* Some exports open with the list's name and points, in the same form as a unit. */
static void
find_title (OrbatRoster *roster, OrbatPick *root)
{
  OrbatPick *first = root->children->len > 2 ? root->children->pdata[0] : NULL;

  if (first == NULL || first->children->len > 0 || first->categories->len > 0 ||
      first->points <= 0 || orbat_pick_sum (root) != 2 * first->points ||
      (roster->stated_total != ORBAT_NO_PRICE && roster->stated_total != first->points))
    return;

  g_array_index (roster->lines, OrbatRosterLine, first->line - 1).role = ORBAT_LINE_HEADING;
  orbat_roster_set_name (&roster->name, first->name);
  orbat_roster_state_total (roster, first->points);
  g_ptr_array_remove_index (root->children, 0);
}

/* Only now is it known which lines gave units, and which were settings. */
static void
link_lines (OrbatRoster *roster)
{
  gboolean within = FALSE;
  guint next = 0;

  for (guint i = 0; i < roster->lines->len; i++) {
    OrbatRosterLine *line = &g_array_index (roster->lines, OrbatRosterLine, i);

    if (line->n_units > 0 || (line->role != ORBAT_LINE_UNIT && line->role != ORBAT_LINE_PART))
      continue;
    if (line->role == ORBAT_LINE_UNIT) {
      within = next < roster->units->len &&
               ((OrbatRosterUnit *) roster->units->pdata[next])->line == (int) i + 1;
      next += within;
    }

    if (within) {
      line->first_unit = next - 1;
      line->n_units = 1;
    } else {
      if (line->role == ORBAT_LINE_UNIT && strpbrk (line->text, "0123456789") != NULL)
        orbat_roster_warn_of_line (roster, (int) i + 1);
      line->role = ORBAT_LINE_LEFT_OUT;
    }
  }
}

gboolean
orbat_pasted_read (OrbatRoster *roster, GPtrArray *lines, GError **error)
{
  g_autoptr (OrbatPick) root = orbat_pick_new_root ();
  Reader reader = { roster, root, .category = g_strdup (""), .platoons = -1 };
  gboolean read = TRUE;

  root->pasted = TRUE;
  roster->format = N_ ("Text from a list builder");
  for (guint i = 0; read && i < lines->len; i++) {
    g_auto (GStrv) unbold = g_strsplit (lines->pdata[i], "**", -1);
    g_autofree char *plain = g_strjoinv ("", unbold);

    reader.line = (int) i + 1;
    read = read_line (&reader, plain, error);
    if (!read)
      orbat_prefix_line (error, reader.line);
  }
  g_free (reader.category);
  if (!read)
    return FALSE;

  if (roster->stated_total == ORBAT_NO_PRICE)
    orbat_roster_state_total (roster, reader.platoons);
  find_title (roster, root);
  if (!orbat_roster_infer (roster, root, error))
    return FALSE;
  link_lines (roster);
  return TRUE;
}
