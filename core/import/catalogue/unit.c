/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/unit.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/error.h"
#include "core/import/catalogue/modifiers.h"
#include "core/import/catalogue/words.h"

/* Nothing here reads a cost from the file. A unit is built as a player would build it, and each
 * price is that of a build, or the difference between two. */

#define USUAL_TEAM 2
#define USUAL_GUN_CREW 3
#define USUAL_SQUAD 5
#define MOST_EXTRA_MEN 20

gboolean
cat_is_price (double points)
{
  return fabs (points) <= ORBAT_MAX_POINTS && points == floor (points);
}

static void
offer_clear (CatOffer *self)
{
  g_clear_pointer (&self->build, cat_build_free);
  g_clear_pointer (&self->with_man, cat_build_free);
  *self = (CatOffer){ 0 };
}

static void
unit_clear (CatUnit *self)
{
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    offer_clear (&self->offers[quality]);
  g_clear_pointer (&self->facts, cat_facts_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CatUnit, unit_clear)

static gboolean
brings_man (const CatEntry *entry)
{
  for (guint i = 0; !entry->is_group && i < entry->children->len; i++)
    if (((CatEntry *) entry->children->pdata[i])->is_man)
      return entry->quality < 0;
  return entry->is_man;
}

/* The plain man is no specialist; then the cheapest; then the one that can be had most often. */
static gboolean
is_plainer (const CatOffer *self, const CatEntry *man, double price, int room)
{
  if (self->man == NULL)
    return TRUE;
  if (man->is_specialist != self->man->is_specialist)
    return self->man->is_specialist;
  return price < self->man_price || (price == self->man_price && room > self->extra_men);
}

static void
find_plain_man (CatOffer *self, const CatEntry *unit, int quality)
{
  const CatBuild *build = self->build;

  for (guint i = unit->index + 1; i < unit->end; i++) {
    const CatEntry *entry = build->tree->entries->pdata[i];
    g_autoptr (CatBuild) more = NULL;
    double price;
    int room;

    if (!brings_man (entry) || cat_build_get_total (build, entry->owner) == 0 ||
        (cat_find_quality (entry->name) >= 0 && cat_find_quality (entry->name) != quality))
      continue;
    room = MIN (cat_build_get_room (build, entry), MOST_EXTRA_MEN);
    if (room <= 0 || cat_is_hidden (build, entry) ||
        (entry->parent->is_group && cat_is_hidden (build, entry->parent)))
      continue;

    more = cat_build_with (build, entry, build->counts[i] + 1);
    price = cat_build_get_price (more) - self->price;
    if (cat_build_count_men (more, unit) != self->men + 1 || price < 0 || !cat_is_price (price) ||
        !is_plainer (self, entry, price, room))
      continue;

    g_clear_pointer (&self->with_man, cat_build_free);
    self->with_man = g_steal_pointer (&more);
    self->man = entry;
    self->man_price = price;
    self->extra_men = room;
  }
}

/* The plain men may run out before the squad is full, and leave the last places to specialists. */
static int
count_places (const CatOffer *self, int quality)
{
  const CatEntry *group = self->man->parent;
  int room = cat_build_get_room (self->build, group);
  int places = 0;

  if (!group->is_group || !self->man->is_man || room == G_MAXINT)
    return self->extra_men;
  for (guint i = 0; i < group->children->len; i++) {
    const CatEntry *man = group->children->pdata[i];

    if (man == self->man || (man->is_specialist && cat_find_quality (man->name) == quality &&
                             !cat_is_hidden (self->build, man)))
      places += MAX (cat_build_get_room (self->build, man), 0);
  }
  return MIN (places, MIN (room, MOST_EXTRA_MEN));
}

/* A specialist who only makes up the numbers would otherwise give way to the first man added. */
static void
keep_specialists (CatBuild *build)
{
  for (guint i = 0; i < build->tree->entries->len; i++)
    if (((CatEntry *) build->tree->entries->pdata[i])->is_specialist)
      build->picked[i] = build->counts[i];
}

static void
make_offer (CatUnit *self, const CatBuild *build, const CatEntry *choice, int quality)
{
  CatOffer *offer = &self->offers[quality];
  CatTree *tree = build->tree;

  offer->build = cat_build_with (build, choice, 1);
  keep_specialists (offer->build);
  offer->price = cat_build_get_price (offer->build);
  offer->men = cat_build_count_men (offer->build, self->entry);
  find_plain_man (offer, self->entry, quality);

  if (offer->man != NULL && offer->extra_men > 1) {
    g_autoptr (CatBuild) full = cat_build_with (
      offer->build, offer->man, offer->build->counts[offer->man->index] + offer->extra_men);

    if (cat_build_get_price (full) != offer->price + offer->extra_men * offer->man_price)
      cat_tree_doubt (tree, _ ("Its extra men do not all cost the same."));
  }
  if (offer->price == 0 && (offer->price = cat_build_get_group_price (offer->build)) != 0)
    cat_tree_doubt (tree, _ ("Its price is on a group of choices, where list builders ignore it."));
  if (offer->build->guess != NULL)
    cat_tree_doubt (tree, _ ("It has a choice with no default; the cheapest, “%s”, is included."),
                    offer->build->guess->name);
}

/* The choice of qualities may belong to something that the unit must have. */
static const CatEntry *
find_qualities (const CatBuild *build, const CatEntry *unit)
{
  const CatEntry *group = NULL;

  for (guint i = unit->index; group == NULL && i < unit->end; i++)
    if (build->counts[i] > 0)
      group = cat_entry_find_qualities (build->tree->entries->pdata[i]);
  return group;
}

/* A unit with no choice of quality shows it in its men's names or profiles, or in its own name. */
static int
find_fixed_quality (const CatBuild *build, const CatEntry *unit)
{
  for (guint i = unit->index + 1; i <= unit->end; i++) {
    const CatEntry *entry = i < unit->end ? build->tree->entries->pdata[i] : unit;
    int quality = cat_find_quality (entry->name);

    CAT_FOREACH (link, entry->node, "infoLinks")
      if (quality < 0 && cat_is (link, "type", "profile"))
        quality = cat_find_quality (
          cat_get (cat_book_find (build->tree->book, cat_get (link, "targetId")), "name"));
    if (quality >= 0 && build->counts[entry->index] > 0)
      return quality;
  }
  return -1;
}

static void
make_offers (CatUnit *self, const CatBuild *build)
{
  const CatEntry *group = find_qualities (build, self->entry);
  gboolean any = FALSE;

  if (group == NULL) {
    int quality = find_fixed_quality (build, self->entry);

    if (quality < 0)
      cat_tree_doubt (build->tree, _ ("It states no quality, so it is taken to be regular."));
    make_offer (self, build, self->entry, quality < 0 ? ORBAT_REGULAR : quality);
    return;
  }

  /* A unit from another theatre may have every quality hidden in this one. */
  for (int round = 0; round < 2 && !any; round++) {
    for (guint i = 0; i < group->children->len; i++) {
      const CatEntry *choice = group->children->pdata[i];

      if (choice->quality >= 0 && self->offers[choice->quality].build == NULL &&
          (round > 0 || !cat_is_hidden (build, choice))) {
        make_offer (self, build, choice, choice->quality);
        any = TRUE;
      }
    }
  }
}

static gboolean
keep_priced_offers (CatUnit *self, const CatReader *reader, const char *name)
{
  gboolean is_free = cat_find_word (reader->categories, "free") != NULL;
  gboolean dropped = FALSE;

  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    CatOffer *offer = &self->offers[quality];

    if (offer->build == NULL)
      continue;
    if (!cat_is_price (offer->price) || offer->price < (is_free ? 0 : 1)) {
      offer_clear (offer);
      dropped = TRUE;
    } else if (self->usual == NULL || quality == ORBAT_REGULAR) {
      self->usual = offer;
    }
  }
  if (self->usual == NULL)
    cat_skip (&reader->account, name, _ ("It has no price in whole points."));
  else if (dropped)
    cat_warn (&reader->account, name,
              _ ("A quality that has no price in whole points is left out."));
  return self->usual != NULL;
}

