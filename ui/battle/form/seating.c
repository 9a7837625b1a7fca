/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/seating.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/round.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/widgets.h"

/* A choice's id counts the allies on both sides: this many for each one on the second. */
#define SECOND_ALLY 1000

struct _OrbatSeating {
  GtkBox parent_instance;

  /* Borrowed */
  OrbatForm *form;

  /* Owned */
  OrbatCampaign *campaign;
  gboolean is_result;
};

G_DEFINE_FINAL_TYPE (OrbatSeating, orbat_seating, GTK_TYPE_BOX)

static guint sides_changed_signal;
static guint week_changed_signal;

static void
sides_selected_cb (OrbatSeating *self, GParamSpec *pspec, GtkWidget *choice)
{
  orbat_form_resize_side (self->form, 1, 1 + orbat_choice_get (choice) % SECOND_ALLY);
  orbat_form_resize_side (self->form, 2, 1 + orbat_choice_get (choice) / SECOND_ALLY);
  g_signal_emit (self, sides_changed_signal, 0);
}

/* A week's id is how many weeks ago it was. */
static void
week_selected_cb (OrbatSeating *self, GParamSpec *pspec, GtkWidget *choice)
{
  orbat_form_set_week (self->form, self->campaign,
                       self->campaign->week - orbat_choice_get (choice));
  g_signal_emit (self, week_changed_signal, 0);
}

static void
add_choice (OrbatSeating *self, const char *title, GtkWidget *choice, GCallback selected_cb)
{
  GtkWidget *label = gtk_label_new_with_mnemonic (title);

  gtk_label_set_mnemonic_widget (GTK_LABEL (label), choice);
  gtk_widget_add_css_class (label, "caption-heading");
  gtk_widget_set_hexpand (choice, FALSE);
  gtk_widget_set_margin_end (choice, 6);
  gtk_box_append (GTK_BOX (self), label);
  gtk_box_append (GTK_BOX (self), choice);
  g_signal_connect_object (choice, "notify::selected", selected_cb, self, G_CONNECT_SWAPPED);
}

static char *
describe_sides (int id)
{
  /* Translators: how many play on each side, as in "2 v 1". */
  return g_strdup_printf (_ ("%d v %d"), 1 + id % SECOND_ALLY, 1 + id / SECOND_ALLY);
}

static void
add_sides (OrbatSeating *self)
{
  int now = orbat_form_count_side (self->form, 1) - 1 +
            (orbat_form_count_side (self->form, 2) - 1) * SECOND_ALLY;
  const int ids[] = { 1, SECOND_ALLY, SECOND_ALLY + 1, now };
  gboolean is_larger = now % SECOND_ALLY > 1 || now / SECOND_ALLY > 1;
  g_autofree char *usual = describe_sides (0);
  GtkWidget *choice = orbat_choice_new (_ ("Players on each side"), usual);

  for (guint i = 0; i < G_N_ELEMENTS (ids) - !is_larger; i++) {
    g_autofree char *name = describe_sides (ids[i]);

    orbat_choice_add (choice, ids[i], name);
  }
  orbat_choice_set (choice, now);
  add_choice (self, _ ("S_ides"), choice, G_CALLBACK (sides_selected_cb));
}

static void
add_weeks (OrbatSeating *self)
{
  int present = self->campaign->week;
  g_autofree char *usual = g_strdup_printf ("%d", present);
  GtkWidget *choice =
    orbat_choice_new (orbat_round_text (self->campaign, _ ("Week played")), usual);

  for (int ago = 1; ago < present; ago++) {
    g_autofree char *name = g_strdup_printf ("%d", present - ago);

    orbat_choice_add (choice, ago, name);
  }
  orbat_choice_set (choice, self->form->week ? present - self->form->week : 0);
  add_choice (self, orbat_round_text (self->campaign, _ ("_Week")), choice,
              G_CALLBACK (week_selected_cb));
}

static void
change_clicked_cb (OrbatSeating *self, GtkWidget *button)
{
  for (guint i = 0; i < self->form->parties->len; i++)
    ((OrbatFormParty *) self->form->parties->pdata[i])->fixed = FALSE;
  if (self->is_result) {
    self->form->stand_ins = TRUE;
    add_sides (self);
  }
  g_signal_emit (self, sides_changed_signal, 0);
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (button)), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (button, FALSE);
}

static void
add_change_button (OrbatSeating *self)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("Change _Forces"));

  g_signal_connect_object (button, "clicked", G_CALLBACK (change_clicked_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), button);
}

static void
orbat_seating_finalize (GObject *object)
{
  g_clear_pointer (&ORBAT_SEATING (object)->campaign, orbat_campaign_unref);
  G_OBJECT_CLASS (orbat_seating_parent_class)->finalize (object);
}

static void
orbat_seating_class_init (OrbatSeatingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_seating_finalize;
  sides_changed_signal = g_signal_new ("sides-changed", G_TYPE_FROM_CLASS (klass),
                                       G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  week_changed_signal = g_signal_new ("week-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_seating_init (OrbatSeating *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 8);
}

GtkWidget *
orbat_seating_new_for_plan (OrbatForm *form)
{
  OrbatSeating *self = g_object_new (ORBAT_TYPE_SEATING, NULL);

  self->form = form;
  add_sides (self);
  if (form->plan != 0)
    add_change_button (self);
  return GTK_WIDGET (self);
}

GtkWidget *
orbat_seating_new_for_result (OrbatForm *form, const OrbatCampaign *campaign)
{
  OrbatSeating *self = g_object_new (ORBAT_TYPE_SEATING, NULL);

  self->form = form;
  self->campaign = orbat_campaign_ref (campaign);
  self->is_result = TRUE;
  if (campaign->week > 1)
    add_weeks (self);
  if (form->plan == 0 || form->stand_ins)
    add_sides (self);
  else
    add_change_button (self);
  return GTK_WIDGET (self);
}
