/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/weapon-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/army-list-edits.h"
#include "core/words/words.h"
#include "ui/force/lists/changes.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

struct _OrbatWeaponDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkEditable *range;
  GtkEditable *shots;
  GtkEditable *penetration;
  GtkEditable *notes;
  GtkLabel *error;

  /* Owned */
  char *list_id;
  char *name;
};

G_DEFINE_FINAL_TYPE (OrbatWeaponDialog, orbat_weapon_dialog, ADW_TYPE_WINDOW)

static void
save_cb (OrbatWeaponDialog *self)
{
  const OrbatWeapon weapon = {
    .name = self->name,
    .range = (char *) gtk_editable_get_text (self->range),
    .shots = (char *) gtk_editable_get_text (self->shots),
    .penetration = (char *) gtk_editable_get_text (self->penetration),
    .notes = (char *) gtk_editable_get_text (self->notes),
  };
  g_autoptr (GError) error = NULL;
  const OrbatArmyList *old = orbat_list_get_latest (self->list_id, &error);
  g_autoptr (OrbatArmyList) list = old ? orbat_army_list_with_weapon (old, &weapon, &error) : NULL;
  g_autofree char *done = g_strdup_printf (_ ("Saved %s"), orbat_translate (self->name));

  if (list && orbat_list_commit (GTK_WIDGET (self), self->list_id, list, done, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    orbat_label_show (self->error, error->message);
}

static void
orbat_weapon_dialog_finalize (GObject *object)
{
  OrbatWeaponDialog *self = ORBAT_WEAPON_DIALOG (object);

  g_free (self->list_id);
  g_free (self->name);

  G_OBJECT_CLASS (orbat_weapon_dialog_parent_class)->finalize (object);
}

static void
orbat_weapon_dialog_class_init (OrbatWeaponDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_weapon_dialog_finalize;
  orbat_list_saved_signal_new (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/lists/weapon-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatWeaponDialog, range);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeaponDialog, shots);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeaponDialog, penetration);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeaponDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeaponDialog, error);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
orbat_weapon_dialog_init (OrbatWeaponDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_weapon_dialog_new (GtkWindow *parent, const OrbatArmyList *list, const OrbatWeapon *weapon)
{
  OrbatWeaponDialog *self = g_object_new (ORBAT_TYPE_WEAPON_DIALOG, NULL);

  self->list_id = g_strdup (list->id);
  self->name = g_strdup (weapon->name);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 420, 380);
  gtk_window_set_title (GTK_WINDOW (self), orbat_translate (weapon->name));
  gtk_editable_set_text (self->range, weapon->range);
  gtk_editable_set_text (self->shots, weapon->shots);
  gtk_editable_set_text (self->penetration, weapon->penetration);
  gtk_editable_set_text (self->notes, weapon->notes);
  return GTK_WINDOW (self);
}
