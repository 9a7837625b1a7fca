/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/plan/muster-row.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/output/sheets/words-line-up.h"
#include "core/rules/actions/loan.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "ui/battle/form/line-up-parts.h"
#include "ui/battle/form/parts.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

typedef struct {
  OrbatArrival arrival;
  int carrier;
} Way;

struct _OrbatMusterRow {
  GtkBox parent_instance;

  /* Borrowed */
  OrbatFormUnit *line;
  GtkWidget *tick;
  GtkLabel *detail;
  GtkWidget *sign;
  GtkDropDown *choice; /* Made when it is first asked for. */

  /* Owned */
  char *name;
  char *facts;
  GArray *ways; /* Way, for each item of the choice. */
  gboolean may_drop;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (OrbatMusterRow, orbat_muster_row, GTK_TYPE_BOX)

static guint changed_signal;

static void
toggled_cb (OrbatMusterRow *self)
{
  self->line->fought = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->tick));
  g_signal_emit (self, changed_signal, 0);
}

static void
chosen_cb (OrbatMusterRow *self)
{
  guint selected = gtk_drop_down_get_selected (self->choice);

  if (self->filling || selected >= self->ways->len)
    return;
  self->line->arrival = g_array_index (self->ways, Way, selected).arrival;
  self->line->carrier = g_array_index (self->ways, Way, selected).carrier;
  g_signal_emit (self, changed_signal, 0);
}

static void
add_choice (OrbatMusterRow *self)
{
  g_autofree char *name = g_strdup_printf (_ ("How %s arrives"), self->name);
  GtkWidget *choice = orbat_picker_new ();

  self->choice = GTK_DROP_DOWN (choice);
  orbat_set_accessible_name (choice, name);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), choice);
}

/* The list may be open, so only the items that differ are replaced. */
static void
offer (OrbatMusterRow *self, const char *name, OrbatArrival arrival, int carrier)
{
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->choice));
  guint position = self->ways->len;
  const char *old = gtk_string_list_get_string (names, position);
  Way way = { arrival, carrier };

  if (g_strcmp0 (old, name) != 0)
    gtk_string_list_splice (names, position, old != NULL, (const char *[]){ name, NULL });
  g_array_append_val (self->ways, way);
}

static void
offer_drops (OrbatMusterRow *self, const OrbatLineUp *line_up)
{
  offer (self, _ ("Parachute"), ORBAT_ARRIVAL_PARACHUTE, 0);
  offer (self, _ ("Own glider"), ORBAT_ARRIVAL_GLIDER, 0);
  for (int number = 1; number <= MIN (orbat_line_up_count_gliders (line_up) + 1, ORBAT_MAX_MEN);
       number++) {
    g_autofree char *name = g_strdup_printf (_ ("Glider %d"), number);

    offer (self, name, ORBAT_ARRIVAL_GLIDER, number);
  }
}

static void
offer_craft (OrbatMusterRow *self, const OrbatLineUp *line_up, const OrbatPlacing *placing)
{
  for (guint i = 0; i < line_up->placings->len; i++) {
    const OrbatPlacing *other = orbat_line_up_get (line_up, i);

    if (other->craft != NULL)
      offer (self, other->unit->name, ORBAT_ARRIVAL_CRAFT, other->carrier);
  }
  if (placing->arrival == ORBAT_ARRIVAL_CRAFT &&
      !orbat_line_up_find_craft (line_up, placing->carrier))
    offer (self, _ ("No craft"), ORBAT_ARRIVAL_CRAFT, placing->carrier);
}

static void
offer_ways (OrbatMusterRow *self, const OrbatLineUp *line_up, const OrbatPlacing *placing)
{
  GListModel *names = gtk_drop_down_get_model (self->choice);
  const OrbatSelector *platoon =
    placing->platoon >= 0 ? line_up->platoons->pdata[placing->platoon] : NULL;
  guint selected = 0;

  self->filling = TRUE;
  g_array_set_size (self->ways, 0);
  offer (self, platoon && platoon->arrival ? _ ("As platoon") : _ ("Ground"), ORBAT_ARRIVAL_GROUND,
         0);
  if (self->may_drop)
    offer_drops (self, line_up);
  offer_craft (self, line_up, placing);
  gtk_string_list_splice (GTK_STRING_LIST (names), self->ways->len,
                          g_list_model_get_n_items (names) - self->ways->len, NULL);

  for (guint i = 0; i < self->ways->len; i++) {
    const Way *way = &g_array_index (self->ways, Way, i);

    if (way->arrival == self->line->arrival &&
        (way->arrival == ORBAT_ARRIVAL_PARACHUTE || way->carrier == placing->carrier))
      selected = i;
  }
  gtk_drop_down_set_selected (self->choice, selected);
  self->filling = FALSE;
}

static void
show_warning (OrbatMusterRow *self, const OrbatLineUp *line_up, const OrbatPlacing *placing)
{
  g_autofree char *words = NULL;

  for (guint i = 0; placing != NULL && words == NULL && i < line_up->findings->len; i++) {
    const OrbatFinding *finding = &g_array_index (line_up->findings, OrbatFinding, i);

    if (finding->placing == placing || (placing->craft && finding->carrier == placing->craft &&
                                        finding->count == placing->carrier))
      words = orbat_finding_describe (line_up, finding);
  }
  orbat_set_tooltip (self->sign, words);
  orbat_set_accessible_name (self->sign, words ? words : "");
  gtk_widget_set_visible (self->sign, words != NULL);
}

