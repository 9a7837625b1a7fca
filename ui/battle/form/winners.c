/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/winners.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"

struct _OrbatWinners {
  GtkBox parent_instance;

  /* Borrowed */
  GtkToggleButton *buttons[3]; /* By winner. */
  OrbatForm *form;
};

G_DEFINE_FINAL_TYPE (OrbatWinners, orbat_winners, GTK_TYPE_BOX)

static guint changed_signal;

static void
toggled_cb (OrbatWinners *self)
{
  self->form->winner = ORBAT_FORM_NO_WINNER;
  for (int winner = 0; winner <= 2; winner++) {
    if (gtk_toggle_button_get_active (self->buttons[winner]))
      self->form->winner = winner;
  }
  g_signal_emit (self, changed_signal, 0);
}

void
orbat_winners_choose (OrbatWinners *self, int winner)
{
  if (winner != ORBAT_FORM_NO_WINNER)
    gtk_toggle_button_set_active (self->buttons[winner], TRUE);
  else if (self->form->winner != ORBAT_FORM_NO_WINNER)
    gtk_toggle_button_set_active (self->buttons[self->form->winner], FALSE);
}

GtkWidget *
orbat_winners_get_button (OrbatWinners *self, int winner)
{
  return GTK_WIDGET (self->buttons[winner]);
}

void
orbat_winners_name_sides (OrbatWinners *self, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatBattle) battle = orbat_form_sketch (self->form, orbat_library_get ());

  for (int side = 1; side <= 2; side++) {
    g_autofree char *name = orbat_campaign_name_side (campaign, battle, side);
    g_autofree char *won = NULL;

    if (*name == '\0')
      orbat_set_text (&name, side == 1 ? _ ("First Force") : _ ("Second Force"));
    won = g_strdup_printf (_ ("%s won"), name);
    gtk_button_set_child (GTK_BUTTON (self->buttons[side]),
                          g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                        PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
    orbat_set_accessible_name (GTK_WIDGET (self->buttons[side]), won);
  }
}

int
orbat_read_digit_key (GtkWidget *focus, guint keyval, GdkModifierType state)
{
  if (focus == NULL || GTK_IS_TEXT (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) ||
      state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return -1;
  return g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}

static void
orbat_winners_class_init (OrbatWinnersClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_winners_init (OrbatWinners *self)
{
  static const int order[] = { 1, 0, 2 };

  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self), "winners");
  for (guint i = 0; i < G_N_ELEMENTS (order); i++) {
    self->buttons[order[i]] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->buttons[1], NULL);
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[order[i]]));
  }
  gtk_button_set_label (GTK_BUTTON (self->buttons[0]), _ ("Draw"));
}

GtkWidget *
orbat_winners_new (OrbatForm *form, const OrbatCampaign *campaign)
{
  OrbatWinners *self = g_object_new (ORBAT_TYPE_WINNERS, NULL);

  self->form = form;
  orbat_winners_name_sides (self, campaign);
  orbat_winners_choose (self, form->winner);
  for (int winner = 0; winner <= 2; winner++)
    g_signal_connect_object (self->buttons[winner], "toggled", G_CALLBACK (toggled_cb), self,
                             G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
