/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/service.h"

static const OrbatKey deed_keys[] = {
  ORBAT_NAME_KEY ("name", TRUE),
  ORBAT_TALLY_KEY ("count", TRUE),
  { NULL },
};

const OrbatKey orbat_service_keys[] = {
  ORBAT_NAME_KEY ("campaign", TRUE),
  ORBAT_TALLY_KEY ("battles", TRUE),
  { "deeds", ORBAT_KEY_OBJECTS, .keys = deed_keys },
  { NULL },
};

JsonObject *
orbat_unit_read_service (const OrbatUnit *unit)
{
  static const OrbatKey keys[] = { ORBAT_SERVICE_KEY, { NULL } };
  g_autoptr (JsonObject) kept = *unit->service ? orbat_json_parse (unit->service, -1, NULL) : NULL;

  if (!orbat_json_has (kept, "service") || !orbat_json_check (kept, keys, NULL))
    return NULL;
  return g_steal_pointer (&kept);
}
