/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/tally-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-season.h"
#include "core/words/words.h"
#include "ui/battle/form/parts.h"
#include "ui/compat/announce.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"

#define CELL_GAP 4
#define CELL_WIDTH (orbat_scale_with_text (50) - CELL_GAP)
#define LONGEST_HEADING_LINE 9
#define FEWEST_COLUMNS 3 /* Shorter rows are padded to this, so that the losses line up. */

/* A control, and the part of the unit's line that it edits. */
typedef struct {
  GtkWidget *widget;
  const char *field; /* As a refusal names it. */
  const char *deed;  /* Interned, or NULL. */
  const char *title; /* Interned. */
} Cell;

struct _OrbatTallyRow {
  GtkBox parent_instance;

  /* Template children */
  GtkCheckButton *tick;
  AdwBin *heading;
  GtkBox *cell_box;
  GtkGrid *extras;
  GtkLabel *mistake;

  /* Borrowed */
  OrbatFormUnit *line;
  GtkLabel *detail;
  GtkWidget *wrong;

  /* Owned */
  OrbatCampaign *campaign;
  OrbatUnit *unit;
  GArray *cells; /* Cell: the columns, then the extras. */
  int n_columns;
  gboolean asks_dice;
};

G_DEFINE_FINAL_TYPE (OrbatTallyRow, orbat_tally_row, GTK_TYPE_BOX)

static guint changed_signal;

static Cell *
get_cell (OrbatTallyRow *self, int index)
{
  return &g_array_index (self->cells, Cell, index);
}

/* An x is how many people mark a box on paper. */
static int
read_count (GtkWidget *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  gint64 count = 0;

  if (g_ascii_strcasecmp (text, "x") == 0)
    return 1;
  if (*text != '\0' && !g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &count, NULL))
    return ORBAT_FORM_UNREADABLE;
  return (int) count;
}

static void
read_cell (OrbatFormUnit *line, const Cell *cell)
{
  if (cell->deed != NULL)
    orbat_form_unit_set_deed (line, cell->deed, read_count (cell->widget));
  else if (g_str_equal (cell->field, "lost"))
    line->lost = read_count (cell->widget);
  else if (g_str_equal (cell->field, "leader_lost"))
    line->leader_lost = read_count (cell->widget);
  else if (g_str_equal (cell->field, "donor"))
    line->donor = orbat_choice_get (cell->widget);
  else
    orbat_set_text (g_str_equal (cell->field, "crew") ? &line->crew_dice.text
                                                      : &line->survival_dice.text,
                    gtk_editable_get_text (GTK_EDITABLE (cell->widget)));
}

static gboolean
has_dice (const OrbatFormUnit *line)
{
  return *line->survival_dice.text != '\0' || *line->survival_dice.fell != '\0' ||
         *line->crew_dice.text != '\0';
}

/* The odds hold only while every die is still to be rolled. */
char *
orbat_tally_row_describe_odds (OrbatTallyRow *self)
{
  const OrbatFormUnit *line = self->line;
  g_autofree char *text = NULL;
  OrbatCasualtyOdds odds;

  if (line->fought && line->lost > 0 && !has_dice (line) &&
      orbat_odds_of_casualties (self->campaign, self->unit, line->lost, line->leader_lost > 0,
                                &odds))
    text = orbat_casualty_odds_describe (&odds, self->unit);
  return text ? g_strdup_printf (_ ("%s: %s"), self->unit->name, text) : NULL;
}

/* What has been typed counts, so it stays on show. */
static void
update_extras (OrbatTallyRow *self)
{
  const OrbatFormUnit *line = self->line;
  gboolean typed = has_dice (line) || line->donor != 0;

  gtk_widget_set_visible (
    GTK_WIDGET (self->extras),
    line->fought && line->lost > 0 &&
      (self->asks_dice || typed || gtk_widget_get_focus_child (GTK_WIDGET (self->extras)) != NULL));
  orbat_set_style (GTK_WIDGET (self->heading), "dim-label", !line->fought);
  orbat_set_style (GTK_WIDGET (self->detail), "dim-label", line->fought);
}

