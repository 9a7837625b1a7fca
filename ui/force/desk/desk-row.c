/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/desk/desk-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define UNIT_WIDTH 280

struct _OrbatDeskRow {
  GtkListBoxRow parent_instance;

  /* Borrowed */
  GtkWidget *tick;
  GtkLabel *name;
  GtkLabel *facts;
  GtkLabel *xp;
  GtkLabel *points;
  GtkWidget *cells[ORBAT_N_DESK_COLUMNS];

  int unit;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (OrbatDeskRow, orbat_desk_row, GTK_TYPE_LIST_BOX_ROW)

static guint ticked_signal;
static guint chosen_signal;

static void
toggled_cb (OrbatDeskRow *self)
{
  g_signal_emit (self, ticked_signal, 0);
}

static void
clicked_cb (OrbatDeskRow *self, OrbatOfferCell *cell)
{
  g_signal_emit (self, chosen_signal, 0, cell);
}

/* Most forces have none, and then the column for repairs takes no room. */
static gboolean
has_scars (const OrbatForce *force)
{
  for (guint i = 0; i < force->units->len; i++)
    if (((const OrbatUnit *) force->units->pdata[i])->scars->len > 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_column (const OrbatCampaign *campaign, const OrbatForce *force, guint column)
{
  OrbatOfferKind kind = orbat_desk_columns[column].kind;

  return orbat_campaign_offers (campaign, kind) &&
         (kind != ORBAT_OFFER_REPAIR || has_scars (force));
}

static void
show_unit (OrbatDeskRow *self, const OrbatCampaign *campaign, const OrbatUnit *kept)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (campaign, kept);
  int cost = orbat_unit_get_cost (unit);
  g_autofree char *xp = g_strdup_printf (_ ("%d XP"), unit->xp);
  g_autofree char *points = g_strdup_printf (ngettext ("%d point", "%d points", cost), cost);
  g_autofree char *tick = g_strdup_printf (_ ("Muster %s"), unit->name);
  g_autoptr (GString) facts = g_string_new (unit->waiting ? _ ("Waiting for a crew") : NULL);
  g_autoptr (GString) all = g_string_new (unit->name);

  orbat_facts_add (facts, orbat_quality_get_name (unit->quality));
  orbat_facts_take (facts, orbat_unit_describe_men (unit));
  for (guint i = 0; i < unit->skills->len; i++)
    orbat_facts_add (facts, orbat_skill_get_name (campaign->rules, unit->skills->pdata[i]));
  orbat_facts_take (facts, orbat_equipment_describe (unit));
  if (ORBAT_USES (campaign, EXPERIENCE))
    orbat_facts_add (all, xp);
  orbat_facts_add (all, points);
  orbat_facts_add (all, facts->str);

  gtk_label_set_text (self->name, unit->name);
  gtk_label_set_text (self->facts, facts->str);
  gtk_label_set_text (self->xp, xp);
  gtk_widget_set_visible (GTK_WIDGET (self->xp), ORBAT_USES (campaign, EXPERIENCE));
  gtk_label_set_text (self->points, points);
  orbat_set_style (GTK_WIDGET (self->xp), "accent",
                   orbat_campaign_get_purchases (campaign, unit) != 0);
  orbat_set_tooltip (gtk_widget_get_parent (GTK_WIDGET (self->name)), all->str);
  orbat_set_accessible_name (GTK_WIDGET (self), all->str);
  orbat_set_accessible_name (self->tick, tick);
}

void
orbat_desk_row_show (OrbatDeskRow *self, const OrbatCampaign *campaign, const OrbatUnit *unit,
                     gboolean mustered)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_unit (campaign, unit);

  self->unit = unit->id;
  show_unit (self, campaign, unit);
  g_signal_handlers_block_by_func (self->tick, toggled_cb, self);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->tick), mustered);
  g_signal_handlers_unblock_by_func (self->tick, toggled_cb, self);
  for (guint i = 0; i < ORBAT_N_DESK_COLUMNS; i++)
    orbat_offer_cell_show (ORBAT_OFFER_CELL (self->cells[i]), campaign, unit, offers);
  for (guint i = 0; !self->narrow && i < ORBAT_N_DESK_COLUMNS; i++)
    gtk_widget_set_visible (
      self->cells[i], has_column (campaign, orbat_campaign_get_force (campaign, unit->force), i));
}

int
orbat_desk_row_get_unit (OrbatDeskRow *self)
{
  return self->unit;
}

