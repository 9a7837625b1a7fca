/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/list.h"

#include <glib/gi18n-lib.h>

#include "core/import/catalogue/notes.h"
#include "core/import/catalogue/words.h"

#define RANK_WORDS "officer|commander|lieutenant|captain|major|colonel"
#define MAX_RANKS 20

static const char *
get_type (JsonObject *profile)
{
  return orbat_json_get_text (profile, "type", "");
}

static CatAccount
get_account (OrbatCatalogue *result, JsonObject *profile)
{
  return (CatAccount){ result, result->units->pdata[orbat_json_get_int (profile, "unit", 0)] };
}

/* At regular, or else at whatever it has. */
static int
get_price (JsonObject *profile)
{
  JsonObject *prices = orbat_json_get_object (profile, "price");

  return orbat_json_get_int (
    prices, "regular",
    orbat_json_get_int (prices, "veteran", orbat_json_get_int (prices, "inexperienced", 0)));
}

static int
compare_prices (gconstpointer a, gconstpointer b)
{
  return get_price (*(JsonObject *const *) a) - get_price (*(JsonObject *const *) b);
}

/* Catalogues sell the ranks apart, but in a campaign an officer rises through them. So each
 * family's lowest rank takes the family's name and every dearer rank, and stands for the rest. */
static void
join_ranks (OrbatCatalogue *result, GPtrArray *profiles)
{
  g_autoptr (GPtrArray) ladder = g_ptr_array_new ();
  g_autoptr (GPtrArray) absorbed = g_ptr_array_new ();
  g_autoptr (GHashTable) families = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < profiles->len && ladder->len < MAX_RANKS; i++)
    if (g_str_equal (orbat_json_get_text (profiles->pdata[i], "kind", ""), "officer") &&
        cat_find_word (orbat_json_get_text (profiles->pdata[i], "family", ""), RANK_WORDS) &&
        !cat_find_word (get_type (profiles->pdata[i]), "political|commis*|intelligence|kempeitai"))
      g_ptr_array_add (ladder, profiles->pdata[i]);
  g_ptr_array_sort (ladder, compare_prices);

  for (guint i = 0; ladder->len > 1 && i < ladder->len; i++) {
    JsonObject *officer = ladder->pdata[i];
    const char *family = orbat_json_get_text (officer, "family", "");
    g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

    if (!g_hash_table_add (families, (char *) family)) {
      g_ptr_array_add (get_account (result, officer).unit->types, g_strdup (family));
      g_ptr_array_add (absorbed, officer);
      continue;
    }
    for (guint j = i; j < ladder->len; j++) {
      JsonObject *rank;

      if (!g_hash_table_add (names, (char *) get_type (ladder->pdata[j]))) {
        CatAccount account = get_account (result, ladder->pdata[j]);

        cat_warn (&account, get_type (ladder->pdata[j]),
                  _ ("The catalogue has this rank twice, and the cheaper is used."));
        continue;
      }
      rank = orbat_json_append_object (officer, "ranks");
      json_object_set_string_member (rank, "name", get_type (ladder->pdata[j]));
      json_object_set_member (rank, "price", json_object_dup_member (ladder->pdata[j], "price"));
      if (orbat_json_get_flag (ladder->pdata[j], "estimate"))
        json_object_set_boolean_member (officer, "estimate", TRUE);
    }
    json_object_set_string_member (officer, "type", family);
    json_object_remove_member (officer, "price");
  }
  for (guint i = 0; i < absorbed->len; i++)
    g_ptr_array_remove (profiles, absorbed->pdata[i]);
}

/* A list has one set of figures for each weapon's name. */
static void
chart_weapon (const CatAccount *account, JsonObject *weapon, const char *type)
{
  static const char *const keys[] = { "range", "shots", "penetration", "notes" };
  const char *name = orbat_json_get_text (weapon, "name", "");
  GPtrArray *chart = account->result->list->weapons;
  OrbatWeapon *known = NULL;
  gboolean differs = FALSE;

  for (guint i = 0; known == NULL && i < chart->len; i++)
    if (g_str_equal (((OrbatWeapon *) chart->pdata[i])->name, name))
      known = chart->pdata[i];
  if (known == NULL) {
    known = g_new0 (OrbatWeapon, 1);
    known->name = g_strdup (name);
    g_ptr_array_add (chart, known);
  }

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    char **figures[] = { &known->range, &known->shots, &known->penetration, &known->notes };
    const char *figure = orbat_json_get_text (weapon, keys[i], "");

    if (*figures[i] == NULL) {
      *figures[i] = g_strdup (figure);
    } else if (!g_str_equal (*figures[i], figure)) {
      differs |= figures[i] != &known->notes;
      json_object_set_string_member (weapon, keys[i], *figures[i]);
    }
  }
  if (differs)
    cat_warn (account, type,
              _ ("The catalogue has two sets of figures for “%s”, and the first is used."), name);
}