static void
changed_cb (OrbatTallyRow *self)
{
  self->line->fought = gtk_check_button_get_active (self->tick);
  for (int i = 0; i < (int) self->cells->len; i++)
    read_cell (self->line, get_cell (self, i));
  update_extras (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_cell (OrbatTallyRow *self, Cell cell)
{
  /* Translators: names a field for screen readers: a unit, then a column such as "Lost". */
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), self->unit->name, cell.title);

  cell.title = g_intern_string (cell.title);
  g_array_append_val (self->cells, cell);
  orbat_set_accessible_name (cell.widget, name);
  g_signal_connect_object (cell.widget,
                           GTK_IS_EDITABLE (cell.widget) ? "changed" : "notify::selected",
                           G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}

static void
add_column (OrbatTallyRow *self, Cell cell, const char *help, int count)
{
  g_autofree char *text =
    count > 0 ? g_strdup_printf ("%d", count) : g_strdup (count == 0 ? "" : "?");

  cell.widget = g_object_new (GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 2, "max-length",
                              3, "xalign", 0.5, "width-request", CELL_WIDTH, "input-purpose",
                              GTK_INPUT_PURPOSE_DIGITS, "text", text, NULL);
  orbat_set_tooltip (cell.widget, help);
  gtk_box_append (self->cell_box, cell.widget);
  add_cell (self, cell);
  self->n_columns++;
}

static void
pad_columns (OrbatTallyRow *self, GtkBox *box, int width)
{
  for (int i = self->n_columns; i < FEWEST_COLUMNS - !ORBAT_USES (self->campaign, EXPERIENCE); i++)
    gtk_box_append (box, g_object_new (ADW_TYPE_BIN, "width-request", width, NULL));
}

static void
add_columns (OrbatTallyRow *self, const OrbatRuleSet *rules)
{
  OrbatKind kind = self->unit->profile->kind;

  if (orbat_kind_is_vehicle (kind))
    add_column (self, (Cell){ .field = "lost", .title = _ ("Knocked Out") },
                _ ("1 if the vehicle was knocked out"), self->line->lost);
  else
    add_column (self, (Cell){ .field = "lost", .title = _ ("Men Lost") },
                _ ("Models removed from the table"), self->line->lost);

  if (orbat_kind_has_leader (kind) && self->unit->men > 1)
    add_column (self, (Cell){ .field = "leader_lost", .title = _ ("Leader Lost") },
                _ ("1 if the leader was among the models removed"), self->line->leader_lost);

  for (guint i = 0; ORBAT_USES (self->campaign, EXPERIENCE) && i < rules->deeds->len; i++) {
    const OrbatDeed *deed = rules->deeds->pdata[i];

    if (orbat_deed_suits (deed, kind))
      add_column (self,
                  (Cell){ NULL, orbat_deed_key (deed->id), g_intern_string (deed->id),
                          orbat_translate (deed->name) },
                  orbat_translate (deed->description),
                  orbat_form_unit_get_deed (self->line, deed->id));
  }
  pad_columns (self, self->cell_box, CELL_WIDTH);
}

static void
add_extra (OrbatTallyRow *self, const char *field, const char *title, GtkWidget *widget)
{
  int row = (int) self->cells->len - self->n_columns;
  GtkWidget *label = orbat_label_new (title, "caption");

  gtk_label_set_wrap (GTK_LABEL (label), FALSE);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_grid_attach (self->extras, label, 0, row, 1, 1);
  gtk_grid_attach (self->extras, widget, 1, row, 1, 1);
  add_cell (self, (Cell){ widget, field, NULL, title });
}

static void
add_dice (OrbatTallyRow *self, const char *field, const char *title, const OrbatFormDice *dice)
{
  add_extra (self, field, title, orbat_form_dice_entry_new (dice, title, 0));
}

static void
add_extras (OrbatTallyRow *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  OrbatKind kind = self->unit->profile->kind;
  GtkWidget *donors;

  add_dice (self, "survival",
            orbat_kind_has_leader (kind) && self->unit->men > 1 ? _ ("Survival dice, leader first")
                                                                : _ ("Survival dice"),
            &self->line->survival_dice);
  if (orbat_kind_is_vehicle (kind))
    add_dice (self, "crew", _ ("Crew die"), &self->line->crew_dice);

  if (!orbat_kind_has_crew (kind) ||
      campaign->settings[ORBAT_SETTING_CREW_REFILL] != ORBAT_CREW_FROM_DONOR)
    return;
  donors = orbat_choice_new (_ ("Donor"), _ ("The Largest Squad"));
  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *squad = force->units->pdata[i];

    if (squad->profile->kind == ORBAT_KIND_SQUAD)
      orbat_choice_add (donors, squad->id, squad->name);
  }
  orbat_choice_set (donors, self->line->donor);
  add_extra (self, "donor", _ ("New crew from"), donors);
}

