/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/variants.h"

#include "core/base/copy-funcs.h"
#include "core/import/catalogue/words.h"

/* Whether @member of a group brings a squad of its own to an @entry that has no other men. */
static gboolean
is_whole_squad (const CatBuild *build, const CatEntry *entry, const CatEntry *member)
{
  const CatEntry *group = member->parent;

  return group->is_group && !member->is_man &&
         cat_build_count_men (build, entry) == cat_build_count_men (build, group) &&
         (cat_build_get_price (build) == 0 ||
          (group->children->len > 1 && cat_entry_get_limit (group, FALSE) == 1 &&
           cat_entry_get_limit (group, TRUE) == 1));
}

/* A group whose members are units in their own right: ranks, calibres, marks or squads. */
static const CatEntry *
find_variants (const CatBuild *build, const CatEntry *entry)
{
  if (cat_entry_find_qualities (entry) != NULL)
    return NULL;

  for (guint i = entry->index + 1; i < entry->end; i++) {
    const CatEntry *inner = build->tree->entries->pdata[i];
    const CatEntry *member = inner;

    while (member->owner != entry)
      member = member->owner;
    if (member->is_group || member->is_overruled || member->parent->is_overruled ||
        (member->parent->is_group ? cat_entry_get_limit (member->parent, TRUE) > 1 &&
                                      cat_build_count_men (build, entry) > 0
                                  : cat_build_get_price (build) > 0))
      continue;
    if (inner->quality >= 0 || (inner->is_man && is_whole_squad (build, entry, member)) ||
        (inner == member && member->parent->is_group &&
         cat_entry_get_limit (member->parent, TRUE) == 1 &&
         cat_entry_get_limit (member, FALSE) == 0 && cat_find_quality (member->name) >= 0))
      return member->parent;
  }
  return NULL;
}

static void read_entry (const CatReader *reader, const CatBuild *build, const CatEntry *entry);

static void
read_group (const CatReader *reader, const CatBuild *build, const CatEntry *group)
{
  g_autoptr (GPtrArray) shared_doubts =
    g_ptr_array_copy (build->tree->doubts, orbat_copy_text, NULL);

  for (guint i = 0; i < group->children->len; i++) {
    const CatEntry *member = group->children->pdata[i];
    g_autoptr (CatBuild) variant = NULL;

    g_ptr_array_set_size (build->tree->doubts, 0);
    g_ptr_array_extend (build->tree->doubts, shared_doubts, orbat_copy_text, NULL);
    if (member->is_group) {
      read_group (reader, build, member);
    } else if (cat_book_spend (build->tree->book, 1)) {
      variant = cat_build_with (build, member, 1);
      read_entry (reader, variant, member);
    }
  }
}

static void
read_entry (const CatReader *reader, const CatBuild *build, const CatEntry *entry)
{
  const CatEntry *variants = find_variants (build, entry);

  if (variants != NULL)
    read_group (reader, build, variants);
  else
    cat_read_unit (reader, build, entry);
}

void
cat_read_variants (const CatReader *reader, CatTree *tree)
{
  g_autoptr (CatBuild) build = cat_build_new (tree);

  read_entry (reader, build, tree->entries->pdata[0]);
}
