/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/limit-rows.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-week.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/widgets.h"

struct _OrbatLimitRows {
  GtkBox parent_instance;

  GtkBox *lines;
  GtkWidget *add_button;

  JsonObject *terms;
};

G_DEFINE_FINAL_TYPE (OrbatLimitRows, orbat_limit_rows, GTK_TYPE_BOX)

static guint changed_signal;

static guint
get_index (GtkWidget *control)
{
  guint index = 0;

  for (GtkWidget *line = gtk_widget_get_parent (control);
       (line = gtk_widget_get_prev_sibling (line));)
    index++;
  return index;
}

/* Each line holds a choice of units, how many of them, and a button. */
static void
line_changed_cb (OrbatLimitRows *self, GtkWidget *spin)
{
  GtkWidget *choice = gtk_widget_get_prev_sibling (spin);
  const GArray *kinds = g_object_get_data (G_OBJECT (choice), "kinds");
  OrbatLimit limit = g_array_index (kinds, OrbatLimit, orbat_choice_get (choice) - 1);

  limit.max = (int) g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL, 10);
  orbat_terms_set_limit (self->terms, get_index (spin), &limit);
  g_signal_emit (self, changed_signal, 0);
}

static void
chosen_cb (OrbatLimitRows *self, GParamSpec *pspec, GtkWidget *choice)
{
  line_changed_cb (self, gtk_widget_get_next_sibling (choice));
}

static void
remove_cb (OrbatLimitRows *self, GtkWidget *button)
{
  gtk_widget_set_sensitive (self->add_button, TRUE);
  gtk_widget_grab_focus (self->add_button);
  orbat_terms_remove_limit (self->terms, get_index (button));
  gtk_box_remove (self->lines, gtk_widget_get_parent (button));
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
choice_new (const OrbatLimit *limit)
{
  GtkWidget *choice = orbat_choice_new (_ ("Units to Limit"), NULL);
  guint chosen = 0;
  GArray *kinds = orbat_limit_list_kinds (limit, &chosen);

  for (guint i = 0; i < kinds->len; i++) {
    g_autofree char *name = orbat_limit_name_kind (&g_array_index (kinds, OrbatLimit, i));

    orbat_choice_add (choice, (int) i + 1, name);
  }
  orbat_choice_set (choice, (int) chosen + 1);
  g_object_set_data_full (G_OBJECT (choice), "kinds", kinds, (GDestroyNotify) g_array_unref);
  gtk_widget_set_hexpand (choice, TRUE);
  return choice;
}

static GtkWidget *
append_line (OrbatLimitRows *self, const OrbatLimit *limit)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *choice = choice_new (limit);
  GtkWidget *spin = orbat_spin_new (_ ("At Most"), 0, ORBAT_MAX_MEN, 1, limit->max);
  GtkWidget *remove = orbat_icon_button_new ("user-trash-symbolic", _ ("Remove Limit"));

  orbat_set_tooltip (spin, _ ("At Most"));
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 2);
  gtk_box_append (GTK_BOX (line), choice);
  gtk_box_append (GTK_BOX (line), spin);
  gtk_box_append (GTK_BOX (line), remove);
  gtk_box_append (self->lines, line);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (spin, "changed", G_CALLBACK (line_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (remove, "clicked", G_CALLBACK (remove_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_set_sensitive (self->add_button, get_index (remove) + 1 < ORBAT_MAX_LIMITS);
  return line;
}

static void
add_cb (OrbatLimitRows *self)
{
  const OrbatLimit limit = { .roles = 1 };

  orbat_terms_set_limit (self->terms, orbat_json_get_length (self->terms, "limits"), &limit);
  gtk_widget_child_focus (append_line (self, &limit), GTK_DIR_TAB_FORWARD);
  g_signal_emit (self, changed_signal, 0);
}

static void
orbat_limit_rows_finalize (GObject *object)
{
  json_object_unref (ORBAT_LIMIT_ROWS (object)->terms);

  G_OBJECT_CLASS (orbat_limit_rows_parent_class)->finalize (object);
}

static void
orbat_limit_rows_class_init (OrbatLimitRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_limit_rows_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_limit_rows_init (OrbatLimitRows *self)
{
  GtkWidget *head = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *title = orbat_label_new (_ ("Most of Each in a Muster"), "");

  self->lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->add_button = gtk_button_new_with_mnemonic (_ ("Add _Limit"));
  g_signal_connect_object (self->add_button, "clicked", G_CALLBACK (add_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (head), title);
  gtk_box_append (GTK_BOX (head), self->add_button);
  gtk_box_append (GTK_BOX (self), head);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->lines));
}

GtkWidget *
orbat_limit_rows_new (JsonObject *terms)
{
  OrbatLimitRows *self =
    g_object_new (ORBAT_TYPE_LIMIT_ROWS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                  "margin-start", 12, "margin-end", 12, "margin-top", 8, "margin-bottom", 6, NULL);
  OrbatLimit limit;

  self->terms = json_object_ref (terms);
  for (guint i = 0; i < orbat_json_get_length (terms, "limits"); i++) {
    orbat_limit_read (&limit, orbat_json_get_object_item (terms, "limits", i), NULL);
    append_line (self, &limit);
  }
  return GTK_WIDGET (self);
}
