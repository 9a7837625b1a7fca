/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/unit.h"

#include <glib/gi18n-lib.h>

#include "core/import/catalogue/modifiers.h"
#include "core/import/catalogue/words.h"

/* An option is whatever can be added to a build; the two builds' difference says what it does. */

typedef struct {
  const CatUnit *unit;
  const CatOffer *offer;
  JsonObject *profile;
  GHashTable *options; /* From an id to its JsonObject. */
  GHashTable *seen;    /* The ids that this offer has given so far. */
  int added_weapons;
} Reader;

/* The build that options are measured against. */
typedef struct {
  const CatBuild *build;
  const CatFacts *facts;
  const char *needs; /* The id of the option that it includes, or NULL. */
} Base;

/* What one entry adds. */
typedef struct {
  const CatEntry *entry;
  int compulsory; /* How many the unit has already. */
  CatBuild *build;
  CatFacts *facts;
  double points;
  int men;
  gboolean each;
} Change;

static void
change_clear (Change *self)
{
  g_clear_pointer (&self->build, cat_build_free);
  g_clear_pointer (&self->facts, cat_facts_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static void read_options (Reader *self, const Base *base, const CatEntry *holder);

/* The price of @build, less that of its men. */
static double
get_gear_price (const Reader *self, const CatBuild *build)
{
  return cat_build_get_price (build) -
         cat_build_count_men (build, self->unit->entry) * self->offer->man_price;
}

/* What every man takes grows dearer by one share when a man joins. */
static void
measure (const Reader *self, const Base *base, Change *change)
{
  const CatOffer *offer = self->offer;
  const CatEntry *entry = change->entry;
  double copies = cat_build_get_total (base->build, entry->owner);

  change->build = cat_build_with (base->build, entry, change->compulsory + 1);
  change->men = cat_build_count_men (change->build, self->unit->entry) -
                cat_build_count_men (base->build, self->unit->entry);
  change->points =
    (get_gear_price (self, change->build) - get_gear_price (self, base->build)) / copies;

  if (offer->man != NULL && base->needs == NULL && !entry->is_man && !entry->owner->is_man &&
      change->points != 0) {
    g_autoptr (CatBuild) larger =
      cat_build_with (change->build, offer->man, change->build->counts[offer->man->index] + 1);
    double share = get_gear_price (self, larger) - get_gear_price (self, change->build);

    change->each = share != 0;
    if (change->each && share * self->unit->men != change->points &&
        share * offer->men != change->points)
      cat_tree_doubt (larger->tree, _ ("“%s” is not simply priced by the man."), entry->name);
    if (change->each)
      change->points = share;
  }
  if (!change->each && cat_find_word (entry->name, "per figure|per man|per model"))
    change->each = change->points == entry->cost && cat_entry_get_limit (entry, TRUE) > 1;
}

/* Some catalogues only describe an option: "Replace the rifle with a pistol", "Add an MMG". */
static OrbatWeapon *
guess_weapon (const Change *change)
{
  const char *name = change->entry->name;
  const char *verb = cat_find_word (name, "replace*|add|have");
  const char *rest = verb != NULL && cat_find_word (verb, "replace*") == verb
                       ? cat_find_word (verb, "with|for")
                       : verb;

  return rest != NULL && !cat_find_word (name, "tow*|capacity|shield")
           ? cat_weapon_new_for_text (change->build, rest)
           : NULL;
}

static const OrbatWeapon *
guess_replaced (const Base *base, const Change *change)
{
  const char *verb = cat_find_word (change->entry->name, "replace*");
  OrbatWeapon *named = verb != NULL ? cat_weapon_new_for_text (change->build, verb) : NULL;
  const OrbatWeapon *carried = named ? cat_facts_find_weapon (base->facts, named->name) : NULL;

  g_clear_pointer (&named, orbat_weapon_free);
  return carried;
}

/* How many more of @weapon @more has than @fewer. */
static int
count_surplus (const CatFacts *more, const CatFacts *fewer, const OrbatWeapon *weapon)
{
  const OrbatWeapon *had = cat_facts_find_weapon (fewer, weapon->name);
  const OrbatWeapon *has = cat_facts_find_weapon (more, weapon->name);

  return (has != NULL ? has->count : 0) - (had != NULL ? had->count : 0);
}

/* An option adds one sort of weapon, and displaces as many of one other. A vehicle's or a gun's may
 * do more than that. Returns how many it adds. */
static int
count_mounted (const Base *base, const Change *change, const OrbatWeapon *gained,
               const OrbatWeapon *lost)
{
  int added = gained != NULL ? count_surplus (change->facts, base->facts, gained) : 0;
  int removed = lost != NULL ? count_surplus (base->facts, change->facts, lost) : 0;

  if (cat_facts_find_surplus (change->facts, base->facts, gained) != NULL ||
      cat_facts_find_surplus (base->facts, change->facts, lost) != NULL ||
      (lost != NULL && change->facts->weapons->len == 0) ||
      (lost != NULL && removed != MAX (added, 1) && (removed > added || lost->count > removed)))
    cat_tree_doubt (change->build->tree, _ ("“%s” changes more weapons than Orbat can show."),
                    change->entry->name);
  return added;
}

static void
write_weapon (Reader *self, const Base *base, const Change *change, JsonObject *option)
{
  const CatUnit *unit = self->unit;
  const OrbatWeapon *usual = change->compulsory > 0 ? NULL : unit->sidearm;
  const OrbatWeapon *gained = cat_facts_find_surplus (change->facts, base->facts, usual);
  const OrbatWeapon *lost = cat_facts_find_surplus (base->facts, change->facts, NULL);
  OrbatWeapon *described = gained == NULL && lost == NULL ? guess_weapon (change) : NULL;
  gboolean mounted = unit->kind == ORBAT_KIND_ARTILLERY || orbat_kind_is_vehicle (unit->kind);
  int count = mounted ? count_mounted (base, change, gained, lost) : 1;

  /* A variant that only goes without one weapon. One that seems to lose more is ill described. */
  if (mounted && gained == NULL && lost != NULL && change->facts->weapons->len > 0 &&
      cat_facts_find_surplus (base->facts, change->facts, lost) == NULL &&
      cat_facts_find_weapon (unit->facts, lost->name) != NULL)
    json_object_set_string_member (option, "replaces", lost->name);
  if (described != NULL) {
    gained = described;
    lost = guess_replaced (base, change);
  }
  if (gained != NULL && cat_entry_find_qualities (change->entry) == NULL) {
    if (lost == NULL && !cat_is_carried_besides (gained))
      lost = unit->sidearm != NULL && g_str_equal (gained->name, unit->sidearm->name)
               ? NULL
               : unit->sidearm;
    json_object_set_object_member (option, "weapon",
                                   cat_weapon_to_json (gained, count > 1 ? count : 0));
    if (lost != NULL && cat_facts_find_weapon (unit->facts, lost->name) != NULL)
      json_object_set_string_member (option, "replaces", lost->name);
    if (unit->kind == ORBAT_KIND_SQUAD &&
        cat_find_word (gained->name, "lmg|light machine*|flame*|light mortar|anti-tank rifle"))
      json_object_set_boolean_member (option, "loader", TRUE);
    self->added_weapons += lost == NULL;
  }
  g_clear_pointer (&described, orbat_weapon_free);
}

/* "Veteran Soldier with SMG" is an SMG, and "MMG (Rear Arc)(15pts)" need not repeat its price. */
static char *
name_option (const CatEntry *entry)
{
  const char *with = entry->is_man ? cat_find_word (entry->name, "with|w/") : NULL;
  char *name = g_strdup (with != NULL && strchr (with, ' ') ? strchr (with, ' ') + 1 : entry->name);
  char *price = strrchr (name, '(');

  if (price != NULL && price > name && strlen (price) <= strlen ("(+100 pts)") &&
      cat_find_word (price, "pts|pt"))
    *price = '\0';
  *name = g_ascii_toupper (*name);
  return g_strstrip (name);
}

/* 0 is no limit. */
static int
get_most (const Reader *self, const Change *change)
{
  const CatEntry *entry = change->entry;
  int most = cat_get_limit (change->build, entry, TRUE);

  for (const CatEntry *group = entry->parent; group != entry->owner; group = group->parent)
    most = MIN (most, cat_get_limit (change->build, group, TRUE));
  if (most == G_MAXINT)
    most = entry->is_man ? self->unit->max_men : 1;
  most -= change->compulsory;
  if (entry->owner == self->offer->man)
    return self->unit->max_men;
  return (int) MIN (most * cat_build_get_total (change->build, entry->owner), ORBAT_MAX_MEN);
}

/* Options of which only one may be taken share a group; the men's own weapons do not. */
static JsonObject *
get_holder (Reader *self, const Change *change)
{
  const CatEntry *group = change->entry->parent;
  g_autofree char *slug = NULL;
  g_autofree char *id = NULL;
  JsonObject *holder;

  if (!group->is_group || group->owner == NULL || group->owner->is_man || *group->name == '\0' ||
      group->children->len < 2 + (guint) cat_entry_get_limit (group, FALSE) ||
      cat_get_limit (change->build, group, TRUE) != 1 ||
      (orbat_kind_has_leader (self->unit->kind) && cat_find_word (group->name, "weapon*")))
    return self->profile;

  slug = cat_slug (group->name);
  id = g_strconcat ("group-", slug, NULL);
  holder = g_hash_table_lookup (self->options, id);
  if (holder == NULL) {
    holder = orbat_json_append_object (self->profile, "options");
    json_object_set_string_member (holder, "id", id);
    json_object_set_string_member (holder, "name", group->name);
    json_object_set_int_member (holder, "max", 1);
    g_hash_table_insert (self->options, g_steal_pointer (&id), holder);
  }
  return holder;
}

/* Several men, or several qualities, may offer the same thing. */
static void
merge_option (Reader *self, JsonObject *option, const Change *change, gboolean same_offer)
{
  int most = get_most (self, change);
  int before = orbat_json_get_int (option, "max", 0);

  if (before > 0)
    json_object_set_int_member (option, "max",
                                same_offer ? MIN (before + most, MAX (self->unit->max_men, 2))
                                           : MAX (before, most));
  if (orbat_json_get_int (option, "points", 0) != change->points) {
    json_object_set_boolean_member (option, "estimate", TRUE);
    cat_tree_doubt (change->build->tree, _ ("The price of “%s” varies, and %d is used."),
                    orbat_json_get_text (option, "name", ""),
                    orbat_json_get_int (option, "points", 0));
  }
}

static void
add_option (Reader *self, const Base *base, Change *change)
{
  const CatEntry *entry = change->entry;
  g_autofree char *name = name_option (entry);
  g_autofree char *slug = cat_slug (name);
  g_autofree char *id = g_strdup (slug);
  JsonObject *option;
  int most = get_most (self, change);

  /* Long names may begin alike. */
  for (int n = 2; (option = g_hash_table_lookup (self->options, id)) != NULL &&
                  g_ascii_strcasecmp (orbat_json_get_text (option, "name", ""), name) != 0;
       n++) {
    g_free (id);
    id = g_strdup_printf ("%s-%d", slug, n);
  }
  if (most <= 0 || *name == '\0')
    return;
  if (g_hash_table_size (self->options) >= ORBAT_MAX_ITEMS) {
    cat_tree_doubt (change->build->tree,
                    _ ("It has more than %d options, and the rest are left out."), ORBAT_MAX_ITEMS);
    return;
  }
  if (option != NULL) {
    merge_option (self, option, change, !g_hash_table_add (self->seen, g_strdup (id)));
    return;
  }

  change->facts = cat_facts_new (change->build);
  if (entry->is_man && change->points == 0 &&
      cat_facts_find_surplus (change->facts, base->facts, self->unit->sidearm) == NULL)
    return;

  option = orbat_json_append_object (get_holder (self, change), "options");
  g_hash_table_insert (self->options, g_strdup (id), option);
  g_hash_table_add (self->seen, g_strdup (id));
  json_object_set_string_member (option, "id", id);
  json_object_set_string_member (option, "name", name);
  json_object_set_int_member (option, "points", (int) change->points);
  write_weapon (self, base, change, option);
  if (orbat_kind_has_leader (self->unit->kind) && orbat_json_has (option, "replaces") &&
      cat_facts_find_surplus (base->facts, change->facts, NULL) != NULL)
    most = self->unit->max_men;
  if (change->each)
    json_object_set_boolean_member (option, "each", TRUE);
  else
    json_object_set_int_member (option, "max", most);
  if (base->needs != NULL)
    json_array_add_string_element (orbat_json_ensure_array (option, "requires"), base->needs);

  if (!entry->is_man && change->men == 0 && cat_entry_find_qualities (entry) == NULL &&
      !orbat_json_get_flag (option, "loader"))
    read_options (self, &(Base){ change->build, change->facts, id }, entry);
}

static void
read_option (Reader *self, const Base *base, const CatEntry *entry)
{
  g_auto (Change) change = { entry, base->build->counts[entry->index] };
  int quality = entry->is_man ? cat_find_quality (entry->name) : -1;

  if (entry->quality >= 0 || entry == self->offer->man ||
      (quality >= 0 && &self->unit->offers[quality] != self->offer))
    return;

  measure (self, base, &change);
  if (cat_is_price (change.points))
    add_option (self, base, &change);
  else
    cat_tree_doubt (base->build->tree, _ ("“%s” has no price in whole points, and is left out."),
                    entry->name);
}

/* Whether the unit must have some of an upgrade, and may buy more. */
static gboolean
may_have_more (const Reader *self, const Base *base, const CatEntry *entry)
{
  return base->needs == NULL && !entry->is_group && !entry->is_man && entry->quality < 0 &&
         !entry->owner->is_man && entry != self->offer->man && entry->modifiers->len == 0 &&
         base->build->counts[entry->index] > 0 && cat_entry_get_limit (entry, FALSE) > 0 &&
         cat_entry_get_limit (entry, TRUE) != G_MAXINT &&
         cat_build_get_room (base->build, entry) > 0;
}

static void
read_options (Reader *self, const Base *base, const CatEntry *holder)
{
  const CatEntry *unit = self->unit->entry;

  for (guint i = 0; i < holder->children->len; i++) {
    const CatEntry *child = holder->children->pdata[i];
    gboolean on_the_way = cat_entry_holds (child, unit);

    if (!cat_book_spend (base->build->tree->book, 1))
      return;
    if (!on_the_way && holder->is_group && holder != unit && cat_entry_holds (holder, unit))
      continue;
    if (!on_the_way && may_have_more (self, base, child))
      read_option (self, base, child);
    if (on_the_way || base->build->counts[child->index] > 0)
      read_options (self, base, child);
    else if (cat_is_hidden (base->build, child))
      continue;
    else if (child->is_group)
      read_options (self, base, child);
    else
      read_option (self, base, child);
  }
}

int
cat_read_options (const CatUnit *unit, JsonObject *profile)
{
  g_autoptr (GHashTable) options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const CatEntry *root = unit->usual->build->tree->entries->pdata[0];
  Reader self = { unit, unit->usual, profile, options, seen };

  read_options (&self, &(Base){ unit->usual->build, unit->facts }, root);
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autoptr (CatFacts) facts = NULL;

    self.offer = &unit->offers[quality];
    if (self.offer->build == NULL || self.offer == unit->usual)
      continue;
    facts = cat_facts_new (self.offer->build);
    g_hash_table_remove_all (seen);
    read_options (&self, &(Base){ self.offer->build, facts }, root);
  }
  return self.added_weapons;
}
