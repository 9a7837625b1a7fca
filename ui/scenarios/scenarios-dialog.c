/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/scenarios/scenarios-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/stock-scenarios.h"
#include "ui/compat/split-view.h"
#include "ui/scenarios/scenario-editor.h"
#include "ui/scenarios/scenario-view.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

struct _OrbatScenariosDialog {
  AdwWindow parent_instance;

  GtkOverlay *overlay;
  OrbatSplitView *split;
  GtkListBox *list;
  AdwBin *page;
  GtkWidget *add;
  GtkWidget *remove;
  GtkWidget *choose;

  OrbatSession *session;
  char *shown; /* The name of the scenario in view. */
  char *typed; /* A name to offer for a new one, or NULL. */
};

G_DEFINE_FINAL_TYPE (OrbatScenariosDialog, orbat_scenarios_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal, renamed_signal;

static const OrbatScenario *
get_shown (OrbatScenariosDialog *self)
{
  return orbat_stock_scenarios_resolve (orbat_session_get_campaign (self->session), self->shown);
}

static void
selected_cb (OrbatScenariosDialog *self, GtkListBoxRow *row)
{
  gboolean own;

  if (!row || !self->session)
    return;

  orbat_set_text (&self->shown, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  own = orbat_scenario_list_find (orbat_session_get_campaign (self->session)->scenarios,
                                  self->shown) != NULL;
  adw_bin_set_child (self->page, orbat_scenario_view_new (get_shown (self)));
  gtk_widget_set_visible (self->add, !own);
  gtk_widget_set_visible (self->remove, own);
}

static void
activated_cb (OrbatScenariosDialog *self)
{
  orbat_split_view_show_content (self->split);
}

static void
back_cb (OrbatScenariosDialog *self)
{
  orbat_split_view_show_sidebar (self->split);
}

/* Adds a row for each of @scenarios that is not in @except, which may be NULL. */
static void
add_rows (OrbatScenariosDialog *self, const char *heading, GPtrArray *scenarios, GPtrArray *except)
{
  for (guint i = 0; i < scenarios->len; i++) {
    const OrbatScenario *scenario = scenarios->pdata[i];
    GtkListBoxRow *row;

    if (except && orbat_scenario_list_find (except, scenario->name))
      continue;
    row = GTK_LIST_BOX_ROW (orbat_row_new (scenario->name, NULL));
    gtk_list_box_row_set_activatable (row, TRUE);
    g_object_set_data (G_OBJECT (row), "heading", (gpointer) g_steal_pointer (&heading));
    gtk_list_box_append (self->list, GTK_WIDGET (row));
    if (orbat_same_name (scenario->name, self->shown))
      gtk_list_box_select_row (self->list, row);
  }
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *heading = g_object_get_data (G_OBJECT (row), "heading");
  GtkWidget *label;

  if (!heading || gtk_list_box_row_get_header (row))
    return;

  label = orbat_label_new (heading, "caption-heading dim-label");
  g_object_set (label, "margin-start", 14, "margin-top", 12, "margin-bottom", 6, NULL);
  gtk_list_box_row_set_header (row, label);
}

static void
refresh (OrbatScenariosDialog *self)
{
  GPtrArray *own = orbat_session_get_campaign (self->session)->scenarios;

  gtk_list_box_unselect_all (self->list);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  add_rows (self, _ ("In This Campaign"), own, NULL);
  add_rows (self, _ ("Come with Orbat"), orbat_stock_scenarios_get (), own);
  if (!gtk_list_box_get_selected_row (self->list))
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
}

static void
saved_cb (OrbatScenariosDialog *self, const char *old, const char *name)
{
  if (!self->session)
    return;

  orbat_set_text (&self->shown, name);
  g_clear_pointer (&self->typed, g_free);
  refresh (self);
  orbat_split_view_show_content (self->split);
  if (*old && !g_str_equal (old, name))
    g_signal_emit (self, renamed_signal, 0, old, name);
}

static void
open_editor (OrbatScenariosDialog *self, const OrbatScenario *scenario)
{
  GtkWindow *editor = orbat_scenario_editor_new (self->session, GTK_WINDOW (self), scenario);

  g_signal_connect_object (editor, "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (editor);
}

static void
new_cb (OrbatScenariosDialog *self)
{
  g_autoptr (OrbatScenario) blank = orbat_scenario_new ();

  orbat_set_text (&blank->name, self->typed);
  open_editor (self, blank);
}

static void
edit_cb (OrbatScenariosDialog *self)
{
  open_editor (self, get_shown (self));
}

static void
apply (OrbatScenariosDialog *self, JsonObject *action)
{
  g_autoptr (OrbatChange) change = orbat_session_apply (self->session, action, NULL);

  json_object_unref (action);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->list)));
}

static void
add_cb (OrbatScenariosDialog *self)
{
  apply (self, orbat_build_write_scenario (get_shown (self)));
}

static void
remove_cb (OrbatScenariosDialog *self)
{
  apply (self, orbat_build_remove_scenario (self->shown));
}

static void
choose_cb (OrbatScenariosDialog *self)
{
  g_autoptr (OrbatScenariosDialog) held = g_object_ref (self);
  g_autofree char *name = g_strdup (self->shown);

  g_signal_emit (held, chosen_signal, 0, name);
  gtk_window_close (GTK_WINDOW (held));
}

static void
orbat_scenarios_dialog_dispose (GObject *object)
{
  OrbatScenariosDialog *self = ORBAT_SCENARIOS_DIALOG (object);

  if (self->session)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  g_clear_pointer (&self->shown, g_free);
  g_clear_pointer (&self->typed, g_free);

  G_OBJECT_CLASS (orbat_scenarios_dialog_parent_class)->dispose (object);
}

static void
orbat_scenarios_dialog_class_init (OrbatScenariosDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_scenarios_dialog_dispose;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  renamed_signal = g_signal_new ("renamed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  g_type_ensure (ORBAT_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/scenarios/scenarios-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, overlay);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, split);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, page);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, add);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, remove);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenariosDialog, choose);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, new_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
}

static void
orbat_scenarios_dialog_init (OrbatScenariosDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, head_row, NULL, NULL);
}

GtkWindow *
orbat_scenarios_dialog_new (OrbatSession *session, GtkWindow *parent, const char *current)
{
  OrbatScenariosDialog *self = g_object_new (ORBAT_TYPE_SCENARIOS_DIALOG, NULL);

  self->session = g_object_ref (session);
  orbat_set_text (&self->shown, current);
  if (!get_shown (self))
    self->typed = g_strdup (current);
  gtk_widget_set_visible (self->choose, current != NULL);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 860, 640);
  orbat_echo_toasts (self->overlay, session);
  refresh (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (gtk_list_box_get_selected_row (self->list)));
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
