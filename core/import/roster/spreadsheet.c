/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A spreadsheet with a unit to a row, under a row of headings. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/cells.h"
#include "core/import/roster/private.h"

typedef enum {
  COLUMN_FORCE,
  COLUMN_PLAYER,
  COLUMN_NAME,
  COLUMN_UNIT,
  COLUMN_TYPE,
  COLUMN_KIND,
  COLUMN_CATEGORY,
  COLUMN_QUALITY,
  COLUMN_EXPERIENCE, /* Quality to some clubs, and XP to others. */
  COLUMN_RANK,
  COLUMN_MEN,
  COLUMN_QUANTITY,
  COLUMN_VACANCIES,
  COLUMN_POINTS,
  COLUMN_TOTAL,
  COLUMN_XP,
  COLUMN_SKILLS,
  COLUMN_EQUIPMENT,
  COLUMN_DAMAGE,
  COLUMN_SCARS,
  COLUMN_WAITING,
  COLUMN_NOTES,
  N_COLUMNS
} Column;

static const char points_headings[] =
  "point|pt|cost|price|points cost|point cost|points value|cost pt|cost point|"
  "points pt|unit cost|unit point|punkte|kosten|punkty|punto|punti";

/* A spreadsheet writes these in its own language. */
static const char sum_labels[] =
  "total|grand total|army total|total point|total pt|total cost|sum|summe|gesamt|gesamtsumme|"
  "gesamtergebnis|somme|totale|totaal|suma|razem";
static const char true_words[] = "yes|y|true|1|x|wahr|ja|vrai|oui|vero|verdadero|waar|prawda|tak";

static const char *const headings[N_COLUMNS] = {
  [COLUMN_FORCE] = "force|force name",
  [COLUMN_PLAYER] = "player|player name|owner",
  [COLUMN_NAME] = "name|unit name|unitname|nickname",
  [COLUMN_UNIT] = "unit|einheit|unité|unidad|jednostka",
  [COLUMN_TYPE] = "type|unit type|unittype|entry",
  [COLUMN_KIND] = "kind",
  [COLUMN_CATEGORY] = "category|role",
  [COLUMN_QUALITY] = "quality|unit quality|rating|veterancy|experience level",
  [COLUMN_EXPERIENCE] = "experience|exp",
  [COLUMN_RANK] = "rank",
  [COLUMN_MEN] = "men|model|size|unit size|strength|figure|no of men|number of men",
  [COLUMN_QUANTITY] = "quantity|qty|count",
  [COLUMN_VACANCIES] = "vacancies|vacancy|dead|casualties|losses",
  [COLUMN_POINTS] = points_headings,
  [COLUMN_TOTAL] = "total|total point|total pt|total cost",
  [COLUMN_XP] = "xp|experience point",
  [COLUMN_SKILLS] = "skill",
  [COLUMN_EQUIPMENT] = "equipment|option|upgrade|weapon",
  [COLUMN_DAMAGE] = "damage|damage value",
  [COLUMN_SCARS] = "scar|battle scar",
  [COLUMN_WAITING] = "waiting",
  [COLUMN_NOTES] = "note|comment",
};

typedef struct {
  OrbatRoster *roster;
  GPtrArray *header;
  GPtrArray *row;
  int places[N_COLUMNS]; /* Each column's index in a row, or -1. */
  int repeated;          /* The index of a heading that means the same as an earlier one, or -1. */
  const char *force;     /* The last that was named, which a blank cell continues. */
  int totals;
} Sheet;

static gboolean
take_header (Sheet *self, GPtrArray *row)
{
  int *places = self->places;

  self->header = row;
  self->repeated = -1;
  for (int column = 0; column < N_COLUMNS; column++) {
    places[column] = -1;
    for (guint i = 0; i < row->len; i++) {
      if (*(char *) row->pdata[i] == '\0' || !orbat_text_is (row->pdata[i], headings[column]))
        continue;
      if (places[column] >= 0)
        self->repeated = (int) i;
      places[column] = (int) i;
    }
  }

  /* "Unit" is a unit's name, unless another column gives that. */
  if (places[COLUMN_NAME] < 0)
    places[COLUMN_NAME] = places[COLUMN_UNIT];
  else if (places[COLUMN_TYPE] < 0)
    places[COLUMN_TYPE] = places[COLUMN_UNIT];
  if (places[COLUMN_FORCE] < 0)
    places[COLUMN_FORCE] = places[COLUMN_PLAYER];
  if (places[COLUMN_POINTS] < 0)
    places[COLUMN_POINTS] = places[COLUMN_TOTAL];
  return places[COLUMN_POINTS] >= 0 && (places[COLUMN_NAME] >= 0 || places[COLUMN_TYPE] >= 0);
}

