/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/rule-set-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/lists/kinds.h"

/* The schema has bounded every number and list, so only what it cannot say is checked here. */

static const char *
read_text (OrbatRuleSet *self, const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);

  return g_string_chunk_insert (self->texts, text);
}

static gboolean
check_id_is_new (const xmlNode *node, GError **error)
{
  g_autofree char *id = orbat_xml_dup_text (node, "id");

  for (xmlNode *other = orbat_xml_first (node->parent, NULL); other != node;
       other = orbat_xml_next (other, NULL)) {
    g_autofree char *other_id = orbat_xml_dup_text (other, "id");

    if (g_str_equal (id, other_id))
      return orbat_xml_fail (node, error, _ ("The id “%s” is already used on line %ld."), id,
                             xmlGetLineNo (other));
  }
  return TRUE;
}

static void
read_figures (OrbatRuleSet *self, const xmlNode *root)
{
  const xmlNode *club = orbat_xml_first (root, "club");
  const xmlNode *qualities = orbat_xml_first (root, "qualities");
  g_auto (GStrv) prices =
    orbat_xml_dup_words (orbat_xml_first (root, "experience"), "skill-prices");
  const struct {
    int *field;
    const xmlNode *parent;
    const char *element;
    const char *attribute;
  } figures[] = {
    { &self->vehicle_survival, root, "vehicles", "survival" },
    { &self->crew_keeps_quality, root, "vehicles", "crew-keeps-quality" },
    { &self->recruit_arrives, root, "recruits", "arrive" },
    { &self->recruits_keep_quality, root, "recruits", "keep-quality" },
    { &self->requisition_rp, root, "requisitions", "rp" },
    { &self->survival_xp, root, "experience", "for-surviving" },
    { &self->quality_xp, root, "experience", "quality-price" },
    { &self->rank_xp, root, "experience", "rank-price" },
    { &self->step_per_man, root, "price-steps", "per-man" },
    { &self->step_percent_on_foot, root, "price-steps", "percent-on-foot" },
    { &self->step_percent_heavy, root, "price-steps", "percent-heavy" },
    { &self->bye_rp, club, "bye", "rp" },
    { &self->bye_territory, club, "bye", "territory" },
    { &self->no_show_rp, club, "no-show", "rp" },
    { &self->no_show_territory, club, "no-show", "territory" },
    { &self->late_supply_per_week, club, "late-joiner", "supply-per-week" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    *figures[i].field = orbat_xml_get_int (orbat_xml_first (figures[i].parent, figures[i].element),
                                           figures[i].attribute);

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    const xmlNode *node = orbat_xml_first (qualities, orbat_quality_to_id (quality));

    self->morale[quality] = orbat_xml_get_int (node, "morale");
    self->damage[quality] = orbat_xml_get_int (node, "damage");
    self->survival[quality] = orbat_xml_get_int (node, "survival");
  }

  for (guint i = 0; prices[i] != NULL; i++) {
    int price = (int) g_ascii_strtoll (prices[i], NULL, 10);

    g_array_append_val (self->skill_xp, price);
  }
}

static gboolean
read_setting (OrbatRuleSet *self, const xmlNode *node, GError **error)
{
  g_autofree char *id = orbat_xml_dup_text (node, "id");
  g_autofree char *value = orbat_xml_dup_text (node, "value");
  OrbatSetting setting;

  if (orbat_setting_from_id (id, &setting, error) &&
      orbat_setting_parse (setting, value, &self->settings[setting], error))
    return TRUE;

  orbat_prefix_line (error, (int) xmlGetLineNo (node));
  return FALSE;
}

static gboolean
read_missions (OrbatRuleSet *self, const xmlNode *list, GError **error)
{
  for (xmlNode *node = orbat_xml_first (list, NULL); node; node = orbat_xml_next (node, NULL)) {
    int roll = orbat_xml_get_int (node, "roll");
    OrbatMission *mission = &self->missions[roll];

    if (*mission->name != '\0')
      return orbat_xml_fail (node, error, _ ("A roll of %d is already the mission “%s”."), roll,
                             mission->name);
    mission->name = read_text (self, node, "name");
    mission->objective = read_text (self, node, NULL);
    /* A campaign from 1.0 holds words that read as if every officer had to die. */
    if (g_str_equal (mission->objective,
                     "Any enemy officer must fall to your troops before the game is over."))
      mission->objective = "Kill at least one enemy officer before the game is over.";
  }

  for (int roll = ORBAT_FIRST_MISSION; roll <= ORBAT_LAST_MISSION; roll++)
    if (*self->missions[roll].name == '\0')
      return orbat_xml_fail (list, error, _ ("There is no mission for a roll of %d."), roll);
  return TRUE;
}

static gboolean
read_deed (OrbatRuleSet *self, const xmlNode *node, GError **error)
{
  OrbatDeed *deed = g_new0 (OrbatDeed, 1);

  deed->id = read_text (self, node, "id");
  deed->name = read_text (self, node, "name");
  deed->description = read_text (self, node, NULL);
  g_ptr_array_add (self->deeds, deed);
  deed->xp = orbat_xml_get_int (node, "xp");
  deed->cap = orbat_xml_get_int (node, "cap");
  deed->kinds = orbat_xml_get_kinds (node);
  return TRUE;
}

static gboolean
read_skill (OrbatRuleSet *self, const xmlNode *node, GError **error)
{
  OrbatSkill *skill = g_new0 (OrbatSkill, 1);

  skill->id = read_text (self, node, "id");
  skill->name = read_text (self, node, "name");
  skill->effect = read_text (self, orbat_xml_first (node, "effect"), NULL);
  skill->needs_trait = read_text (self, node, "needs-trait");
  g_ptr_array_add (self->skills, skill);
  skill->not_nations = g_ptr_array_new_with_free_func (g_free);
  skill->min_damage = orbat_xml_get_int (node, "min-damage");
  skill->survival_bonus = orbat_xml_get_int (node, "survival-bonus");
  skill->kinds = orbat_xml_get_kinds (node);

  for (xmlNode *bar = orbat_xml_first (node, "not-for"); bar; bar = orbat_xml_next (bar, "not-for"))
    g_ptr_array_add (skill->not_nations, orbat_xml_dup_text (bar, "nation"));
  return TRUE;
}

static gboolean
read_table (OrbatRuleSet *self, const xmlNode *node, GError **error)
{
  guint kinds = orbat_xml_get_kinds (node);
  guint faces_seen = 0;
  OrbatSkillTable *table;

  for (OrbatKind kind = 0; kind < ORBAT_N_KINDS; kind++) {
    const OrbatSkillTable *other = orbat_rule_set_get_table (self, kind);

    if (other != NULL && (kinds & (1U << kind)))
      return orbat_xml_fail (node, error, _ ("The kind “%s” already rolls on the table “%s”."),
                             orbat_kind_to_id (kind), other->id);
  }

  table = g_new0 (OrbatSkillTable, 1);
  g_ptr_array_add (self->tables, table);
  for (int i = 0; i < 6; i++)
    table->skills[i] = table->effects[i] = "";
  table->id = read_text (self, node, "id");
  table->kinds = kinds;

  for (xmlNode *face = orbat_xml_first (node, NULL); face; face = orbat_xml_next (face, NULL)) {
    int roll = orbat_xml_get_int (face, "roll");
    const char **skill = &table->skills[roll - 1];

    if (faces_seen & (1U << roll))
      return orbat_xml_fail (face, error, _ ("This table already has a face for a roll of %d."),
                             roll);
    faces_seen |= 1U << roll;

    *skill = read_text (self, face, "skill");
    table->effects[roll - 1] = read_text (self, face, NULL);
    if (**skill != '\0' && orbat_rule_set_find_skill (self, *skill) == NULL)
      return orbat_xml_fail (face, error, _ ("There is no skill with the id “%s”."), *skill);
  }
  return TRUE;
}

static gboolean
check_every_kind_has_a_table (OrbatRuleSet *self, const xmlNode *tables, GError **error)
{
  for (OrbatKind kind = 0; kind < ORBAT_N_KINDS; kind++)
    if (orbat_rule_set_get_table (self, kind) == NULL)
      return orbat_xml_fail (tables, error, _ ("There is no skill table for the kind “%s”."),
                             orbat_kind_to_id (kind));
  return TRUE;
}

static gboolean
read_items (OrbatRuleSet *self, const xmlNode *list,
            gboolean (*read_item) (OrbatRuleSet *, const xmlNode *, GError **), GError **error)
{
  for (xmlNode *node = orbat_xml_first (list, NULL); node; node = orbat_xml_next (node, NULL))
    if (!check_id_is_new (node, error) || !read_item (self, node, error))
      return FALSE;
  return TRUE;
}

OrbatRuleSet *
orbat_rule_set_read (const char *xml, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_xml_load (ORBAT_XML_RULE_SET, xml, error);
  g_autoptr (OrbatRuleSet) self = NULL;
  const xmlNode *root;

  if (document == NULL)
    return NULL;

  root = xmlDocGetRootElement (document);
  self = orbat_rule_set_new ();
  self->xml = g_string_chunk_insert (self->texts, xml);
  self->name = read_text (self, root, "name");
  read_figures (self, root);

  if (!read_items (self, orbat_xml_first (root, "settings"), read_setting, error) ||
      !read_missions (self, orbat_xml_first (root, "missions"), error) ||
      !read_items (self, orbat_xml_first (root, "deeds"), read_deed, error) ||
      !read_items (self, orbat_xml_first (root, "skills"), read_skill, error) ||
      !read_items (self, orbat_xml_first (root, "tables"), read_table, error) ||
      !check_every_kind_has_a_table (self, orbat_xml_first (root, "tables"), error))
    return NULL;
  return g_steal_pointer (&self);
}

const char *
orbat_rule_set_get_built_in (void)
{
  static GBytes *bytes;

  /* A resource's data always ends with a zero byte. */
  if (g_once_init_enter (&bytes))
    g_once_init_leave (
      &bytes, g_resources_lookup_data ("/org/orbat/Orbat/data/rules/escalation.xml", 0, NULL));
  return g_bytes_get_data (bytes, NULL);
}
