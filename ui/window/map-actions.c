/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/window-private.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/import/map-file.h"
#include "ui/season/map/choose-map-dialog.h"
#include "ui/season/map/holders.h"
#include "ui/season/map/map-editor.h"
#include "ui/share/exports.h"
#include "ui/share/printing.h"
#include "ui/widgets/dialogs.h"

static const OrbatCampaign *
get_campaign (OrbatWindow *self)
{
  return orbat_session_get_campaign (self->session);
}

static void
show_region_cb (GSimpleAction *action, GVariant *position, gpointer self)
{
  orbat_campaign_view_show_region (ORBAT_WINDOW (self)->view,
                                   position ? g_variant_get_int32 (position) : -1);
}

static void
use_map_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (orbat_choose_map_dialog_new (ORBAT_WINDOW (self)->session, self));
}

static void
edit_map_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (orbat_map_editor_new (ORBAT_WINDOW (self)->session, self));
}

static void
remove_map_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (JsonObject) removal = orbat_build_remove_map ();
  OrbatChange *change = orbat_session_apply (ORBAT_WINDOW (self)->session, removal, NULL);

  g_clear_pointer (&change, orbat_change_free);
}

static void
give_region_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const OrbatRegion *region =
    orbat_campaign_find_region (get_campaign (self), g_variant_get_string (name, NULL));

  if (region)
    orbat_ask_for_holder (ORBAT_WINDOW (self)->session, self, region->position);
}

static void
copy_map_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  OrbatSession *session = ORBAT_WINDOW (self)->session;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = orbat_export_find_format ("map-png")->make (
    orbat_session_get_document (session), (OrbatExportScope){ 0 }, &error);
  g_autoptr (GdkTexture) picture = png ? gdk_texture_new_from_bytes (png, &error) : NULL;

  if (picture)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (self), picture);
  orbat_session_toast (session,
                       picture ? _ ("Copied, ready to paste into a chat") : error->message);
}

static void
map_file_chosen_cb (GtkWidget *self, const char *chosen, gpointer data)
{
  OrbatSession *session = ORBAT_WINDOW (self)->session;
  g_autofree char *path = orbat_complete_path (chosen, ORBAT_MAP_EXTENSION);
  g_autoptr (GError) error = NULL;

  if (!session)
    return;
  if (orbat_map_file_save (orbat_session_get_campaign (session)->map, path, &error))
    orbat_toast_saved (session, path);
  else
    orbat_tell (self, _ ("Not Exported"), error->message);
}

static void
save_map_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const OrbatCampaign *campaign = get_campaign (self);
  g_autofree char *name = orbat_make_file_name (
    *campaign->map->name ? campaign->map->name : campaign->name, ORBAT_MAP_EXTENSION);

  orbat_choose_save_file (self, _ ("Save the Map"), NULL, name, map_file_chosen_cb, NULL);
}

static const struct {
  GActionEntry entry;
  gboolean writes;
  gboolean needs_map;
} actions[] = {
  { { "show-map", show_region_cb }, FALSE, TRUE },
  { { "show-region", show_region_cb, "i" }, FALSE, TRUE },
  { { "copy-map", copy_map_cb }, FALSE, TRUE },
  { { "save-map", save_map_cb }, FALSE, TRUE },
  { { "edit-map", edit_map_cb }, TRUE, TRUE },
  { { "give-region", give_region_cb, "s" }, TRUE, TRUE },
  { { "remove-map", remove_map_cb }, TRUE, TRUE },
  { { "replace-map", use_map_cb }, TRUE, TRUE },
  { { "use-map", use_map_cb }, TRUE, FALSE },
};

void
orbat_window_add_map_actions (OrbatWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self), &actions[i].entry, 1, self);
}

void
orbat_window_update_map_actions (OrbatWindow *self, gboolean writable)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].entry.name);

    g_simple_action_set_enabled (G_SIMPLE_ACTION (action),
                                 self->session && (writable || !actions[i].writes) &&
                                   orbat_campaign_has_map (get_campaign (self)) ==
                                     actions[i].needs_map);
  }
}
