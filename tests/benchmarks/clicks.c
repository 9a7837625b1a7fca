/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/campaigns.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/disk.h"
#include "tests/ui/support/drive.h"
#include "ui/window/window.h"

/* Usage: clicks [SIZE]...
 * Each kind of click in the real window. A size is 0 for the demo, or so many usual campaigns. */

#define ROUNDS 5
#define FRAME_MS (1000.0 / 60)
#define PAGE_FRAMES 1
#define OTHER_FRAMES 2
#define WHEEL_PIXELS 70

typedef struct Click Click;

struct Click {
  const char *name;
  int target; /* In frames. */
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

/* Unlike drive_find_type(), this builds nothing that is out of sight. */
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
print_click (const Click *click, int times)
{
  double allowed = click->target * FRAME_MS * (times > 1 ? 2 : 1);

  g_print ("%-36s %6.1f %6.1f %6.1f %8.1f %7.0f%s\n", click->name, click->first.answer / FRAME_MS,
           click->best.answer / FRAME_MS, click->best.stall / FRAME_MS,
           click->best.drawing / FRAME_MS, allowed / FRAME_MS,
           MAX (click->best.answer, click->best.stall) > allowed ? "  OVER" : "");
}

#define ID(id) g_variant_ref_sink (g_variant_new_int32 (id))
#define PAGE(name)                                                                                 \
  PAGE_FRAMES, activate, "win.show-page", g_variant_ref_sink (g_variant_new_string (name))
#define OTHER(action) OTHER_FRAMES, activate, action

static void
measure_all (GtkWidget *window, const OrbatCampaign *campaign, int times)
{
  const OrbatForce *force = find_force (campaign, 0);
  Click clicks[] = {
    { "Show Battles", PAGE ("battles") },
    { "Show Table", PAGE ("table") },
    { "Show History", PAGE ("history") },
    { "Scroll it by a notch", PAGE_FRAMES, turn_wheel },
    { "Drag its scrollbar far", PAGE_FRAMES, drag_scrollbar },
    { "Search it for a common word", PAGE_FRAMES, search, "xp" },
    { "Search it in vain", PAGE_FRAMES, search, "zeppelin" },
    { "Clear the search", PAGE_FRAMES, search, "" },
    { "Show House Rules", PAGE ("house-rules") },
    { "Show a force", PAGE_FRAMES, activate, "win.show-force",
      ID (find_force (campaign, force->position + 1)->id) },
    { "Show another force", PAGE_FRAMES, activate, "win.show-force", ID (force->id) },
    { "Open a unit", OTHER ("win.show-unit"),
      ID (((const OrbatUnit *) force->units->pdata[0])->id) },
    { "Apply an action, on a force's page", OTHER_FRAMES, apply, NULL, ID (force->id) },
    { "Undo it", OTHER ("win.undo") },
    { "Show Overview", PAGE ("overview") },
    { "Apply an action, on the Overview", OTHER_FRAMES, apply, NULL, ID (force->id) },
    { "Open Add Force", OTHER ("win.add-force") },
    { "Open Add Unit", OTHER ("win.add-unit"), ID (force->id) },
    { "Open Start Week", OTHER ("win.start-week") },
    { "Open Plan Battle", OTHER ("win.plan-battle"), ID (0) },
    { "Open Record Battle", OTHER ("win.record-battle"),
      ID (find_battle (campaign, ORBAT_BATTLE_PLANNED)) },
    { "Open a fought battle", OTHER ("win.show-battle"),
      ID (find_battle (campaign, ORBAT_BATTLE_FOUGHT)) },
  };

  g_print ("\n%u forces and %u battles. The main thread's processor time in 60 Hz frames,\n"
           "the first time and the best of %d:\n",
           campaign->forces->len, campaign->battles->len, ROUNDS);
  for (int round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < G_N_ELEMENTS (clicks); i++)
      measure (window, &clicks[i], round);

  g_print ("%-36s %6s %6s %6s %8s %7s\n", "", "first", "best", "stall", "drawing", "target");
  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++) {
    print_click (&clicks[i], times);
    g_clear_pointer (&clicks[i].parameter, g_variant_unref);
  }
}

static void
measure_campaign (int times)
{
  g_autoptr (Desk) desk = campaigns_lay_out (times);
  OrbatWindow *window = orbat_window_new (NULL);

  orbat_window_open (window, desk->path);
  gtk_window_present (GTK_WINDOW (window));
  stopwatch_start ();
  stopwatch_stop (GTK_WIDGET (window));
  measure_all (GTK_WIDGET (window), orbat_session_get_campaign (orbat_window_get_session (window)),
               times);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  disk_install ();
  for (int i = 1; i < argc; i++)
    measure_campaign ((int) g_ascii_strtoll (argv[i], NULL, 10));
  return 0;
}
