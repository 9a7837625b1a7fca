/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/copy-funcs.h"
#include "core/rules/actions/draft.h"
#include "core/rules/model/photo.h"

#include <glib/gi18n-lib.h>

/* These know a picture only by its hash. Its bytes are the business of core/store/images.c. */

static GPtrArray *
edit_list (OrbatDraft *draft)
{
  if (draft->campaign->photos == draft->before->photos) {
    g_ptr_array_unref (draft->campaign->photos);
    draft->campaign->photos = g_ptr_array_copy (draft->before->photos, orbat_share, NULL);
  }
  return draft->campaign->photos;
}

static OrbatPhoto *
edit_photo (OrbatDraft *draft, const OrbatPhoto *photo)
{
  GPtrArray *photos = edit_list (draft);
  guint index = 0;

  g_ptr_array_find (photos, photo, &index);
  photos->pdata[index] = orbat_photo_copy (photo);
  orbat_photo_unref ((OrbatPhoto *) photo);
  return photos->pdata[index];
}

static void
tell (OrbatDraft *draft, OrbatEffectCode code, const OrbatPhoto *photo)
{
  const OrbatForce *force = orbat_campaign_get_force (draft->campaign, photo->force);
  g_autofree char *description = orbat_photo_describe (photo, draft->campaign);

  orbat_draft_tell (
    draft, force, force ? orbat_force_get_unit (force, photo->unit) : NULL,
    (OrbatEffect){ code, .text = description, .other = photo->hash, .value = photo->id });
}

/* The fallen may have their pictures too. */
static const OrbatUnit *
find_unit (const OrbatForce *force, JsonNode *reference)
{
  const char *name = orbat_json_is_text (reference) ? json_node_get_string (reference) : NULL;
  const OrbatUnit *unit = name ? orbat_force_find_unit (force, name)
                               : orbat_force_get_unit (force, (int) json_node_get_int (reference));

  for (guint i = force->fallen->len; name && !unit && i-- > 0;)
    if (orbat_same_name (((const OrbatUnit *) force->fallen->pdata[i])->name, name))
      unit = force->fallen->pdata[i];
  return unit;
}

static gboolean
read_subject (OrbatDraft *draft, OrbatPhoto *photo, GError **error)
{
  JsonNode *reference = orbat_json_get (draft->action, "unit");
  gboolean of_force = orbat_json_has (draft->action, "force");
  const OrbatUnit *unit;
  OrbatForce *force;

  if ((photo->battle && of_force) || (reference && !of_force))
    return orbat_fail (
      error, ORBAT_ERROR_INVALID,
      _ ("A picture is of a battle, of a force, or of a force and one of its units."));
  if (photo->battle) {
    const OrbatBattle *battle = orbat_campaign_get_battle (draft->campaign, photo->battle);

    if (!battle)
      return orbat_refuse (error, "battle", ORBAT_ERROR_NOT_FOUND, _ ("There is no battle %d."),
                           photo->battle);
    photo->week = battle->week;
  }
  if (!of_force)
    return TRUE;

  force = orbat_draft_read_force (draft, draft->action, error);
  if (!force)
    return FALSE;
  photo->force = force->id;
  if (!reference)
    return TRUE;

  unit = find_unit (force, reference);
  unit = unit ? unit : orbat_draft_read_unit (draft, force, reference, error);
  if (!unit)
    return FALSE;
  photo->unit = unit->id;
  orbat_draft_settle_int (draft, draft->action, "unit", unit->id);
  return TRUE;
}

static const char *
read_hash (OrbatDraft *draft, const char *key, GError **error)
{
  const char *hash = orbat_json_get_text (draft->action, key, "");

  if (orbat_is_hash (hash))
    return hash;
  orbat_refuse (error, key, ORBAT_ERROR_INVALID, _ ("“%s” is not the hash of a picture."), hash);
  return NULL;
}

