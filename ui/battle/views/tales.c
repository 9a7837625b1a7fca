/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/tales.h"

#include <glib/gi18n-lib.h>

#include "core/base/markdown.h"
#include "ui/battle/views/tale-dialog.h"
#include "ui/session/follow.h"
#include "ui/widgets/widgets.h"

struct _OrbatTales {
  GtkBox parent_instance;

  OrbatSession *session;
  int battle;
};

G_DEFINE_FINAL_TYPE (OrbatTales, orbat_tales, GTK_TYPE_BOX)

static void
write_cb (GtkWidget *widget, const char *name, GVariant *force)
{
  OrbatTales *self = ORBAT_TALES (widget);

  gtk_window_present (orbat_tale_dialog_new (self->session, orbat_get_window (widget), self->battle,
                                             g_variant_get_int32 (force)));
}

static GtkWidget *
make_writer (GtkWidget *button, int force)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", force);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "tales.write");
  return button;
}

static GtkWidget *
card_new (const OrbatCampaign *campaign, const OrbatTale *tale)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, tale->force);
  g_autofree char *title = force != NULL ? g_strdup_printf (_ ("Account by %s"), force->name)
                                         : g_strdup (_ ("The Organiser’s Account"));
  g_autofree char *markup = orbat_markdown_to_markup (tale->text);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *heading = orbat_label_new (title, "heading");
  GtkWidget *edit = orbat_icon_button_new ("document-edit-symbolic", _ ("Edit Account"));
  GtkWidget *text = orbat_label_new ("", "body");

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "verdict");
  gtk_widget_set_hexpand (heading, TRUE);
  gtk_label_set_markup (GTK_LABEL (text), markup);
  gtk_box_append (GTK_BOX (top), heading);
  gtk_box_append (GTK_BOX (top), make_writer (edit, tale->force));
  gtk_box_append (GTK_BOX (card), top);
  gtk_box_append (GTK_BOX (card), text);
  return card;
}

/* The first who has told nothing, starting with the organiser; or -1. */
static int
find_silent (const OrbatBattle *battle)
{
  int force = 0;

  for (guint i = 0; *orbat_battle_get_tale (battle, force) != '\0'; i++) {
    if (i == battle->parties->len)
      return -1;
    force = ((const OrbatParty *) battle->parties->pdata[i])->force;
  }
  return force;
}

static void
refresh (GtkWidget *widget)
{
  OrbatTales *self = ORBAT_TALES (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, self->battle);
  GtkWidget *button;

  orbat_clear (widget);
  if (battle == NULL || battle->state != ORBAT_BATTLE_FOUGHT)
    return;

  for (guint i = 0; i < battle->tales->len; i++)
    gtk_box_append (GTK_BOX (self), card_new (campaign, battle->tales->pdata[i]));
  if (find_silent (battle) < 0)
    return;

  button = gtk_button_new_with_mnemonic (_ ("_Write an Account…"));
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self), make_writer (button, find_silent (battle)));
}

static void
orbat_tales_finalize (GObject *object)
{
  g_clear_object (&ORBAT_TALES (object)->session);
  G_OBJECT_CLASS (orbat_tales_parent_class)->finalize (object);
}

static void
orbat_tales_class_init (OrbatTalesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_tales_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "tales.write", "i", write_cb);
}

static void
orbat_tales_init (OrbatTales *self)
{
}

GtkWidget *
orbat_tales_new (OrbatSession *session, int battle)
{
  OrbatTales *self =
    g_object_new (ORBAT_TYPE_TALES, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  self->session = g_object_ref (session);
  self->battle = battle;
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
