/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/records.h"

#include <glib/gi18n-lib.h>

#include "core/rules/season/season.h"
#include "core/words/words.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define BADGE_SIZE 28

static int
compare_places (gconstpointer a, gconstpointer b, gpointer places)
{
  int first = (*(const OrbatAccount *const *) a)->entry;
  int second = (*(const OrbatAccount *const *) b)->entry;

  return ((const int *) places)[first] - ((const int *) places)[second];
}

GPtrArray *
orbat_load_standing_accounts (OrbatSession *session, int force, int unit, GtkWidget *box)
{
  OrbatDocument *document = orbat_session_get_document (session);
  g_autoptr (GError) error = NULL;
  GPtrArray *accounts = orbat_document_load_accounts (document, force, unit, &error);
  g_autoptr (GPtrArray) counting = orbat_document_list_counting (document);
  g_autofree int *places = g_new0 (int, orbat_document_get_entries (document)->len + 1);

  if (!accounts) {
    gtk_box_append (GTK_BOX (box), orbat_label_new (error->message, "error"));
    return orbat_account_list_new ();
  }

  for (guint i = 0; i < counting->len; i++)
    places[((const OrbatEntry *) counting->pdata[i])->number] = (int) i + 1;
  for (guint i = accounts->len; i-- > 0;) {
    if (places[((const OrbatAccount *) accounts->pdata[i])->entry] == 0)
      g_ptr_array_remove_index (accounts, i);
  }
  g_ptr_array_sort_with_data (accounts, compare_places, places);
  return accounts;
}

/* The battle that @entry recorded, if @force fought in it. */
static const OrbatBattle *
find_battle (const OrbatCampaign *campaign, int entry, int force)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = g_ptr_array_index (campaign->battles, i);

    if (battle->entry == entry && battle->state == ORBAT_BATTLE_FOUGHT &&
        orbat_battle_find_party (battle, force))
      return battle;
  }
  return NULL;
}

static GtkWidget *
battle_link_new (const OrbatCampaign *campaign, const OrbatBattle *battle, int force)
{
  int side = orbat_battle_find_party (battle, force)->side;
  g_autofree char *text = orbat_battle_describe_for (campaign, battle, side);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *link = g_object_new (GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START,
                                  "tooltip-text", _ ("Show Battle"), NULL);

  gtk_box_append (GTK_BOX (content), orbat_label_new (text, ""));
  gtk_box_append (GTK_BOX (content), orbat_ornament_new ("go-next-symbolic"));
  gtk_widget_add_css_class (link, "flat");
  orbat_set_accessible_name (link, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (link), "i", battle->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (link), "win.show-battle");
  return link;
}

GtkWidget *
orbat_service_record_new (OrbatSession *session, int unit)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  int force = orbat_campaign_get_unit (campaign, unit)->force;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autoptr (GPtrArray) accounts = orbat_load_standing_accounts (session, force, 0, box);

  gtk_widget_add_css_class (box, "service-record");
  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = g_ptr_array_index (accounts, i);
    const OrbatBattle *battle = find_battle (campaign, account->entry, force);
    GtkWidget *event = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

    gtk_box_prepend (GTK_BOX (box), event);
    if (battle && orbat_party_find_unit (orbat_battle_find_party (battle, force), unit))
      gtk_box_append (GTK_BOX (event), battle_link_new (campaign, battle, force));
    for (guint j = 0; j < account->effects->len; j++) {
      const OrbatEffect *effect = g_ptr_array_index (account->effects, j);

      if (effect->unit == unit && effect->code != ORBAT_EFFECT_NOTED &&
          orbat_campaign_shows_effect (campaign, effect) &&
          orbat_effect_get_tone (effect) != ORBAT_TONE_WARNING)
        gtk_box_append (GTK_BOX (event), orbat_effect_line_new (effect));
    }
    if (!gtk_widget_get_first_child (event))
      gtk_box_remove (GTK_BOX (box), event);
  }
  return box;
}

static GtkWidget *
rivalry_row_new (const OrbatRivalry *rivalry)
{
  const OrbatForce tally = { .wins = rivalry->wins,
                             .draws = rivalry->draws,
                             .losses = rivalry->losses };
  g_autofree char *record = orbat_force_describe_record (&tally);
  g_autofree char *title = g_strdup_printf (_ ("Against %s"), rivalry->opponent->name);
  GtkWidget *row = orbat_link_row_new (title, record, "win.show-force", rivalry->opponent->id);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), orbat_badge_new (rivalry->opponent, BADGE_SIZE));
  return row;
}

void
orbat_rivalries_show (GtkListBox *list, GArray *rivalries)
{
  g_autoptr (GString) summary = g_string_new (NULL);

  for (guint i = 0; i < rivalries->len; i++) {
    const OrbatRivalry *rivalry = &g_array_index (rivalries, OrbatRivalry, i);

    g_string_append_printf (summary, "%d %d %d %d %d %s\n", rivalry->wins, rivalry->draws,
                            rivalry->losses, rivalry->opponent->id, rivalry->opponent->position,
                            rivalry->opponent->name);
  }
  if (!orbat_is_outdated (GTK_WIDGET (list), summary->str))
    return;

  orbat_clear (GTK_WIDGET (list));
  for (guint i = 0; i < rivalries->len; i++)
    gtk_list_box_append (list, rivalry_row_new (&g_array_index (rivalries, OrbatRivalry, i)));
}