void
orbat_muster_row_show (OrbatMusterRow *self, const OrbatLineUp *line_up, GPtrArray *lines,
                       gboolean asks_arrival)
{
  guint index;
  const OrbatPlacing *placing =
    g_ptr_array_find (lines, self->line, &index) ? orbat_line_up_get (line_up, index) : NULL;
  g_autofree char *place =
    placing ? orbat_line_up_describe_place (line_up, placing) : g_strdup ("");
  g_autofree char *detail = g_strconcat (self->facts, *place ? "\n" : "", place, NULL);
  gboolean asks = asks_arrival && placing != NULL && placing->craft == NULL;

  /* A craft keeps its number, so that its passengers stay aboard when another craft goes. */
  if (placing != NULL && placing->craft != NULL) {
    self->line->arrival = ORBAT_ARRIVAL_CRAFT;
    self->line->carrier = placing->carrier;
  }

  gtk_label_set_text (self->detail, detail);
  show_warning (self, line_up, placing);
  if (asks && self->choice == NULL)
    add_choice (self);
  if (asks)
    offer_ways (self, line_up, placing);
  if (self->choice != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->choice), asks);
}

static GtkWidget *
unit_heading_new (OrbatMusterRow *self, const OrbatCampaign *campaign, const OrbatForce *force,
                  int *points)
{
  const OrbatUnit *unit = orbat_force_get_unit (force, self->line->unit);
  g_autoptr (OrbatUnit) shown = orbat_campaign_dup_shown_unit (campaign, unit);
  g_autofree char *men = orbat_unit_describe_men (shown);
  g_autofree char *facts =
    unit->waiting ? g_strdup (orbat_describe_waiting ())
                  : orbat_join_details (orbat_quality_get_name (unit->quality), men, NULL);

  self->name = g_strdup (unit->name);
  *points = orbat_unit_get_cost (unit);
  gtk_widget_set_sensitive (self->tick, self->line->fought || !unit->waiting);
  return orbat_unit_heading_new (unit, force, facts, &self->detail);
}

static GtkWidget *
loan_heading_new (OrbatMusterRow *self, const OrbatForce *force, int *points)
{
  g_autoptr (OrbatBattle) battle = orbat_battle_new ();
  OrbatParty *party = orbat_battle_add_party (battle, force->id, 1);
  const OrbatMuster *muster;

  if (!orbat_party_borrow (party, self->line->loan, &(OrbatContext){ orbat_library_get () }, NULL))
    orbat_party_add_unit (party, 0);
  muster = party->muster->pdata[0];
  self->name = g_strdup (orbat_translate (muster->borrowed));
  *points = muster->cost;
  return orbat_loan_heading_new (muster, force, &self->detail);
}

static void
orbat_muster_row_finalize (GObject *object)
{
  OrbatMusterRow *self = ORBAT_MUSTER_ROW (object);

  g_free (self->name);
  g_free (self->facts);
  g_array_unref (self->ways);
  G_OBJECT_CLASS (orbat_muster_row_parent_class)->finalize (object);
}

static void
orbat_muster_row_class_init (OrbatMusterRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_muster_row_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_muster_row_init (OrbatMusterRow *self)
{
  self->ways = g_array_new (FALSE, FALSE, sizeof (Way));
  self->tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), self->tick);
  gtk_widget_add_css_class (GTK_WIDGET (self), "muster-row");
}

GtkWidget *
orbat_muster_row_new (const OrbatCampaign *campaign, const OrbatForce *force, OrbatFormUnit *line)
{
  OrbatMusterRow *self = g_object_new (ORBAT_TYPE_MUSTER_ROW, NULL);
  g_autofree char *cost = NULL;
  g_autofree char *name = NULL;
  GtkWidget *heading;
  int points;

  self->line = line;
  self->may_drop = orbat_campaign_plays (campaign, ORBAT_ADD_ON_AIRBORNE) ||
                   line->arrival == ORBAT_ARRIVAL_PARACHUTE ||
                   line->arrival == ORBAT_ARRIVAL_GLIDER;
  heading = line->loan ? loan_heading_new (self, force, &points)
                       : unit_heading_new (self, campaign, force, &points);
  self->facts = g_strdup (gtk_label_get_text (self->detail));
  self->sign =
    g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "visible", FALSE, NULL);
  cost = g_strdup_printf ("%d", points);
  /* Translators: picks this unit for the battle. */
  name = g_strdup_printf (_ ("Muster %s"), self->name);

  gtk_widget_add_css_class (self->sign, "warning");
  gtk_box_append (GTK_BOX (heading), self->sign);
  gtk_box_append (GTK_BOX (heading), orbat_tag_new (cost, "numeric"));
  gtk_check_button_set_child (GTK_CHECK_BUTTON (self->tick), heading);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->tick), line->fought);
  orbat_set_accessible_name (self->tick, name);
  g_signal_connect_object (self->tick, "toggled", G_CALLBACK (toggled_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
