/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/form/form-line-up.h"

#include "core/rules/actions/loan.h"

static OrbatFormUnit *
find_line (OrbatFormParty *self, int unit, const char *borrowed)
{
  GPtrArray *lines = unit != 0 ? self->units : self->loans;

  for (guint i = 0; i < lines->len; i++) {
    OrbatFormUnit *line = lines->pdata[i];

    if (unit != 0 ? line->unit == unit
                  : orbat_same_name (orbat_json_get_text (line->loan, "name", ""), borrowed))
      return line;
  }
  return NULL;
}

static void
read_arrival (OrbatFormParty *self, const OrbatForce *force, JsonObject *item)
{
  gboolean is_named =
    orbat_json_has (item, "unit") && orbat_json_is_text (orbat_json_get (item, "unit"));
  const OrbatUnit *unit = is_named
                            ? orbat_force_find_unit (force, orbat_json_get_text (item, "unit", ""))
                            : orbat_force_get_unit (force, orbat_json_get_int (item, "unit", 0));
  OrbatFormUnit *line =
    find_line (self, unit ? unit->id : 0, orbat_json_get_text (item, "borrowed", ""));

  if (line != NULL && orbat_arrival_from_id (orbat_json_get_text (item, "by", ""), &line->arrival))
    line->carrier = orbat_json_get_int (item, "carrier", 0);
}

/* The plan's line-up, as an action would give it. */
static JsonObject *
describe_plan (const OrbatParty *planned)
{
  JsonObject *object = json_object_new ();

  for (guint i = 0; planned != NULL && i < planned->muster->len; i++) {
    const OrbatMuster *muster = planned->muster->pdata[i];

    if (muster->unit == 0)
      json_array_add_object_element (orbat_json_ensure_array (object, "borrowed"),
                                     orbat_muster_to_borrowed (muster));
    orbat_muster_write_arrival (muster, object);
  }
  return object;
}

void
orbat_form_party_read_line_up (OrbatFormParty *self, const OrbatCampaign *campaign,
                               JsonObject *object, const OrbatParty *planned)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);
  g_autoptr (JsonObject) plan = describe_plan (planned);
  JsonObject *loans = orbat_json_has (object, "borrowed") ? object : plan;
  JsonObject *arrivals = orbat_json_has (object, "arrivals") ? object : plan;

  if (force == NULL)
    return;

  if (orbat_json_has (object, "platoons"))
    g_ptr_array_extend_and_steal (self->platoons, orbat_json_dup_texts (object, "platoons"));
  else if (planned != NULL)
    orbat_form_party_set_platoons (self, planned->platoons);

  for (guint i = 0; i < orbat_json_get_length (loans, "borrowed"); i++)
    orbat_form_party_add_loan (self,
                               orbat_json_copy (orbat_json_get_object_item (loans, "borrowed", i)));
  for (guint i = 0; i < orbat_json_get_length (arrivals, "arrivals"); i++)
    read_arrival (self, force, orbat_json_get_object_item (arrivals, "arrivals", i));
}

void
orbat_form_party_write_line_up (const OrbatFormParty *self, JsonObject *object, gboolean has_plan)
{
  g_autoptr (GPtrArray) lines = orbat_form_party_list_mustered (self);

  if (has_plan) {
    orbat_json_ensure_array (object, "platoons");
    orbat_json_ensure_array (object, "borrowed");
    orbat_json_ensure_array (object, "arrivals");
  }
  for (guint i = 0; i < self->platoons->len; i++)
    json_array_add_string_element (orbat_json_ensure_array (object, "platoons"),
                                   self->platoons->pdata[i]);

  for (guint i = 0; i < lines->len; i++) {
    const OrbatFormUnit *line = lines->pdata[i];
    g_autofree char *name = orbat_json_dup_name (line->loan, "name");
    OrbatMuster muster = { line->unit, name, .arrival = line->arrival, .carrier = line->carrier };

    if (line->loan != NULL)
      json_array_add_object_element (orbat_json_ensure_array (object, "borrowed"),
                                     orbat_json_copy (line->loan));
    orbat_muster_write_arrival (&muster, object);
  }
}