static gboolean
has_same_columns (OrbatTallyRow *self, OrbatTallyRow *other)
{
  if (other == NULL || other->n_columns != self->n_columns)
    return FALSE;
  for (int i = 0; i < self->n_columns; i++) {
    if (get_cell (self, i)->title != get_cell (other, i)->title)
      return FALSE;
  }
  return TRUE;
}

/* A label left to wrap would grow wider than its column instead. */
static GtkWidget *
heading_new (const Cell *cell)
{
  g_autofree char *text = g_strdup (cell->title);

  if (g_utf8_strlen (text, -1) > LONGEST_HEADING_LINE)
    g_strdelimit (text, " ", '\n');
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, "yalign", 1.0,
                       "width-request", CELL_WIDTH + CELL_GAP, "tooltip-text",
                       gtk_widget_get_tooltip_text (cell->widget), NULL);
}

GtkWidget *
orbat_tally_row_make_headings (OrbatTallyRow *self, OrbatTallyRow *above)
{
  GtkWidget *box;

  if (has_same_columns (self, above))
    return NULL;

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_halign (box, GTK_ALIGN_END);
  gtk_widget_add_css_class (box, "tally-headings");
  for (int i = 0; i < self->n_columns; i++)
    gtk_box_append (GTK_BOX (box), heading_new (get_cell (self, i)));
  pad_columns (self, GTK_BOX (box), CELL_WIDTH + CELL_GAP);
  return box;
}

static void
show_detail (OrbatTallyRow *self, GPtrArray *effects)
{
  const OrbatUnit *unit = self->unit;
  const OrbatEffect *xp =
    orbat_effects_find (effects, ORBAT_EFFECT_XP_EARNED, unit->force, unit->id);
  g_autoptr (GString) facts = g_string_new (NULL);

  if (!self->line->fought) {
    orbat_facts_add (facts, unit->waiting ? orbat_describe_waiting () : _ ("Did not fight"));
  } else {
    if (!orbat_kind_is_vehicle (unit->profile->kind))
      g_string_printf (facts, ngettext ("%d man", "%d men", unit->men), unit->men);
    if (ORBAT_USES (self->campaign, EXPERIENCE))
      orbat_facts_take (facts,
                        g_strdup_printf (_ ("+%d XP"), xp ? xp->for_deeds + xp->for_surviving : 0));
  }
  orbat_label_show (self->detail, facts->str);
}

static GtkWidget *
find_wrong_cell (OrbatTallyRow *self, const GError *mistake)
{
  for (int i = 0; i < (int) self->cells->len; i++)
    if (g_strcmp0 (get_cell (self, i)->field, orbat_error_get_place (mistake).key) == 0)
      return get_cell (self, i)->widget;
  return GTK_WIDGET (self->tick);
}

static void
mark_wrong (GtkWidget *widget, const GError *mistake)
{
  gboolean wrong = mistake != NULL;

  if (widget == NULL)
    return;
  orbat_set_accessible_description (widget, wrong ? mistake->message
                                                  : gtk_widget_get_tooltip_text (widget));
  orbat_set_style (widget, "error", wrong);
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_INVALID,
                               wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
}

