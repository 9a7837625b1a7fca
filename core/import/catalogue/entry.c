/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/entry.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/import/catalogue/words.h"

#define MAX_DEPTH 32
#define MAX_ENTRIES 5000
#define MAX_DOUBTS 20
#define RATING_WORDS "rating|veterancy|quality|experience"
#define STEPS_PER_ENTRY 100

static void
entry_free (gpointer data)
{
  CatEntry *self = data;

  g_free (self->name);
  g_array_unref (self->limits);
  g_ptr_array_unref (self->modifiers);
  g_ptr_array_unref (self->categories);
  g_ptr_array_unref (self->children);
  g_free (self);
}

void
cat_tree_doubt (CatTree *self, const char *format, ...)
{
  g_autofree char *doubt = NULL;
  va_list arguments;

  va_start (arguments, format);
  doubt = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->doubts->len < MAX_DOUBTS &&
      !g_ptr_array_find_with_equal_func (self->doubts, doubt, g_str_equal, NULL))
    g_ptr_array_add (self->doubts, g_steal_pointer (&doubt));
}

void
cat_collect_modifiers (const xmlNode *node, GPtrArray *modifiers)
{
  CAT_FOREACH (modifier, node, "modifiers")
    g_ptr_array_add (modifiers, modifier);
  CAT_FOREACH (group, node, "modifierGroups")
    cat_collect_modifiers (group, modifiers);
}

/* A link adds to its target, except that its cost replaces the target's. */
static void
merge (CatEntry *self, const CatBook *book, const xmlNode *node)
{
  self->is_hidden |= cat_is (node, "hidden", "true");
  self->amount = MAX (self->amount, cat_first_number (cat_get (node, "defaultAmount")));
  cat_collect_modifiers (node, self->modifiers);

  CAT_FOREACH (cost, node, "costs")
    if ((cat_is (cost, "typeId", book->points) || cat_is (cost, "costTypeId", book->points)) &&
        cat_get_number (cost, "value") != 0)
      self->cost = cat_get_number (cost, "value");
  CAT_FOREACH (category, node, "categoryLinks")
    g_ptr_array_add (self->categories, (char *) cat_get (category, "targetId"));
  CAT_FOREACH (constraint, node, "constraints") {
    CatLimit limit = { cat_get (constraint, "id"), cat_is (constraint, "type", "max"),
                       cat_get_number (constraint, "value") };

    /* What a whole force needs is not asked of each unit in it. */
    if (cat_is (constraint, "field", "selections") &&
        (limit.is_max || !cat_find_word (cat_get (constraint, "scope"), "force|roster")))
      g_array_append_val (self->limits, limit);
  }
}

static CatEntry *
entry_new (CatTree *tree, CatEntry *parent, xmlNode *node, xmlNode *link)
{
  CatEntry *self = g_new0 (CatEntry, 1);

  self->node = node;
  self->link = link;
  self->id = cat_get (node, "id");
  self->link_id = cat_get (link, "id");
  self->name = cat_tidy (cat_get (node, "name"));
  self->index = tree->entries->len;
  self->parent = parent;
  self->owner = parent != NULL && parent->is_group ? parent->owner : parent;
  self->is_group = orbat_xml_is (node, "selectionEntryGroup");
  self->is_model = cat_is (node, "type", "model");
  self->quality = -1;
  self->limits = g_array_new (FALSE, FALSE, sizeof (CatLimit));
  self->modifiers = g_ptr_array_new ();
  self->categories = g_ptr_array_new ();
  self->children = g_ptr_array_new ();
  merge (self, tree->book, node);
  merge (self, tree->book, link);

  g_ptr_array_add (tree->entries, self);
  if (parent != NULL)
    g_ptr_array_add (parent->children, self);
  return self;
}

