/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/stock-scenarios.h"

#include "core/base/xml.h"

static char *
join_paragraphs (const xmlNode *part)
{
  GString *text = g_string_new (NULL);

  ORBAT_XML_FOREACH (node, part, "p") {
    g_autofree char *paragraph = orbat_xml_dup_text (node, NULL);

    g_string_append_printf (text, "%s%s", text->len ? "\n\n" : "", paragraph);
  }
  return g_string_free (text, FALSE);
}

static OrbatScenario *
read_scenario (const xmlNode *node)
{
  g_autofree char *name = orbat_xml_dup_text (node, "title");
  g_autofree char *add_ons = orbat_xml_dup_text (node, "add-ons");
  OrbatScenario *scenario = orbat_scenario_new ();

  orbat_set_text (&scenario->name, name);
  orbat_set_text (&scenario->add_ons, add_ons);
  for (int i = 0; i < ORBAT_N_SCENARIO_PARTS; i++) {
    g_free (scenario->parts[i]);
    scenario->parts[i] = join_paragraphs (orbat_xml_first (node, orbat_scenario_part_to_id (i)));
  }
  return scenario;
}

static GPtrArray *
read_scenarios (void)
{
  g_autoptr (GBytes) bytes =
    g_resources_lookup_data ("/org/orbat/Orbat/data/rules/scenarios.xml", 0, NULL);
  g_autoptr (xmlDoc) document = orbat_xml_parse (g_bytes_get_data (bytes, NULL), NULL);
  GPtrArray *scenarios = orbat_scenario_list_new ();

  ORBAT_XML_FOREACH (node, xmlDocGetRootElement (document), "scenario")
    g_ptr_array_add (scenarios, read_scenario (node));
  return scenarios;
}

GPtrArray *
orbat_stock_scenarios_get (void)
{
  static GPtrArray *scenarios;

  if (g_once_init_enter (&scenarios))
    g_once_init_leave (&scenarios, read_scenarios ());
  return scenarios;
}

const OrbatScenario *
orbat_stock_scenarios_resolve (const OrbatCampaign *campaign, const char *name)
{
  const OrbatScenario *own = orbat_scenario_list_find (campaign->scenarios, name);

  return own ? own : orbat_scenario_list_find (orbat_stock_scenarios_get (), name);
}
