/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/facts.h"

#include "core/import/catalogue/modifiers.h"
#include "core/import/catalogue/words.h"

#define SOFT_SKIN_DAMAGE 6
#define MAX_RULE_NAME 40
#define STEPS_PER_INFO 10

/* A profile or rule, as one entry has it. */
typedef struct {
  const CatBuild *build;
  const CatEntry *entry;
  const xmlNode *node;
  GPtrArray *modifiers;
} Info;

static gboolean
is_blank (const char *text)
{
  return *text == '\0' || g_str_equal (text, "-") || g_ascii_strcasecmp (text, "n/a") == 0;
}

static char *
dup_name (const Info *info)
{
  return cat_modify_text (info->build, info->entry, info->modifiers, "name",
                          cat_get (info->node, "name"));
}

/* NULL if the profile has no characteristic of that name. */
static char *
dup_figure (const Info *info, const char *words)
{
  CAT_FOREACH (figure, info->node, "characteristics") {
    if (cat_find_word (cat_get (figure, "name"), words)) {
      const char *attribute = *cat_get (figure, "value") != '\0' ? "value" : NULL;
      char *text = cat_modify_text (info->build, info->entry, info->modifiers,
                                    cat_get (figure, "typeId"), cat_get (figure, attribute));

      if (is_blank (text))
        *text = '\0';
      return text;
    }
  }
  return NULL;
}

static char *
dup_text (const Info *info, const char *words)
{
  char *text = dup_figure (info, words);

  return text != NULL ? text : g_strdup ("");
}

static OrbatWeapon *
weapon_new (const Info *info)
{
  OrbatWeapon *weapon = g_new0 (OrbatWeapon, 1);
  char *times;

  weapon->name = dup_name (info);
  weapon->range = dup_text (info, "range");
  weapon->shots = dup_text (info, "shots");
  weapon->penetration = dup_text (info, "pen*");
  weapon->notes = dup_text (info, "special");
  weapon->count = 1;

  times = strstr (weapon->name, " (x");
  if (times != NULL && g_ascii_isdigit (times[3])) {
    weapon->count = cat_first_number (times);
    *times = '\0';
  }
  return weapon;
}

JsonObject *
cat_weapon_to_json (const OrbatWeapon *self, int count)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", self->name);
  json_object_set_string_member (object, "range", self->range);
  json_object_set_string_member (object, "shots", self->shots);
  json_object_set_string_member (object, "penetration", self->penetration);
  json_object_set_string_member (object, "notes", self->notes);
  json_object_set_int_member (object, "count", count);
  return object;
}

/* "Light Machine Gun (LMG)" gives "light machine gun|light machine guns|lmg". */
static char *
dup_weapon_words (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_auto (GStrv) parts = g_strsplit_set (g_strdelimit (lower, "|*", ' '), "()", 3);

  if (parts[0] == NULL || *g_strstrip (parts[0]) == '\0')
    return NULL;
  return g_strconcat (parts[0], "|", parts[0], "s",
                      parts[1] != NULL && strlen (parts[1]) == 3 ? "|" : NULL, parts[1], NULL);
}

OrbatWeapon *
cat_weapon_new_for_text (const CatBuild *build, const char *text)
{
  CatBook *book = build->tree->book;
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Info info = { build, build->tree->entries->pdata[0], NULL, none };
  const char *best = NULL;

  for (guint i = 0; i < book->weapons->len && cat_book_spend (book, 1); i++) {
    const char *name = cat_get (book->weapons->pdata[i], "name");
    g_autofree char *words =
      g_hash_table_add (seen, (char *) name) ? dup_weapon_words (name) : NULL;
    const char *place = words != NULL ? cat_find_word (text, words) : NULL;

    if (place != NULL && (best == NULL || place < best)) {
      best = place;
      info.node = book->weapons->pdata[i];
    }
  }
  return best != NULL ? weapon_new (&info) : NULL;
}

OrbatWeapon *
cat_facts_find_weapon (const CatFacts *self, const char *name)
{
  for (guint i = 0; i < self->weapons->len; i++)
    if (g_ascii_strcasecmp (((OrbatWeapon *) self->weapons->pdata[i])->name, name) == 0)
      return self->weapons->pdata[i];
  return NULL;
}

const OrbatWeapon *
cat_facts_find_surplus (const CatFacts *more, const CatFacts *fewer, const OrbatWeapon *usual)
{
  for (guint i = 0; i < more->weapons->len; i++) {
    const OrbatWeapon *weapon = more->weapons->pdata[i];
    const OrbatWeapon *other = cat_facts_find_weapon (fewer, weapon->name);

    if ((other == NULL || other->count < weapon->count) &&
        (usual == NULL || g_ascii_strcasecmp (usual->name, weapon->name) != 0))
      return weapon;
  }
  return NULL;
}

gboolean
cat_is_carried_besides (const OrbatWeapon *weapon)
{
  return cat_find_word (weapon->name, "panzerfaust*|luftfaust|grenade*|mine*") != NULL;
}

