/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/facts.h"

#include <glib/gi18n-lib.h>

#include "core/report/words.h"
#include "ui/common/insignia.h"
#include "ui/common/widgets.h"
#include "ui/common/wrap-box.h"

/* Narrow enough for two blocks to share a line. */
#define BLOCK_CHARS 24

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

GtkWidget *
orbat_figure_new (const char *caption, const char *format, ...)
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
    box, orbat_figure_new (_("Morale"), "%d", orbat_unit_get_morale (unit, campaign->rules)));
  if (damage > 0)
    orbat_wrap_box_append (box, orbat_figure_new (_("Damage"), "%d+", damage));
  orbat_wrap_box_append (box, orbat_figure_new (_("Battles"), "%d", unit->battles));
  orbat_wrap_box_append (box, orbat_figure_new (_("Lifetime XP"), "%d", unit->xp_earned));
  return GTK_WIDGET (box);
}

GtkWidget *
orbat_unit_bill_new (const OrbatUnit *unit)
{
  GtkWidget *box = block_new (_("Cost"));
  g_autoptr (GArray) lines = orbat_unit_itemise (unit);

  for (guint i = 0; i < lines->len; i++) {
    const OrbatCostLine *line = &g_array_index (lines, OrbatCostLine, i);
    g_autofree char *text = orbat_cost_line_describe (line, unit);

    add_sum (box, text, line->points, FALSE, "");
  }
  add_total (box, _("Total"), orbat_unit_get_cost (unit));
  return box;
}

GtkWidget *
orbat_unit_weapons_new (const OrbatUnit *unit)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);
  const char *headings[] = { _("Range"), _("Shots"), C_("penetration", "Pen") };
  GtkGrid *grid;

  if (weapons->len == 0)
    return NULL;

  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, "valign",
                       GTK_ALIGN_START, NULL);
  gtk_grid_attach (grid, text_new (_("Weapons"), "caption-heading dim-label"), 0, 0, 1, 1);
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

GtkWidget *
orbat_unit_abilities_new (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  GtkBox *box;

  if (unit->skills->len + unit->profile->rules->len + unit->scars->len == 0)
    return NULL;

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));
  if (unit->skills->len > 0) {
    GtkWidget *block = block_new (_("Skills"));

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
    gtk_box_append (box, names_block_new (_("Special Rules"), unit->profile->rules, TRUE));
  if (unit->scars->len > 0)
    gtk_box_append (box, names_block_new (_("Battle Scars"), unit->scars, FALSE));
  return GTK_WIDGET (box);
}

/* The accounts of the entries that count. If they cannot be read, @box says why. */
static GPtrArray *
load_accounts (OrbatSession *session, int force, int unit, GtkWidget *box)
{
  OrbatDocument *document = orbat_session_get_document (session);
  g_autoptr (GError) error = NULL;
  GPtrArray *accounts = orbat_document_load_accounts (document, force, unit, &error);
  GPtrArray *entries = orbat_document_get_entries (document);

  if (!accounts) {
    gtk_box_append (GTK_BOX (box), text_new (error->message, "error"));
    return orbat_account_list_new ();
  }
  for (guint i = accounts->len; i-- > 0;) {
    const OrbatAccount *account = g_ptr_array_index (accounts, i);
    const OrbatEntry *entry = g_ptr_array_index (entries, account->entry - 1);

    if (entry->status != ORBAT_STATUS_COUNTS ||
        (entry->kind != ORBAT_ENTRY_ORDINARY && entry->kind != ORBAT_ENTRY_INSERT))
      g_ptr_array_remove_index (accounts, i);
  }
  return accounts;
}

/* The battle that @entry planned or recorded, or NULL. */
static const OrbatBattle *
find_battle (const OrbatCampaign *campaign, int entry)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = g_ptr_array_index (campaign->battles, i);

    if (battle->entry == entry)
      return battle;
  }
  return NULL;
}

GtkWidget *
orbat_service_record_new (OrbatSession *session, int unit)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autoptr (GPtrArray) accounts = load_accounts (session, 0, unit, box);

  gtk_widget_add_css_class (box, "service-record");
  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = g_ptr_array_index (accounts, i);
    const OrbatBattle *battle = find_battle (campaign, account->entry);
    GtkWidget *event = NULL;

    for (guint j = 0; j < account->effects->len; j++) {
      const OrbatEffect *effect = g_ptr_array_index (account->effects, j);

      if (effect->unit != unit || effect->code == ORBAT_EFFECT_NOTED ||
          orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING)
        continue;
      if (!event) {
        event = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
        gtk_box_prepend (GTK_BOX (box), event);
      }
      gtk_box_append (GTK_BOX (event), orbat_effect_line_new (effect));
    }
    if (event && battle) {
      g_autofree char *story = orbat_battle_describe (campaign, battle);
      g_autofree char *heading = g_strdup_printf (_("Week %d: %s"), battle->week, story);

      gtk_box_prepend (GTK_BOX (event), text_new (heading, "caption-heading"));
    }
  }
  return box;
}

GtkWidget *
orbat_ledger_new (OrbatSession *session, const OrbatForce *force)
{
  GtkWidget *box = block_new (_("Requisition Points"));
  g_autoptr (GPtrArray) accounts = load_accounts (session, force->id, 0, box);

  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = g_ptr_array_index (accounts, i);

    for (guint j = 0; j < account->effects->len; j++) {
      const OrbatEffect *effect = g_ptr_array_index (account->effects, j);

      if (effect->code == ORBAT_EFFECT_RP_CHANGED && effect->force == force->id)
        add_sum (box, orbat_effect_describe_rp_cause (effect), effect->a, TRUE, "");
    }
  }
  add_total (box, _("In hand"), force->rp);
  return box;
}
