/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/scenarios/scenario-editor.h"

#include <glib/gi18n-lib.h>

#include "core/images/image.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-scenario.h"
#include "core/words/words-table.h"
#include "ui/gallery/adding.h"
#include "ui/scenarios/scenario-view.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatScenarioEditor {
  AdwWindow parent_instance;

  GtkWidget *save;
  GtkLabel *mistake;
  GtkEditable *name;
  GtkBox *fields;
  AdwBin *picture;
  GtkWidget *remove_picture;

  GtkTextBuffer *parts[ORBAT_N_SCENARIO_PARTS];
  GtkCheckButton *ticks[ORBAT_N_ADD_ONS];
  OrbatSession *session;
  char *old; /* Its name in the campaign, or "" if it is not there yet. */
  char *hash;
  OrbatImage *image; /* One that was just chosen, held until it is saved. */
};

G_DEFINE_FINAL_TYPE (OrbatScenarioEditor, orbat_scenario_editor, ADW_TYPE_WINDOW)

static guint saved_signal;

static char *
dup_name (OrbatScenarioEditor *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static GPtrArray *
list_actions (GtkWindow *dialog)
{
  OrbatScenarioEditor *self = ORBAT_SCENARIO_EDITOR (dialog);
  g_autoptr (OrbatScenario) scenario = orbat_scenario_new ();
  g_autofree char *name = dup_name (self);
  GPtrArray *actions = orbat_action_list_new ();
  guint add_ons = 0;

  orbat_set_text (&scenario->name, name);
  orbat_set_text (&scenario->picture, self->hash);
  for (int i = 0; i < ORBAT_N_SCENARIO_PARTS; i++) {
    g_free (scenario->parts[i]);
    g_object_get (self->parts[i], "text", &scenario->parts[i], NULL);
  }
  for (int i = 0; i < ORBAT_N_ADD_ONS; i++)
    add_ons |= gtk_check_button_get_active (self->ticks[i]) ? 1U << i : 0;
  orbat_add_ons_print (&scenario->add_ons, add_ons, "");

  if (*self->old && !g_str_equal (self->old, name))
    g_ptr_array_add (actions, orbat_build_rename_scenario (self->old, name));
  g_ptr_array_add (actions, orbat_build_write_scenario (scenario));
  return actions;
}

static void
save_cb (OrbatScenarioEditor *self)
{
  GPtrArray *own = orbat_session_get_campaign (self->session)->scenarios;
  g_autoptr (GPtrArray) actions = list_actions (GTK_WINDOW (self));
  g_autofree char *name = dup_name (self);
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!*name)
    orbat_fail (&error, ORBAT_ERROR_INVALID, _ ("Give the scenario a name."));
  else if (!*self->old && orbat_scenario_list_find (own, name))
    orbat_fail (&error, ORBAT_ERROR_REFUSED, _ ("There is already a scenario “%s”."), name);
  if (error)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
  else
    change = orbat_session_apply_all (self->session, actions, &error);

  if (!change) {
    orbat_label_show (self->mistake, error ? error->message : NULL);
    return;
  }
  g_signal_emit (self, saved_signal, 0, self->old, name);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_picture (OrbatScenarioEditor *self, const char *hash)
{
  orbat_set_text (&self->hash, hash);
  adw_bin_set_child (self->picture, orbat_table_picture_new (self->hash));
  gtk_widget_set_visible (self->remove_picture, *self->hash != '\0');
}

static void
imported_cb (GObject *object, GAsyncResult *result, gpointer unused)
{
  OrbatScenarioEditor *self = ORBAT_SCENARIO_EDITOR (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatImage) image = g_task_propagate_pointer (G_TASK (result), &error);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  gtk_widget_set_sensitive (self->save, TRUE);
  orbat_label_show (self->mistake, error ? error->message : NULL);
  if (image) {
    g_clear_pointer (&self->image, orbat_image_unref);
    self->image = g_steal_pointer (&image);
    show_picture (self, self->image->hash);
  }
}

static void
take_picture (GtkWidget *widget, const char *path, gpointer unused)
{
  gtk_widget_set_sensitive (ORBAT_SCENARIO_EDITOR (widget)->save, FALSE);
  orbat_import_picture (widget, path, imported_cb);
}

static void
choose_picture_cb (OrbatScenarioEditor *self)
{
  orbat_choose_file (GTK_WIDGET (self), _ ("Picture of the Table"), _ ("Pictures"), "jpg jpeg png",
                     take_picture, NULL);
}

static gboolean
drop_cb (GtkWidget *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path)
    take_picture (self, path, NULL);
  return path != NULL;
}