void
orbat_tally_row_show_preview (OrbatTallyRow *self, GPtrArray *effects, GPtrArray *mistakes)
{
  const GError *own = NULL;
  GtkWidget *wrong;

  for (guint i = 0; i < mistakes->len; i++) {
    const GError *mistake = mistakes->pdata[i];

    if (orbat_error_get_place (mistake).unit == self->unit->id)
      own = mistake;
  }
  wrong = own ? find_wrong_cell (self, own) : NULL;
  if (wrong != self->wrong)
    mark_wrong (self->wrong, NULL);
  mark_wrong (wrong, own);
  self->wrong = wrong;
  orbat_label_show (self->mistake, own ? own->message : NULL);
  show_detail (self, effects);
}

void
orbat_tally_row_set_asks_dice (OrbatTallyRow *self, gboolean asks_dice)
{
  self->asks_dice = asks_dice;
  update_extras (self);
}

void
orbat_tally_row_set_narrow (OrbatTallyRow *self, gboolean narrow)
{
  gtk_widget_set_visible (gtk_widget_get_first_child (adw_bin_get_child (self->heading)), !narrow);
}

GtkCheckButton *
orbat_tally_row_get_tick (OrbatTallyRow *self)
{
  return self->tick;
}

int
orbat_tally_row_find_column (OrbatTallyRow *self, GtkWidget *widget)
{
  if (widget == GTK_WIDGET (self->tick))
    return 0;
  for (int i = 0; i < self->n_columns; i++) {
    if (gtk_widget_is_ancestor (widget, get_cell (self, i)->widget))
      return i + 1;
  }
  return -1;
}

gboolean
orbat_tally_row_focus_column (OrbatTallyRow *self, int column)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;
  if (column == 0)
    return gtk_widget_grab_focus (GTK_WIDGET (self->tick));
  return self->line->fought &&
         gtk_widget_grab_focus (get_cell (self, MIN (column, self->n_columns) - 1)->widget);
}

gboolean
orbat_tally_row_focus_mistake (OrbatTallyRow *self)
{
  return self->wrong != NULL && gtk_widget_grab_focus (self->wrong);
}

static void
orbat_tally_row_finalize (GObject *object)
{
  OrbatTallyRow *self = ORBAT_TALLY_ROW (object);

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->unit, orbat_unit_unref);
  g_array_unref (self->cells);
  G_OBJECT_CLASS (orbat_tally_row_parent_class)->finalize (object);
}

static void
orbat_tally_row_class_init (OrbatTallyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_tally_row_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/record/tally-row.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyRow, tick);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyRow, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyRow, cell_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyRow, extras);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyRow, mistake);
}

static void
orbat_tally_row_init (OrbatTallyRow *self)
{
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_text_layout_use (GTK_WIDGET (self));
  gtk_box_set_spacing (self->cell_box, CELL_GAP);
}

GtkWidget *
orbat_tally_row_new (const OrbatCampaign *campaign, OrbatFormUnit *line)
{
  OrbatTallyRow *self = g_object_new (ORBAT_TYPE_TALLY_ROW, NULL);
  const OrbatUnit *unit = orbat_campaign_get_unit (campaign, line->unit);
  const OrbatForce *force = orbat_campaign_get_force (campaign, unit->force);
  g_autofree char *fought = g_strdup_printf (_ ("%s fought"), unit->name);

  self->line = line;
  self->campaign = orbat_campaign_ref (campaign);
  self->unit = orbat_unit_ref (unit);
  adw_bin_set_child (self->heading, orbat_unit_heading_new (unit, force, "", &self->detail));
  orbat_set_accessible_name (GTK_WIDGET (self->tick), fought);
  gtk_check_button_set_active (self->tick, line->fought);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tick), line->fought || !unit->waiting);
  g_signal_connect_object (self->tick, "toggled", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  add_columns (self, campaign->rules);
  if (ORBAT_USES (self->campaign, CASUALTIES))
    add_extras (self, campaign, force);
  update_extras (self);
  return GTK_WIDGET (self);
}
