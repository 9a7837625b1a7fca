/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/file-read.h"
#include "core/rules/model/photo.h"
#include "core/store/backup-private.h"
#include "core/store/document-private.h"
#include "core/store/images.h"

#include <glib/gi18n-lib.h>

/* Keeping the bytes of an open campaign's pictures in step with its history.
 *
 * Removing a picture takes its bytes out of the file, so that they do not travel with it. Undo
 * fetches them from memory or the backups. Erasing takes them from those too. */

static GPtrArray *
image_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_image_unref);
}

static void gather_from_node (GPtrArray *images, JsonNode *node);

static void
gather_from_list (GPtrArray *images, GList *nodes)
{
  for (GList *link = nodes; link; link = link->next)
    gather_from_node (images, link->data);
  g_list_free (nodes);
}

static void
gather_from_node (GPtrArray *images, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node)) {
    gather_from_list (images, json_object_get_values (json_node_get_object (node)));
  } else if (JSON_NODE_HOLDS_ARRAY (node)) {
    gather_from_list (images, json_array_get_elements (json_node_get_array (node)));
  } else if (orbat_json_is_text (node) && orbat_is_hash (json_node_get_string (node))) {
    OrbatImage *image = orbat_image_find (json_node_get_string (node));

    if (image)
      g_ptr_array_add (images, image);
  }
}

GPtrArray *
orbat_gather_images (GPtrArray *actions)
{
  GPtrArray *images = image_list_new ();

  for (guint i = 0; actions && i < actions->len; i++)
    gather_from_list (images, json_object_get_values (actions->pdata[i]));
  return images;
}

void
orbat_document_put_images (OrbatDocument *self, GPtrArray *images)
{
  for (guint i = 0; i < images->len; i++)
    orbat_images_put (self->database, images->pdata[i]);
}

void
orbat_document_offer_images (OrbatDocument *self)
{
  g_clear_pointer (&self->images, orbat_image_source_free);
  self->images = orbat_image_source_new (self->path, orbat_images_read);
}

/* Whether a photo still shows the picture, or any action but a photo's own has named it, as a map's
 * or a scenario's does. */
static gboolean
is_needed (OrbatDocument *self, const OrbatCampaign *campaign, const char *hash)
{
  for (guint i = 0; i < campaign->photos->len; i++) {
    const OrbatPhoto *photo = campaign->photos->pdata[i];

    if (!photo->removed && g_str_equal (photo->hash, hash))
      return TRUE;
  }
  return orbat_database_put (
    self->database,
    "SELECT 1 FROM entry WHERE instr (action, ?) AND NOT instr (action, '-picture\"')", "s", hash);
}

static void
take_out (OrbatDocument *self, const char *hash)
{
  OrbatImage *image = orbat_images_get (self->database, self->path, hash);

  if (image)
    g_hash_table_replace (self->removed_images, image->hash, image);
  orbat_images_delete (self->database, hash);
}

static OrbatImage *
find_in_backups (OrbatDocument *self, const char *hash)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list_by (self->database, self->path);
  OrbatImage *image = NULL;

  for (guint i = 0; i < backups->len && !image; i++) {
    g_autofree char *file = orbat_images_locate (((OrbatBackup *) backups->pdata[i])->path, hash);
    g_autoptr (GBytes) bytes = orbat_source_load (file, NULL);

    image = orbat_image_new_checked (bytes, hash);
  }
  return image;
}

static void
bring_back (OrbatDocument *self, const char *hash)
{
  const OrbatImage *held = g_hash_table_lookup (self->removed_images, hash);
  g_autoptr (OrbatImage) image = NULL;

  if (orbat_database_put (self->database, "SELECT 1 FROM picture_data WHERE hash = ?", "s", hash))
    return;
  image = held ? orbat_image_ref (held) : find_in_backups (self, hash);
  if (image)
    orbat_images_put (self->database, image);
}

/* The hash of the picture that one of a change's entries erases, or NULL. */
static const char *
get_erased (const OrbatChange *change, guint index)
{
  GPtrArray *effects = ((const OrbatAccount *) change->accounts->pdata[index])->effects;
  const OrbatEffect *headline = effects->len ? effects->pdata[0] : NULL;

  return headline && headline->code == ORBAT_EFFECT_PICTURE_ERASED ? headline->other : NULL;
}

void
orbat_document_follow_photos (OrbatDocument *self, const OrbatChange *change)
{
  GPtrArray *before = change->before->photos;
  GPtrArray *after = change->after->photos;

  for (guint i = 0; before != after && i < after->len; i++) {
    const OrbatPhoto *photo = after->pdata[i];
    const OrbatPhoto *old = i < before->len ? before->pdata[i] : NULL;

    if (old && old->removed == photo->removed && g_str_equal (old->hash, photo->hash))
      continue;
    if (!photo->removed)
      bring_back (self, photo->hash);
    else if (!is_needed (self, change->after, photo->hash))
      take_out (self, photo->hash);
  }

  for (guint i = 0; i < change->accounts->len; i++)
    if (get_erased (change, i))
      orbat_images_delete (self->database, get_erased (change, i));
}

void
orbat_document_finish_erasing (OrbatDocument *self, const OrbatChange *change)
{
  for (guint i = 0; i < change->accounts->len; i++) {
    const char *hash = get_erased (change, i);

    if (!hash)
      continue;
    g_hash_table_remove (self->removed_images, hash);
    if (!self->scratch && !orbat_backups_erase_image (self->path, hash)) {
      g_free (self->backup_fault);
      self->backup_fault =
        g_strdup (_ ("The picture is gone from the campaign, but not from all its "
                     "backups. Erase it again when their folder can be written."));
    }
  }
}