/* Whether the men are in a group that has room for more. */
static gboolean
may_grow (const CatUnit *self)
{
  const CatBuild *build = self->usual->build;

  for (guint i = self->entry->index + 1; i < self->entry->end; i++) {
    const CatEntry *man = build->tree->entries->pdata[i];

    if (man->is_man && build->counts[i] > 0 && man->parent->is_group &&
        cat_build_get_room (build, man->parent) > 0 &&
        cat_build_get_room (build, man->parent) != G_MAXINT)
      return TRUE;
  }
  return FALSE;
}

static void
count_men (CatUnit *self, const CatReader *reader, const char *name)
{
  self->men = MAX (self->usual->men, self->facts->crew);
  if (orbat_kind_is_vehicle (self->kind) ||
      (self->men == 0 && (orbat_kind_has_leader (self->kind) || cat_find_word (name, "chaplain"))))
    self->men = 1;
  if (self->men == 0) {
    self->men = self->kind == ORBAT_KIND_SQUAD  ? USUAL_SQUAD
                : self->kind == ORBAT_KIND_TEAM ? USUAL_TEAM
                                                : USUAL_GUN_CREW;
    cat_warn (&reader->account, name,
              _ ("The catalogue does not say how many men it has; %d are assumed."), self->men);
  }

  self->max_men = self->men;
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    const CatOffer *offer = &self->offers[quality];

    if (offer->man != NULL && !orbat_kind_is_vehicle (self->kind))
      self->max_men = MAX (self->max_men, self->men + offer->men - self->usual->men +
                                            count_places (offer, quality));
  }
  if (self->kind == ORBAT_KIND_SQUAD && self->max_men == self->men && may_grow (self))
    cat_warn (&reader->account, name,
              _ ("It may have more men, but no price for one was found. Check its size."));
}

