/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/window-private.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-identity.h"
#include "core/rules/model/ownership.h"
#include "ui/battle/record/record-dialog.h"
#include "ui/force/lists/lists-dialog.h"
#include "ui/help/about.h"
#include "ui/help/guide-window.h"
#include "ui/help/reference-window.h"
#include "ui/table/table-page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/widgets.h"
#include "ui/window/drop-and-paste.h"
#include "ui/window/safety/backups-dialog.h"
#include "ui/window/safety/recovery.h"
#include "ui/window/shortcuts.h"
#include "ui/window/welcome/demo.h"
#include "ui/window/welcome/new-campaign-dialog.h"
#include "ui/window/welcome/recent.h"
#include "ui/window/welcome/welcome-page.h"

G_DEFINE_FINAL_TYPE (OrbatWindow, orbat_window, ADW_TYPE_APPLICATION_WINDOW)

static void
campaign_changed_cb (OrbatWindow *self)
{
  OrbatDocument *document = orbat_session_get_document (self->session);
  const char *name = orbat_session_get_campaign (self->session)->name;

  if (!orbat_document_is_scratch (document))
    orbat_recent_note (orbat_document_get_path (document), name);
  gtk_window_set_title (GTK_WINDOW (self), name);
  orbat_reference_follow (GTK_WINDOW (self), orbat_session_get_campaign (self->session));
  orbat_window_update_campaign_actions (self);
}

static void
drop_session (OrbatWindow *self)
{
  if (self->session)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  self->view = NULL;
}

static void
show_welcome (OrbatWindow *self)
{
  GtkWidget *page = orbat_welcome_page_new ();

  drop_session (self);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), page);
  gtk_widget_grab_focus (page);
  orbat_reference_follow (GTK_WINDOW (self), NULL);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Orbat"));
  orbat_window_update_campaign_actions (self);
}

static void
show_document (OrbatWindow *self, OrbatDocument *document)
{
  drop_session (self);
  self->session = orbat_session_new (document);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (campaign_changed_cb), self,
                           G_CONNECT_SWAPPED);
  campaign_changed_cb (self);

  self->view = orbat_campaign_view_new (self->session);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  orbat_propose_unfinished_battle (self->session, GTK_WINDOW (self));
}

static const char *
name_fault (const GError *error)
{
  if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_NOT_A_CAMPAIGN))
    return _ ("Not a Campaign");

  if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_NEWER))
    return _ ("Campaign Needs a Newer Orbat");
  return _ ("Cannot Open Campaign");
}

static void
show_opened (OrbatWindow *self, OrbatDocument *document, const GError *error)
{
  if (document) {
    show_document (self, document);
    return;
  }

  gtk_window_present (GTK_WINDOW (self));
  orbat_tell (GTK_WIDGET (self), name_fault (error), error->message);
}

static gboolean
has_open (OrbatWindow *self, const char *path)
{
  if (!self->session || !path)
    return !self->session && !path;
  return orbat_file_is_same (path,
                             orbat_document_get_path (orbat_session_get_document (self->session)));
}

OrbatWindow *
orbat_window_find (GtkApplication *application, const char *path)
{
  for (GList *item = gtk_application_get_windows (application); item; item = item->next)
    if (ORBAT_IS_WINDOW (item->data) && has_open (item->data, path))
      return item->data;
  return NULL;
}

void
orbat_window_open (OrbatWindow *self, const char *path)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  OrbatWindow *holder = application ? orbat_window_find (application, path) : NULL;
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (holder) {
    gtk_window_present (GTK_WINDOW (holder));
    return;
  }

  document = orbat_document_open (path, &error);
  if (orbat_wants_recovery (path, error)) {
    gtk_window_present (GTK_WINDOW (self));
    orbat_propose_recovery (GTK_WIDGET (self), path, error->message);
  } else {
    show_opened (self, document, error);
  }
}

/* A campaign that is to be scored by its map goes straight on to choosing one. */
static void
created_cb (OrbatWindow *self, OrbatDocument *document)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);

  show_document (self, document);
  if (orbat_campaign_is_scored_by_map (campaign) && !orbat_campaign_has_map (campaign))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.use-map", NULL);
}