static gboolean
add_entry (CatTree *self, CatEntry *parent, xmlNode *node, GError **error)
{
  static const char *const lists[] = { "selectionEntries", "selectionEntryGroups", "entryLinks" };
  xmlNode *link = orbat_xml_is (node, "entryLink") ? node : NULL;
  CatEntry *entry;
  int depth = 0;

  if (self->entries->len >= MAX_ENTRIES || !cat_book_spend (self->book, STEPS_PER_ENTRY))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("It has too many choices: the limit is %d."),
                       MAX_ENTRIES);
  if (link != NULL)
    node = cat_book_find (self->book, cat_get (link, "targetId"));
  if (node == NULL || !g_str_has_prefix ((const char *) node->name, "selectionEntry")) {
    if (parent == NULL)
      return orbat_fail (
        error, ORBAT_ERROR_NOT_FOUND,
        _ ("It links to an entry that is in neither the catalogue nor its system."));
    cat_tree_doubt (self, _ ("Part of “%s” links to an entry that is missing."), parent->name);
    return TRUE;
  }

  if (parent == NULL && orbat_xml_is (node, "selectionEntryGroup"))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("It is a group of choices, not a unit."));

  for (const CatEntry *above = parent; above != NULL; above = above->parent, depth++)
    if (above->node == node)
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” links back to itself."), above->name);
  if (depth > MAX_DEPTH)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("Its choices are nested too deeply: the limit is %d."), MAX_DEPTH);

  entry = entry_new (self, parent, node, link);
  cat_book_spend (self->book, entry->modifiers->len + entry->limits->len + entry->categories->len);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (lists); i++)
    CAT_FOREACH (child, i % 2 ? link : node, lists[i / 2])
      if (!add_entry (self, entry, child, error))
        return FALSE;
  entry->end = self->entries->len;
  return TRUE;
}

/* Most catalogues put the qualities in a group, but some in an entry called "Rating". */
static gboolean
may_hold_qualities (const CatEntry *self)
{
  return self->is_group || (self->parent != NULL && strchr (self->name, ' ') == NULL &&
                            cat_find_word (self->name, RATING_WORDS) != NULL);
}

static void
mark_quality (CatEntry *self)
{
  if (!self->is_group && may_hold_qualities (self->parent) &&
      (strchr (self->name, ' ') == NULL
         ? !self->is_model || cat_entry_get_limit (self->parent, TRUE) == 1
         : cat_find_word (self->parent->name, RATING_WORDS) != NULL &&
             cat_entry_get_limit (self->parent, TRUE) == 1))
    self->quality = cat_find_quality (self->name);
}

/* Whether one member of @group must be taken, and each has qualities of its own. */
static gboolean
is_choice_of_units (const CatEntry *group)
{
  if (!group->is_group || group->children->len < 2 || cat_entry_get_limit (group, FALSE) != 1 ||
      cat_entry_get_limit (group, TRUE) != 1)
    return FALSE;
  for (guint i = 0; i < group->children->len; i++)
    if (cat_entry_find_qualities (group->children->pdata[i]) == NULL)
      return FALSE;
  return TRUE;
}

/* A unit that is rated as a whole, and again in each of its variants, would pay twice. */
static void
overrule_outer_qualities (CatTree *tree, const CatEntry *group)
{
  CatEntry *outer = is_choice_of_units (group) ? cat_entry_find_qualities (group->owner) : NULL;

  if (outer == NULL || cat_entry_holds (group, outer))
    return;
  outer->is_overruled = TRUE;
  for (guint i = 0; i < outer->children->len; i++)
    ((CatEntry *) outer->children->pdata[i])->quality = -1;
  cat_tree_doubt (
    tree,
    _ ("It is rated both as a whole and in each variant; only the variant’s rating is counted."));
}

static gboolean
has_model (const CatTree *tree, const CatEntry *entry)
{
  for (guint i = entry->index + 1; i < entry->end; i++)
    if (((CatEntry *) tree->entries->pdata[i])->is_model)
      return TRUE;
  return FALSE;
}

