/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battles/battle-dialog.h"

#include <glib/gi18n-lib.h>

#include "ui/battles/briefing.h"
#include "ui/battles/parts.h"
#include "ui/battles/story.h"
#include "ui/common/printing.h"

struct _OrbatBattleDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *print;
  AdwToastOverlay *toasts;
  GtkWidget *scroller;
  AdwBin *body;
  GtkWidget *bar;

  /* Owned */
  OrbatSession *session;
  int battle;
};

G_DEFINE_FINAL_TYPE (OrbatBattleDialog, orbat_battle_dialog, ADW_TYPE_WINDOW)

static void
print_clicked_cb (OrbatBattleDialog *self)
{
  orbat_print_sheet (
    self->session, GTK_WIDGET (self),
    orbat_sheet_new_battle (orbat_session_get_campaign (self->session), self->battle));
}

static void
cancel_clicked_cb (OrbatBattleDialog *self)
{
  g_autoptr (JsonObject) action = orbat_action_new ("cancel-battle", 0, 0);
  g_autoptr (OrbatChange) change = NULL;

  json_object_set_int_member (action, "plan", self->battle);
  change = orbat_session_apply (self->session, action, NULL);
  if (change != NULL)
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
muster_clicked_cb (OrbatBattleDialog *self)
{
  orbat_dialog_hand_over (GTK_WINDOW (self), "win.plan-battle", g_variant_new_int32 (self->battle));
}

static void
record_clicked_cb (OrbatBattleDialog *self)
{
  orbat_dialog_hand_over (GTK_WINDOW (self), "win.record-battle",
                          g_variant_new_int32 (self->battle));
}

static void
session_changed_cb (OrbatBattleDialog *self)
{
  if (!orbat_campaign_get_battle (orbat_session_get_campaign (self->session), self->battle))
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
orbat_battle_dialog_finalize (GObject *object)
{
  g_clear_object (&ORBAT_BATTLE_DIALOG (object)->session);
  G_OBJECT_CLASS (orbat_battle_dialog_parent_class)->finalize (object);
}

static void
orbat_battle_dialog_class_init (OrbatBattleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_battle_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battles/battle-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, print);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, body);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, bar);
  gtk_widget_class_bind_template_callback (widget_class, print_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, record_clicked_cb);
}

static void
orbat_battle_dialog_init (OrbatBattleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_battle_dialog_new (OrbatSession *session, GtkWindow *parent, int battle)
{
  const OrbatBattle *found =
    orbat_campaign_get_battle (orbat_session_get_campaign (session), battle);
  OrbatBattleDialog *self;
  gboolean open;

  g_return_val_if_fail (found != NULL, NULL);

  self = g_object_new (ORBAT_TYPE_BATTLE_DIALOG, NULL);
  self->session = g_object_ref (session);
  self->battle = battle;
  open = orbat_battle_is_open (found);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 900, 740);
  orbat_echo_toasts (self->toasts, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_window_set_title (GTK_WINDOW (self), open ? _("Planned Battle") : _("Battle Report"));
  gtk_widget_set_visible (self->bar, open);
  gtk_widget_set_visible (self->print, !open);
  adw_bin_set_child (self->body, found->state == ORBAT_BATTLE_FOUGHT
                                   ? orbat_story_new (session, battle)
                                   : orbat_briefing_new (session, battle));
  gtk_widget_grab_focus (self->scroller);
  return GTK_WINDOW (self);
}
