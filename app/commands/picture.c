/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/images/image.h"
#include "core/rules/model/photo.h"

static char *battle_id;
static char *force_name;
static char *unit_name;
static char *caption;

static gboolean
check_options (GError **error)
{
  if ((battle_id != NULL && force_name != NULL) || (unit_name != NULL && force_name == NULL))
    return orbat_command_misused (error, _ ("Give --battle, or --force with or without --unit."));
  return (caption == NULL || orbat_command_check_text (caption, error)) &&
         (unit_name == NULL || orbat_command_check_text (unit_name, error));
}

static gboolean
find_subject (const OrbatCampaign *campaign, OrbatPhoto *photo, GError **error)
{
  if (battle_id != NULL) {
    const OrbatBattle *battle = orbat_command_find_battle (campaign, battle_id, error);

    if (battle == NULL)
      return FALSE;
    photo->battle = battle->id;
  }
  if (force_name != NULL) {
    const OrbatForce *force = orbat_command_find_force (campaign, force_name, error);
    gint64 id;

    if (force == NULL)
      return FALSE;
    photo->force = force->id;
    if (unit_name != NULL && orbat_force_find_unit (force, unit_name) == NULL &&
        g_ascii_string_to_signed (unit_name, 10, 1, ORBAT_MAX_ID, &id, NULL))
      photo->unit = (int) id;
  }
  return TRUE;
}

static gboolean
run_picture (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document =
    check_options (error) ? orbat_command_open (operands[0], error) : NULL;
  g_autoptr (OrbatImage) image = NULL;
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  OrbatPhoto photo = { .caption = caption };
  GPtrArray *photos;

  if (document == NULL || !find_subject (orbat_document_get_campaign (document), &photo, error))
    return FALSE;
  image = orbat_image_import_file (operands[1], error);
  if (image == NULL)
    return FALSE;

  photo.hash = image->hash;
  photo.width = image->width;
  photo.height = image->height;
  action = orbat_build_add_picture (&photo);
  if (unit_name != NULL && photo.unit == 0)
    json_object_set_string_member (action, "unit", unit_name);
  change = orbat_document_apply_one (document, action, error);
  if (change == NULL)
    return FALSE;

  photos = change->after->photos;
  g_print ("%d\n", ((const OrbatPhoto *) photos->pdata[photos->len - 1])->id);
  return TRUE;
}

static const GOptionEntry options[] = {
  { "battle", 0, 0, G_OPTION_ARG_FILENAME, &battle_id, N_ ("The battle that it shows"), N_ ("ID") },
  { "force", 0, 0, G_OPTION_ARG_FILENAME, &force_name, N_ ("The force that it shows"),
    N_ ("FORCE") },
  { "unit", 0, 0, G_OPTION_ARG_FILENAME, &unit_name, N_ ("The unit of that force"), N_ ("UNIT") },
  { "caption", 0, 0, G_OPTION_ARG_FILENAME, &caption, N_ ("Words to go under it"), N_ ("TEXT") },
  { NULL },
};

const OrbatCommand orbat_command_picture = {
  .name = "picture",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE IMAGE [--battle ID | --force FORCE [--unit UNIT]] [--caption TEXT]"),
  .summary = N_ ("Add a photograph, and print its id"),
  .details = N_ ("Stores a JPEG or PNG in the campaign: upright, at most 1,600 pixels a side, and\n"
                 "without the camera’s metadata. The action “remove-picture” takes it out of the\n"
                 "file, and “erase-picture” out of the backups too."),
  .min_operands = 2,
  .max_operands = 2,
  .saves = TRUE,
  .options = options,
  .run = run_picture,
};
