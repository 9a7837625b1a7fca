/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/not-played.h"

#include <glib/gi18n-lib.h>

#include "core/rules/form/form.h"
#include "core/rules/model/round.h"
#include "ui/widgets/widgets.h"

struct _OrbatNotPlayed {
  AdwBin parent_instance;

  OrbatSession *session; /* Borrowed. */
  int plan;
};

G_DEFINE_FINAL_TYPE (OrbatNotPlayed, orbat_not_played, ADW_TYPE_BIN)

/* Closing the dialog uncovers the toast that offers Undo. */
static void
apply_and_close (OrbatNotPlayed *self, JsonObject *action)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (orbat_get_window (GTK_WIDGET (self)));
  g_autoptr (OrbatChange) change = orbat_session_apply (self->session, action, NULL);

  if (change != NULL)
    gtk_window_destroy (dialog);
}

/* The parameter is the name of an action on the plan, and its force or 0. */
static void
change_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatNotPlayed *self = ORBAT_NOT_PLAYED (widget);
  g_autoptr (JsonObject) action = NULL;
  const char *verb;
  int force;

  g_variant_get (parameter, "(&si)", &verb, &force);
  action = orbat_build_for_plan (verb, self->plan, force);
  apply_and_close (self, action);
}

static void
resume_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatNotPlayed *self = ORBAT_NOT_PLAYED (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, self->plan);
  g_autoptr (JsonObject) action = plan ? orbat_plan_to_resumption (campaign, plan) : NULL;

  if (action)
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

static GMenu *
menu_new (const OrbatCampaign *campaign, const OrbatBattle *plan)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) no_shows = g_menu_new ();

  if (plan->state == ORBAT_BATTLE_POSTPONED)
    g_menu_append (menu, orbat_round_text (campaign, _ ("_Resume This Week")), "battle.resume");
  else
    add_change (menu, _ ("_Postpone"), "postpone-battle", 0);
  add_change (menu, _ ("_Cancel Plan"), "cancel-battle", 0);
  for (int side = 1; side <= 2; side++)
    add_no_show (no_shows, campaign, plan, side);
  g_menu_append_section (menu, _ ("No-Show"), G_MENU_MODEL (no_shows));
  return menu;
}

static void
orbat_not_played_class_init (OrbatNotPlayedClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "battle.change", "(si)", change_cb);
  gtk_widget_class_install_action (widget_class, "battle.resume", NULL, resume_cb);
}

static void
orbat_not_played_init (OrbatNotPlayed *self)
{
}

GtkWidget *
orbat_not_played_new (OrbatSession *session, const OrbatBattle *plan)
{
  OrbatNotPlayed *self = g_object_new (ORBAT_TYPE_NOT_PLAYED, NULL);
  g_autoptr (GMenu) menu = menu_new (orbat_session_get_campaign (session), plan);

  self->session = session;
  self->plan = plan->id;
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Not P_layed"),
                                                   "use-underline", TRUE, "direction", GTK_ARROW_UP,
                                                   "menu-model", menu, NULL));
  return GTK_WIDGET (self);
}