OrbatOfferCell *
orbat_desk_row_get_cell (OrbatDeskRow *self, guint column)
{
  return ORBAT_OFFER_CELL (self->cells[column]);
}

static void
orbat_desk_row_class_init (OrbatDeskRowClass *klass)
{
  ticked_signal = g_signal_new ("ticked", ORBAT_TYPE_DESK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  chosen_signal = g_signal_new ("chosen", ORBAT_TYPE_DESK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, ORBAT_TYPE_OFFER_CELL);
}

static void
orbat_desk_row_init (OrbatDeskRow *self)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), FALSE);
}

/* Its labels ask for no width, so that the first column is as wide in every row. */
static GtkLabel *
add_line (GtkWidget *box, const char *classes)
{
  GtkWidget *label = orbat_line_new ("", classes);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static GtkWidget *
stack_new (gboolean expands)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                       GTK_ALIGN_CENTER, "hexpand", expands, NULL);
}

static GtkWidget *
unit_part_new (OrbatDeskRow *self)
{
  GtkWidget *part = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *words = stack_new (TRUE);
  GtkWidget *figures = stack_new (FALSE);

  self->tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, NULL);
  self->name = add_line (words, "heading");
  self->facts = add_line (words, "caption dim-label");
  self->xp = GTK_LABEL (orbat_tag_new ("", "unit-xp numeric"));
  self->points = GTK_LABEL (orbat_tag_new ("", "caption dim-label numeric"));
  gtk_widget_set_halign (GTK_WIDGET (self->xp), GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (figures), GTK_WIDGET (self->xp));
  gtk_box_append (GTK_BOX (figures), GTK_WIDGET (self->points));
  gtk_box_append (GTK_BOX (part), self->tick);
  gtk_box_append (GTK_BOX (part), words);
  gtk_box_append (GTK_BOX (part), figures);
  g_signal_connect_object (self->tick, "toggled", G_CALLBACK (toggled_cb), self, G_CONNECT_SWAPPED);
  return part;
}

/* A line of the table: @first, then @cells in columns of one width. */
static GtkWidget *
line_new (GtkWidget *first, GtkWidget **cells)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *columns =
    g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  gtk_widget_set_size_request (first, orbat_scale_with_text (UNIT_WIDTH), -1);
  gtk_widget_set_hexpand (first, FALSE);
  for (guint i = 0; i < ORBAT_N_DESK_COLUMNS; i++)
    gtk_box_append (GTK_BOX (columns), cells[i]);
  gtk_box_append (GTK_BOX (line), first);
  gtk_box_append (GTK_BOX (line), columns);
  return line;
}

static GtkWidget *
card_new (GtkWidget *first, GtkWidget **cells)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *wrap = orbat_wrap_box_new (4, 4);

  for (guint i = 0; i < ORBAT_N_DESK_COLUMNS; i++)
    orbat_wrap_box_append (ORBAT_WRAP_BOX (wrap), cells[i]);
  gtk_box_append (GTK_BOX (card), first);
  gtk_box_append (GTK_BOX (card), wrap);
  return card;
}

GtkWidget *
orbat_desk_row_new (gboolean narrow)
{
  OrbatDeskRow *self = g_object_new (ORBAT_TYPE_DESK_ROW, NULL);

  self->narrow = narrow;
  for (guint i = 0; i < ORBAT_N_DESK_COLUMNS; i++) {
    self->cells[i] = orbat_offer_cell_new (&orbat_desk_columns[i], narrow);
    g_signal_connect_object (self->cells[i], "clicked", G_CALLBACK (clicked_cb), self,
                             G_CONNECT_SWAPPED);
  }
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self),
                              (narrow ? card_new : line_new) (unit_part_new (self), self->cells));
  orbat_text_layout_use (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

GtkWidget *
orbat_desk_headings_new (const OrbatCampaign *campaign, const OrbatForce *force)
{
  GtkWidget *cells[ORBAT_N_DESK_COLUMNS];

  for (guint i = 0; i < ORBAT_N_DESK_COLUMNS; i++) {
    cells[i] = orbat_key_hint_new (orbat_desk_columns[i].key, _ (orbat_desk_columns[i].title));
    gtk_widget_set_margin_start (cells[i], 5);
    gtk_widget_set_visible (cells[i], has_column (campaign, force, i));
  }
  return line_new (orbat_key_hint_new (C_ ("key", "Space"), _ ("Muster")), cells);
}
