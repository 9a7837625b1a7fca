/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battles/force-picker.h"

#include <glib/gi18n-lib.h>

#include "ui/battles/choice.h"
#include "ui/battles/parts.h"
#include "ui/common/insignia.h"

#define BADGE_SIZE 36

struct _OrbatForcePicker {
  GtkBox parent_instance;

  AdwBin *badge;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;
  OrbatFormParty *party;
};

G_DEFINE_FINAL_TYPE (OrbatForcePicker, orbat_force_picker, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_badge (OrbatForcePicker *self, const OrbatForce *force)
{
  GtkWidget *badge = force ? orbat_badge_new (force, BADGE_SIZE) : gtk_label_new ("?");

  if (force == NULL)
    gtk_widget_add_css_class (badge, "no-force");
  adw_bin_set_child (self->badge, badge);
}

static void
selected_cb (OrbatForcePicker *self, GParamSpec *pspec, GtkWidget *choice)
{
  const OrbatForce *force = orbat_campaign_get_force (orbat_session_get_campaign (self->session),
                                                      orbat_choice_get (choice));

  orbat_form_set_force (self->form, self->party, force);
  show_badge (self, force);
  g_signal_emit (self, changed_signal, 0);
}

static void
orbat_force_picker_class_init (OrbatForcePickerClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_force_picker_init (OrbatForcePicker *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 10);
}

GtkWidget *
orbat_force_picker_new (OrbatSession *session, OrbatForm *form, OrbatFormParty *party)
{
  OrbatForcePicker *self = g_object_new (ORBAT_TYPE_FORCE_PICKER, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *chosen = orbat_campaign_get_force (campaign, party->force);
  GtkWidget *choice;

  self->session = session;
  self->form = form;
  self->party = party;
  if (form->plan != 0 && chosen != NULL) {
    gtk_box_append (GTK_BOX (self), orbat_force_heading_new (chosen, chosen->player));
    return GTK_WIDGET (self);
  }

  choice = orbat_choice_new (party->side == 1 ? _("First force")
                                              : _("Second force"), _("Choose a Force"));
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autoptr (GString) name = g_string_new (force->name);

    orbat_facts_add (name, force->player);
    if (!force->retired || force == chosen)
      orbat_choice_add (choice, force->id, name->str);
  }
  orbat_choice_set (choice, party->force);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);

  self->badge = ADW_BIN (adw_bin_new ());
  show_badge (self, chosen);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->badge));
  gtk_box_append (GTK_BOX (self), choice);
  return GTK_WIDGET (self);
}
