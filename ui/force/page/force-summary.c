/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/force-summary.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-offers.h"
#include "core/words/words.h"
#include "ui/force/add-unit/add-unit-dialog.h"
#include "ui/force/desk/desk-dialog.h"
#include "ui/force/page/adjust-dialog.h"
#include "ui/force/page/facts.h"
#include "ui/force/page/force-dialog.h"
#include "ui/force/page/past-dialog.h"
#include "ui/session/button-guard.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define BADGE_SIZE 56

struct _OrbatForceSummary {
  GtkBox parent_instance;

  /* Template children */
  AdwBin *badge;
  GtkLabel *name;
  GtkLabel *who;
  GtkLabel *supply;
  GtkLabel *room;
  AdwBin *gauge;
  GtkWidget *ledger;
  GtkLabel *rp;
  AdwBin *pips;
  GtkScrolledWindow *ledger_lines;
  GtkButton *increase;
  GtkWidget *add_unit;
  GtkWidget *desk;
  OrbatButtonGuard *guard;
  AdwBin *figures;
  GMenuModel *menu;
  GtkWidget *status;
  GtkLabel *status_text;
  GtkButton *come_back;

  OrbatSession *session;
  int force;
};

G_DEFINE_FINAL_TYPE (OrbatForceSummary, orbat_force_summary, GTK_TYPE_BOX)

static void
edit_cb (OrbatForceSummary *self)
{
  gtk_window_present (
    orbat_force_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)), self->force));
}

static void
add_unit_cb (OrbatForceSummary *self)
{
  gtk_window_present (
    orbat_add_unit_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)), self->force));
}

static void
desk_cb (OrbatForceSummary *self)
{
  gtk_window_present (
    orbat_desk_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)), self->force));
}

static void
adjust_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatForceSummary *self = ORBAT_FORCE_SUMMARY (widget);

  gtk_window_present (
    orbat_adjust_dialog_new (self->session, orbat_get_window (widget), self->force, 0));
}

static void
look_back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatForceSummary *self = ORBAT_FORCE_SUMMARY (widget);

  gtk_window_present (
    orbat_past_dialog_new (self->session, orbat_get_window (widget), self->force));
}

/* The widget's action "force.NAME" is the campaign's action NAME. */
static void
leave_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatForceSummary *self = ORBAT_FORCE_SUMMARY (widget);
  g_autoptr (JsonObject) action = orbat_action_new (name + strlen ("force."), self->force, 0);

  orbat_submit (self->session, action);
}

static void
come_back_cb (OrbatForceSummary *self)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  g_autoptr (JsonObject) action = force->retired ? orbat_action_new ("return", force->id, 0)
                                                 : orbat_build_sit_out (force->id, FALSE);

  orbat_submit (self->session, action);
}

static void
ledger_cb (OrbatForceSummary *self)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);

  gtk_scrolled_window_set_child (self->ledger_lines, orbat_ledger_new (self->session, force));
}

static void
show_supply (OrbatForceSummary *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  int used = orbat_force_get_supply_used (force);
  int left = force->supply_limit - used;
  g_autofree char *supply = g_strdup_printf (_ ("Supply %d of %d"), used, force->supply_limit);
  g_autofree char *room =
    left >= 0 ? g_strdup_printf (ngettext ("%d point free", "%d points free", left), left)
              : g_strdup_printf (ngettext ("%d point over", "%d points over", -left), -left);
  g_autoptr (GPtrArray) offers = orbat_offers_for_supply (campaign, force);
  const OrbatOffer *offer = offers->pdata[0];
  g_autofree char *terms = orbat_offer_summarise (offer);
  gboolean for_sale = orbat_campaign_offers (campaign, ORBAT_OFFER_SUPPLY);

  gtk_label_set_text (self->supply, supply);
  gtk_label_set_text (self->room, room);
  orbat_set_style (GTK_WIDGET (self->room), "error", left < 0);
  orbat_set_style (GTK_WIDGET (self->room), "dim-label", left >= 0);
  orbat_bar_set (adw_bin_get_child (self->gauge), force, used, 0, force->supply_limit, supply);
  orbat_set_tooltip (GTK_WIDGET (self->increase), terms);
  gtk_widget_set_visible (self->ledger, for_sale);
  gtk_widget_set_visible (GTK_WIDGET (self->increase), for_sale);
  gtk_button_set_label (GTK_BUTTON (self->desk), for_sale || ORBAT_USES (campaign, EXPERIENCE)
                                                   ? _ ("_Spend and Muster…")
                                                   : _ ("_Muster…"));
  if (for_sale)
    orbat_button_guard_set_action (self->guard, offer->action);
  else
    orbat_button_guard_withdraw (self->guard, NULL);
}

