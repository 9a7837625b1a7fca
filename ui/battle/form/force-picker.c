/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/force-picker.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/form/parts.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define BADGE_SIZE 36
#define GUEST (-1)

struct _OrbatForcePicker {
  GtkBox parent_instance;

  AdwBin *badge;
  GtkWidget *choice;
  GtkWidget *guest;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;
  OrbatFormParty *party;
};

G_DEFINE_FINAL_TYPE (OrbatForcePicker, orbat_force_picker, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_party (OrbatForcePicker *self, const OrbatForce *force)
{
  GtkWidget *badge;

  if (force != NULL)
    badge = orbat_badge_new (force, BADGE_SIZE);
  else if (self->party->is_guest)
    badge = orbat_guest_badge_new (BADGE_SIZE);
  else
    badge = g_object_new (GTK_TYPE_LABEL, "label", "?", "css-classes",
                          (const char *[]){ "no-force", NULL }, NULL);
  adw_bin_set_child (self->badge, badge);
  gtk_widget_set_visible (self->guest, self->party->is_guest);
}

static void
guest_changed_cb (OrbatForcePicker *self)
{
  orbat_set_text (&self->party->guest, gtk_editable_get_text (GTK_EDITABLE (self->guest)));
  g_strstrip (self->party->guest);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
orbat_force_picker_check (OrbatForcePicker *self)
{
  if (self->party->is_guest ? *self->party->guest != '\0' : self->party->force != 0)
    return TRUE;
  if (self->party->is_guest)
    gtk_widget_grab_focus (self->guest);
  else if (gtk_widget_get_focus_child (self->choice) == NULL)
    gtk_widget_child_focus (self->choice, GTK_DIR_TAB_FORWARD);
  return FALSE;
}

static void
selected_cb (OrbatForcePicker *self, GParamSpec *pspec, GtkWidget *choice)
{
  const OrbatForce *force = orbat_campaign_get_force (orbat_session_get_campaign (self->session),
                                                      orbat_choice_get (choice));

  orbat_form_set_force (self->form, self->party, force);
  if (!self->form->amending)
    orbat_form_party_take_kept_muster (self->party, orbat_session_get_campaign (self->session));
  self->party->is_guest = orbat_choice_get (choice) == GUEST;
  show_party (self, force);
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
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 8);
}

static GtkWidget *
choice_new (const OrbatCampaign *campaign, const OrbatFormParty *party)
{
  const char *names[] = { _ ("First force"), _ ("Second force"), _ ("First ally"),
                          _ ("Second ally") };
  GtkWidget *choice =
    orbat_choice_new (names[orbat_form_party_get_seat (party)],
                      party->is_ally ? _ ("Choose an Ally") : _ ("Choose a Force"));

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autoptr (GString) name = g_string_new (force->name);

    orbat_facts_add (name, force->player);
    if (!force->retired || force->id == party->force)
      orbat_choice_add (choice, force->id, name->str);
  }
  orbat_choice_add (choice, GUEST, _ ("Guest"));
  orbat_choice_set (choice, party->is_guest ? GUEST : party->force);
  return choice;
}

GtkWidget *
orbat_force_picker_new (OrbatSession *session, OrbatForm *form, OrbatFormParty *party)
{
  OrbatForcePicker *self = g_object_new (ORBAT_TYPE_FORCE_PICKER, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *chosen = orbat_campaign_get_force (campaign, party->force);
  GtkWidget *row;

  self->session = session;
  self->form = form;
  self->party = party;
  if (party->fixed && (chosen != NULL || party->is_guest)) {
    gtk_box_append (GTK_BOX (self), chosen ? orbat_force_heading_new (chosen, chosen->player)
                                           : orbat_guest_heading_new (party->guest, _ ("Guest")));
    return GTK_WIDGET (self);
  }

  self->badge = ADW_BIN (adw_bin_new ());
  self->choice = choice_new (campaign, party);
  self->guest =
    g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Guest’s name"), "max-length",
                  ORBAT_MAX_NAME, "activates-default", TRUE, "text", party->guest, NULL);
  orbat_set_accessible_name (self->guest, party->side == 1 ? _ ("First guest’s name")
                                                           : _ ("Second guest’s name"));
  g_signal_connect_object (self->choice, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->guest, "changed", G_CALLBACK (guest_changed_cb), self,
                           G_CONNECT_SWAPPED);
  show_party (self, chosen);

  row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->badge));
  gtk_box_append (GTK_BOX (row), self->choice);
  gtk_box_append (GTK_BOX (self), row);
  gtk_box_append (GTK_BOX (self), self->guest);
  return GTK_WIDGET (self);
}
