/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/modifiers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/import/catalogue/words.h"

static void
doubt (const CatBuild *build, const char *feature)
{
  cat_tree_doubt (build->tree, _ ("It uses “%s”, which Orbat does not understand."), feature);
}

static gboolean
is_made_from (const CatEntry *entry, const char *id)
{
  return g_str_equal (entry->id, id) || (entry->link != NULL && g_str_equal (entry->link_id, id));
}

static gboolean
matches (const CatEntry *entry, const char *id)
{
  if (is_made_from (entry, id) || g_str_equal (id, "any") || cat_is (entry->node, "type", id) ||
      g_ptr_array_find_with_equal_func (entry->categories, id, g_str_equal, NULL))
    return TRUE;
  for (const CatEntry *group = entry->parent; group != entry->owner; group = group->parent)
    if (is_made_from (group, id))
      return TRUE;
  return FALSE;
}

static gboolean
is_army (const char *scope)
{
  return g_str_equal (scope, "force") || g_str_equal (scope, "roster");
}

/* New Recruit can name the nearest selection of a type as a scope. */
static gboolean
is_type (const char *scope)
{
  return g_strv_contains ((const char *[]){ "unit", "model", "upgrade", "model-or-unit", NULL },
                          scope);
}

static gboolean
has_type (const CatEntry *entry, const char *type)
{
  if (g_str_equal (type, "model-or-unit"))
    return has_type (entry, "model") || has_type (entry, "unit");
  return cat_is (entry->node, "type", type);
}

/* NULL if the scope lies outside this unit. */
static const CatEntry *
find_scope (const CatBuild *build, const CatEntry *entry, const char *scope)
{
  if (g_str_equal (scope, "self"))
    return entry;
  if (g_str_equal (scope, "parent") && entry->owner != NULL)
    return entry->owner;
  if (is_army (scope) || g_str_equal (scope, "parent") || g_str_equal (scope, "root-entry") ||
      g_str_equal (scope, "ancestor") || g_str_equal (scope, "primary-category"))
    return build->tree->entries->pdata[0];
  if (is_type (scope)) {
    while (entry->owner != NULL && !has_type (entry, scope))
      entry = entry->owner;
    return entry;
  }
  while (entry != NULL && !is_made_from (entry, scope))
    entry = entry->parent;

  /* An id that leads nowhere is a leftover, but a word is a scope that is not known here. */
  if (entry == NULL && strpbrk (scope, "0123456789") == NULL &&
      cat_book_find (build->tree->book, scope) == NULL)
    doubt (build, scope);
  return entry;
}

static double
count (const CatBuild *build, const CatEntry *entry, const xmlNode *query)
{
  CatBook *book = build->tree->book;
  const char *id = cat_get (query, "childId");
  const char *scope_id = cat_get (query, "scope");
  const CatEntry *scope = find_scope (build, entry, scope_id);
  gboolean army = is_army (scope_id);
  gboolean deep = army || cat_is (query, "includeChildSelections", "true");
  double total = 0;

  if ((army || scope == NULL) && g_hash_table_contains (book->chosen, id))
    return 1;
  if (scope == NULL || !cat_book_spend (book, scope->end - scope->index))
    return 0;
  if (cat_is (query, "field", "forces"))
    return g_strcmp0 (id, book->force) == 0;

  for (guint i = scope->index + !army; i < scope->end; i++) {
    const CatEntry *other = build->tree->entries->pdata[i];

    if (build->counts[i] > 0 &&
        (deep || other->owner == (scope->is_group ? scope->owner : scope)) && matches (other, id))
      total += cat_build_get_total (build, other);
  }
  if (total > 0 && !cat_is (query, "field", "selections"))
    doubt (build, cat_get (query, "field"));
  return total;
}

static gboolean
is_instance (const CatBuild *build, const CatEntry *entry, const xmlNode *condition)
{
  const char *id = cat_get (condition, "childId");
  const CatEntry *scope;

  if (cat_is (condition, "scope", "primary-catalogue"))
    return cat_is (xmlDocGetRootElement (build->tree->book->catalogue), "id", id);
  if (cat_is (condition, "scope", "ancestor"))
    for (scope = entry->owner; scope != NULL; scope = scope->owner)
      if (matches (scope, id))
        return TRUE;

  scope = find_scope (build, entry, cat_get (condition, "scope"));
  return g_strcmp0 (id, build->tree->book->force) == 0 || (scope != NULL && matches (scope, id));
}

static gboolean
condition_holds (const CatBuild *build, const CatEntry *entry, const xmlNode *condition)
{
  static const struct {
    const char *type;
    gboolean below, equal, above;
  } tests[] = {
    { "equalTo", FALSE, TRUE, FALSE }, { "greaterThan", FALSE, FALSE, TRUE },
    { "atLeast", FALSE, TRUE, TRUE },  { "lessThan", TRUE, FALSE, FALSE },
    { "atMost", TRUE, TRUE, FALSE },   { "notEqualTo", TRUE, FALSE, TRUE },
  };
  const char *type = cat_get (condition, "type");

  if (!cat_book_spend (build->tree->book, 1))
    return FALSE;
  if (cat_is (condition, "percentValue", "true"))
    doubt (build, "percentValue");

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++) {
    if (g_str_equal (type, tests[i].type)) {
      double excess = count (build, entry, condition) - cat_get_number (condition, "value");

      return excess < 0 ? tests[i].below : excess > 0 ? tests[i].above : tests[i].equal;
    }
  }
  if (g_str_equal (type, "instanceOf") || g_str_equal (type, "notInstanceOf"))
    return is_instance (build, entry, condition) == g_str_equal (type, "instanceOf");
  doubt (build, type);
  return FALSE;
}

