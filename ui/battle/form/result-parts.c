/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/result-parts.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/standings.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"

char *
orbat_describe_score (const OrbatCampaign *campaign, const OrbatBattle *battle,
                      const OrbatParty *party)
{
  const char *name = orbat_campaign_get_force (campaign, party->force)->name;
  int scoring = campaign->settings[ORBAT_SETTING_SCORING];
  int score = orbat_campaign_score_battle (campaign, battle, party);

  if (scoring == ORBAT_SCORING_MAP && score < 0)
    return g_strdup_printf (ngettext ("%s loses %d point", "%s loses %d points", -score), name,
                            -score);
  if (scoring == ORBAT_SCORING_POINTS || scoring == ORBAT_SCORING_MAP)
    return g_strdup_printf (ngettext ("%s scores %d point", "%s scores %d points", ABS (score)),
                            name, score);
  if (scoring != ORBAT_SCORING_LADDER)
    return NULL;
  if (score == 0)
    return g_strdup_printf (_ ("%s keeps its rung"), name);
  return g_strdup_printf (score > 0 ? ngettext ("%s climbs %d rung", "%s climbs %d rungs", score)
                                    : ngettext ("%s drops %d rung", "%s drops %d rungs", -score),
                          name, ABS (score));
}

void
orbat_facts_add_scores (GString *facts, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  for (guint i = 0; i < battle->parties->len; i++)
    orbat_facts_take (facts, orbat_describe_score (campaign, battle, battle->parties->pdata[i]));
}

static void
figure_changed_cb (GtkEditable *entry, OrbatFormParty *party)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  gint64 points = ORBAT_FORM_UNSAID;

  if (*text != '\0' && !g_ascii_string_to_signed (text, 10, 0, ORBAT_MAX_POINTS, &points, NULL))
    points = ORBAT_FORM_BAD_FIGURE;
  party->points_destroyed = (int) points;
  orbat_set_style (GTK_WIDGET (entry), "error", points == ORBAT_FORM_BAD_FIGURE);
}

GtkWidget *
orbat_points_destroyed_entry_new (OrbatFormParty *party)
{
  int points = party->points_destroyed;
  g_autofree char *text = points >= 0 ? g_strdup_printf ("%d", points)
                                      : g_strdup (points == ORBAT_FORM_UNSAID ? "" : "?");
  GtkWidget *entry =
    g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", 4, "max-width-chars", 5, "xalign",
                  1.0, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "activates-default", TRUE, NULL);

  orbat_set_style (entry, "error", points == ORBAT_FORM_BAD_FIGURE);
  g_signal_connect (entry, "changed", G_CALLBACK (figure_changed_cb), party);
  return entry;
}

void
orbat_points_destroyed_entry_update (GtkWidget *entry, const OrbatCampaign *campaign,
                                     const OrbatFormParty *party, const OrbatBattle *preview)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  OrbatParty untyped = { .side = party->side, .points_destroyed = -1 };
  g_autofree char *name = g_strdup_printf (_ ("Points destroyed by %s"), force ? force->name : "");
  g_autofree char *figure =
    g_strdup_printf ("%d", preview ? orbat_battle_count_points_destroyed (preview, &untyped) : 0);

  gtk_widget_set_visible (entry,
                          force != NULL && orbat_campaign_counts_points_destroyed (campaign));
  orbat_set_accessible_name (entry, name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), figure);
}

GtkWidget *
orbat_labelled_entry_new (const char *label, GtkWidget *entry)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), orbat_label_new (label, "caption-heading"));
  gtk_box_append (GTK_BOX (box), entry);
  g_object_bind_property (entry, "visible", box, "visible", G_BINDING_SYNC_CREATE);
  return box;
}
