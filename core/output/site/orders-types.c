/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/lists/names.h"
#include "core/output/site/orders-form.h"
#include "core/rules/offers/offers.h"
#include "core/words/words.h"

/* Options that bear on one another form a set. The rules are asked about every combination within a
 * set, for each number of men, and their answers make a table with a character for each. */
#define MOST_COMBINATIONS 2048
#define ALLOWED '.'
#define REFUSED '-'
#define FIRST_REASON 'A'
#define MOST_REASONS 58
#define ID_LENGTH 10

typedef struct {
  const OrbatOption *option;
  const OrbatOption *root;  /* The option or group of the profile's own that holds it. */
  const OrbatOption *group; /* The one that holds it directly, or NULL. */
  guint set;
  int most; /* For the number of men in hand. */
} Choice;

typedef struct {
  OrbatUnit *unit; /* To try things on. */
  GArray *choices;
  GPtrArray *reasons;
} Fitting;

#define CHOICE(self, i) (&g_array_index ((self)->choices, Choice, i))

static void
add_choices (Fitting *self, const OrbatOption *root, const OrbatOption *group,
             const OrbatOption *option)
{
  Choice choice = { option, root, group, self->choices->len };

  if (option->options->len == 0)
    g_array_append_val (self->choices, choice);
  for (guint i = 0; i < option->options->len; i++)
    add_choices (self, root, option, option->options->pdata[i]);
}

static gboolean
holds_any (const OrbatOption *option, GPtrArray *ids)
{
  gboolean found = g_ptr_array_find_with_equal_func (ids, option->id, g_str_equal, NULL);

  for (guint i = 0; i < option->options->len; i++)
    found |= holds_any (option->options->pdata[i], ids);
  return found;
}

static gboolean
refers_to (const OrbatOption *option, const OrbatOption *other)
{
  gboolean found = holds_any (other, option->requires) || holds_any (other, option->excludes);

  for (guint i = 0; i < option->options->len; i++)
    found |= refers_to (option->options->pdata[i], other);
  return found;
}

static gboolean
bears_on (const Choice *a, const Choice *b)
{
  return a->root == b->root || refers_to (a->root, b->root) ||
         (*a->option->replaces && orbat_same_name (a->option->replaces, b->option->replaces));
}

static void
find_sets (Fitting *self)
{
  for (guint i = 0; i < self->choices->len; i++) {
    for (guint j = 0; j < self->choices->len; j++) {
      guint old = CHOICE (self, j)->set;

      if (old == CHOICE (self, i)->set || !bears_on (CHOICE (self, i), CHOICE (self, j)))
        continue;
      for (guint k = 0; k < self->choices->len; k++)
        if (CHOICE (self, k)->set == old)
          CHOICE (self, k)->set = CHOICE (self, i)->set;
    }
  }
}

/* The most that adds to the price. Orders cannot name the second of two options with one name. */
static int
find_most (Fitting *self, guint index)
{
  const OrbatOption *option = CHOICE (self, index)->option;
  OrbatEquipment line = { .count = option->each ? 1 : option->max ? option->max : ORBAT_MAX_MEN };

  for (guint i = 0; i < index; i++)
    if (orbat_same_name (CHOICE (self, i)->option->name, option->name))
      return 0;
  return orbat_unit_count_equipment (self->unit, &line);
}

/* Lowers the largest counts until the set's table is small enough, and gives its size. */
static int
trim_set (GPtrArray *set)
{
  for (;;) {
    Choice *largest = set->pdata[0];
    int size = 1;

    for (guint i = 0; i < set->len; i++) {
      Choice *choice = set->pdata[i];

      size = MIN (size * (choice->most + 1), MOST_COMBINATIONS + 1);
      largest = choice->most >= largest->most ? choice : largest;
    }
    if (size <= MOST_COMBINATIONS)
      return size;
    largest->most--;
  }
}

/* Equips the unit with combination @index. Gives whether a player could come to it in one step: it
 * is empty, or has one thing more than a combination that @table allows. */
static gboolean
equip (OrbatUnit *unit, GPtrArray *set, int index, const char *table)
{
  gboolean near = index == 0;
  int stride = 1;

  g_ptr_array_set_size (unit->equipment, 0);
  for (guint i = 0; i < set->len; i++) {
    const Choice *choice = set->pdata[i];
    int count = index / stride % (choice->most + 1);

    if (count > 0) {
      g_ptr_array_add (unit->equipment, orbat_option_to_equipment (
                                          choice->option, choice->option->each ? 0 : count));
      near |= table[index - stride] == ALLOWED;
    }
    stride *= choice->most + 1;
  }
  return near;
}

