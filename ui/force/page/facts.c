/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/facts.h"

#include <glib/gi18n-lib.h>

#include "core/words/standings-table.h"
#include "core/words/words-season.h"
#include "core/words/words-service.h"
#include "core/words/words.h"
#include "ui/force/page/records.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

/* Narrow enough for two blocks to share a line. */
#define BLOCK_CHARS 24
#define BLOCK_WIDTH 260

static GtkWidget *
text_new (const char *text, const char *classes)
{
  GtkWidget *label = orbat_label_new (text, classes);

  gtk_label_set_max_width_chars (GTK_LABEL (label), BLOCK_CHARS);
  gtk_widget_set_hexpand (label, TRUE);
  return label;
}

static GtkWidget *
cell_new (const char *text, const char *classes)
{
  GtkWidget *label = orbat_label_new (text, classes);

  gtk_label_set_xalign (GTK_LABEL (label), 1);
  gtk_label_set_wrap (GTK_LABEL (label), FALSE);
  gtk_label_set_ellipsize (GTK_LABEL (label), g_utf8_strlen (text, -1) > 8 ? PANGO_ELLIPSIZE_END
                                                                           : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_valign (label, GTK_ALIGN_START);
  gtk_widget_add_css_class (label, "numeric");
  return label;
}

/* A line of a bill or ledger. */
static void
add_sum (GtkWidget *box, const char *text, int amount, gboolean with_sign, const char *classes)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autofree char *figure = g_strdup_printf ("%s%d",
                                             amount < 0  ? "−"
                                             : with_sign ? "+"
                                                         : "",
                                             ABS (amount));

  gtk_box_append (GTK_BOX (line), text_new (text, classes));
  gtk_box_append (GTK_BOX (line), cell_new (figure, classes));
  gtk_box_append (GTK_BOX (box), line);
}

static void
add_total (GtkWidget *box, const char *text, int amount)
{
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  add_sum (box, text, amount, FALSE, "heading");
}

static GtkWidget *
block_new (const char *heading)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append (GTK_BOX (box), text_new (heading, "caption-heading dim-label"));
  return box;
}

/* A figure over its caption. */
G_GNUC_PRINTF (2, 3)
static GtkWidget *
figure_new (const char *caption, const char *format, ...)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *figure = NULL;
  va_list args;

  va_start (args, format);
  figure = g_strdup_vprintf (format, args);
  va_end (args);

  gtk_box_append (GTK_BOX (box), orbat_label_new (figure, "title-3 numeric"));
  gtk_box_append (GTK_BOX (box), orbat_label_new (caption, "caption dim-label"));
  gtk_widget_set_hexpand (box, TRUE);
  return box;
}

GtkWidget *
orbat_unit_figures_new (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  OrbatWrapBox *box = ORBAT_WRAP_BOX (orbat_wrap_box_new (14, 6));
  int damage = orbat_unit_get_damage (unit, campaign->rules);

  orbat_wrap_box_append (
    box, figure_new (_ ("Morale"), "%d", orbat_unit_get_morale (unit, campaign->rules)));
  if (damage > 0)
    orbat_wrap_box_append (box, figure_new (_ ("Damage"), "%d+", damage));
  orbat_wrap_box_append (box, figure_new (_ ("Battles"), "%d", unit->battles));
  if (ORBAT_USES (campaign, EXPERIENCE))
    orbat_wrap_box_append (box, figure_new (_ ("Lifetime XP"), "%d", unit->xp_earned));
  return GTK_WIDGET (box);
}

static GtkWidget *
bill_new (const OrbatUnit *unit)
{
  GtkWidget *box = block_new (_ ("Cost"));
  g_autoptr (GArray) lines = orbat_unit_itemise (unit);

  for (guint i = 0; i < lines->len; i++) {
    const OrbatCostLine *line = &g_array_index (lines, OrbatCostLine, i);
    g_autofree char *text = orbat_cost_line_describe (line, unit);

    add_sum (box, text, line->points, FALSE, "");
  }
  add_total (box, _ ("Total"), orbat_unit_get_cost (unit));
  return box;
}

static GtkWidget *
weapons_new (const OrbatUnit *unit)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);
  const char *headings[] = { _ ("Range"), _ ("Shots"), C_ ("penetration", "Pen") };
  GtkGrid *grid;

  if (weapons->len == 0)
    return NULL;

  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, "valign",
                       GTK_ALIGN_START, NULL);
  gtk_grid_attach (grid, text_new (_ ("Weapons"), "caption-heading dim-label"), 0, 0, 1, 1);
  for (int column = 0; column < 3; column++)
    gtk_grid_attach (grid, cell_new (headings[column], "caption dim-label"), column + 1, 0, 1, 1);

  for (int i = 0; i < (int) weapons->len; i++) {
    const OrbatWeapon *weapon = &g_array_index (weapons, OrbatWeapon, i);
    const char *figures[] = { weapon->range, weapon->shots, weapon->penetration };
    g_autofree char *counted =
      g_strdup_printf ("%d × %s", weapon->count, orbat_translate (weapon->name));
    GtkWidget *name = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

    gtk_box_append (GTK_BOX (name),
                    text_new (weapon->count > 1 ? counted : orbat_translate (weapon->name), ""));
    if (*weapon->notes)
      gtk_box_append (GTK_BOX (name),
                      text_new (orbat_translate (weapon->notes), "caption dim-label"));
    gtk_grid_attach (grid, name, 0, i + 1, 1, 1);
    for (int column = 0; column < 3; column++)
      gtk_grid_attach (grid, cell_new (*figures[column] ? figures[column] : "–", ""), column + 1,
                       i + 1, 1, 1);
  }
  return GTK_WIDGET (grid);
}