static gboolean
conditions_hold (const CatBuild *build, const CatEntry *entry, const xmlNode *node)
{
  gboolean negated = cat_is (node, "type", "not");
  gboolean any = negated || cat_is (node, "type", "or");

  if (orbat_xml_first (orbat_xml_first (node, "localConditionGroups"), NULL) != NULL) {
    doubt (build, "localConditionGroup");
    return FALSE;
  }
  if (orbat_xml_is (node, "conditionGroup") && !any && !cat_is (node, "type", "and")) {
    doubt (build, cat_get (node, "type"));
    return FALSE;
  }

  CAT_FOREACH (condition, node, "conditions")
    if (condition_holds (build, entry, condition) == any)
      return any != negated;
  CAT_FOREACH (group, node, "conditionGroups")
    if (!cat_book_spend (build->tree->book, 1) || conditions_hold (build, entry, group) == any)
      return any != negated;
  return any == negated;
}

/* How many times a modifier, or a group of them, applies. */
static double
count_runs (const CatBuild *build, const CatEntry *entry, const xmlNode *modifier)
{
  const xmlNode *holder = modifier->parent->parent;
  double runs = orbat_xml_first (orbat_xml_first (modifier, "repeats"), NULL) == NULL;

  if (!conditions_hold (build, entry, modifier))
    return 0;

  /* In New Recruit these aim a modifier at other entries than its own. */
  if (!cat_is (modifier, "affects", "") || !cat_is (modifier, "scope", "")) {
    doubt (build, cat_is (modifier, "affects", "") ? "scope" : "affects");
    return 0;
  }
  CAT_FOREACH (repeat, modifier, "repeats") {
    double step = cat_get_number (repeat, "value");
    double times = step > 0 ? count (build, entry, repeat) / step : 0;

    runs += (cat_is (repeat, "roundUp", "true") ? ceil (times) : floor (times)) *
            cat_get_number (repeat, "repeats");
  }
  return orbat_xml_is (holder, "modifierGroup") ? runs * count_runs (build, entry, holder) : runs;
}

static double
modify_number (const CatBuild *build, const CatEntry *entry, const char *field, double number)
{
  if (!cat_book_spend (build->tree->book, 1 + entry->modifiers->len))
    return number;

  for (guint i = 0; i < entry->modifiers->len; i++) {
    const xmlNode *modifier = entry->modifiers->pdata[i];
    double runs = cat_is (modifier, "field", field) ? count_runs (build, entry, modifier) : 0;
    double value;

    if (runs <= 0)
      continue;
    value = cat_is (modifier, "value", "true") ? 1 : cat_get_number (modifier, "value");
    if (cat_is (modifier, "type", "set"))
      number = value;
    else if (cat_is (modifier, "type", "increment"))
      number += runs * value;
    else if (cat_is (modifier, "type", "decrement"))
      number -= runs * value;
    else
      doubt (build, cat_get (modifier, "type"));
  }
  return number;
}

gboolean
cat_is_hidden (const CatBuild *build, const CatEntry *entry)
{
  return entry->is_overruled || modify_number (build, entry, "hidden", entry->is_hidden) != 0;
}

double
cat_get_cost (const CatBuild *build, const CatEntry *entry)
{
  return modify_number (build, entry, build->tree->book->points, entry->cost);
}

int
cat_get_limit (const CatBuild *build, const CatEntry *entry, gboolean is_max)
{
  int result = is_max ? G_MAXINT : 0;

  for (guint i = 0; i < entry->limits->len; i++) {
    const CatLimit *limit = &g_array_index (entry->limits, CatLimit, i);
    double value =
      limit->is_max == is_max ? modify_number (build, entry, limit->id, limit->value) : -1;

    if (value >= 0 && value <= ORBAT_MAX_MEN)
      result = is_max ? MIN (result, (int) value) : MAX (result, (int) value);
  }
  return result;
}

char *
cat_modify_text (const CatBuild *build, const CatEntry *entry, GPtrArray *modifiers,
                 const char *field, const char *text)
{
  g_autoptr (GString) result = g_string_new (text);

  for (guint i = 0; i < modifiers->len && cat_book_spend (build->tree->book, 1); i++) {
    const xmlNode *modifier = modifiers->pdata[i];

    if (!cat_is (modifier, "field", field) || count_runs (build, entry, modifier) <= 0)
      continue;
    if (cat_is (modifier, "type", "set"))
      g_string_assign (result, cat_get (modifier, "value"));
    else if (cat_is (modifier, "type", "append"))
      g_string_append_printf (result, " %s", cat_get (modifier, "value"));
  }
  return cat_tidy (result->str);
}
