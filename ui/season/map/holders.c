/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/holders.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "ui/compat/message.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

/* In a choice, a force is known by its id, and an alliance by minus its place in this list. */
#define ALLIANCES "orbat-alliances"

static void
offer_alliance (GtkWidget *choice, const char *name)
{
  GPtrArray *names = g_object_get_data (G_OBJECT (choice), ALLIANCES);

  if (!*name || g_ptr_array_find_with_equal_func (names, name, (GEqualFunc) orbat_same_name, NULL))
    return;
  g_ptr_array_add (names, g_strdup (name));
  orbat_choice_add (choice, -(int) names->len, name);
}

GtkWidget *
orbat_holder_choice_new (const OrbatCampaign *campaign)
{
  GtkWidget *choice = orbat_choice_new (_ ("Held By"), NULL);
  g_autoptr (GArray) holders = orbat_campaign_list_holders (campaign);

  g_object_set_data_full (G_OBJECT (choice), ALLIANCES, g_ptr_array_new_with_free_func (g_free),
                          (GDestroyNotify) g_ptr_array_unref);
  orbat_choice_add (choice, 0, _ ("Nobody"));
  for (guint i = 0; i < holders->len; i++)
    offer_alliance (choice, g_array_index (holders, OrbatHolder, i).alliance);
  for (guint i = 0; i < campaign->forces->len; i++)
    offer_alliance (choice, ((const OrbatForce *) campaign->forces->pdata[i])->alliance);
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    orbat_choice_add (choice, force->id, force->name);
  }
  return choice;
}

OrbatHolder
orbat_holder_choice_get (GtkWidget *choice)
{
  GPtrArray *names = g_object_get_data (G_OBJECT (choice), ALLIANCES);
  int id = orbat_choice_get (choice);

  return id < 0 ? (OrbatHolder){ 0, names->pdata[-id - 1] } : (OrbatHolder){ id, "" };
}

void
orbat_holder_choice_set (GtkWidget *choice, OrbatHolder holder)
{
  guint index;
  gboolean allied =
    g_ptr_array_find_with_equal_func (g_object_get_data (G_OBJECT (choice), ALLIANCES),
                                      holder.alliance, (GEqualFunc) orbat_same_name, &index);

  orbat_choice_set (choice, allied ? -(int) index - 1 : holder.force);
}

typedef struct {
  OrbatSession *session;
  char *region;
  GtkWindow *dialog;
  GtkWidget *holder;
  GtkWidget *reason;
} Gift;

static void
free_gift (gpointer data)
{
  Gift *gift = data;

  g_object_unref (gift->session);
  g_free (gift->region);
  g_free (gift);
}

static JsonObject *
build_hold (const Gift *gift)
{
  return orbat_build_hold (gift->region, orbat_holder_choice_get (gift->holder),
                           gtk_editable_get_text (GTK_EDITABLE (gift->reason)));
}

static void
holder_changed_cb (const Gift *gift)
{
  const OrbatRegion *region =
    orbat_campaign_find_region (orbat_session_get_campaign (gift->session), gift->region);

  orbat_message_enable_answer (
    gift->dialog, "give",
    region && !orbat_holder_equal (region->owner, orbat_holder_choice_get (gift->holder)));
}

static void
response_cb (const Gift *gift, const char *response)
{
  if (g_str_equal (response, "give")) {
    g_autoptr (JsonObject) action = build_hold (gift);
    OrbatChange *change = orbat_session_apply (gift->session, action, NULL);

    g_clear_pointer (&change, orbat_change_free);
  }
}

void
orbat_ask_for_holder (OrbatSession *session, GtkWindow *parent, int position)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatRegion *region = campaign->map->regions->pdata[position];
  /* Translators: %s is a region of the map. */
  g_autofree char *heading = g_strdup_printf (_ ("Who Holds %s?"), region->name);
  GtkWidget *fields = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  Gift *gift = g_new (Gift, 1);

  *gift = (Gift){ g_object_ref (session), g_strdup (region->name),
                  orbat_message_new (parent, heading, NULL, _ ("_Cancel")),
                  orbat_holder_choice_new (campaign), orbat_name_entry_new ("") };
  g_object_set_data_full (G_OBJECT (gift->dialog), "gift", gift, free_gift);
  gtk_entry_set_placeholder_text (GTK_ENTRY (gift->reason), _ ("Reason"));
  orbat_set_accessible_name (gift->reason, _ ("Reason"));
  orbat_holder_choice_set (gift->holder, region->owner);
  gtk_box_append (GTK_BOX (fields), gift->holder);
  gtk_box_append (GTK_BOX (fields), gift->reason);
  orbat_message_set_child (gift->dialog, fields);
  orbat_message_add_answer (gift->dialog, "give", _ ("_Give"));
  orbat_message_suggest_answer (gift->dialog, "give");
  holder_changed_cb (gift);
  g_signal_connect_swapped (gift->holder, "notify::selected", G_CALLBACK (holder_changed_cb), gift);
  g_signal_connect_swapped (gift->dialog, "response", G_CALLBACK (response_cb), gift);
  gtk_window_present (gift->dialog);
  gtk_widget_grab_focus (gift->holder);
}