static char
judge (Fitting *self, GPtrArray *roots, gboolean near)
{
  g_autoptr (GError) error = NULL;
  guint reason = self->reasons->len;

  if (orbat_offers_check_options (self->unit, roots, &error))
    return ALLOWED;
  if (!g_ptr_array_find_with_equal_func (self->reasons, error->message, g_str_equal, &reason)) {
    if (!near || self->reasons->len == MOST_REASONS)
      return REFUSED;
    g_ptr_array_add (self->reasons, g_strdup (error->message));
  }
  return (char) (FIRST_REASON + reason);
}

static char *
make_table (Fitting *self, guint id)
{
  g_autoptr (GPtrArray) set = g_ptr_array_new ();
  g_autoptr (GPtrArray) roots = g_ptr_array_new ();
  char *table;
  int size;

  for (guint i = 0; i < self->choices->len; i++) {
    Choice *choice = CHOICE (self, i);

    if (choice->set != id)
      continue;
    choice->most = find_most (self, i);
    g_ptr_array_add (set, choice);
    if (!g_ptr_array_find (roots, choice->root, NULL))
      g_ptr_array_add (roots, (gpointer) choice->root);
  }

  size = set->len > 0 ? trim_set (set) : 0;
  table = g_malloc0 (size + 1);
  for (int index = 0; index < size; index++)
    table[index] = judge (self, roots, equip (self->unit, set, index, table));
  g_ptr_array_set_size (self->unit->equipment, 0);
  return table;
}

static void
add_size (Fitting *self, JsonObject *size)
{
  JsonArray *tables = orbat_json_ensure_array (size, "tables");
  JsonArray *prices = orbat_json_ensure_array (size, "prices");

  for (guint i = 0; i < self->choices->len; i++) {
    g_autofree char *table = make_table (self, i);

    json_array_add_string_element (tables, table);
  }
  for (guint i = 0; i < self->choices->len; i++) {
    const OrbatOption *option = CHOICE (self, i)->option;
    JsonArray *row = json_array_new ();

    for (int count = 0; count <= CHOICE (self, i)->most; count++) {
      OrbatEquipment line = { .count = count && option->each ? ORBAT_EACH : count };

      json_array_add_int_element (row, (gint64) option->points *
                                         orbat_unit_count_equipment (self->unit, &line));
    }
    json_array_add_array_element (prices, row);
  }
}

static void
add_option (JsonObject *type, const Choice *choice, const OrbatUnit *fresh)
{
  const OrbatOption *option = choice->option;
  const OrbatOption *rival =
    *option->no_more_than ? orbat_profile_find_option (fresh->profile, option->no_more_than) : NULL;
  JsonObject *item = orbat_json_append_object (type, "options");

  json_object_set_string_member (item, "id", option->id);
  json_object_set_string_member (item, "name", orbat_translate (option->name));
  json_object_set_int_member (item, "set", choice->set);
  json_object_set_int_member (item, "start", orbat_unit_count_option (fresh, option));
  if (option->each)
    json_object_set_boolean_member (item, "each", TRUE);
  if (choice->group != NULL && choice->group->max == 1)
    json_object_set_string_member (item, "oneOf", choice->group->id);
  if (rival != NULL) {
    g_autofree char *reason =
      g_strdup_printf (_ ("%s: a force needs one %s for each that it has."),
                       orbat_translate (option->name), orbat_translate (rival->name));

    json_object_set_string_member (item, "rival", rival->id);
    json_object_set_string_member (item, "outnumbered", reason);
  }
}

/* Adds the unit's rank and quality as a way to start. Only what differs from the usual is said. */
static void
add_start (JsonObject *type, OrbatUnit *unit, gboolean usual)
{
  const char *rank = orbat_unit_get_rank_name (unit);
  const char *quality = orbat_quality_get_name (unit->quality);
  g_autofree char *title = orbat_join_details (rank ? orbat_translate (rank) : "", quality, NULL);
  JsonObject *start = orbat_json_append_object (type, "starts");
  JsonArray *says = orbat_json_ensure_array (start, "says");

  json_object_set_string_member (start, "title", title);
  if (unit->rank > 0)
    json_array_add_string_element (says, orbat_translate (rank));
  if (!usual)
    json_array_add_string_element (says, quality);
  for (unit->men = unit->profile->men; unit->men <= unit->profile->max_men; unit->men++)
    json_array_add_int_element (orbat_json_ensure_array (start, "costs"),
                                orbat_unit_get_cost (unit));
}