static void
remove_picture_cb (OrbatScenarioEditor *self)
{
  show_picture (self, "");
}

static void
add_part (OrbatScenarioEditor *self, const OrbatScenario *scenario, OrbatScenarioPart part)
{
  const char *title = orbat_scenario_part_get_title (part);
  g_autofree char *text = orbat_scenario_translate_part (scenario, part);
  GtkWidget *heading = orbat_label_new (title, "heading");
  GtkWidget *view =
    g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                  "top-margin", 9, "bottom-margin", 9, "left-margin", 12, "right-margin", 12, NULL);

  self->parts[part] = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_text (self->parts[part], text, -1);
  orbat_set_accessible_name (view, title);
  gtk_widget_set_margin_top (heading, 6);
  gtk_box_append (self->fields, heading);
  gtk_box_append (self->fields,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "height-request", 130,
                                "hscrollbar-policy", GTK_POLICY_NEVER, "overflow",
                                GTK_OVERFLOW_HIDDEN, "css-classes",
                                (const char *[]){ "card", NULL }, NULL));
}

static void
add_ticks (OrbatScenarioEditor *self, guint add_ons)
{
  GtkWidget *box = orbat_wrap_box_new (10, 0);

  orbat_wrap_box_append (ORBAT_WRAP_BOX (box), orbat_line_new (_ ("Add-ons"), "heading"));
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++) {
    GtkWidget *tick = gtk_check_button_new_with_label (orbat_add_on_get_name (add_on));

    self->ticks[add_on] = GTK_CHECK_BUTTON (tick);
    gtk_check_button_set_active (self->ticks[add_on], (add_ons & (1U << add_on)) != 0);
    orbat_wrap_box_append (ORBAT_WRAP_BOX (box), tick);
  }
  gtk_widget_set_margin_top (box, 6);
  gtk_box_append (self->fields, box);
}

static void
orbat_scenario_editor_finalize (GObject *object)
{
  OrbatScenarioEditor *self = ORBAT_SCENARIO_EDITOR (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->image, orbat_image_unref);
  g_free (self->old);
  g_free (self->hash);

  G_OBJECT_CLASS (orbat_scenario_editor_parent_class)->finalize (object);
}

static void
orbat_scenario_editor_class_init (OrbatScenarioEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_scenario_editor_finalize;
  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/scenarios/scenario-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatScenarioEditor, save);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenarioEditor, mistake);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenarioEditor, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenarioEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenarioEditor, picture);
  gtk_widget_class_bind_template_child (widget_class, OrbatScenarioEditor, remove_picture);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_picture_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_picture_cb);
}

static void
orbat_scenario_editor_init (OrbatScenarioEditor *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWindow *
orbat_scenario_editor_new (OrbatSession *session, GtkWindow *parent, const OrbatScenario *scenario)
{
  OrbatScenarioEditor *self = g_object_new (ORBAT_TYPE_SCENARIO_EDITOR, NULL);
  GPtrArray *own = orbat_session_get_campaign (session)->scenarios;

  self->session = g_object_ref (session);
  self->old = g_strdup (orbat_scenario_list_find (own, scenario->name) ? scenario->name : "");
  gtk_editable_set_text (self->name, scenario->name);
  for (OrbatScenarioPart part = 0; part < ORBAT_N_SCENARIO_PARTS; part++)
    add_part (self, scenario, part);
  add_ticks (self, orbat_add_ons_parse (scenario->add_ons));
  show_picture (self, scenario->picture);

  orbat_dialog_attach (GTK_WINDOW (self), parent, 680, 700);
  orbat_dialog_guard_actions (GTK_WINDOW (self), list_actions, _ ("Discard This Scenario?"));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->name));
  return GTK_WINDOW (self);
}
