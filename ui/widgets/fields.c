/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/fields.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/widgets.h"

int
orbat_spin_peek (GtkSpinButton *spin)
{
  gint64 typed;
  double min;
  double max;

  if (!g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (spin)), 10, G_MININT,
                                 G_MAXINT, &typed, NULL))
    typed =
      *gtk_editable_get_text (GTK_EDITABLE (spin)) ? gtk_spin_button_get_value_as_int (spin) : 0;
  gtk_spin_button_get_range (spin, &min, &max);
  return (int) CLAMP ((double) typed, min, max);
}

void
orbat_spin_activate_default (GtkSpinButton *spin)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}

char *
orbat_weapon_summarise (const OrbatWeapon *weapon)
{
  GString *line = g_string_new (NULL);

  if (*weapon->range)
    g_string_append_printf (line, _ ("range %s"), weapon->range);
  if (*weapon->shots) {
    g_autofree char *shots = g_strdup_printf (_ ("shots %s"), weapon->shots);

    orbat_facts_add (line, shots);
  }
  if (*weapon->penetration) {
    g_autofree char *penetration = g_strdup_printf (_ ("pen %s"), weapon->penetration);

    orbat_facts_add (line, penetration);
  }
  return g_string_free (line, FALSE);
}

static void
title_clicked_cb (GtkWidget *control)
{
  gtk_widget_mnemonic_activate (control, FALSE);
}

static gboolean
confirm_key_cb (GtkWidget *control, guint key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (control));
  gboolean in_open_list = focus && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER);

  if (in_open_list || (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_default (control);
  return GDK_EVENT_STOP;
}

GtkWidget *
orbat_field_new (const char *title, const char *hint, GtkWidget *control)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_box_append (GTK_BOX (words), orbat_label_new (title, ""));
  if (hint)
    gtk_box_append (GTK_BOX (words), orbat_label_new (hint, "dim-label caption"));
  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  g_signal_connect_object (click, "released", G_CALLBACK (title_clicked_cb), control,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (words, GTK_EVENT_CONTROLLER (click));

  /* Space ticks a box or opens a list; Enter confirms the form, as it does in every other field. */
  if (!GTK_IS_EDITABLE (control)) {
    GtkEventController *keys = gtk_event_controller_key_new ();

    gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object (keys, "key-pressed", G_CALLBACK (confirm_key_cb), control,
                             G_CONNECT_SWAPPED);
    gtk_widget_add_controller (control, keys);
  }

  orbat_set_accessible_name (control, title);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (row, "form-row");
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), control);
  return row;
}

GtkWidget *
orbat_field_of (gpointer control)
{
  return gtk_widget_get_parent (control);
}

GtkWidget *
orbat_name_entry_new (const char *text)
{
  return g_object_new (GTK_TYPE_ENTRY, "text", text, "max-length", ORBAT_MAX_NAME, "width-chars",
                       12, "max-width-chars", 30, "activates-default", TRUE, NULL);
}

GtkWidget *
orbat_picker_new (void)
{
  GtkWidget *picker = orbat_choice_new ("", "");

  gtk_widget_set_hexpand (picker, FALSE);
  return picker;
}

void
orbat_picker_set (GtkDropDown *choice, GtkStringList *items, guint selected)
{
  gtk_drop_down_set_model (choice, G_LIST_MODEL (items));
  gtk_drop_down_set_selected (choice, selected);
  g_object_unref (items);
}