static gboolean
has_rule (const CatFacts *self, const char *words)
{
  for (guint i = 0; i < self->rules->len; i++)
    if (cat_find_word (self->rules->pdata[i], words))
      return TRUE;
  return FALSE;
}

static void
add_rule (CatFacts *self, const char *name)
{
  if (cat_find_word (name, "crew|team") == name && cat_first_number (name) > 0) {
    self->crew = MAX (self->crew, cat_first_number (name));
    if (cat_find_word (name, "team"))
      add_rule (self, "Team Weapon");
    return;
  }
  for (guint i = 0; i < self->rules->len; i++)
    if (g_ascii_strcasecmp (self->rules->pdata[i], name) == 0)
      return;
  if (!is_blank (name) && strlen (name) <= MAX_RULE_NAME && self->rules->len < ORBAT_MAX_ITEMS &&
      g_ascii_strcasecmp (name, "crew") != 0 && !cat_find_word (name, "no special rules"))
    g_ptr_array_add (self->rules, g_strdup (name));
}

/* "4 turret-mounted autocannons" is one entry, which has the profile or wraps what has it. */
static int
count_in_name (const Info *info, const OrbatWeapon *weapon)
{
  const CatEntry *entry = info->entry;

  if (weapon->count != 1 || cat_count_weapons (weapon->name) > 1)
    return 1;
  for (; entry->owner != NULL && !entry->is_group && !entry->is_man; entry = entry->owner) {
    if (info->build->counts[entry->index] != 1)
      break;
    if (cat_count_weapons (entry->name) > 1)
      return cat_count_weapons (entry->name);
    if (entry->owner->children->len > 1)
      break;
  }
  return 1;
}

static void
add_weapon (CatFacts *self, const Info *info)
{
  OrbatWeapon *weapon = weapon_new (info);
  OrbatWeapon *same = cat_facts_find_weapon (self, weapon->name);
  double count =
    weapon->count * count_in_name (info, weapon) * cat_build_get_total (info->build, info->entry);

  weapon->count = (int) MIN (count + (same != NULL ? same->count : 0), ORBAT_MAX_MEN);
  if (same != NULL)
    same->count = weapon->count;
  if (same != NULL || is_blank (weapon->name) || cat_find_word (weapon->name, "unarmed") ||
      self->weapons->len >= ORBAT_MAX_ITEMS)
    orbat_weapon_free (weapon);
  else
    g_ptr_array_add (self->weapons, weapon);
}

static int
read_damage (const char *text)
{
  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_isdigit (*c) && c[strspn (c, "0123456789 ")] == '+')
      return cat_first_number (c);
  return cat_find_word (text, "soft*") ? SOFT_SKIN_DAMAGE : 0;
}

/* NULL if the profile is no vehicle's. A man may have armour too, but no roll to beat. */
static char *
dup_damage (const Info *info)
{
  char *damage = dup_figure (info, "damage");
  g_autofree char *armour = damage == NULL ? dup_figure (info, "armour|armor") : NULL;

  if (armour != NULL && (read_damage (armour) >= SOFT_SKIN_DAMAGE ||
                         cat_find_word (cat_get (info->node, "typeName"), "vehicle*")))
    return g_steal_pointer (&armour);
  return damage;
}

static void
read_vehicle (CatFacts *self, const Info *info, const char *damage)
{
  g_autofree char *type = dup_text (info, "type|mobility");
  g_autofree char *seats = dup_text (info, "transport");
  g_autofree char *tow = dup_text (info, "tow");
  g_autofree char *rules = dup_text (info, "special");
  g_auto (GStrv) names = g_strsplit_set (rules, ",;", -1);

  if (cat_find_word (type, "infantry")) {
    self->crew = MAX (self->crew, 1);
    return;
  }
  self->damage = read_damage (damage) > 0 ? read_damage (damage) : cat_first_number (damage);
  if (cat_find_word (type, "half*|wheeled|tracked"))
    add_rule (self, cat_find_word (type, "half*")     ? "Half-tracked"
                    : cat_find_word (type, "wheeled") ? "Wheeled"
                                                      : "Tracked");
  if (!cat_find_word (seats, "none"))
    self->seats = cat_first_number (seats);
  if (*tow != '\0' && !cat_find_word (tow, "none"))
    add_rule (self, "Tow");
  for (guint i = 0; names[i] != NULL; i++)
    add_rule (self, g_strstrip (names[i]));
}

/* Text such as "1 NCO and 4 men; add up to 5 men", or "7+ (armoured carrier) Transport 3 men". */
static void
read_composition (CatFacts *self, char *text)
{
  const char *seats = cat_find_word (text, "transport");

  self->damage = read_damage (text);
  if (self->damage > 0) {
    self->seats = seats != NULL ? cat_number_before (seats, "men") : 0;
    return;
  }
  text[strcspn (text, ";")] = '\0';
  self->crew = cat_number_before (text, "men|man|crew*");
  if (self->crew == 0 || cat_find_word (text, "and"))
    self->crew += g_ascii_isdigit (*text) ? cat_first_number (text) : 0;
}