static const char *
get_cell (const Sheet *self, Column column)
{
  int place = self->places[column];
  const char *cell = place >= 0 && (guint) place < self->row->len ? self->row->pdata[place] : "";

  return g_str_equal (cell, "-") || g_str_equal (cell, "–") || g_str_equal (cell, "—") ||
             g_ascii_strcasecmp (cell, "n/a") == 0 || g_ascii_strcasecmp (cell, "none") == 0
           ? ""
           : cell;
}

static gboolean
refuse_cell (const Sheet *self, Column column, const char *cause, GError **error)
{
  g_autofree char *cell = orbat_roster_tidy (get_cell (self, column));

  /* Translators: a spreadsheet's cell, its column's heading, and a sentence on what is wrong. */
  return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Cannot read “%s” under “%s”. %s"), cell,
                     (char *) self->header->pdata[self->places[column]], cause);
}

/* Leaves @number alone if the cell is blank. */
static gboolean
read_number (const Sheet *self, Column column, int min, int max, int *number, GError **error)
{
  const char *cell = get_cell (self, column);
  g_autofree char *cause = NULL;

  if (*cell == '\0' || (orbat_text_to_number (cell, "pt|point|p|xp|man|men|model", number) &&
                        *number >= min && *number <= max))
    return TRUE;

  cause = g_strdup_printf (_ ("Write one whole number from %d to %d."), min, max);
  return refuse_cell (self, column, cause, error);
}

static void
read_list (const Sheet *self, Column column, GPtrArray *list)
{
  const char *cell = get_cell (self, column);
  g_autoptr (GPtrArray) items = orbat_cell_list_items (cell);
  int price;

  /* A column of upgrades may hold their price, not their names. */
  if (column != COLUMN_EQUIPMENT || !orbat_text_to_number (cell, "pt|point", &price))
    g_ptr_array_extend_and_steal (list, g_steal_pointer (&items));
}

/* A scar is a sentence, so a comma does not end it. */
static void
read_scars (const Sheet *self, GPtrArray *list)
{
  g_auto (GStrv) items = g_strsplit_set (get_cell (self, COLUMN_SCARS), ";\n", ORBAT_MAX_ITEMS);

  for (guint i = 0; items[i] != NULL; i++)
    orbat_roster_add_name (list, items[i]);
}

static gboolean
read_kind (const Sheet *self, OrbatRosterUnit *unit, GError **error)
{
  g_autoptr (GPtrArray) categories = g_ptr_array_new_with_free_func (g_free);
  const char *cell = get_cell (self, COLUMN_KIND);
  OrbatKind kind;

  if (orbat_kind_from_id (cell, &unit->kind, NULL))
    return TRUE;
  if (*cell != '\0' && !orbat_guess_kind_from_category (cell, &kind))
    return refuse_cell (self, COLUMN_KIND,
                        _ ("Write officer, medic, observer, squad, team, artillery, soft-skin, "
                           "armoured or transport."),
                        error);

  orbat_roster_add_name (categories, cell);
  orbat_roster_add_name (categories, get_cell (self, COLUMN_CATEGORY));
  if (orbat_text_is (unit->type, "hq|infantry|support|vehicle|armour|armor|transport"))
    orbat_roster_add_name (categories, unit->type);
  orbat_guess_kind (unit, categories);
  return TRUE;
}

static gboolean
read_experience (const Sheet *self, OrbatRosterUnit *unit, GError **error)
{
  static const char *const initials[ORBAT_N_QUALITIES] = { "i|green", "r", "v" };
  gboolean numeric = g_ascii_isdigit (*get_cell (self, COLUMN_EXPERIENCE));
  Column xp = numeric && self->places[COLUMN_XP] < 0 ? COLUMN_EXPERIENCE : COLUMN_XP;
  Column quality =
    !numeric && self->places[COLUMN_QUALITY] < 0 ? COLUMN_EXPERIENCE : COLUMN_QUALITY;
  const char *cell = get_cell (self, quality);

  if (!read_number (self, xp, 0, ORBAT_MAX_POINTS, &unit->xp, error))
    return FALSE;

  if (*cell == '\0') {
    orbat_guess_quality (unit);
    return TRUE;
  }
  for (int i = 0; i < ORBAT_N_QUALITIES; i++) {
    if (orbat_text_is (cell, initials[i])) {
      unit->quality = i;
      return TRUE;
    }
  }
  return orbat_text_is_quality (cell, &unit->quality) ||
         refuse_cell (self, quality, _ ("Write Inexperienced, Regular or Veteran."), error);
}

