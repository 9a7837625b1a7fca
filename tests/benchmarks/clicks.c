/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/disk.h"
#include "tests/ui/support/drive.h"
#include "ui/window/window.h"

/* Each kind of click in the real window, on the usual campaign. */

#define ROUNDS 5
#define AIM_MS 50
#define LIMIT_MS 100
#define WHEEL_PIXELS 70

typedef struct Click Click;

struct Click {
  const char *name;
  void (*make) (GtkWidget *window, const Click *click, int round);
  const char *text;
  GVariant *parameter;
  Lap first;
  Lap best;
};

static GtkScrollable *history;
static GtkEditable *search_entry;

static void
activate (GtkWidget *window, const Click *click, int round)
{
  g_assert_true (gtk_widget_activate_action_variant (window, click->text, click->parameter));
}

static void
apply (GtkWidget *window, const Click *click, int round)
{
  drive_apply (orbat_window_get_session (ORBAT_WINDOW (window)),
               "{'do': 'adjust', 'force': %d, 'supply': 1, 'reason': 'Timing'}",
               g_variant_get_int32 (click->parameter));
}

static void
turn_wheel (GtkWidget *window, const Click *click, int round)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (history);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + WHEEL_PIXELS);
}

static void
drag_scrollbar (GtkWidget *window, const Click *click, int round)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (history);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) * (round + 1) / (ROUNDS + 1));
}

static void
search (GtkWidget *window, const Click *click, int round)
{
  gtk_editable_set_text (search_entry, click->text);
  if (*click->text)
    g_signal_emit_by_name (search_entry, "search-changed");
}

static gpointer
find_mapped (GtkWidget *widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = find_mapped (child, type);
  return found;
}

static void
measure (GtkWidget *window, Click *click, int round)
{
  GtkWindow *dialog;
  Lap lap;

  history = find_mapped (window, GTK_TYPE_LIST_VIEW);
  search_entry = find_mapped (window, GTK_TYPE_SEARCH_ENTRY);
  stopwatch_start ();
  click->make (window, click, round);
  dialog = drive_get_dialog (window);
  lap = stopwatch_stop (dialog ? GTK_WIDGET (dialog) : window);

  if (round == 0)
    click->first = click->best = lap;
  click->best = (Lap){ MIN (click->best.answer, lap.answer), MIN (click->best.drawing, lap.drawing),
                       MIN (click->best.stall, lap.stall) };
  if (dialog) {
    gtk_window_destroy (dialog);
    stopwatch_start ();
    stopwatch_stop (window);
  }
}

static int
find_battle (const OrbatCampaign *campaign, OrbatBattleState state)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == state)
      return battle->id;
  }
  return 0;
}

/* The next force from @index on that is still playing, with a unit. */
static const OrbatForce *
find_force (const OrbatCampaign *campaign, guint index)
{
  for (; index < campaign->forces->len; index++) {
    const OrbatForce *force = campaign->forces->pdata[index];

    if (!force->retired && force->units->len > 0)
      return force;
  }
  g_assert_not_reached ();
}

static void
print_click (const Click *click)
{
  double worst = MAX (click->best.answer, click->best.stall);

  g_print ("%-36s %6.0f %6.0f %6.0f %8.0f%s\n", click->name,
           MAX (click->first.answer, click->first.stall), click->best.answer, click->best.stall,
           click->best.drawing,
           worst > LIMIT_MS ? "  OVER"
           : worst > AIM_MS ? "  above the aim"
                            : "");
}

#define ID(id) g_variant_ref_sink (g_variant_new_int32 (id))
#define PAGE(name) activate, "win.show-page", g_variant_ref_sink (g_variant_new_string (name))
#define ACTION(action) activate, action

static void
measure_all (GtkWidget *window, const OrbatCampaign *campaign)
{
  const OrbatForce *force = find_force (campaign, 0);
  Click clicks[] = {
    { "Show Battles", PAGE ("battles") },
    { "Show Table", PAGE ("table") },
    { "Show History", PAGE ("history") },
    { "Scroll it by a notch", turn_wheel },
    { "Drag its scrollbar far", drag_scrollbar },
    { "Search it for a common word", search, "xp" },
    { "Search it in vain", search, "zeppelin" },
    { "Clear the search", search, "" },
    { "Show House Rules", PAGE ("house-rules") },
    { "Show a force", activate, "win.show-force",
      ID (find_force (campaign, force->position + 1)->id) },
    { "Show another force", activate, "win.show-force", ID (force->id) },
    { "Open a unit", ACTION ("win.show-unit"),
      ID (((const OrbatUnit *) force->units->pdata[0])->id) },
    { "Apply an action, on a force's page", apply, NULL, ID (force->id) },
    { "Undo it", ACTION ("win.undo") },
    { "Show Overview", PAGE ("overview") },
    { "Apply an action, on the Overview", apply, NULL, ID (force->id) },
    { "Open Add Force", ACTION ("win.add-force") },
    { "Open Add Unit", ACTION ("win.add-unit"), ID (force->id) },
    { "Open Spend and Muster", ACTION ("win.spend") },
    { "Open Start Week", ACTION ("win.start-week") },
    { "Open Plan Battle", ACTION ("win.plan-battle"), ID (0) },
    { "Open Record Battle", ACTION ("win.record-battle"),
      ID (find_battle (campaign, ORBAT_BATTLE_PLANNED)) },
    { "Open a fought battle", ACTION ("win.show-battle"),
      ID (find_battle (campaign, ORBAT_BATTLE_FOUGHT)) },
  };

  g_print ("%u forces and %u battles. The main thread's processor time in milliseconds, the first\n"
           "time and the best of %d. The aim is %d, and the limit %d.\n",
           campaign->forces->len, campaign->battles->len, ROUNDS, AIM_MS, LIMIT_MS);
  for (int round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < G_N_ELEMENTS (clicks); i++)
      measure (window, &clicks[i], round);

  g_print ("%-36s %6s %6s %6s %8s\n", "", "first", "best", "stall", "drawing");
  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++) {
    print_click (&clicks[i]);
    g_clear_pointer (&clicks[i].parameter, g_variant_unref);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (Desk) desk = NULL;
  OrbatWindow *window;

  drive_init (&argc, &argv);
  disk_install ();
  desk = campaigns_lay_out (1);
  window = orbat_window_new (NULL);
  orbat_window_open (window, desk->path);
  gtk_window_present (GTK_WINDOW (window));
  stopwatch_start ();
  stopwatch_stop (GTK_WIDGET (window));
  measure_all (GTK_WIDGET (window), orbat_session_get_campaign (orbat_window_get_session (window)));
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
