/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/summary.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/standings.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/result-parts.h"
#include "ui/session/follow.h"
#include "ui/share/printing.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"

struct _OrbatSummary {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *sides;
  GtkLabel *terms;
  GtkWidget *buttons;
  GtkWidget *print;
  GtkActionable *muster;
  GtkActionable *record;

  /* Owned */
  OrbatSession *session;
  OrbatCampaign *shown;
  int battle;
  gboolean has_buttons;
};

G_DEFINE_FINAL_TYPE (OrbatSummary, orbat_summary, GTK_TYPE_BOX)

static GtkWidget *
score_tag_new (const OrbatCampaign *campaign, const OrbatBattle *battle, const OrbatParty *party)
{
  int score = orbat_campaign_score_battle (campaign, battle, party);
  g_autofree char *gain = g_strdup_printf ("%s%d", score < 0 ? "−" : "+", ABS (score));
  g_autofree char *words = orbat_describe_score (campaign, battle, party);
  GtkWidget *tag = orbat_tag_new (gain, "heading numeric");

  if (words == NULL)
    words =
      g_strdup_printf (ngettext ("%d territory gained", "%d territories gained", score), score);
  orbat_set_tooltip (tag, words);
  orbat_set_accessible_name (tag, words);
  return tag;
}

/* A column hides the tag's baseline, by which GTK 4.8 mismeasures a line of large text. */
static void
append_tag (GtkWidget *line, GtkWidget *tag)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (column), tag);
  gtk_box_append (GTK_BOX (line), column);
}

/* @player follows the name and @gain ends the line. Either may be NULL. */
static void
add_line (OrbatSummary *self, const OrbatBattle *battle, int side, GtkWidget *badge,
          const char *text, const char *player, GtkWidget *gain)
{
  gboolean won = battle->state == ORBAT_BATTLE_FOUGHT && battle->result == side;
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *name = orbat_label_new (text, won ? "heading" : "");

  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (GTK_BOX (line), badge);
  gtk_box_append (GTK_BOX (line), name);
  if (player != NULL)
    gtk_box_append (GTK_BOX (line), orbat_line_new (player, "dim-label"));
  if (gain != NULL) {
    gtk_label_set_width_chars (GTK_LABEL (gain), 3);
    append_tag (line, orbat_outcome_tag_new (battle, side));
    append_tag (line, gain);
  }
  gtk_box_append (self->sides, line);
}

static void
add_side (OrbatSummary *self, const OrbatCampaign *campaign, const OrbatBattle *battle, int side)
{
  gboolean settled = orbat_battle_is_settled (battle);

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);

    if (party->side == side)
      add_line (self, battle, side, orbat_badge_new (force, 24), force->name,
                self->has_buttons ? NULL : force->player,
                settled ? score_tag_new (campaign, battle, party) : NULL);
  }
  if (*battle->guests[side - 1] != '\0') {
    g_autofree char *name = g_strdup_printf (_ ("%s (guest)"), battle->guests[side - 1]);

    add_line (self, battle, side, orbat_guest_badge_new (24), name, NULL,
              settled ? orbat_tag_new ("", "heading numeric") : NULL);
  }
}

static gboolean
is_team_game (const OrbatBattle *battle)
{
  return battle->parties->len + (*battle->guests[0] != '\0') + (*battle->guests[1] != '\0') > 2;
}

/* Campaigns share the battles that did not change. */
static gboolean
is_current (OrbatSummary *self, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  if (self->shown == NULL || orbat_campaign_get_battle (self->shown, battle->id) != battle ||
      memcmp (self->shown->settings, campaign->settings, sizeof campaign->settings) != 0)
    return FALSE;

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    const OrbatForce *then = orbat_campaign_get_force (self->shown, party->force);
    const OrbatForce *now = orbat_campaign_get_force (campaign, party->force);

    if (orbat_battle_is_settled (battle) &&
        orbat_campaign_score_battle (self->shown, battle, party) !=
          orbat_campaign_score_battle (campaign, battle, party))
      return FALSE;
    if (then->position != now->position || (then->units->len > 0) != (now->units->len > 0) ||
        !g_str_equal (then->name, now->name) || !g_str_equal (then->player, now->player))
      return FALSE;
  }
  return TRUE;
}

static void
refresh (GtkWidget *widget)
{
  OrbatSummary *self = ORBAT_SUMMARY (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, self->battle);
  g_autofree char *terms = NULL;

  if (battle == NULL || is_current (self, campaign, battle))
    return;

  g_clear_pointer (&self->shown, orbat_campaign_unref);
  self->shown = orbat_campaign_ref (campaign);
  orbat_clear (GTK_WIDGET (self->sides));
  add_side (self, campaign, battle, 1);
  if (is_team_game (battle))
    /* Translators: stands between the two sides of a battle. */
    gtk_box_append (self->sides, orbat_label_new (_ ("against"), "caption dim-label against"));
  add_side (self, campaign, battle, 2);
  terms = orbat_describe_terms (campaign, battle, orbat_battle_is_open (battle));
  orbat_label_show (self->terms, terms);
  gtk_widget_set_visible (self->buttons, self->has_buttons && orbat_battle_is_open (battle));
  gtk_widget_set_visible (self->print, orbat_plan_is_mustered (battle));
  gtk_widget_set_visible (GTK_WIDGET (self->muster), !orbat_plan_is_mustered (battle) &&
                                                       orbat_plan_has_rosters (battle, campaign));
  gtk_actionable_set_action_target (self->muster, "i", self->battle);
  gtk_actionable_set_action_name (self->muster, "win.plan-battle");
  gtk_actionable_set_action_target (self->record, "i", self->battle);
  gtk_actionable_set_action_name (self->record, "win.record-battle");
}

static void
print_clicked_cb (OrbatSummary *self)
{
  orbat_print_sheet (
    self->session, GTK_WIDGET (self),
    orbat_sheet_new_battle (orbat_session_get_campaign (self->session), self->battle));
}

int
orbat_summary_get_battle (OrbatSummary *self)
{
  return self->battle;
}

static void
orbat_summary_finalize (GObject *object)
{
  g_clear_object (&ORBAT_SUMMARY (object)->session);
  g_clear_pointer (&ORBAT_SUMMARY (object)->shown, orbat_campaign_unref);
  G_OBJECT_CLASS (orbat_summary_parent_class)->finalize (object);
}

static void
orbat_summary_class_init (OrbatSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_summary_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/views/summary.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatSummary, sides);
  gtk_widget_class_bind_template_child (widget_class, OrbatSummary, terms);
  gtk_widget_class_bind_template_child (widget_class, OrbatSummary, buttons);
  gtk_widget_class_bind_template_child (widget_class, OrbatSummary, print);
  gtk_widget_class_bind_template_child (widget_class, OrbatSummary, muster);
  gtk_widget_class_bind_template_child (widget_class, OrbatSummary, record);
  gtk_widget_class_bind_template_callback (widget_class, print_clicked_cb);
}

static void
orbat_summary_init (OrbatSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_text_layout_use (GTK_WIDGET (self));
}

GtkWidget *
orbat_summary_new (OrbatSession *session, int battle, gboolean has_buttons)
{
  OrbatSummary *self = g_object_new (ORBAT_TYPE_SUMMARY, NULL);

  self->session = g_object_ref (session);
  self->has_buttons = has_buttons;
  self->battle = battle;
  refresh (GTK_WIDGET (self));
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
