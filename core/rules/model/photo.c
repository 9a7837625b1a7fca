/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/photo.h"

#include "core/rules/model/action.h"

OrbatPhoto *
orbat_photo_copy (const OrbatPhoto *self)
{
  OrbatPhoto *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->hash = g_strdup (self->hash);
  copy->caption = g_strdup (self->caption);
  return copy;
}

static void
clear_photo (gpointer data)
{
  OrbatPhoto *self = data;

  g_free (self->hash);
  g_free (self->caption);
}

void
orbat_photo_unref (OrbatPhoto *self)
{
  g_atomic_rc_box_release_full (self, clear_photo);
}

gboolean
orbat_is_hash (const char *text)
{
  return strspn (text, "0123456789abcdef") == ORBAT_HASH_LENGTH && !text[ORBAT_HASH_LENGTH];
}

const OrbatPhoto *
orbat_campaign_get_photo (const OrbatCampaign *self, int id)
{
  for (guint i = 0; i < self->photos->len; i++)
    if (((const OrbatPhoto *) self->photos->pdata[i])->id == id)
      return self->photos->pdata[i];
  return NULL;
}

static gboolean
matches (int wanted, int id)
{
  return wanted == ORBAT_ANY || wanted == id;
}

GPtrArray *
orbat_campaign_list_photos (const OrbatCampaign *self, int battle, int force, int unit)
{
  GPtrArray *photos = g_ptr_array_new ();

  for (guint i = 0; i < self->photos->len; i++) {
    OrbatPhoto *photo = self->photos->pdata[i];

    /* The photos of a unit that was struck off stay with its force. */
    if (!photo->removed && matches (battle, photo->battle) && matches (force, photo->force) &&
        matches (unit,
                 photo->unit && orbat_campaign_get_unit (self, photo->unit) ? photo->unit : 0))
      g_ptr_array_add (photos, photo);
  }
  return photos;
}

char *
orbat_photo_describe (const OrbatPhoto *self, const OrbatCampaign *campaign)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, self->battle);
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);
  const OrbatUnit *unit = force ? orbat_force_get_unit (force, self->unit) : NULL;

  if (*self->caption)
    return g_strdup (self->caption);
  if (battle) {
    g_autofree char *first = orbat_campaign_name_side (campaign, battle, 1);
    g_autofree char *second = orbat_campaign_name_side (campaign, battle, 2);

    return g_strjoin (" – ", first, *second ? second : NULL, NULL);
  }
  return g_strdup (unit ? unit->name : force ? force->name : campaign->name);
}

JsonObject *
orbat_build_add_picture (const OrbatPhoto *photo)
{
  JsonObject *action = orbat_action_new ("add-picture", photo->force, photo->unit);

  if (photo->battle)
    json_object_set_int_member (action, "battle", photo->battle);
  json_object_set_string_member (action, "hash", photo->hash);
  json_object_set_int_member (action, "width", photo->width);
  json_object_set_int_member (action, "height", photo->height);
  if (photo->caption && *photo->caption)
    json_object_set_string_member (action, "caption", photo->caption);
  return action;
}

static JsonObject *
build_for_photo (const char *name, int photo)
{
  JsonObject *action = orbat_action_new (name, 0, 0);

  json_object_set_int_member (action, "picture", photo);
  return action;
}

JsonObject *
orbat_build_caption_picture (int photo, const char *caption)
{
  JsonObject *action = build_for_photo ("caption-picture", photo);

  json_object_set_string_member (action, "caption", caption);
  return action;
}

JsonObject *
orbat_build_remove_picture (int photo)
{
  return build_for_photo ("remove-picture", photo);
}

JsonObject *
orbat_build_erase_picture (int photo)
{
  return build_for_photo ("erase-picture", photo);
}