/* Also for "next-season", which follows on from the open campaign. */
static void
new_campaign_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *dialog = orbat_new_campaign_dialog_new (self);
  OrbatSession *session = ORBAT_WINDOW (self)->session;

  if (session && g_str_equal (g_action_get_name (G_ACTION (action)), "next-season"))
    orbat_new_campaign_dialog_follow (
      dialog, orbat_document_get_path (orbat_session_get_document (session)));
  g_signal_connect_object (dialog, "created", G_CALLBACK (created_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
file_chosen_cb (GtkWidget *self, const char *path, gpointer data)
{
  orbat_window_open (ORBAT_WINDOW (self), path);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  orbat_choose_file (self, _ ("Open Campaign"), _ ("Orbat Campaigns"), "orbat", file_chosen_cb,
                     NULL);
}

static void
open_path_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *path = g_variant_dup_bytestring (parameter, NULL);

  orbat_window_open (self, path);
}

static void
try_demo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;
  gboolean with_map = g_str_equal (g_action_get_name (G_ACTION (action)), "try-map-demo");
  g_autoptr (OrbatDocument) document = orbat_demo_open_scratch (with_map, &error);

  show_opened (self, document, error);
  if (document && with_map)
    gtk_widget_activate_action (self, "win.show-map", NULL);
}

static void
close_campaign_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_welcome (self);
}

static void
show_table_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatWindow *self = data;

  if (self->view) {
    orbat_campaign_view_show_page (self->view, "table");
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
    return;
  }

  if (!self->table)
    self->table = g_object_ref_sink (orbat_table_page_new (NULL));
  if (!gtk_widget_get_parent (self->table))
    adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), self->table);
  gtk_widget_grab_focus (self->table);
}

static void
show_reference_cb (GSimpleAction *action, GVariant *place, gpointer data)
{
  OrbatSession *session = ORBAT_WINDOW (data)->session;

  orbat_reference_present (data, session ? orbat_session_get_campaign (session) : NULL,
                           g_variant_get_string (place, NULL));
}

static void
show_backups_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatSession *session = ORBAT_WINDOW (data)->session;
  const char *path =
    session ? orbat_document_get_path (orbat_session_get_document (session)) : NULL;

  gtk_window_present (orbat_backups_dialog_new (data, path));
}

static void
active_changed_cb (OrbatWindow *self)
{
  if (self->view && gtk_window_is_active (GTK_WINDOW (self)))
    orbat_campaign_view_catch_up (self->view);
}

static void
show_shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  orbat_show_shortcuts (self);
}

static void
show_guide_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  orbat_guide_present (self);
}

static void
show_lists_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (orbat_lists_dialog_new (ORBAT_WINDOW (self)->session, self));
}

static void
show_about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  orbat_show_about (self);
}

/* The welcome page is built only if no campaign was opened first. */
static void
orbat_window_show (GtkWidget *widget)
{
  if (!adw_application_window_get_content (ADW_APPLICATION_WINDOW (widget)))
    show_welcome (ORBAT_WINDOW (widget));

  GTK_WIDGET_CLASS (orbat_window_parent_class)->show (widget);
}

static void
orbat_window_dispose (GObject *object)
{
  drop_session (ORBAT_WINDOW (object));
  g_clear_object (&ORBAT_WINDOW (object)->table);

  G_OBJECT_CLASS (orbat_window_parent_class)->dispose (object);
}

static void
orbat_window_class_init (OrbatWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_window_dispose;
  widget_class->show = orbat_window_show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/window/window.ui");
}

static void
orbat_window_init (OrbatWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-campaign", new_campaign_cb },
    { "next-season", new_campaign_cb },
    { "open", open_cb },
    { "open-path", open_path_cb, "ay" },
    { "try-demo", try_demo_cb },
    { "try-map-demo", try_demo_cb },
    { "close-campaign", close_campaign_cb },
    { "show-shortcuts", show_shortcuts_cb },
    { "show-about", show_about_cb },
    { "show-table", show_table_cb },
    { "show-welcome", close_campaign_cb },
    { "show-reference", show_reference_cb, "s" },
    { "show-lists", show_lists_cb },
    { "show-backups", show_backups_cb },
    { "show-guide", show_guide_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  orbat_window_add_campaign_actions (self);
  orbat_add_shortcuts (GTK_WINDOW (self));
  orbat_preferences_keep_size (GTK_WINDOW (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_changed_cb), NULL);
  orbat_window_accept_drop_and_paste (self);
}

OrbatWindow *
orbat_window_new (GtkApplication *application)
{
  return g_object_new (ORBAT_TYPE_WINDOW, "application", application, NULL);
}

OrbatSession *
orbat_window_get_session (OrbatWindow *self)
{
  return self->session;
}
