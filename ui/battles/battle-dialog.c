/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battles/battle-dialog.h"

#include <glib/gi18n-lib.h>

#include "ui/battles/briefing.h"
#include "ui/battles/form.h"
#include "ui/battles/parts.h"
#include "ui/battles/story.h"
#include "ui/common/dialog-frame.h"
#include "ui/common/printing.h"
#include "ui/corrections/corrections.h"
#include "ui/export/exports.h"

struct _OrbatBattleDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *print;
  AdwToastOverlay *toasts;
  GtkWidget *scroller;
  AdwBin *body;
  GtkWidget *bar;
  GtkMenuButton *not_played;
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

/* Closing the dialog uncovers the toast that offers Undo. */
static void
apply_and_close (OrbatBattleDialog *self, JsonObject *action)
{
  g_autoptr (OrbatChange) change = orbat_session_apply (self->session, action, NULL);

  if (change != NULL)
    gtk_window_destroy (GTK_WINDOW (self));
}

/* The parameter is the name of an action on the plan, and its force or 0. */
static void
change_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatBattleDialog *self = ORBAT_BATTLE_DIALOG (widget);
  g_autoptr (JsonObject) action = NULL;
  const char *verb;
  int force;

  g_variant_get (parameter, "(&si)", &verb, &force);
  action = orbat_action_new (verb, force, 0);
  json_object_set_int_member (action, "plan", self->battle);
  apply_and_close (self, action);
}

static void
resume_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatBattleDialog *self = ORBAT_BATTLE_DIALOG (widget);
  g_autoptr (JsonObject) action =
    orbat_plan_to_resumption (orbat_session_get_campaign (self->session), get_battle (self));

  apply_and_close (self, action);
}

static void
add_change (GMenu *menu, const char *label, const char *verb, int force)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "battle.change", "(si)", verb, force);
  g_menu_append_item (menu, item);
}

/* Any force on a side stands for it. A guest alone earns nothing by coming. */
static void
add_no_show (GMenu *menu, const OrbatCampaign *campaign, const OrbatBattle *plan, int side)
{
  g_autofree char *name = orbat_campaign_name_side (campaign, plan, side);
  g_autoptr (GString) label = g_string_new (NULL);

  /* Translators: %s is the side that turned up. */
  g_string_printf (label, _ ("Only %s Came"), name);
  g_string_replace (label, "_", "__", 0);
  for (guint i = 0; i < plan->parties->len; i++) {
    const OrbatParty *party = plan->parties->pdata[i];

    if (party->side == side) {
      add_change (menu, label->str, "no-show", party->force);
      return;
    }
  }
}

static void
offer_plan_changes (OrbatBattleDialog *self, const OrbatBattle *plan)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) no_shows = g_menu_new ();

  if (plan->state == ORBAT_BATTLE_POSTPONED)
    g_menu_append (menu, _ ("_Resume This Week"), "battle.resume");
  else
    add_change (menu, _ ("_Postpone"), "postpone-battle", 0);
  add_change (menu, _ ("_Cancel Plan"), "cancel-battle", 0);
  for (int side = 1; side <= 2; side++)
    add_no_show (no_shows, orbat_session_get_campaign (self->session), plan, side);
  g_menu_append_section (menu, _ ("No-Show"), G_MENU_MODEL (no_shows));
  gtk_menu_button_set_menu_model (self->not_played, G_MENU_MODEL (menu));
  if (!orbat_plan_is_mustered (plan))
    gtk_button_set_label (self->muster, _ ("_Muster"));
}

/* The story would be out of date after a correction, so it makes way for one. */
static void
correct (OrbatBattleDialog *self, void (*offer) (OrbatSession *, GtkWindow *, int))
{
  g_autoptr (OrbatSession) session = g_object_ref (self->session);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  int entry = get_battle (self)->entry;

  gtk_window_destroy (GTK_WINDOW (self));
  offer (session, parent, entry);
}

static void
void_clicked_cb (OrbatBattleDialog *self)
{
  correct (self, orbat_offer_void);
}

static void
amend_clicked_cb (OrbatBattleDialog *self)
{
  correct (self, orbat_offer_amend);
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
  gtk_widget_class_install_action (widget_class, "battle.change", "(si)", change_cb);
  gtk_widget_class_install_action (widget_class, "battle.resume", NULL, resume_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battles/battle-dialog.ui");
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
                       settled && !fought ? 480 : 740);
  orbat_echo_toasts (self->toasts, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);

  gtk_window_set_title (GTK_WINDOW (self), get_title (found));
  gtk_widget_set_visible (self->bar, open);
  gtk_widget_set_visible (self->print, fought);
  gtk_widget_set_visible (self->correction_bar, settled);
  gtk_widget_set_visible (self->amend, fought);
  if (open)
    offer_plan_changes (self, found);
  adw_bin_set_child (self->body, settled ? orbat_story_new (session, battle)
                                         : orbat_briefing_new (session, battle));
  gtk_widget_grab_focus (self->scroller);
  return GTK_WINDOW (self);
}