static void
chart_weapons (const CatAccount *account, JsonObject *holder, const char *type)
{
  if (orbat_json_has (holder, "weapon"))
    chart_weapon (account, orbat_json_get_object (holder, "weapon"), type);
  for (guint i = 0; i < orbat_json_get_length (holder, "weapons"); i++)
    chart_weapon (account, orbat_json_get_object_item (holder, "weapons", i), type);
  for (guint i = 0; i < orbat_json_get_length (holder, "options"); i++)
    chart_weapons (account, orbat_json_get_object_item (holder, "options", i), type);
}

static char *
fold (const char *name)
{
  g_autofree char *normal = g_utf8_normalize (name, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold (normal, -1);
}

/* Two units of one name are told apart, unless they are the same in every way. */
static void
add_profile (OrbatCatalogue *result, JsonObject *object, GHashTable *by_name)
{
  g_autofree char *name = g_strdup (get_type (object));
  g_autoptr (GError) error = NULL;
  CatAccount account = get_account (result, object);

  json_object_remove_member (object, "family");
  json_object_remove_member (object, "unit");
  json_object_set_string_member (object, "nation", result->list->nation);
  chart_weapons (&account, object, name);

  for (int n = 2;; n++) {
    g_autoptr (OrbatProfile) profile = orbat_profile_from_json (object, &error);
    g_autofree char *key = fold (get_type (object));
    g_autofree char *other_name = NULL;
    const OrbatProfile *twin = g_hash_table_lookup (by_name, key);

    if (profile == NULL) {
      cat_skip (&account, name, "%s", error->message);
      return;
    }
    if (twin == NULL || orbat_profile_equal (twin, profile))
      g_ptr_array_add (account.unit->types, g_strdup (profile->type));
    if (twin == NULL) {
      g_hash_table_insert (by_name, g_steal_pointer (&key), profile);
      g_ptr_array_add (result->list->entries, g_steal_pointer (&profile));
      return;
    }
    if (orbat_profile_equal (twin, profile))
      return;
    other_name = n == 2 && !orbat_json_has (object, "ranks") && get_price (object) == 0
                   ? g_strdup_printf ("%s (free)", name)
                   : g_strdup_printf ("%s (%d)", name, n);
    json_object_set_string_member (object, "type", other_name);
  }
}

/* "BA2 - Armies of the soviet union" gives "Soviet Union". */
static char *
find_nation (const char *title)
{
  const char *of = cat_find_word (title, "armies of|army of");
  char *nation = g_strdup (of != NULL ? strchr (of, ' ') + strlen (" of") : title);
  char *end = strstr (nation, " - ");

  if (end != NULL)
    *end = '\0';
  nation[strcspn (nation, "(:")] = '\0';
  if (g_ascii_strncasecmp (g_strstrip (nation), "the ", strlen ("the ")) == 0)
    memset (nation, ' ', strlen ("the"));
  for (char *c = g_strchug (nation); *c != '\0'; c++)
    if (c == nation || (c[-1] == ' ' && cat_find_word (c, "and|of|the") != c))
      *c = g_ascii_toupper (*c);
  return nation;
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) (*(OrbatProfile *const *) a)->kind - (int) (*(OrbatProfile *const *) b)->kind;
}

void
cat_make_list (const CatBook *book, GPtrArray *profiles, OrbatCatalogue *result)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *title = cat_tidy (cat_get (xmlDocGetRootElement (book->catalogue), "name"));
  g_autofree char *nation = book->system != NULL ? find_nation (title) : g_strdup ("");
  g_autofree char *both = book->system != NULL || *title == '\0'
                            ? g_strdup_printf ("%s (%s)", title, result->system)
                            : g_strdup (title);
  g_autofree char *name = cat_tidy (both);
  g_autofree char *slug = cat_slug (title);
  g_autofree char *id = g_strdup_printf ("%s-%04x", slug, g_str_hash (name) & 0xffff);

  result->list = orbat_army_list_new (id, name, nation);
  join_ranks (result, profiles);

  /* A unit that is paid for keeps its name, and its free twin yields. */
  for (int round = 0; round < 2; round++)
    for (guint i = 0; i < profiles->len; i++)
      if (round ==
          (get_price (profiles->pdata[i]) == 0 && !orbat_json_has (profiles->pdata[i], "ranks")))
        add_profile (result, profiles->pdata[i], by_name);
  g_ptr_array_sort (result->list->entries, compare_kinds);
}
