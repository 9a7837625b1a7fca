/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/overview/award-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/rules/season/season.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatAwardDialog {
  AdwWindow parent_instance;

  GtkWidget *give_button;
  GtkListBox *fields;
  GtkBox *column;
  GtkFlowBox *forces;
  GtkWidget *alliances_group;
  GtkFlowBox *alliances;
  GtkLabel *error_label;

  OrbatSession *session;
  GtkWidget *name;
  GtkWidget *points;
  GPtrArray *ticks; /* GtkCheckButton, each with its "force" and its "alliance" as data. */
};

G_DEFINE_FINAL_TYPE (OrbatAwardDialog, orbat_award_dialog, ADW_TYPE_WINDOW)

static GPtrArray *
list_actions (GtkWindow *dialog)
{
  OrbatAwardDialog *self = ORBAT_AWARD_DIALOG (dialog);
  GPtrArray *actions = orbat_action_list_new ();

  for (guint i = 0; i < self->ticks->len; i++) {
    GObject *tick = self->ticks->pdata[i];

    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
      g_ptr_array_add (actions,
                       orbat_build_award (GPOINTER_TO_INT (g_object_get_data (tick, "force")),
                                          g_object_get_data (tick, "alliance"),
                                          gtk_editable_get_text (GTK_EDITABLE (self->name)),
                                          orbat_spin_peek (GTK_SPIN_BUTTON (self->points))));
  }
  return actions;
}

static void
changed_cb (OrbatAwardDialog *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name)));

  gtk_widget_set_sensitive (self->give_button, *g_strstrip (name) != '\0');
  orbat_label_show (self->error_label, NULL);
}

static void
focus_first_tick (OrbatAwardDialog *self)
{
  if (self->ticks->len > 0)
    gtk_widget_grab_focus (self->ticks->pdata[0]);
}

static void
give_cb (OrbatAwardDialog *self)
{
  g_autoptr (GPtrArray) actions = list_actions (GTK_WINDOW (self));
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->give_button))
    return;
  if (actions->len == 0) {
    orbat_label_show (self->error_label, _ ("Tick everyone who has earned it."));
    focus_first_tick (self);
    return;
  }

  change = orbat_session_apply_all (self->session, actions, &error);
  if (!change) {
    orbat_label_show (self->error_label, error->message);
    return;
  }
  gtk_widget_set_sensitive (self->give_button, FALSE);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
tick_everyone_cb (OrbatAwardDialog *self)
{
  for (guint i = 0; i < self->ticks->len; i++)
    if (g_object_get_data (self->ticks->pdata[i], "force"))
      gtk_check_button_set_active (self->ticks->pdata[i], TRUE);
}

/* Fills in the name, and the points that it last had. */
static void
chip_clicked_cb (OrbatAwardDialog *self, GtkButton *chip)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name), gtk_button_get_label (chip));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->points),
                             GPOINTER_TO_INT (g_object_get_data (G_OBJECT (chip), "points")));
  focus_first_tick (self);
}

/* A chip for each name, the latest first. */
static void
suggest_names (OrbatAwardDialog *self, GPtrArray *awards)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  GtkWidget *chips = orbat_wrap_box_new (6, 6);

  for (guint i = awards->len; i-- > 0;) {
    const OrbatAward *award = awards->pdata[i];
    GtkWidget *chip;

    if (g_ptr_array_find_with_equal_func (names, award->name, (GEqualFunc) orbat_same_name, NULL))
      continue;
    g_ptr_array_add (names, award->name);
    chip = gtk_button_new_with_label (award->name);
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))),
                             PANGO_ELLIPSIZE_END);
    gtk_widget_add_css_class (chip, "name-chip");
    g_object_set_data (G_OBJECT (chip), "points", GINT_TO_POINTER (award->points));
    g_signal_connect_object (chip, "clicked", G_CALLBACK (chip_clicked_cb), self,
                             G_CONNECT_SWAPPED);
    orbat_wrap_box_append (ORBAT_WRAP_BOX (chips), chip);
  }
  gtk_widget_set_visible (chips, names->len > 0);
  gtk_box_insert_child_after (self->column, chips, GTK_WIDGET (self->fields));
}

static GObject *
add_tick (OrbatAwardDialog *self, GtkFlowBox *box, const char *name, const char *player)
{
  GtkWidget *label = orbat_line_new (name, "");
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL);

  g_object_set (label, "max-width-chars", 12, "hexpand", TRUE, NULL);
  orbat_set_tooltip (tick, *player ? player : NULL);
  orbat_set_accessible_name (tick, name);
  g_signal_connect_object (tick, "toggled", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  gtk_flow_box_append (box, tick);
  gtk_widget_set_focusable (gtk_widget_get_parent (tick), FALSE);
  g_ptr_array_add (self->ticks, tick);
  return G_OBJECT (tick);
}

static void
add_ticks (OrbatAwardDialog *self, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (campaign);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    g_object_set_data (add_tick (self, self->forces, force->name, force->player), "force",
                       GINT_TO_POINTER (force->id));
  }
  for (guint i = 0; i < alliances->len; i++) {
    const char *name = g_array_index (alliances, OrbatAlliance, i).name;

    g_object_set_data_full (add_tick (self, self->alliances, name, ""), "alliance", g_strdup (name),
                            g_free);
  }
  gtk_widget_set_visible (self->alliances_group, alliances->len > 0);
}

static void
orbat_award_dialog_finalize (GObject *object)
{
  OrbatAwardDialog *self = ORBAT_AWARD_DIALOG (object);

  g_clear_object (&self->session);
  g_ptr_array_unref (self->ticks);

  G_OBJECT_CLASS (orbat_award_dialog_parent_class)->finalize (object);
}

static void
orbat_award_dialog_class_init (OrbatAwardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_award_dialog_finalize;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/overview/award-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, give_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, column);
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, forces);
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, alliances_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, alliances);
  gtk_widget_class_bind_template_child (widget_class, OrbatAwardDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, give_cb);
  gtk_widget_class_bind_template_callback (widget_class, tick_everyone_cb);
}

static void
orbat_award_dialog_init (OrbatAwardDialog *self)
{
  self->ticks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_award_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatAwardDialog *self = g_object_new (ORBAT_TYPE_AWARD_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  GPtrArray *awards = campaign->awards;
  const OrbatAward *last = awards->len > 0 ? awards->pdata[awards->len - 1] : NULL;

  self->session = g_object_ref (session);
  self->name = orbat_name_entry_new (last ? last->name : _ ("Painting"));
  self->points =
    orbat_spin_new (_ ("Points"), -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS, 1, last ? last->points : 1);
  orbat_spin_activate_default (GTK_SPIN_BUTTON (self->points));
  gtk_list_box_append (self->fields, orbat_field_new (_ ("Awarded For"), NULL, self->name));
  gtk_list_box_append (self->fields,
                       orbat_field_new (_ ("Points"), _ ("Negative for a penalty"), self->points));
  g_signal_connect_object (self->name, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  suggest_names (self, awards);
  add_ticks (self, campaign);

  orbat_dialog_attach (GTK_WINDOW (self), parent, 460, 560);
  orbat_dialog_guard_actions (GTK_WINDOW (self), list_actions, _ ("Discard These Changes?"));
  gtk_widget_grab_focus (self->name);
  return GTK_WINDOW (self);
}