static void
show_status (OrbatForceSummary *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean away = force->away_week == campaign->week;
  g_autofree char *absence = g_strdup_printf (
    orbat_round_text (campaign,
                      _ ("Away in week %d. It is not paired until the next week starts.")),
    campaign->week);

  gtk_widget_set_visible (self->status, force->retired || away);
  gtk_label_set_text (self->status_text,
                      force->retired
                        ? _ ("Retired. It is out of the pairings, and keeps all its results.")
                        : absence);
  gtk_button_set_label (self->come_back, force->retired
                                           ? _ ("Return to Campaign")
                                           : orbat_round_text (campaign, _ ("Play This Week")));
  orbat_menu_set_label (self->menu, "force.look-back",
                        orbat_round_text (campaign, _ ("_Earlier Weeks")));
  orbat_menu_set_label (self->menu, "force.sit-out",
                        orbat_round_text (campaign, _ ("Away This _Week")));
  gtk_widget_action_set_enabled (widget, "force.sit-out", !force->retired && !away);
  gtk_widget_action_set_enabled (widget, "force.retire", !force->retired);
  gtk_widget_action_set_enabled (widget, "force.look-back",
                                 force->joined_week < campaign->week &&
                                   !orbat_session_is_correcting (self->session));
}

void
orbat_force_summary_show (OrbatForceSummary *self, const OrbatForce *force)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GString) who = g_string_new (force->player);
  g_autofree char *joined =
    g_strdup_printf (orbat_round_text (campaign, _ ("Joined in week %d")), force->joined_week);
  g_autofree char *rp = g_strdup_printf (_ ("%d RP"), force->rp);

  self->force = force->id;
  orbat_facts_add (who, orbat_translate (force->nation));
  orbat_facts_add (who, force->alliance);
  if (force->joined_week > 1)
    orbat_facts_add (who, joined);
  adw_bin_set_child (self->badge, orbat_badge_new (force, BADGE_SIZE));
  gtk_label_set_text (self->name, force->name);
  orbat_label_show (self->who, who->str);
  gtk_label_set_text (self->rp, rp);
  adw_bin_set_child (
    self->pips,
    orbat_pips_new (force->rp, MAX (campaign->settings[ORBAT_SETTING_MAX_RP] - force->rp, 0), rp));
  show_supply (self, campaign, force);
  show_status (self, campaign, force);
  adw_bin_set_child (self->figures, orbat_force_figures_new (campaign, force));
}

void
orbat_force_summary_set_up (OrbatForceSummary *self, OrbatSession *session)
{
  self->session = g_object_ref (session);
  orbat_button_guard_set_up (self->guard, session, self->increase, "");
  orbat_button_guard_ignore_echoes (self->guard);
  gtk_widget_set_visible (self->desk, !orbat_session_is_correcting (session));
}

static void
orbat_force_summary_finalize (GObject *object)
{
  g_clear_object (&ORBAT_FORCE_SUMMARY (object)->session);

  G_OBJECT_CLASS (orbat_force_summary_parent_class)->finalize (object);
}

static gboolean
orbat_force_summary_grab_focus (GtkWidget *widget)
{
  GtkWidget *add_unit = ORBAT_FORCE_SUMMARY (widget)->add_unit;

  return gtk_widget_is_visible (add_unit) && gtk_widget_grab_focus (add_unit);
}

static void
orbat_force_summary_class_init (OrbatForceSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_force_summary_finalize;
  widget_class->grab_focus = orbat_force_summary_grab_focus;

  gtk_widget_class_install_action (widget_class, "force.adjust", NULL, adjust_action);
  gtk_widget_class_install_action (widget_class, "force.look-back", NULL, look_back_action);
  gtk_widget_class_install_action (widget_class, "force.sit-out", NULL, leave_action);
  gtk_widget_class_install_action (widget_class, "force.retire", NULL, leave_action);

  g_type_ensure (ORBAT_TYPE_BUTTON_GUARD);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/force-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, badge);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, who);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, room);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, gauge);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, ledger);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, rp);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, pips);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, ledger_lines);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, increase);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, add_unit);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, desk);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, guard);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, figures);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, menu);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, status_text);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, come_back);
  gtk_widget_class_bind_template_callback (widget_class, come_back_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_unit_cb);
  gtk_widget_class_bind_template_callback (widget_class, desk_cb);
  gtk_widget_class_bind_template_callback (widget_class, ledger_cb);
}

static void
orbat_force_summary_init (OrbatForceSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_text_layout_use (GTK_WIDGET (self));
  adw_bin_set_child (self->gauge, orbat_bar_new ());
}