/* The least size may differ between qualities, and a profile prices them all at one size. */
static void
write_prices (const CatUnit *self, JsonObject *profile)
{
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    const CatOffer *offer = &self->offers[quality];
    const char *id = orbat_quality_to_id (quality);

    if (offer->build == NULL)
      continue;
    if (offer->men != self->usual->men && offer->man == NULL)
      cat_tree_doubt (offer->build->tree, _ ("Its size differs with its quality."));
    json_object_set_int_member (
      orbat_json_ensure_object (profile, "price"), id,
      (int) (offer->price + (self->usual->men - offer->men) * offer->man_price));
    if (offer->man != NULL && self->max_men > self->men)
      json_object_set_int_member (orbat_json_ensure_object (profile, "man_price"), id,
                                  (int) offer->man_price);
  }
}

/* The weapon that a further man brings, if compulsory upgrades have given every man of the least
 * squad another in its place; or NULL. */
static const OrbatWeapon *
find_displaced (const CatUnit *self)
{
  const OrbatWeapon *sidearm = self->sidearm;
  const OrbatWeapon *displaced = NULL;
  const OrbatWeapon *brought;
  const OrbatWeapon *same;
  CatFacts *larger;

  if (self->kind != ORBAT_KIND_SQUAD || sidearm == NULL || sidearm->count != self->men ||
      self->usual->with_man == NULL || cat_is_carried_besides (sidearm))
    return NULL;

  larger = cat_facts_new (self->usual->with_man);
  brought = cat_facts_find_surplus (larger, self->facts, NULL);
  same = cat_facts_find_weapon (larger, sidearm->name);
  if (brought != NULL && same != NULL && same->count == sidearm->count)
    displaced = cat_facts_find_weapon (self->facts, brought->name);
  cat_facts_free (larger);
  return displaced;
}

static void
write_weapons (CatUnit *self, const CatReader *reader, const char *name, JsonObject *profile)
{
  GPtrArray *weapons = self->facts->weapons;
  gboolean personal = self->kind == ORBAT_KIND_SQUAD || orbat_kind_has_leader (self->kind);
  const OrbatWeapon *displaced;

  for (guint i = 0; personal && i < weapons->len; i++) {
    const OrbatWeapon *weapon = weapons->pdata[i];

    if ((weapon->count >= self->men - 1 || self->usual->men == 0) &&
        (self->sidearm == NULL || weapon->count > self->sidearm->count))
      self->sidearm = weapon;
  }

  displaced = find_displaced (self);
  if (displaced != NULL)
    cat_warn (
      &reader->account, name,
      ngettext ("Its first %d man must have “%s”. Any others have “%s”, which is not listed.",
                "Its first %d men must have “%s”. Any others have “%s”, which is not listed.",
                self->men),
      self->men, self->sidearm->name, displaced->name);

  for (guint i = 0; i < weapons->len; i++) {
    const OrbatWeapon *weapon = weapons->pdata[i];
    int count = weapon->count;
    gboolean each = weapon == self->sidearm ||
                    (self->men > 1 && count == self->men && self->kind != ORBAT_KIND_ARTILLERY);

    if (weapon != displaced)
      json_array_add_object_element (
        orbat_json_ensure_array (profile, "weapons"),
        cat_weapon_to_json (weapon, each && displaced == NULL ? 0 : count));
  }
}

