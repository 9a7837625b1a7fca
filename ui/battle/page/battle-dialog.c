/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/page/battle-dialog.h"

#include <glib/gi18n-lib.h>

#include "ui/battle/form/parts.h"
#include "ui/battle/views/aftermath-view.h"
#include "ui/battle/views/briefing.h"
#include "ui/battle/views/not-played.h"
#include "ui/gallery/gallery.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/exports.h"
#include "ui/share/printing.h"

struct _OrbatBattleDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *print;
  GtkOverlay *toasts;
  GtkWidget *scroller;
  AdwBin *body;
  GtkWidget *bar;
  AdwBin *not_played;
  GtkButton *muster;
  GtkWidget *correction_bar;
  GtkWidget *amend;

  /* Owned */
  OrbatSession *session;
  int battle;
};

G_DEFINE_FINAL_TYPE (OrbatBattleDialog, orbat_battle_dialog, ADW_TYPE_WINDOW)

static void
print_clicked_cb (OrbatBattleDialog *self)
{
  if (!orbat_may_print_battle (self->session, self->battle))
    return;
  orbat_print_sheet (
    self->session, GTK_WIDGET (self),
    orbat_sheet_new_battle (orbat_session_get_campaign (self->session), self->battle));
}

static void
copy_clicked_cb (OrbatBattleDialog *self)
{
  orbat_copy_export (self->session, GTK_WIDGET (self), "text",
                     (OrbatExportScope){ .battle = self->battle });
}

static const OrbatBattle *
get_battle (OrbatBattleDialog *self)
{
  return orbat_campaign_get_battle (orbat_session_get_campaign (self->session), self->battle);
}

/* The story would be out of date after a correction, so it makes way for one. */
static void
correct (OrbatBattleDialog *self, const char *action)
{
  orbat_dialog_hand_over (GTK_WINDOW (self), action,
                          g_variant_new_int32 (get_battle (self)->entry));
}

static void
void_clicked_cb (OrbatBattleDialog *self)
{
  correct (self, "win.void-entry");
}

static void
amend_clicked_cb (OrbatBattleDialog *self)
{
  correct (self, "win.amend-entry");
}

static const char *
get_title (const OrbatBattle *battle)
{
  switch (battle->state) {
  case ORBAT_BATTLE_PLANNED:
    return _ ("Planned Battle");
  case ORBAT_BATTLE_POSTPONED:
    return _ ("Postponed Battle");
  case ORBAT_BATTLE_CANCELLED:
    return _ ("Cancelled Battle");
  case ORBAT_BATTLE_NO_SHOW:
    return _ ("No-Show");
  case ORBAT_BATTLE_BYE:
    return _ ("Bye");
  default:
    return _ ("Battle Report");
  }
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
  if (get_battle (self) == NULL)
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
                                               "/org/orbat/Orbat/ui/battle/page/battle-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, print);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, body);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, not_played);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, muster);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, correction_bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattleDialog, amend);
  gtk_widget_class_bind_template_callback (widget_class, print_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, void_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, amend_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, muster_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, record_clicked_cb);
}

static void
orbat_battle_dialog_init (OrbatBattleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* It goes under the banner. */
static void
add_gallery (OrbatBattleDialog *self)
{
  OrbatGallery *gallery =
    orbat_gallery_new (self->session, (OrbatSubject){ .battle = self->battle });
  GtkWidget *page = adw_bin_get_child (self->body);

  gtk_box_insert_child_after (GTK_BOX (page), GTK_WIDGET (gallery),
                              gtk_widget_get_first_child (page));
  orbat_gallery_serve (gallery, GTK_WIDGET (self));
}

GtkWindow *
orbat_battle_dialog_new (OrbatSession *session, GtkWindow *parent, int battle)
{
  const OrbatBattle *found =
    orbat_campaign_get_battle (orbat_session_get_campaign (session), battle);
  OrbatBattleDialog *self;
  gboolean open, settled, fought;

  g_return_val_if_fail (found != NULL, NULL);

  self = g_object_new (ORBAT_TYPE_BATTLE_DIALOG, NULL);
  self->session = g_object_ref (session);
  self->battle = battle;
  open = orbat_battle_is_open (found);
  settled = orbat_battle_is_settled (found);
  fought = found->state == ORBAT_BATTLE_FOUGHT;
  orbat_dialog_attach (GTK_WINDOW (self), parent, found->state == ORBAT_BATTLE_BYE ? 480 : 900,
                       (settled && !fought) ||
                           !orbat_plan_has_rosters (found, orbat_session_get_campaign (session))
                         ? 480
                         : 740);
  orbat_echo_toasts (self->toasts, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_window_set_title (GTK_WINDOW (self), get_title (found));
  gtk_widget_set_visible (self->bar, open);
  gtk_widget_set_visible (self->print, fought);
  gtk_widget_set_visible (self->correction_bar, settled);
  gtk_widget_set_visible (self->amend, fought);
  if (open)
    adw_bin_set_child (self->not_played, orbat_not_played_new (session, found));
  if (!orbat_plan_has_rosters (found, orbat_session_get_campaign (session)))
    gtk_button_set_label (self->muster, _ ("C_hange Plan"));
  else if (!orbat_plan_is_mustered (found))
    gtk_button_set_label (self->muster, _ ("_Muster"));
  adw_bin_set_child (self->body, settled ? orbat_aftermath_view_new (session, battle)
                                         : orbat_briefing_new (session, battle));
  add_gallery (self);
  gtk_widget_grab_focus (self->scroller);
  return GTK_WINDOW (self);
}
