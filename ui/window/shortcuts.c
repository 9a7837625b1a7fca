/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GtkShortcutsWindow sets its groups in columns, which no narrow screen can hold. */

#include "config.h"

#include "ui/window/shortcuts.h"

#include <glib/gi18n-lib.h>

#include "ui/compat/toolkit.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

static const struct {
  const char *title;
  const char *keys;   /* With spaces between alternatives. NULL starts a group. */
  const char *action; /* NULL where another widget handles the keys. */
  const char *target; /* As for g_variant_parse(). */
} shortcuts[] = {
  { NC_ ("shortcut", "Each Round") },
  { NC_ ("shortcut", "Start the next round"), "<Control><Shift>n", "win.start-week" },
  { NC_ ("shortcut", "Plan a battle"), "<Control>b", "win.plan-battle", "0" },
  { NC_ ("shortcut", "The round’s pack"), "<Control>k", "win.print-week" },
  { NC_ ("shortcut", "Record a battle"), "<Control>r", "win.record-battle", "0" },
  { NC_ ("shortcut", "Paste orders, reports or a roster"), "<Control>v", "win.paste" },
  { NC_ ("shortcut", "Spend and muster"), "<Control>m", "win.spend" },
  { NC_ ("shortcut", "Publish the site"), "<Control><Shift>s", "win.publish" },
  { NC_ ("shortcut", "Undo"), "<Control>z", "win.undo" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z <Control>y", "win.redo" },

  { NC_ ("shortcut", "Forces") },
  { NC_ ("shortcut", "Next force"), "<Alt>Down", "win.step-force", "1" },
  { NC_ ("shortcut", "Previous force"), "<Alt>Up", "win.step-force", "-1" },
  { NC_ ("shortcut", "Add a force"), "<Control><Shift>f", "win.add-force" },
  { NC_ ("shortcut", "Add a unit to this force"), "<Control>u", "win.add-unit", "0" },
  { NC_ ("shortcut", "Import a roster"), "<Control>i", "win.import-roster" },

  { NC_ ("shortcut", "In Plan Battle and Record Battle") },
  { NC_ ("shortcut", "Go on, or finish"), "<Control>Return" },
  { NC_ ("shortcut", "Close"), "Escape" },

  { NC_ ("shortcut", "In the Grid of Record Battle") },
  { NC_ ("shortcut", "Next cell"), "Tab" },
  { NC_ ("shortcut", "Next unit"), "Return" },
  { NC_ ("shortcut", "The unit did not fight"), "minus" },
  { NC_ ("shortcut", "Type the players’ own dice"), "<Alt>d" },
  { NC_ ("shortcut", "Go back"), "<Alt>Left" },

  { NC_ ("shortcut", "On the Map") },
  { NC_ ("shortcut", "Go to the region beside"), "Right" },
  { NC_ ("shortcut", "Go through every region"), "space" },
  { NC_ ("shortcut", "Plan an attack on it"), "Return" },
  { NC_ ("shortcut", "The round before"), "Page_Up" },
  { NC_ ("shortcut", "The round after"), "Page_Down" },
  { NC_ ("shortcut", "Edit the map"), "<Control>e", "win.edit-map" },

  { NC_ ("shortcut", "In Edit Map") },
  { NC_ ("shortcut", "Add a region"), "n" },
  { NC_ ("shortcut", "Rename it"), "Return" },
  { NC_ ("shortcut", "Move it"), "<Shift>Right" },
  { NC_ ("shortcut", "Start or finish a link"), "l" },
  { NC_ ("shortcut", "Remove it"), "Delete" },
  { NC_ ("shortcut", "Finish editing"), "<Control>Return" },

  { NC_ ("shortcut", "Pages") },
  { NC_ ("shortcut", "Overview"), "<Control>1", "win.show-page", "'overview'" },
  { NC_ ("shortcut", "Battles"), "<Control>2", "win.show-page", "'battles'" },
  { NC_ ("shortcut", "History"), "<Control>3", "win.show-page", "'history'" },
  { NC_ ("shortcut", "House rules"), "<Control>4", "win.show-page", "'house-rules'" },
  { NC_ ("shortcut", "Map"), "<Control>5", "win.show-map" },
  { NC_ ("shortcut", "Table"), "<Control>t", "win.show-table" },
  { NC_ ("shortcut", "Search the history"), "<Control>f", "win.search" },

  { NC_ ("shortcut", "Campaign") },
  { NC_ ("shortcut", "New campaign"), "<Control>n", "win.new-campaign" },
  { NC_ ("shortcut", "Open a campaign"), "<Control>o", "win.open" },
  { NC_ ("shortcut", "Close the campaign"), "<Control>w", "win.close-campaign" },
  { NC_ ("shortcut", "Print"), "<Control>p", "win.print", "0" },
  { NC_ ("shortcut", "Save as PDF"), "<Control><Shift>p", "win.save-pdf", "0" },

  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "Guide"), "F1", "win.show-guide" },
  { NC_ ("shortcut", "Rules reference"), "<Control><Shift>r", "win.show-reference", "''" },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question", "win.show-shortcuts" },
  { NC_ ("shortcut", "Quit"), "<Control>q" },
};

/* Not accelerators, which would take Ctrl+Z away from a text field. */
void
orbat_add_shortcuts (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    g_autofree char *trigger = NULL;
    g_autoptr (GVariant) target = NULL;
    GtkShortcut *shortcut;

    if (shortcuts[i].action == NULL)
      continue;
    trigger = g_strdelimit (g_strdup (shortcuts[i].keys), " ", '|');
    if (shortcuts[i].target != NULL)
      target = g_variant_parse (NULL, shortcuts[i].target, NULL, NULL, NULL);
    shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                                 gtk_named_action_new (shortcuts[i].action));
    gtk_shortcut_set_arguments (shortcut, target);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static GtkWidget *
row_new (const char *title, const char *keys)
{
  GtkWidget *row = orbat_row_new (title, NULL);
  g_autofree char *first = g_strndup (keys, strcspn (keys, " "));
  GtkWidget *label = orbat_keycaps_new (first);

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
