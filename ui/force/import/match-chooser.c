/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/match-chooser.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define MAX_BUTTONS 3

typedef struct {
  OrbatRosterUnit *unit;
  guint index; /* Among the unit's candidates. Past the last is none of them. */
  OrbatMatchChosenFunc chosen;
  gpointer data;
} Choice;

static void
choose_cb (Choice *self)
{
  g_autoptr (GPtrArray) candidates = orbat_roster_unit_list_candidates (self->unit, NULL);

  orbat_roster_unit_choose (self->unit,
                            self->index < candidates->len ? candidates->pdata[self->index] : NULL);
  self->chosen (self->data);
}

static void
picked_cb (Choice *self, GParamSpec *property, GtkDropDown *picker)
{
  self->index = gtk_drop_down_get_selected (picker);
  choose_cb (self);
}

static void
connect_choice (GtkWidget *widget, const char *signal, GCallback callback, Choice choice)
{
  Choice *copy = g_memdup2 (&choice, sizeof choice);

  g_object_set_data_full (G_OBJECT (widget), "orbat-choice", copy, g_free);
  g_signal_connect_swapped (widget, signal, callback, copy);
}

GtkWidget *
orbat_match_buttons_new (OrbatRosterUnit *unit, OrbatMatchChosenFunc chosen, gpointer data)
{
  guint n_likely;
  g_autoptr (GPtrArray) candidates = orbat_roster_unit_list_candidates (unit, &n_likely);
  GtkWidget *box = orbat_wrap_box_new (4, 4);

  gtk_widget_add_css_class (box, "match-buttons");
  orbat_wrap_box_append (ORBAT_WRAP_BOX (box), orbat_tag_new (_ ("Is it:"), "caption"));
  for (guint i = 0; i < MIN (n_likely, MAX_BUTTONS); i++) {
    const char *title = orbat_candidate_get_title (candidates->pdata[i]);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", orbat_line_new (title, ""), NULL);
    /* Translators: a unit's name, and an entry of the army list. */
    g_autofree char *name = g_strdup_printf (_ ("Take %s as %s"), unit->name, title);

    orbat_set_accessible_name (button, name);
    connect_choice (button, "clicked", G_CALLBACK (choose_cb), (Choice){ unit, i, chosen, data });
    orbat_wrap_box_append (ORBAT_WRAP_BOX (box), button);
  }
  return box;
}

GtkWidget *
orbat_match_picker_new (OrbatRosterUnit *unit, OrbatMatchChosenFunc chosen, gpointer data)
{
  g_autoptr (GPtrArray) candidates = orbat_roster_unit_list_candidates (unit, NULL);
  const OrbatCandidate *match = orbat_roster_unit_get_match (unit);
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *picker = orbat_picker_new ();
  guint selected = candidates->len;

  for (guint i = 0; i < candidates->len; i++) {
    const OrbatCandidate *each = candidates->pdata[i];

    gtk_string_list_append (titles, orbat_candidate_get_title (each));
    if (match && each->entry == match->entry && each->rank == match->rank)
      selected = i;
  }
  gtk_string_list_append (titles, _ ("None of These"));
  orbat_picker_set (GTK_DROP_DOWN (picker), titles, selected);
  connect_choice (picker, "notify::selected", G_CALLBACK (picked_cb),
                  (Choice){ unit, 0, chosen, data });
  return picker;
}