static GtkWidget *
names_block_new (const char *heading, GPtrArray *names, gboolean translated)
{
  GtkWidget *block = block_new (heading);

  for (guint i = 0; i < names->len; i++) {
    const char *name = g_ptr_array_index (names, i);

    gtk_box_append (GTK_BOX (block), text_new (translated ? orbat_translate (name) : name, ""));
  }
  return block;
}

static GtkWidget *
abilities_new (const OrbatCampaign *campaign, const OrbatUnit *kept)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (campaign, kept);
  GtkBox *box;

  if (unit->skills->len + unit->profile->rules->len + unit->scars->len == 0)
    return NULL;

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));
  if (unit->skills->len > 0) {
    GtkWidget *block = block_new (_ ("Skills"));

    for (guint i = 0; i < unit->skills->len; i++) {
      const char *id = g_ptr_array_index (unit->skills, i);
      const char *effect =
        orbat_rule_set_get_skill_effect (campaign->rules, id, unit->profile->kind);

      gtk_box_append (GTK_BOX (block),
                      text_new (orbat_skill_get_name (campaign->rules, id), "heading"));
      if (effect)
        gtk_box_append (GTK_BOX (block), text_new (orbat_translate (effect), ""));
    }
    gtk_box_append (box, block);
  }
  if (unit->profile->rules->len > 0)
    gtk_box_append (box, names_block_new (_ ("Special Rules"), unit->profile->rules, TRUE));
  if (unit->scars->len > 0)
    gtk_box_append (box, names_block_new (_ ("Battle Scars"), unit->scars, FALSE));
  return GTK_WIDGET (box);
}

static GtkWidget *
service_new (const OrbatUnit *unit)
{
  g_autofree char *text = orbat_unit_describe_service (unit, "\n");
  GtkWidget *block = *text ? block_new (_ ("Earlier Service")) : NULL;

  if (block)
    gtk_box_append (GTK_BOX (block), text_new (text, ""));
  return block;
}

/* What the survival dice would make of the unit, were it destroyed on the table. */
static GtkWidget *
risk_new (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  g_autofree char *text = NULL;
  OrbatCasualtyOdds odds;
  GtkWidget *block;

  if (!orbat_odds_of_casualties (campaign, unit, unit->men,
                                 orbat_kind_has_leader (unit->profile->kind), &odds))
    return NULL;

  text = orbat_casualty_odds_describe (&odds, unit);
  block = block_new (_ ("If Destroyed in Battle"));
  gtk_box_append (GTK_BOX (block), text_new (text, ""));
  return block;
}

static void
add_block (GtkWidget *blocks, GtkWidget *block)
{
  if (!block)
    return;
  gtk_widget_set_size_request (block, BLOCK_WIDTH, -1);
  orbat_wrap_box_append (ORBAT_WRAP_BOX (blocks), block);
  gtk_widget_set_visible (blocks, TRUE);
}

GtkWidget *
orbat_unit_blocks_new (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  GtkWidget *blocks = orbat_wrap_box_new (36, 18);
  gboolean serving = unit->fate == ORBAT_FATE_SERVING;

  gtk_widget_set_visible (blocks, FALSE);
  if (serving) {
    add_block (blocks, weapons_new (unit));
    add_block (blocks, bill_new (unit));
  }
  add_block (blocks, abilities_new (campaign, unit));
  add_block (blocks, service_new (unit));
  if (serving && ORBAT_USES (campaign, CASUALTIES))
    add_block (blocks, risk_new (campaign, unit));
  return blocks;
}

GtkWidget *
orbat_force_figures_new (const OrbatCampaign *campaign, const OrbatForce *force)
{
  OrbatWrapBox *box = ORBAT_WRAP_BOX (orbat_wrap_box_new (14, 6));
  g_autoptr (GArray) standings = orbat_standings_new (campaign);
  const OrbatStanding *standing = orbat_standings_find (standings, force->id);
  g_autofree char *record = orbat_force_describe_record (force);
  GtkWidget *results =
    figure_new (_ ("Won–drawn–lost"), "%d–%d–%d", force->wins, force->draws, force->losses);

  orbat_set_tooltip (results, record);
  if (force->battles > 0)
    orbat_wrap_box_append (box, figure_new (_ ("Place"), "%d", standing->place));
  orbat_wrap_box_append (
    box, figure_new (orbat_campaign_get_score_title (campaign), "%d", standing->score));
  orbat_wrap_box_append (box, results);
  return GTK_WIDGET (box);
}

GtkWidget *
orbat_section_add (GtkBox *parent, const char *heading)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "form");
  gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
  gtk_box_append (GTK_BOX (box), orbat_label_new (heading, "heading"));
  gtk_box_append (GTK_BOX (box), card);
  gtk_box_append (parent, box);
  return card;
}

GtkWidget *
orbat_ledger_new (OrbatSession *session, const OrbatForce *force)
{
  GtkWidget *box = block_new (_ ("Requisition Points"));
  g_autoptr (GPtrArray) accounts = NULL;

  /* The lines are read from the file, which holds the present. */
  accounts = orbat_session_is_correcting (session)
               ? orbat_account_list_new ()
               : orbat_load_standing_accounts (session, force->id, 0, box);

  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = g_ptr_array_index (accounts, i);

    for (guint j = 0; j < account->effects->len; j++) {
      const OrbatEffect *effect = g_ptr_array_index (account->effects, j);

      if (effect->code == ORBAT_EFFECT_RP_CHANGED && effect->force == force->id)
        add_sum (box, orbat_effect_describe_rp_cause (effect), effect->change, TRUE, "");
    }
  }
  add_total (box, _ ("In hand"), force->rp);
  return box;
}
