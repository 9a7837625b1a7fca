/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/benchmarks/figures.h"
#include "tests/support/disk.h"
#include "tests/ui/support/drive.h"
#include "ui/window/window.h"

/* Each kind of click in the real window, with the demo open, up to the end of the next frame. */

#define ROUNDS 7
#define FRAME_MS (1000.0 / 60)
#define TARGET_FRAMES 2

typedef struct {
  const char *name;
  const char *action;
  GVariant *parameter;
  double first;
  double best;
  double best_drawing;
} Click;

static double drawing;

static gboolean
count_drawing_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer ended)
{
  static double began;

  if (ended && began > 0)
    drawing += figures_get_time () - began;
  began = ended ? 0 : figures_get_time ();
  return TRUE;
}

/* Drawing is counted apart, since here the processor does what is usually a graphics card's job. */
static void
watch_drawing (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0, count_drawing_cb,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              count_drawing_cb, GINT_TO_POINTER (TRUE), NULL);
}

static void
measure (OrbatWindow *window, Click *click, int round, int force)
{
  double start = figures_get_time ();
  GtkWindow *dialog;
  double taken;

  drawing = 0;
  if (click->action)
    g_assert_true (
      gtk_widget_activate_action_variant (GTK_WIDGET (window), click->action, click->parameter));
  else
    drive_apply (orbat_window_get_session (window),
                 "{'do': 'adjust', 'force': %d, 'supply': 1, 'reason': 'Timing'}", force);
  drive_settle ();
  taken = figures_get_time () - start - drawing;

  if (round == 0)
    click->first = taken;
  click->best = round ? MIN (click->best, taken) : taken;
  click->best_drawing = round ? MIN (click->best_drawing, drawing) : drawing;

  dialog = drive_get_dialog (window);
  if (dialog)
    gtk_window_destroy (dialog);
  drive_settle ();
  drive_settle ();
}

static int
find_battle (const OrbatCampaign *campaign, OrbatBattleState state)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == state)
      return battle->id;
  }
  g_return_val_if_reached (0);
}

#define ID(id) g_variant_ref_sink (g_variant_new_int32 (id))
#define PAGE(name) "win.show-page", g_variant_ref_sink (g_variant_new_string (name))

static void
measure_all (OrbatWindow *window, const OrbatCampaign *campaign)
{
  const OrbatForce *force = campaign->forces->pdata[0];
  Click clicks[] = {
    { "Show Battles", PAGE ("battles") },
    { "Show Table, with its odds", PAGE ("table") },
    { "Show History", PAGE ("history") },
    { "Show House Rules", PAGE ("house-rules") },
    { "Show a force", "win.show-force",
      ID (((const OrbatForce *) campaign->forces->pdata[1])->id) },
    { "Show another force", "win.show-force", ID (force->id) },
    { "Open a unit", "win.show-unit", ID (((const OrbatUnit *) force->units->pdata[1])->id) },
    { "Apply an action, on a force's page" },
    { "Undo it", "win.undo" },
    { "Show Overview", PAGE ("overview") },
    { "Apply an action, on the Overview" },
    { "Open Add Force", "win.add-force" },
    { "Open Add Unit", "win.add-unit", ID (force->id) },
    { "Open Start Week", "win.start-week" },
    { "Open Plan Battle", "win.plan-battle", ID (0) },
    { "Open Record Battle", "win.record-battle",
      ID (find_battle (campaign, ORBAT_BATTLE_PLANNED)) },
    { "Open a fought battle", "win.show-battle", ID (find_battle (campaign, ORBAT_BATTLE_FOUGHT)) },
  };

  for (int round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < G_N_ELEMENTS (clicks); i++)
      measure (window, &clicks[i], round, force->id);

  g_print ("Processor time in 60 Hz frames (at most %d), the first time and the best of %d:\n",
           TARGET_FRAMES, ROUNDS);
  g_print ("%-36s %6s %6s %10s\n", "", "first", "best", "+ drawing");
  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++) {
    g_print ("%-36s %6.1f %6.1f %10.1f%s\n", clicks[i].name, clicks[i].first / FRAME_MS,
             clicks[i].best / FRAME_MS, clicks[i].best_drawing / FRAME_MS,
             clicks[i].best > TARGET_FRAMES * FRAME_MS ? "  OVER" : "");
    g_clear_pointer (&clicks[i].parameter, g_variant_unref);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (OrbatSession) demo = NULL;
  OrbatWindow *window;

  drive_init (&argc, &argv);
  disk_install ();
  demo = drive_session_new_demo ();
  window = orbat_window_new (NULL);
  orbat_window_open (window, orbat_document_get_path (orbat_session_get_document (demo)));
  drive_show (GTK_WIDGET (window));

  watch_drawing ();
  measure_all (window, orbat_session_get_campaign (demo));
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