static void
add_starts (JsonObject *type, const OrbatCampaign *campaign, OrbatUnit *unit)
{
  const OrbatProfile *profile = unit->profile;

  orbat_json_ensure_array (type, "starts");
  for (unit->rank = 0; unit->rank < (int) profile->ranks->len; unit->rank++) {
    OrbatQuality usual = orbat_campaign_get_start_quality (campaign, profile, unit->rank);

    for (int i = 0; i < ORBAT_N_QUALITIES; i++) {
      unit->quality = (usual + i) % ORBAT_N_QUALITIES;
      if (orbat_campaign_may_start_at (campaign, profile, unit->rank, unit->quality) &&
          orbat_profile_get_price (profile, unit->rank, unit->quality) != ORBAT_NO_PRICE)
        add_start (type, unit, i == 0);
    }
  }
  unit->rank = 0;
}

static OrbatTypeFigures *
make_figures (const OrbatCampaign *campaign, const OrbatProfile *profile)
{
  g_autoptr (JsonObject) type = json_object_new ();
  g_autoptr (OrbatUnit) fresh = orbat_unit_new (profile);
  g_autoptr (OrbatUnit) unit = orbat_unit_new (profile);
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_autoptr (GPtrArray) reasons = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) aliases = orbat_names_list (profile);
  OrbatTypeFigures *figures = g_new0 (OrbatTypeFigures, 1);
  Fitting fitting = { unit, choices, reasons };

  fresh->men = profile->men;
  fresh->quality = orbat_campaign_get_start_quality (campaign, profile, 0);
  orbat_equipment_list_complete (fresh->equipment, profile);
  json_object_set_string_member (type, "name", orbat_translate (profile->type));
  orbat_json_set_texts (type, "aliases", aliases);
  json_object_set_string_member (type, "kind", orbat_kind_get_heading (profile->kind));
  json_object_set_int_member (type, "symbol", profile->kind);
  json_object_set_int_member (type, "men", profile->men);
  json_object_set_boolean_member (type, "estimate", profile->estimate);
  add_starts (type, campaign, unit);

  for (guint i = 0; i < profile->options->len; i++)
    add_choices (&fitting, profile->options->pdata[i], NULL, profile->options->pdata[i]);
  find_sets (&fitting);
  orbat_json_ensure_array (type, "options");
  for (guint i = 0; i < choices->len; i++)
    add_option (type, CHOICE (&fitting, i), fresh);
  orbat_json_ensure_array (type, "sizes");
  for (unit->men = 1; choices->len > 0 && unit->men <= profile->max_men; unit->men++)
    add_size (&fitting, orbat_json_append_object (type, "sizes"));
  orbat_json_set_texts (type, "reasons", reasons);

  figures->profile = orbat_profile_ref (profile);
  figures->json = orbat_json_print (type, FALSE);
  figures->id = g_compute_checksum_for_string (G_CHECKSUM_MD5, figures->json, -1);
  figures->id[ID_LENGTH] = '\0';
  figures->price = orbat_profile_get_price (profile, 0, fresh->quality) == ORBAT_NO_PRICE
                     ? ORBAT_NO_PRICE
                     : orbat_unit_get_cost (fresh);
  return figures;
}

static void
free_figures (gpointer data)
{
  OrbatTypeFigures *figures = data;

  orbat_profile_unref (figures->profile);
  g_free (figures->id);
  g_free (figures->json);
  g_free (figures);
}

GPtrArray *
orbat_type_figures_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_figures);
}

const OrbatTypeFigures *
orbat_site_get_type_figures (OrbatSite *self, const OrbatProfile *profile)
{
  for (guint i = 0; i < self->types->len; i++) {
    const OrbatTypeFigures *figures = self->types->pdata[i];

    if (orbat_profile_equal (figures->profile, profile))
      return figures;
  }
  g_ptr_array_add (self->types, make_figures (self->campaign, profile));
  return self->types->pdata[self->types->len - 1];
}