static gboolean
read_men (const Sheet *self, OrbatRosterUnit *unit, GError **error)
{
  int quantity = 1;

  if (!read_number (self, COLUMN_QUANTITY, 1, ORBAT_MAX_MEN, &quantity, error))
    return FALSE;
  if (quantity > 1)
    return refuse_cell (
      self, COLUMN_QUANTITY,
      _ ("It could count men or units. Head the column “Men”, or give each unit its own row."),
      error);

  if (*get_cell (self, COLUMN_MEN) == '\0')
    orbat_guess_men (unit);
  if (!read_number (self, COLUMN_MEN, 1, ORBAT_MAX_MEN, &unit->men, error) ||
      !read_number (self, COLUMN_VACANCIES, 0, ORBAT_MAX_MEN - unit->men, &unit->vacancies, error))
    return FALSE;

  if (orbat_kind_is_vehicle (unit->kind) && unit->men + unit->vacancies > 1)
    return refuse_cell (
      self, unit->men > 1 ? COLUMN_MEN : COLUMN_VACANCIES,
      _ (
        "A vehicle is one model. If this is no vehicle, say what it is in a column headed “Kind”."),
      error);
  return TRUE;
}

static gboolean
read_unit (Sheet *self, GError **error)
{
  const char *name = get_cell (self, COLUMN_NAME);
  const char *type = get_cell (self, COLUMN_TYPE);
  const char *notes = get_cell (self, COLUMN_NOTES);
  OrbatRosterUnit *unit = orbat_roster_add_unit (self->roster, error);

  if (unit == NULL)
    return FALSE;

  orbat_roster_set_name (&unit->name, name);
  orbat_roster_set_name (&unit->type, *type != '\0' ? type : name);
  if (*unit->name == '\0')
    orbat_set_text (&unit->name, unit->type);
  if (*unit->type == '\0')
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("The unit has no name. If the row is a sum, call it “Total”."));
  if (*get_cell (self, COLUMN_POINTS) == '\0')
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” has no points. Write 0 if it is free."),
                       unit->name);
  if (g_utf8_strlen (notes, -1) > ORBAT_MAX_NOTE)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is longer than %d characters."),
                       (char *) self->header->pdata[self->places[COLUMN_NOTES]], ORBAT_MAX_NOTE);

  orbat_roster_set_name (&unit->force, self->force);
  orbat_roster_set_name (&unit->rank, get_cell (self, COLUMN_RANK));
  orbat_set_text (&unit->notes, notes);
  unit->damage = orbat_text_get_damage (get_cell (self, COLUMN_DAMAGE));
  read_list (self, COLUMN_SKILLS, unit->skills);
  unit->waiting = orbat_text_is (get_cell (self, COLUMN_WAITING), true_words);
  read_scars (self, unit->scars);
  read_list (self, COLUMN_EQUIPMENT, unit->equipment);
  return read_number (self, COLUMN_POINTS, 0, ORBAT_MAX_POINTS, &unit->points, error) &&
         read_kind (self, unit, error) && read_experience (self, unit, error) &&
         read_men (self, unit, error);
}

static gboolean
read_total (Sheet *self, GError **error)
{
  int total = ORBAT_NO_PRICE;

  if (!read_number (self, COLUMN_POINTS, 0, ORBAT_MAX_COST, &total, error))
    return FALSE;

  /* Of several totals, nothing says which is the whole. */
  self->roster->stated_total = ++self->totals == 1 ? total : ORBAT_NO_PRICE;
  return TRUE;
}

/* Whether the row bears one of @labels. A unit called Total also has a kind or a quality. */
static gboolean
is_labelled (const Sheet *self, const char *labels)
{
  const char *name = get_cell (self, COLUMN_NAME);
  guint first = 0;

  if (*name != '\0' &&
      (*get_cell (self, COLUMN_KIND) != '\0' || *get_cell (self, COLUMN_QUALITY) != '\0'))
    return FALSE;

  while (first < self->row->len && *(char *) self->row->pdata[first] == '\0')
    first++;
  return orbat_text_is (name, labels) ||
         (first < self->row->len && orbat_text_is (self->row->pdata[first], labels));
}

/* Beside a cost, a total is the unit's price with its upgrades, unless it is a running total or
 * only some units have one. */