static gboolean
is_group_of_men (const CatEntry *group)
{
  if (!group->is_group)
    return FALSE;
  if (cat_find_word (group->name, "members|men|soldiers|retinue|attendants"))
    return TRUE;
  for (guint i = 0; i < group->children->len; i++)
    if (((CatEntry *) group->children->pdata[i])->is_model)
      return cat_entry_get_limit (group, TRUE) > 1;
  return FALSE;
}

/* The type "model" is no sure guide: soldiers are often "upgrade", and weapons sometimes "model".
 */
static gboolean
is_man (const CatTree *tree, const CatEntry *entry)
{
  if (entry->is_group || entry->quality >= 0 || cat_entry_find_qualities (entry) != NULL)
    return FALSE;
  for (const CatEntry *above = entry->owner; above != NULL; above = above->owner)
    if (above->is_man)
      return FALSE;
  if (cat_find_word (entry->name, "spotter"))
    return FALSE;
  if (entry->is_model)
    return TRUE;
  if (cat_find_word (entry->name, "add up to|accompanied by"))
    return cat_find_word (entry->name, "men|man") != NULL;
  return !has_model (tree, entry) &&
         (cat_find_word (entry->name, "soldier|soldiers") || is_group_of_men (entry->parent));
}

static gboolean
is_specialist (const CatEntry *self)
{
  int most = cat_entry_get_limit (self, TRUE);
  int squad =
    self->is_man && self->parent->is_group ? cat_entry_get_limit (self->parent, TRUE) : G_MAXINT;

  for (guint i = 0; self->is_man && i < self->parent->children->len; i++) {
    const CatEntry *other = self->parent->children->pdata[i];

    if (other->is_man && most < MIN (cat_entry_get_limit (other, TRUE), squad) / 2 &&
        !cat_find_word (other->name, "with|w/"))
      return TRUE;
  }
  return FALSE;
}

CatTree *
cat_tree_new (CatBook *book, xmlNode *root, GError **error)
{
  g_autoptr (CatTree) self = g_new0 (CatTree, 1);

  self->book = book;
  self->doubts = g_ptr_array_new_with_free_func (g_free);
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  if (!add_entry (self, NULL, root, error))
    return NULL;

  for (guint i = 1; i < self->entries->len; i++)
    mark_quality (self->entries->pdata[i]);
  for (guint i = 1; i < self->entries->len; i++)
    overrule_outer_qualities (self, self->entries->pdata[i]);
  for (guint i = 1; i < self->entries->len; i++) {
    CatEntry *entry = self->entries->pdata[i];

    cat_book_spend (book, entry->parent->children->len);
    entry->is_man = is_man (self, entry);
  }
  for (guint i = 1; i < self->entries->len; i++) {
    CatEntry *entry = self->entries->pdata[i];

    entry->is_specialist = is_specialist (entry);
  }
  return g_steal_pointer (&self);
}

void
cat_tree_free (CatTree *self)
{
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->doubts);
  g_free (self);
}

gboolean
cat_entry_holds (const CatEntry *self, const CatEntry *other)
{
  return other->index >= self->index && other->index < self->end;
}

CatEntry *
cat_entry_find_qualities (const CatEntry *self)
{
  for (guint i = 0; i < self->children->len; i++) {
    const CatEntry *child = self->children->pdata[i];
    CatEntry *found = may_hold_qualities (child) ? cat_entry_find_qualities (child) : NULL;

    if (child->quality >= 0)
      return child->parent;
    if (found != NULL)
      return found;
  }
  return NULL;
}

int
cat_entry_get_limit (const CatEntry *self, gboolean is_max)
{
  int result = is_max ? G_MAXINT : 0;

  for (guint i = 0; i < self->limits->len; i++) {
    const CatLimit *limit = &g_array_index (self->limits, CatLimit, i);

    if (limit->is_max == is_max && limit->value >= 0 && limit->value <= ORBAT_MAX_MEN)
      result = is_max ? MIN (result, (int) limit->value) : MAX (result, (int) limit->value);
  }
  return result;
}
