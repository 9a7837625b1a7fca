/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/action.h"

JsonObject *
orbat_action_new (const char *name, int force, int unit)
{
  JsonObject *action = json_object_new ();

  json_object_set_string_member (action, "do", name);
  if (force)
    json_object_set_int_member (action, "force", force);
  if (unit)
    json_object_set_int_member (action, "unit", unit);
  return action;
}

const char *
orbat_action_get_name (JsonObject *action)
{
  return orbat_json_get_text (action, "do", "");
}

GPtrArray *
orbat_action_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
}