static void
write_traits (const CatUnit *self, int optional_weapons, JsonObject *profile)
{
  JsonArray *traits = orbat_json_ensure_array (profile, "traits");
  GPtrArray *entries = self->usual->build->tree->entries;
  gboolean pintle = FALSE;
  gboolean penetrating = FALSE;
  int weapons = optional_weapons;

  for (guint i = self->entry->index; i < self->entry->end; i++)
    pintle |= cat_find_word (((CatEntry *) entries->pdata[i])->name, "pintle*") != NULL;
  for (guint i = 0; i < self->facts->weapons->len; i++) {
    const OrbatWeapon *weapon = self->facts->weapons->pdata[i];

    pintle |= cat_find_word (weapon->name, "pintle*") != NULL;
    penetrating |= *weapon->penetration != '\0' && !g_str_equal (weapon->penetration, "0");
    weapons += weapon->count;
  }

  if (pintle)
    json_array_add_string_element (traits, "pintle");
  if (penetrating)
    json_array_add_string_element (traits, "penetrating");
  if (weapons > 1 && self->kind == ORBAT_KIND_TRANSPORT)
    json_array_add_string_element (traits, "two-weapons");
}

/* "Medium Mortar Team" stands alone, but "Ausf. C" needs its "Panzer III". */
static char *
name_variant (const CatUnit *self, const char *family)
{
  const char *own = self->entry->name;
  g_auto (GStrv) words = g_str_tokenize_and_fold (family, NULL, NULL);

  if (self->facts->title != NULL && strstr (self->facts->title, own) != NULL)
    return g_strdup (self->facts->title);
  for (guint i = 0; words[i] != NULL; i++)
    if (strlen (words[i]) > 2 && cat_find_word (own, words[i]))
      return g_strdup (own);
  if (self->kind < ORBAT_KIND_ARTILLERY && cat_find_quality (own) < 0)
    return g_strdup (own);
  return g_strdup_printf ("%s (%s)", family, own);
}

static void
report_doubts (const CatReader *reader, CatTree *tree, const char *name, gboolean of_options)
{
  for (guint i = 0; i < tree->doubts->len; i++)
    cat_warn (&reader->account, name,
              /* Translators: %s is a whole sentence, which says what is doubtful. */
              of_options ? _ ("%s Check its options.") : _ ("%s Check its price."),
              (char *) tree->doubts->pdata[i]);
  g_ptr_array_set_size (tree->doubts, 0);
}

void
cat_read_unit (const CatReader *reader, const CatBuild *build, const CatEntry *entry)
{
  g_auto (CatUnit) self = { entry };
  CatTree *tree = build->tree;
  const CatEntry *root = tree->entries->pdata[0];
  g_autofree char *both = g_strdup_printf ("%s (%s)", root->name, entry->name);
  g_autofree char *name = NULL;
  JsonObject *profile;
  int optional_weapons;

  make_offers (&self, build);
  if (!keep_priced_offers (&self, reader, entry == root ? root->name : both))
    return;

  self.facts = cat_facts_new (self.usual->build);
  self.kind = cat_facts_get_kind (self.facts, both, reader->categories, self.usual->men);
  name = entry == root ? g_strdup (root->name) : name_variant (&self, entry->owner->name);
  if (self.facts->damage == 0 && self.facts->crew == 0 && self.usual->men <= 1 &&
      cat_find_word (reader->categories, "tanks|vehicle*|armoured car*|armour|transport*|tows")) {
    cat_skip (&reader->account, name, _ ("It is a vehicle with no damage value."));
    return;
  }
  count_men (&self, reader, name);

  profile = json_object_new ();
  g_ptr_array_add (reader->profiles, profile);
  json_object_set_string_member (profile, "type", name);
  json_object_set_string_member (profile, "family", root->name);
  json_object_set_string_member (profile, "kind", orbat_kind_to_id (self.kind));
  json_object_set_int_member (profile, "men", self.men);
  json_object_set_int_member (profile, "max_men", self.max_men);
  orbat_json_set_texts (profile, "rules", self.facts->rules);
  write_prices (&self, profile);
  write_weapons (&self, reader, name, profile);
  if (tree->doubts->len > 0)
    json_object_set_boolean_member (profile, "estimate", TRUE);
  report_doubts (reader, tree, name, FALSE);

  optional_weapons = cat_read_options (&self, profile);
  report_doubts (reader, tree, name, TRUE);
  if (self.facts->weapons->len == 0 && optional_weapons == 0 && self.facts->seats == 0 &&
      (self.kind == ORBAT_KIND_ARMOURED || self.kind == ORBAT_KIND_ARTILLERY) &&
      !cat_find_word (name, "ambulance"))
    cat_warn (&reader->account, name, _ ("No weapon was found for it."));
  if (orbat_kind_is_vehicle (self.kind)) {
    json_object_set_int_member (profile, "damage", self.facts->damage);
    write_traits (&self, optional_weapons, profile);
  }
}
