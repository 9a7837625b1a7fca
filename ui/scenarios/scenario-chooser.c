/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/scenarios/scenario-chooser.h"

#include <glib/gi18n-lib.h>

#include "core/lists/stock-scenarios.h"
#include "ui/scenarios/scenarios-dialog.h"
#include "ui/widgets/widgets.h"

struct _OrbatScenarioChooser {
  AdwBin parent_instance;

  OrbatSession *session;
  GtkEditable *field; /* Borrowed: it lives as long as its button. */
};

G_DEFINE_FINAL_TYPE (OrbatScenarioChooser, orbat_scenario_chooser, ADW_TYPE_BIN)

static void
choose (GtkWidget *widget, const char *name, gpointer unused)
{
  GtkEditable *field = ORBAT_SCENARIO_CHOOSER (widget)->field;

  if (!g_str_equal (gtk_editable_get_text (field), name))
    gtk_editable_set_text (field, name);
}

static void
pick_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  choose (widget, g_variant_get_string (name, NULL), NULL);
}

/* The roll is a step of its own, so that its die is in the journal before anyone sees it. */
static void
roll_cb (GtkWidget *widget, const char *unused, GVariant *parameter)
{
  g_autoptr (OrbatScenarioChooser) self = g_object_ref (ORBAT_SCENARIO_CHOOSER (widget));
  g_autoptr (JsonObject) action = orbat_action_new ("roll-scenario", 0, 0);
  g_autoptr (OrbatChange) change = orbat_session_apply (self->session, action, NULL);

  if (change && gtk_widget_get_root (widget))
    choose (widget, orbat_effect_list_find (change->effects, ORBAT_EFFECT_SCENARIO_ROLLED)->text,
            NULL);
}

static void
chosen_cb (GtkWidget *widget, const char *name)
{
  if (gtk_widget_get_root (widget))
    choose (widget, name, NULL);
}

/* A field that names the scenario goes on naming it. */
static void
renamed_cb (OrbatScenarioChooser *self, const char *old, const char *name)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) &&
      orbat_same_name (gtk_editable_get_text (self->field), old))
    choose (GTK_WIDGET (self), name, NULL);
}

static void
browse_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  OrbatScenarioChooser *self = ORBAT_SCENARIO_CHOOSER (widget);
  GtkWindow *dialog = orbat_scenarios_dialog_new (self->session, orbat_get_window (widget),
                                                  gtk_editable_get_text (self->field));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "renamed", G_CALLBACK (renamed_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
add_scenarios (GMenu *menu, GPtrArray *scenarios, GPtrArray *except)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < scenarios->len; i++) {
    const OrbatScenario *scenario = scenarios->pdata[i];
    g_autoptr (GString) label = g_string_new (scenario->name);
    g_autoptr (GMenuItem) item = NULL;

    if (except && orbat_scenario_list_find (except, scenario->name))
      continue;
    g_string_replace (label, "_", "__", 0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "scenario.pick", "s", scenario->name);
    g_menu_append_item (section, item);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  OrbatScenarioChooser *self = data;
  GPtrArray *own = self->session ? orbat_session_get_campaign (self->session)->scenarios : NULL;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (own && !orbat_session_is_correcting (self->session)) {
    if (own->len > 1)
      g_menu_append (menu, _ ("_Roll for It"), "scenario.roll");
    g_menu_append (menu, _ ("Read and _Write Scenarios…"), "scenario.browse");
  }
  if (own)
    add_scenarios (menu, own, NULL);
  add_scenarios (menu, orbat_stock_scenarios_get (), own);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
orbat_scenario_chooser_dispose (GObject *object)
{
  g_clear_object (&ORBAT_SCENARIO_CHOOSER (object)->session);

  G_OBJECT_CLASS (orbat_scenario_chooser_parent_class)->dispose (object);
}

static void
orbat_scenario_chooser_class_init (OrbatScenarioChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_scenario_chooser_dispose;
  gtk_widget_class_install_action (widget_class, "scenario.pick", "s", pick_cb);
  gtk_widget_class_install_action (widget_class, "scenario.roll", NULL, roll_cb);
  gtk_widget_class_install_action (widget_class, "scenario.browse", NULL, browse_cb);
}

static void
orbat_scenario_chooser_init (OrbatScenarioChooser *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, NULL);

  orbat_set_tooltip (button, _ ("Choose a Scenario"));
  orbat_set_accessible_name (button, _ ("Choose a Scenario"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), build_menu, self, NULL);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  adw_bin_set_child (ADW_BIN (self), button);
}

GtkWidget *
orbat_scenario_chooser_new (OrbatSession *session, GtkEditable *field)
{
  OrbatScenarioChooser *self = g_object_new (ORBAT_TYPE_SCENARIO_CHOOSER, NULL);

  g_set_object (&self->session, session);
  self->field = field;
  return GTK_WIDGET (self);
}
