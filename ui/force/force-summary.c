/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/force-summary.h"

#include <glib/gi18n-lib.h>

#include "core/report/words.h"
#include "ui/add-unit/add-unit-dialog.h"
#include "ui/common/fields.h"
#include "ui/common/insignia.h"
#include "ui/common/offer.h"
#include "ui/common/widgets.h"
#include "ui/common/wrap-box.h"
#include "ui/force/facts.h"
#include "ui/force/force-dialog.h"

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
  GtkLabel *rp;
  AdwBin *pips;
  GtkScrolledWindow *ledger_lines;
  GtkButton *increase;
  OrbatOffer *offer;
  OrbatWrapBox *figures;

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
  g_autofree char *supply = g_strdup_printf (_("Supply %d of %d"), used, force->supply_limit);
  g_autofree char *room =
    left >= 0 ? g_strdup_printf (ngettext ("%d point free", "%d points free", left), left)
              : g_strdup_printf (ngettext ("%d point over", "%d points over", -left), -left);
  g_autofree char *terms =
    g_strdup_printf (_("Spend %d RP for %d more supply"), campaign->rules->requisition_rp,
                        campaign->settings[ORBAT_SETTING_SUPPLY_STEP]);
  g_autoptr (JsonObject) action = orbat_action_new ("buy-supply", force->id, 0);

  gtk_label_set_text (self->supply, supply);
  gtk_label_set_text (self->room, room);
  orbat_set_style (GTK_WIDGET (self->room), "error", left < 0);
  orbat_set_style (GTK_WIDGET (self->room), "dim-label", left >= 0);
  orbat_bar_set (adw_bin_get_child (self->gauge), force, used, 0, force->supply_limit, supply);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->increase), terms);
  orbat_offer_set_action (self->offer, action);
}

static void
show_figures (OrbatForceSummary *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autofree char *record = orbat_force_describe_record (force);
  GtkWidget *results =
    orbat_figure_new (_("Won–drawn–lost"), "%d–%d–%d", force->wins, force->draws, force->losses);
  GtkWidget *strength = orbat_figure_new (_("Strength"), "%d", orbat_force_get_strength (force));

  gtk_widget_set_tooltip_text (results, record);
  gtk_widget_set_tooltip_text (
    strength, _("Its units’ skills, less their scars. It has no effect on play."));
  orbat_wrap_box_clear (self->figures);
  if (force->battles > 0)
    orbat_wrap_box_append (
      self->figures,
      orbat_figure_new (_("Place"), "%d", orbat_campaign_get_place (campaign, force)));
  orbat_wrap_box_append (self->figures, orbat_figure_new (_("Territory"), "%d", force->territory));
  orbat_wrap_box_append (self->figures, results);
  orbat_wrap_box_append (self->figures, strength);
}

void
orbat_force_summary_show (OrbatForceSummary *self, const OrbatForce *force)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GString) who = g_string_new (force->player);
  g_autofree char *rp = g_strdup_printf (_("%d RP"), force->rp);

  self->force = force->id;
  orbat_append_part (who, force->nation);
  adw_bin_set_child (self->badge, orbat_badge_new (force, BADGE_SIZE));
  gtk_label_set_text (self->name, force->name);
  orbat_label_show (self->who, who->str);
  gtk_label_set_text (self->rp, rp);
  adw_bin_set_child (
    self->pips,
    orbat_pips_new (force->rp, MAX (campaign->settings[ORBAT_SETTING_MAX_RP] - force->rp, 0), rp));
  show_supply (self, campaign, force);
  show_figures (self, campaign, force);
}

void
orbat_force_summary_set_up (OrbatForceSummary *self, OrbatSession *session)
{
  self->session = g_object_ref (session);
  orbat_offer_set_up (self->offer, session, self->increase, "");
  orbat_offer_ignore_echoes (self->offer);
}

static void
orbat_force_summary_finalize (GObject *object)
{
  g_clear_object (&ORBAT_FORCE_SUMMARY (object)->session);

  G_OBJECT_CLASS (orbat_force_summary_parent_class)->finalize (object);
}

static void
orbat_force_summary_class_init (OrbatForceSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_force_summary_finalize;

  g_type_ensure (ORBAT_TYPE_OFFER);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/force-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, badge);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, who);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, room);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, gauge);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, rp);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, pips);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, ledger_lines);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, increase);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, offer);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceSummary, figures);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_unit_cb);
  gtk_widget_class_bind_template_callback (widget_class, ledger_cb);
}

static void
orbat_force_summary_init (OrbatForceSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->gauge, orbat_bar_new ());
}
