/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GtkShortcutsWindow sets its groups in columns, which no narrow screen can hold. */

#include "config.h"

#include "ui/window/shortcuts.h"

#include <glib/gi18n-lib.h>

#include "ui/common/fields.h"
#include "ui/common/widgets.h"
#include "ui/compat/toolkit.h"

static const struct {
  const char *title;
  const char *keys; /* NULL starts a group. */
} shortcuts[] = {
  { NC_ ("shortcut", "Battles and Forces") },
  { NC_ ("shortcut", "Record a battle"), "<Control>r" },
  { NC_ ("shortcut", "Plan a battle"), "<Control>b" },
  { NC_ ("shortcut", "Add a force"), "<Control><Shift>f" },
  { NC_ ("shortcut", "Add a unit to this force"), "<Control>u" },
  { NC_ ("shortcut", "Import a roster"), "<Control>i" },
  { NC_ ("shortcut", "Paste a roster or a report"), "<Control>v" },
  { NC_ ("shortcut", "Undo"), "<Control>z" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z" },

  { NC_ ("shortcut", "In Record Battle") },
  { NC_ ("shortcut", "Next cell"), "Tab" },
  { NC_ ("shortcut", "Next unit"), "Return" },
  { NC_ ("shortcut", "The unit did not fight"), "minus" },
  { NC_ ("shortcut", "Show dice and donors"), "<Alt>d" },
  { NC_ ("shortcut", "Go on, or record"), "<Control>Return" },
  { NC_ ("shortcut", "Go back"), "<Alt>Left" },

  { NC_ ("shortcut", "Pages") },
  { NC_ ("shortcut", "Overview"), "<Control>1" },
  { NC_ ("shortcut", "Battles"), "<Control>2" },
  { NC_ ("shortcut", "History"), "<Control>3" },
  { NC_ ("shortcut", "House rules"), "<Control>4" },
  { NC_ ("shortcut", "Table"), "<Control>t" },
  { NC_ ("shortcut", "Search the history"), "<Control>f" },

  { NC_ ("shortcut", "Campaign") },
  { NC_ ("shortcut", "New campaign"), "<Control>n" },
  { NC_ ("shortcut", "Open a campaign"), "<Control>o" },
  { NC_ ("shortcut", "Close the campaign"), "<Control>w" },
  { NC_ ("shortcut", "The week’s pack"), "<Control>k" },
  { NC_ ("shortcut", "Print"), "<Control>p" },
  { NC_ ("shortcut", "Save as PDF"), "<Control><Shift>p" },
  { NC_ ("shortcut", "Publish the site"), "<Control><Shift>s" },

  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "Rules reference"), "F1" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question" },
  { NC_ ("shortcut", "Quit"), "<Control>q" },
};

static GtkWidget *
row_new (const char *title, const char *keys)
{
  GtkWidget *row = orbat_row_new (title, NULL);
  GtkWidget *label = orbat_keycaps_new (keys);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

void
orbat_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/org/orbat/Orbat/ui/window/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const char *title = g_dpgettext2 (GETTEXT_PACKAGE, "shortcut", shortcuts[i].title);

    if (shortcuts[i].keys != NULL) {
      adw_preferences_group_add (group, row_new (title, shortcuts[i].keys));
    } else {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      adw_preferences_page_add (page, group);
    }
  }
  orbat_dialog_place (window, parent, 480, 680);
  gtk_window_present (window);
}
