/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/map-demo.h"

#include "core/images/image.h"
#include "core/lists/action-reader.h"
#include "core/store/document-private.h"

static GBytes *
load (const char *name, GError **error)
{
  g_autofree char *path = g_strconcat ("/org/orbat/Orbat/data/map-demo/", name, NULL);

  return g_resources_lookup_data (path, 0, error);
}

/* A picture's hash depends on the encoder that stores it, so the demo gives its file's name. */
static gboolean
bring_picture (JsonObject *action, GPtrArray *images, GError **error)
{
  g_autoptr (GBytes) bytes = load (orbat_json_get_text (action, "hash", ""), error);
  OrbatImage *image = bytes ? orbat_image_import (bytes, error) : NULL;

  if (!image)
    return FALSE;
  json_object_set_string_member (action, "hash", image->hash);
  g_ptr_array_add (images, image);
  return TRUE;
}

GPtrArray *
orbat_actions_read_map_demo (GPtrArray **images, GError **error)
{
  g_autoptr (GBytes) bytes = load ("actions.jsonl", error);
  g_autoptr (GPtrArray) actions = bytes ? orbat_actions_read (bytes, NULL, error) : NULL;

  *images = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_image_unref);
  for (guint i = 0; actions && i < actions->len; i++)
    if (orbat_json_has (actions->pdata[i], "hash") &&
        !bring_picture (actions->pdata[i], *images, error))
      return NULL;
  return g_steal_pointer (&actions);
}

OrbatDocument *
orbat_document_create_map_demo (const char *path, GError **error)
{
  g_autoptr (GPtrArray) images = NULL;
  g_autoptr (GPtrArray) actions = orbat_actions_read_map_demo (&images, error);

  return actions ? orbat_document_create_played (path, actions, error) : NULL;
}
