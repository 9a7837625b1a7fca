/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/plan/add-on-picker.h"

#include <glib/gi18n-lib.h>

#include "core/rules/table/add-ons.h"
#include "core/words/words-table.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatAddOnPicker {
  AdwBin parent_instance;

  OrbatForm *form;
  GtkWidget *ticks[ORBAT_N_ADD_ONS];
  guint usual; /* What the battle has if the form says nothing. */
};

G_DEFINE_FINAL_TYPE (OrbatAddOnPicker, orbat_add_on_picker, ADW_TYPE_BIN)

static guint changed_signal;

static void
toggled_cb (OrbatAddOnPicker *self)
{
  self->form->add_ons = 0;
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->ticks[add_on])))
      self->form->add_ons |= 1U << add_on;
  self->form->own_add_ons = self->form->add_ons != self->usual;
  g_signal_emit (self, changed_signal, 0);
}

void
orbat_add_on_picker_follow (OrbatAddOnPicker *self, guint add_ons)
{
  if (self->form->own_add_ons || add_ons == self->usual)
    return;

  self->usual = add_ons;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++) {
    GtkWidget *tick = self->ticks[add_on];
    gboolean played = (add_ons & (1U << add_on)) != 0;

    g_signal_handlers_block_by_func (tick, toggled_cb, self);
    gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), played);
    g_signal_handlers_unblock_by_func (tick, toggled_cb, self);
    if (played)
      gtk_widget_set_visible (tick, TRUE);
  }
}

static void
orbat_add_on_picker_class_init (OrbatAddOnPickerClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
orbat_add_on_picker_init (OrbatAddOnPicker *self)
{
  orbat_set_accessible_name (GTK_WIDGET (self), _ ("Add-ons"));
}

GtkWidget *
orbat_add_on_picker_new (const OrbatCampaign *campaign, OrbatForm *form)
{
  OrbatAddOnPicker *self = g_object_new (ORBAT_TYPE_ADD_ON_PICKER, NULL);
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, form->plan);
  GtkWidget *box = orbat_wrap_box_new (10, 0);
  guint chosen;
  guint offered;

  self->form = form;
  self->usual = plan ? orbat_campaign_get_battle_add_ons (campaign, plan)
                     : orbat_campaign_get_add_ons (campaign);
  chosen = form->own_add_ons ? form->add_ons : self->usual;
  offered = chosen | orbat_campaign_get_add_ons_in_force (campaign);
  gtk_widget_set_visible (GTK_WIDGET (self), offered != 0);

  orbat_wrap_box_append (ORBAT_WRAP_BOX (box), orbat_line_new (_ ("Add-ons"), "caption-heading"));
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++) {
    GtkWidget *tick = gtk_check_button_new_with_label (orbat_add_on_get_name (add_on));

    orbat_set_tooltip (tick, orbat_setting_get_help (orbat_add_on_get_setting (add_on)));
    gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), (chosen & (1U << add_on)) != 0);
    g_signal_connect_object (tick, "toggled", G_CALLBACK (toggled_cb), self, G_CONNECT_SWAPPED);
    gtk_widget_set_visible (tick, (offered & (1U << add_on)) != 0);
    orbat_wrap_box_append (ORBAT_WRAP_BOX (box), tick);
    self->ticks[add_on] = tick;
  }
  adw_bin_set_child (ADW_BIN (self), box);
  return GTK_WIDGET (self);
}