static void
read_info (CatFacts *self, const Info *info, gboolean *unarmed)
{
  g_autofree char *name = dup_name (info);
  g_autofree char *range = dup_figure (info, "range");
  g_autofree char *damage = range == NULL ? dup_damage (info) : NULL;
  g_autofree char *composition = range == NULL ? dup_figure (info, "composition") : NULL;
  g_autofree char *crew = dup_text (info, "crew");

  self->crew = MAX (self->crew, cat_first_number (crew));
  if (range != NULL) {
    if (!*unarmed)
      add_weapon (self, info);
  } else if (damage != NULL || composition != NULL) {
    g_autofree char *weapons = dup_text (info, "weapons");

    *unarmed |= cat_find_word (weapons, "none") == weapons;
    if (damage != NULL)
      read_vehicle (self, info, damage);
    else
      read_composition (self, composition);
    g_free (self->title);
    self->title = g_steal_pointer (&name);
  } else if (orbat_xml_is (info->node, "rule") ||
             cat_find_word (cat_get (info->node, "typeName"), "rule*|abilit*")) {
    g_autofree char *description = dup_text (info, "description");

    /* A man's weapon brings rules that are not the whole unit's. */
    if (!cat_find_word (description, "if taken") && !cat_find_word (name, "assault|may"))
      add_rule (self, name);
  }
}

static void
read_entry (CatFacts *self, const CatBuild *build, const CatEntry *entry)
{
  static const char *const lists[] = { "profiles", "rules", "infoLinks" };
  CatBook *book = build->tree->book;
  g_autoptr (GPtrArray) modifiers = g_ptr_array_new ();
  gboolean unarmed = g_ascii_strcasecmp (entry->name, "none") == 0;
  const xmlNode *last = NULL;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (lists); i++) {
    CAT_FOREACH (item, i % 2 ? entry->link : entry->node, lists[i / 2]) {
      xmlNode *target = cat_book_find (book, cat_get (item, "targetId"));
      Info info = { build, entry, orbat_xml_is (item, "infoLink") ? target : item, modifiers };
      g_autofree char *hidden = NULL;

      if (!cat_book_spend (book, STEPS_PER_INFO) || info.node == NULL || info.node == last)
        continue;
      last = info.node;
      g_ptr_array_set_size (modifiers, 0);
      cat_collect_modifiers (target, modifiers);
      cat_collect_modifiers (item, modifiers);
      hidden = cat_modify_text (build, entry, modifiers, "hidden", cat_get (item, "hidden"));
      if (!g_str_equal (hidden, "true"))
        read_info (self, &info, &unarmed);
    }
  }
}

CatFacts *
cat_facts_new (const CatBuild *build)
{
  CatFacts *self = g_new0 (CatFacts, 1);

  self->weapons = g_ptr_array_new_with_free_func (orbat_weapon_free);
  self->rules = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < build->tree->entries->len; i++)
    if (cat_build_get_total (build, build->tree->entries->pdata[i]) > 0)
      read_entry (self, build, build->tree->entries->pdata[i]);

  if (self->seats > 0 && !has_rule (self, "transport"))
    g_ptr_array_add (self->rules, g_strdup_printf ("Transport %d", self->seats));
  return self;
}

void
cat_facts_free (CatFacts *self)
{
  g_ptr_array_unref (self->weapons);
  g_ptr_array_unref (self->rules);
  g_free (self->title);
  g_free (self);
}

OrbatKind
cat_facts_get_kind (const CatFacts *self, const char *name, const char *categories, int men)
{
  gboolean fighting = cat_find_word (categories, "tank|tanks|armour|armoured|recce") != NULL;
  gboolean squad = cat_find_word (name, "squad|section") != NULL;

  if (self->damage > 0 && !(squad && men > 1)) {
    if (cat_find_word (categories, "transport*|tow|tows") || (self->seats > 0 && !fighting))
      return ORBAT_KIND_TRANSPORT;
    return self->damage > SOFT_SKIN_DAMAGE ? ORBAT_KIND_ARMOURED : ORBAT_KIND_SOFT_SKIN;
  }
  if (squad)
    return ORBAT_KIND_SQUAD;
  if (cat_find_word (name, "medic*"))
    return ORBAT_KIND_MEDIC;
  if (cat_find_word (name, "observer*"))
    return ORBAT_KIND_OBSERVER;
  if (cat_find_word (name, "chaplain"))
    return ORBAT_KIND_TEAM;
  if (cat_find_word (name, "officer*|commander|commis*|lieutenant|captain|major") ||
      cat_find_word (categories, "headquarters|hq|officer*|command"))
    return ORBAT_KIND_OFFICER;
  if (cat_find_word (categories, "artillery|anti-tank gun|anti-aircraft gun|aa gun") &&
      !cat_find_word (name, "team"))
    return ORBAT_KIND_ARTILLERY;
  if (cat_find_word (name, "team|mortar|sniper|marksman") || cat_find_word (categories, "support"))
    return ORBAT_KIND_TEAM;
  if (has_rule (self, "gun shield|fixed"))
    return ORBAT_KIND_ARTILLERY;
  if (men == 0 && !cat_find_word (categories, "infantry"))
    return ORBAT_KIND_TEAM;
  return ORBAT_KIND_SQUAD;
}
