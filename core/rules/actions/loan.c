/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/loan.h"
#include "core/rules/actions/equipment.h"
#include "core/rules/actions/muster.h"

const OrbatKey orbat_borrowed_keys[] = {
  ORBAT_NAME_KEY ("name", TRUE),
  ORBAT_POINTS_KEY ("points"),
  { "free", ORBAT_KEY_FLAG },
  { "profile", ORBAT_KEY_OBJECT },
  ORBAT_NAME_KEY ("list", FALSE),
  ORBAT_NAME_KEY ("type", FALSE),
  ORBAT_NAME_KEY ("quality", FALSE),
  ORBAT_NAME_KEY ("rank", FALSE),
  ORBAT_COUNT_KEY ("men", 1),
  ORBAT_EQUIPMENT_KEY (FALSE),
  { NULL },
};

/* A loan is built as a purchase is, but at whatever quality its profile prices. */
static OrbatUnit *
build (JsonObject *item, const OrbatContext *context, GError **error)
{
  g_autoptr (OrbatCampaign) blank = orbat_campaign_new ();
  OrbatDraft draft = { .campaign = blank, .context = context, .action = item };
  g_autoptr (OrbatProfile) profile = orbat_draft_read_profile (&draft, error);
  g_autoptr (OrbatUnit) unit = profile ? orbat_unit_new (profile) : NULL;

  blank->settings[ORBAT_SETTING_START_QUALITY] =
    orbat_json_has (item, "quality") ? ORBAT_START_ANY : ORBAT_START_REGULAR;
  if (!unit || !orbat_draft_read_build (&draft, unit, TRUE, error))
    return NULL;

  orbat_set_text (&unit->name, orbat_json_get_text (item, "name", ""));
  return g_steal_pointer (&unit);
}

gboolean
orbat_party_borrow (OrbatParty *party, JsonObject *item, const OrbatContext *context,
                    GError **error)
{
  gboolean described = orbat_json_has (item, "profile") || orbat_json_has (item, "list") ||
                       orbat_json_has (item, "type");
  g_autoptr (OrbatUnit) unit = described ? build (item, context, error) : NULL;
  OrbatMuster *muster;

  if (described && !unit)
    return FALSE;

  muster = orbat_party_add_unit (party, 0);
  orbat_set_text (&muster->borrowed, orbat_json_get_text (item, "name", ""));
  muster->free = orbat_json_get_flag (item, "free");
  muster->cost =
    muster->free ? 0 : orbat_json_get_int (item, "points", unit ? orbat_unit_get_cost (unit) : 0);
  if (unit) {
    g_free (muster->loan);
    muster->loan = orbat_json_print (item, FALSE);
    muster->men = unit->men;
  }
  return TRUE;
}

static JsonObject *
parse_loan (const OrbatMuster *muster)
{
  g_autoptr (JsonObject) item = *muster->loan ? orbat_json_parse (muster->loan, -1, NULL) : NULL;

  return item && orbat_json_check (item, orbat_borrowed_keys, NULL) &&
             orbat_json_has (item, "profile")
           ? g_steal_pointer (&item)
           : NULL;
}

OrbatUnit *
orbat_muster_dup_loan (const OrbatMuster *muster)
{
  g_autoptr (JsonObject) item = parse_loan (muster);

  return item ? build (item, &(OrbatContext){ .replay = TRUE }, NULL) : NULL;
}

JsonObject *
orbat_muster_to_borrowed (const OrbatMuster *muster)
{
  JsonObject *item = parse_loan (muster);

  if (!item) {
    item = json_object_new ();
    json_object_set_string_member (item, "name", muster->borrowed);
    json_object_set_int_member (item, "points", muster->cost);
    json_object_set_boolean_member (item, "free", muster->free);
  }
  return item;
}

void
orbat_muster_write_arrival (const OrbatMuster *muster, JsonObject *party)
{
  JsonObject *item;

  if (!muster->arrival)
    return;

  item = orbat_json_append_object (party, "arrivals");
  if (muster->unit)
    json_object_set_int_member (item, "unit", muster->unit);
  else
    json_object_set_string_member (item, "borrowed", muster->borrowed);
  json_object_set_string_member (item, "by", orbat_arrival_to_id (muster->arrival));
  if (muster->carrier)
    json_object_set_int_member (item, "carrier", muster->carrier);
}

GPtrArray *
orbat_party_dup_units (const OrbatParty *party, const OrbatForce *force)
{
  GPtrArray *units = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_unit_unref);

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];
    const OrbatUnit *own = orbat_force_get_unit (force, muster->unit);
    OrbatUnit *unit = own ? orbat_unit_ref (own) : orbat_muster_dup_loan (muster);

    if (unit)
      g_ptr_array_add (units, unit);
  }
  return units;
}