static gboolean
totals_are_prices (Sheet *self, GPtrArray *rows, guint header)
{
  gboolean running = TRUE;
  int previous = 0;

  for (guint i = header + 1; i < rows->len; i++) {
    int cost;
    int total;

    self->row = rows->pdata[i];
    if (!orbat_text_to_number (get_cell (self, COLUMN_POINTS), "pt|point|p", &cost) ||
        is_labelled (self, sum_labels) || is_labelled (self, "subtotal|sub total"))
      continue;
    if (!orbat_text_to_number (get_cell (self, COLUMN_TOTAL), "pt|point|p", &total))
      return FALSE;
    running &= total == previous + cost;
    previous = total;
  }
  return !running;
}

static gboolean
read_row (Sheet *self, guint index, GError **error)
{
  const char *first = NULL;
  guint filled = 0;

  for (guint i = 0; i < self->row->len; i++) {
    const char *cell = self->row->pdata[i];

    if (*cell == '\0')
      continue;
    if (i >= self->header->len)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The row has more cells than there are headings. Put quotation marks "
                            "round any cell that holds the separator."));
    if (filled++ == 0)
      first = cell;
  }

  if (first == NULL || is_labelled (self, "subtotal|sub total") ||
      g_str_equal (get_cell (self, COLUMN_POINTS),
                   self->header->pdata[self->places[COLUMN_POINTS]]))
    return TRUE;
  if (is_labelled (self, sum_labels))
    return read_total (self, error);

  if (*get_cell (self, COLUMN_FORCE) != '\0')
    self->force = get_cell (self, COLUMN_FORCE);
  if (filled == 1 && first == get_cell (self, COLUMN_FORCE))
    return TRUE;
  if (filled == 1 && first != get_cell (self, COLUMN_POINTS)) {
    g_autofree char *text = orbat_roster_tidy (first);

    orbat_roster_warn (self->roster, _ ("Row %u holds only “%s”, so it is not read as a unit."),
                       index + 1, text);
    return TRUE;
  }
  return read_unit (self, error);
}

static gboolean
read_rows (Sheet *self, GPtrArray *rows, guint header, GError **error)
{
  g_autoptr (GPtrArray) forces = NULL;

  self->roster->format = N_ ("Spreadsheet");
  if (self->repeated >= 0) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("The heading “%s” means the same as an earlier one. Rename one of them."),
                (char *) self->header->pdata[self->repeated]);
    orbat_prefix_row (error, header);
    return FALSE;
  }

  if (totals_are_prices (self, rows, header))
    self->places[COLUMN_POINTS] = self->places[COLUMN_TOTAL];

  for (guint i = header + 1; i < rows->len; i++) {
    self->row = rows->pdata[i];
    if (!read_row (self, i, error)) {
      orbat_prefix_row (error, i);
      return FALSE;
    }
  }

  forces = orbat_roster_list_forces (self->roster);
  if (forces->len > 0)
    self->roster->stated_total = ORBAT_NO_PRICE;
  else
    orbat_roster_set_name (&self->roster->name, self->force);
  return TRUE;
}

#define MAX_TITLE_ROWS 50

gboolean
orbat_spreadsheet_detect (const char *text)
{
  g_autoptr (GPtrArray) rows = orbat_cells_split (text, '\t', NULL);
  Sheet sheet = { 0 };

  for (guint i = 0; i < MIN (rows->len, MAX_TITLE_ROWS); i++)
    if (take_header (&sheet, rows->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
orbat_spreadsheet_read (OrbatRoster *roster, const char *text, GError **error)
{
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GError) problem = NULL;
  Sheet sheet = { roster, .force = "" };
  guint header = MAX_TITLE_ROWS;

  /* The separator is whichever makes the earliest row a header, since a cell may hold any text. */
  for (const char *separator = "\t;,"; *separator != '\0' && header > 0; separator++) {
    g_autoptr (GError) fault = NULL;
    g_autoptr (GPtrArray) split = orbat_cells_split (text, *separator, &fault);
    guint index = 0;

    while (index < MIN (split->len, header) && !take_header (&sheet, split->pdata[index]))
      index++;
    if (index == MIN (split->len, header))
      continue;

    header = index;
    g_clear_pointer (&rows, g_ptr_array_unref);
    g_clear_error (&problem);
    rows = g_steal_pointer (&split);
    problem = g_steal_pointer (&fault);
  }

  if (problem != NULL) {
    g_propagate_error (error, g_steal_pointer (&problem));
    return FALSE;
  }
  if (rows != NULL && take_header (&sheet, rows->pdata[header]))
    return read_rows (&sheet, rows, header, error);
  return orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                     _ ("This is not a roster that Orbat can read. A spreadsheet needs a row of "
                        "headings that has “Unit” and “Points” among them."));
}
