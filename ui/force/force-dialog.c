/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/force-dialog.h"

#include <glib/gi18n-lib.h>

#include "ui/common/widgets.h"
#include "ui/common/wrap-box.h"

struct _OrbatForceDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkButton *confirm;
  GtkEditable *name;
  GtkEditable *player;
  GtkEditable *nation;
  OrbatWrapBox *nations;
  GtkLabel *terms;
  GtkLabel *error;

  OrbatSession *session;
  int force;
  gboolean done;
};

G_DEFINE_FINAL_TYPE (OrbatForceDialog, orbat_force_dialog, ADW_TYPE_WINDOW)

/* Untranslated, since rule sets and army lists name nations in English. */
static const char *const usual_nations[] = {
  "Germany", "Great Britain", "United States", "Soviet Union", "Japan",
  "Italy",   "France",        "Finland",       "Poland",
};

static char *
dup_trimmed (GtkEditable *editable)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (editable)));
}

static GPtrArray *
build_actions (OrbatForceDialog *self)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  GPtrArray *actions = orbat_action_list_new ();
  g_autofree char *name = dup_trimmed (self->name);
  g_autofree char *player = dup_trimmed (self->player);
  g_autofree char *nation = dup_trimmed (self->nation);
  JsonObject *action;

  if (force && !g_str_equal (name, force->name)) {
    action = orbat_action_new ("rename", self->force, 0);
    json_object_set_string_member (action, "name", name);
    g_ptr_array_add (actions, action);
  }
  if (!force || !g_str_equal (player, force->player) || !g_str_equal (nation, force->nation)) {
    action = orbat_action_new (force ? "edit-force" : "add-force", force ? force->id : 0, 0);
    if (!force)
      json_object_set_string_member (action, "force", name);
    json_object_set_string_member (action, "player", player);
    json_object_set_string_member (action, "nation", nation);
    g_ptr_array_add (actions, action);
  }
  return actions;
}

static void
confirm_cb (OrbatForceDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (self->done)
    return;

  actions = build_actions (self);
  if (actions->len > 0 && !(change = orbat_session_apply_all (self->session, actions, &error))) {
    orbat_label_show (self->error, error->message);
    return;
  }

  self->done = TRUE;
  if (change && parent && self->force == 0) {
    const OrbatEffect *joined = g_ptr_array_index (change->effects, 0);

    gtk_widget_activate_action (GTK_WIDGET (parent), "win.show-force", "i", joined->force);
  }
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
typed_cb (OrbatForceDialog *self)
{
  g_autofree char *name = dup_trimmed (self->name);
  g_autofree char *nation = dup_trimmed (self->nation);

  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), *name != '\0');
  orbat_label_show (self->error, NULL);
  for (GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (self->nations)); chip;
       chip = gtk_widget_get_next_sibling (chip))
    orbat_set_style (chip, "chosen",
                     orbat_same_name (gtk_button_get_label (GTK_BUTTON (chip)), nation));
}

static void
nation_clicked_cb (OrbatForceDialog *self, GtkButton *chip)
{
  gtk_editable_set_text (self->nation, gtk_button_get_label (chip));
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

static void
orbat_force_dialog_dispose (GObject *object)
{
  g_clear_object (&ORBAT_FORCE_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_force_dialog_parent_class)->dispose (object);
}

static void
orbat_force_dialog_class_init (OrbatForceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_force_dialog_dispose;

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/force-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, player);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, nation);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, nations);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, terms);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, error);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
}

static void
orbat_force_dialog_init (OrbatForceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (usual_nations); i++) {
    GtkWidget *chip = gtk_button_new_with_label (usual_nations[i]);

    gtk_widget_add_css_class (chip, "nation-chip");
    g_signal_connect_object (chip, "clicked", G_CALLBACK (nation_clicked_cb), self,
                             G_CONNECT_SWAPPED);
    orbat_wrap_box_append (self->nations, chip);
  }
}

GtkWindow *
orbat_force_dialog_new (OrbatSession *session, GtkWindow *parent, int force)
{
  OrbatForceDialog *self = g_object_new (ORBAT_TYPE_FORCE_DIALOG, "transient-for", parent, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *old = orbat_campaign_get_force (campaign, force);

  self->session = g_object_ref (session);
  self->force = old ? force : 0;
  gtk_window_set_title (GTK_WINDOW (self), old ? _("Edit Force") : _("New Force"));
  gtk_button_set_label (self->confirm, old ? _("_Save") : _("_Add"));

  if (old) {
    gtk_editable_set_text (self->name, old->name);
    gtk_editable_set_text (self->player, old->player);
    gtk_editable_set_text (self->nation, old->nation);
    gtk_label_set_text (self->terms, _("Pick a nation or type any other."));
  } else {
    g_autofree char *terms =
      g_strdup_printf (_("Pick a nation or type any other. The force starts with a supply limit of %d and %d requisition points (RP)."),
                          campaign->settings[ORBAT_SETTING_START_SUPPLY],
                          campaign->settings[ORBAT_SETTING_START_RP]);

    gtk_label_set_text (self->terms, terms);
  }
  typed_cb (self);
  return GTK_WINDOW (self);
}
