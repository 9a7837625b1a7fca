/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/briefing.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/form/line-up-parts.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/sides.h"
#include "ui/share/printing.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

struct _OrbatBriefing {
  GtkBox parent_instance;

  /* Template children */
  AdwBin *banner;
  OrbatSides *sides;

  /* Owned */
  OrbatSession *session;
  int plan;
};

G_DEFINE_FINAL_TYPE (OrbatBriefing, orbat_briefing, GTK_TYPE_BOX)

static GtkWidget *
mission_new (const OrbatRuleSet *rules, const OrbatParty *party, const OrbatEffect *rolled)
{
  const OrbatMission *mission = orbat_rule_set_get_mission (rules, party->mission);
  g_autofree char *name = orbat_describe_mission (rules, party->mission);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = orbat_label_new (name, "title-4");

  gtk_widget_add_css_class (box, "mission");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (title), label);
  for (int i = 0; rolled != NULL && i < rolled->n_dice; i++)
    gtk_box_append (GTK_BOX (title), orbat_die_face_new (rolled->dice[i].face, 0));
  gtk_box_append (GTK_BOX (box), title);
  if (mission != NULL)
    gtk_box_append (GTK_BOX (box), orbat_label_new (orbat_translate (mission->objective), ""));
  return box;
}

static GtkWidget *
card_new (const OrbatCampaign *campaign, const OrbatBattle *plan, const OrbatParty *party,
          GPtrArray *effects)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, party);
  g_autofree char *totals =
    party->muster->len == 0
      ? g_strdup (orbat_force_has_roster (force, campaign) ? _ ("Not mustered yet") : force->player)
      : orbat_describe_muster (orbat_campaign_get_muster_points (campaign, plan, party),
                               plan->points, orbat_party_count_order_dice (party));
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (top, "card-heading");
  gtk_box_append (GTK_BOX (top), orbat_force_heading_new (force, totals));
  if (ORBAT_USES (campaign, MISSIONS))
    gtk_box_append (
      GTK_BOX (top),
      mission_new (campaign->rules, party,
                   orbat_effects_find (effects, ORBAT_EFFECT_MISSION_ROLLED, force->id, 0)));
  gtk_box_append (GTK_BOX (card), top);

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];
    g_autofree char *detail = orbat_unit_describe (unit);
    GtkWidget *row = orbat_unit_heading_new (unit, force, detail, NULL);

    gtk_widget_add_css_class (row, "unit-line");
    gtk_box_append (GTK_BOX (card), row);
  }
  orbat_card_add_line_up (GTK_BOX (card), campaign, plan, party);
  return card;
}

static OrbatSheet *
make_sheet (OrbatBriefing *self)
{
  return orbat_sheet_new_battle (orbat_session_get_campaign (self->session), self->plan);
}

static void
print_clicked_cb (OrbatBriefing *self)
{
  orbat_print_sheet (self->session, GTK_WIDGET (self), make_sheet (self));
}

static void
save_clicked_cb (OrbatBriefing *self)
{
  orbat_save_sheet_as_pdf (self->session, GTK_WIDGET (self), make_sheet (self));
}

static void
orbat_briefing_finalize (GObject *object)
{
  g_clear_object (&ORBAT_BRIEFING (object)->session);
  G_OBJECT_CLASS (orbat_briefing_parent_class)->finalize (object);
}

static void
orbat_briefing_class_init (OrbatBriefingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_briefing_finalize;
  g_type_ensure (ORBAT_TYPE_SIDES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/views/briefing.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatBriefing, banner);
  gtk_widget_class_bind_template_child (widget_class, OrbatBriefing, sides);
  gtk_widget_class_bind_template_callback (widget_class, print_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_clicked_cb);
}

static void
orbat_briefing_init (OrbatBriefing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_briefing_new (OrbatSession *session, int plan)
{
  OrbatBriefing *self = g_object_new (ORBAT_TYPE_BRIEFING, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, plan);

  /* These give only the dice: without them each mission is still shown. */
  g_autoptr (GPtrArray) effects =
    orbat_document_load_effects (orbat_session_get_document (session), battle->entry, NULL);

  self->session = g_object_ref (session);
  self->plan = plan;
  adw_bin_set_child (self->banner, orbat_banner_new (campaign, battle));
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    orbat_sides_append (self->sides, party->side, card_new (campaign, battle, party, effects));
  }
  for (int side = 1; side <= 2; side++) {
    if (*battle->guests[side - 1] != '\0')
      orbat_sides_append (self->sides, side,
                          orbat_guest_card_new (battle->guests[side - 1], _ ("Guest")));
  }
  return GTK_WIDGET (self);
}