static gboolean
add_picture (OrbatDraft *draft, GError **error)
{
  g_autofree char *caption = orbat_json_dup_name (draft->action, "caption");
  OrbatPhoto photo = { .hash = (char *) read_hash (draft, "hash", error),
                       .caption = caption,
                       .battle = orbat_json_get_int (draft->action, "battle", 0),
                       .week = draft->campaign->week,
                       .width = orbat_json_get_int (draft->action, "width", 1),
                       .height = orbat_json_get_int (draft->action, "height", 1) };

  if (!photo.hash || !read_subject (draft, &photo, error))
    return FALSE;
  if (draft->campaign->photos->len >= ORBAT_MAX_PHOTOS)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A campaign can have at most %d pictures."),
                       ORBAT_MAX_PHOTOS);
  photo.id = orbat_draft_take_id (draft, (OrbatFindFunc) orbat_campaign_get_photo, error);
  if (!photo.id)
    return FALSE;

  g_ptr_array_add (edit_list (draft), orbat_photo_copy (&photo));
  tell (draft, ORBAT_EFFECT_PICTURE_ADDED, &photo);
  return TRUE;
}

static const OrbatPhoto *
read_photo (OrbatDraft *draft, gboolean even_removed, GError **error)
{
  int id = orbat_json_get_int (draft->action, "picture", 0);
  const OrbatPhoto *photo = orbat_campaign_get_photo (draft->campaign, id);

  if (photo && (even_removed || !photo->removed))
    return photo;
  orbat_refuse (error, "picture", ORBAT_ERROR_NOT_FOUND, _ ("There is no picture %d."), id);
  return NULL;
}

static gboolean
caption_picture (OrbatDraft *draft, GError **error)
{
  const OrbatPhoto *old = read_photo (draft, FALSE, error);
  OrbatPhoto *photo = old ? edit_photo (draft, old) : NULL;

  if (!photo)
    return FALSE;
  g_free (photo->caption);
  photo->caption = orbat_json_dup_name (draft->action, "caption");
  tell (draft, ORBAT_EFFECT_PICTURE_CAPTIONED, photo);
  return TRUE;
}

static gboolean
remove_picture (OrbatDraft *draft, GError **error)
{
  const OrbatPhoto *photo = read_photo (draft, FALSE, error);

  if (!photo)
    return FALSE;
  tell (draft, ORBAT_EFFECT_PICTURE_REMOVED, photo);
  edit_photo (draft, photo)->removed = TRUE;
  return TRUE;
}

/* The journal keeps only the hash, so the erasure stands whatever becomes of earlier entries. */
static gboolean
erase_picture (OrbatDraft *draft, GError **error)
{
  const char *hash;

  if (!orbat_json_has (draft->action, "hash")) {
    const OrbatPhoto *photo = read_photo (draft, TRUE, error);

    if (!photo)
      return FALSE;
    orbat_draft_settle_text (draft, draft->action, "hash", photo->hash);
  }
  hash = read_hash (draft, "hash", error);
  if (!hash)
    return FALSE;

  for (guint i = 0; i < draft->campaign->photos->len; i++) {
    const OrbatPhoto *photo = draft->campaign->photos->pdata[i];

    if (g_str_equal (photo->hash, hash))
      edit_photo (draft, photo)->removed = TRUE;
  }
  ORBAT_TELL (draft, NULL, NULL, PICTURE_ERASED, .other = hash);
  return TRUE;
}

const OrbatActionType orbat_photo_actions[] = {
  { "add-picture", add_picture,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("id", FALSE), ORBAT_NAME_KEY ("hash", TRUE),
                { "width", ORBAT_KEY_NUMBER, TRUE, 1, ORBAT_MAX_POINTS },
                { "height", ORBAT_KEY_NUMBER, TRUE, 1, ORBAT_MAX_POINTS },
                ORBAT_ID_KEY ("battle", FALSE), { "force", ORBAT_KEY_REFERENCE },
                { "unit", ORBAT_KEY_REFERENCE }, ORBAT_NAME_KEY ("caption", FALSE)) },
  { "caption-picture", caption_picture,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("picture", TRUE), ORBAT_NAME_KEY ("caption", FALSE)) },
  { "remove-picture", remove_picture, ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("picture", TRUE)) },
  { "erase-picture", erase_picture,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("picture", FALSE), ORBAT_NAME_KEY ("hash", FALSE)) },
  { NULL },
};
