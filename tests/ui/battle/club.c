/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/battle/club.h"

static void
add_unit (Club *self, const char *force, const char *name, const char *kind, int men, int price)
{
  if (g_str_equal (kind, "officer"))
    drive_apply (self->session,
                 "{'do': 'add-unit', 'force': '%s', 'unit': '%s %s', 'profile': {'type': 'HQ', "
                 "'kind': 'officer', 'men': %d, 'ranks': [{'name': 'Lieutenant', 'price': "
                 "{'regular': %d}}]}}",
                 force, force, name, men, price);
  else
    drive_apply (self->session,
                 "{'do': 'add-unit', 'force': '%s', 'unit': '%s %s', 'profile': {'type': '%s', "
                 "'kind': '%s', 'men': %d, 'price': {'regular': %d, 'veteran': %d}}}",
                 force, force, name, kind, kind, men, price, price);
}

void
club_add_force (Club *self, const char *name)
{
  drive_apply (self->session,
               "{'do': 'add-force', 'force': '%s', 'player': 'Pat', 'nation': 'Ruritania'}", name);
  add_unit (self, name, "Tank", "armoured", 1, 90);
  add_unit (self, name, "1", "squad", 10, 100);
  add_unit (self, name, "2", "squad", 10, 100);
  add_unit (self, name, "3", "squad", 10, 100);
  add_unit (self, name, "MG", "team", 3, 50);
  add_unit (self, name, "HQ", "officer", 2, 60);
}

static void
request_cb (GSimpleAction *action, GVariant *target, gpointer requests)
{
  g_string_append_printf (requests, "%s(%d) ", g_action_get_name (G_ACTION (action)),
                          g_variant_get_int32 (target));
}

static void
set_up (Club *self, gconstpointer data)
{
  static const GActionEntry entries[] = {
    { "show-battle", request_cb, "i" },   { "plan-battle", request_cb, "i" },
    { "record-battle", request_cb, "i" }, { "void-entry", request_cb, "i" },
    { "amend-entry", request_cb, "i" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->session = drive_session_new ();
  self->requests = g_string_new (NULL);
  club_add_force (self, "Red");
  club_add_force (self, "Blue");

  self->window = GTK_WINDOW (gtk_window_new ());
  gtk_window_set_default_size (self->window, 800, 600);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries),
                                   self->requests);
  gtk_widget_insert_action_group (GTK_WIDGET (self->window), "win", G_ACTION_GROUP (actions));
  drive_show (GTK_WIDGET (self->window));
}

static void
tear_down (Club *self, gconstpointer data)
{
  GtkWindow *dialog;

  while ((dialog = drive_get_dialog (self->window)) != NULL)
    gtk_window_destroy (dialog);
  gtk_window_destroy (self->window);
  drive_settle ();
  g_string_free (self->requests, TRUE);
  g_assert_finalize_object (self->session);
}

void
club_add_test (const char *path, void (*test) (Club *club, gconstpointer data))
{
  g_test_add (path, Club, NULL, set_up, test, tear_down);
}

const OrbatCampaign *
club_campaign (Club *self)
{
  return orbat_session_get_campaign (self->session);
}

const OrbatForce *
club_force (Club *self, const char *name)
{
  return orbat_campaign_find_force (club_campaign (self), name);
}

const OrbatUnit *
club_unit (Club *self, const char *force, const char *name)
{
  g_autofree char *full = g_strdup_printf ("%s %s", force, name);

  return orbat_force_find_unit (club_force (self, force), full);
}

const OrbatBattle *
club_last_battle (Club *self)
{
  GPtrArray *battles = club_campaign (self)->battles;

  g_assert_cmpuint (battles->len, >, 0);
  return battles->pdata[battles->len - 1];
}

int
club_plan (Club *self)
{
  return drive_apply (self->session,
                      "{'do': 'plan-battle', 'points': 500, 'scenario': 'Bridge', 'forces': ["
                      "{'force': 'Red', 'mission': 7, 'units': ['Red HQ', 'Red 1', 'Red Tank']}, "
                      "{'force': 'Blue', 'mission': 3, 'units': ['Blue 1', 'Blue 2']}]}");
}

int
club_pair (Club *self)
{
  return drive_apply (self->session, "{'do': 'plan-battle', 'forces': [{'force': 'Red', 'mission': "
                                     "7}, {'force': 'Blue', 'mission': 3}]}");
}

int
club_lose_tank (Club *self)
{
  return drive_apply (
    self->session, "{'do': 'battle', 'date': '2027-01-14', 'winner': 1, 'dice': {'territory': 5}, "
                   "'forces': [{'force': 'Red', 'units': [{'unit': 'Red Tank', 'lost': 1, "
                   "'dice': {'survival': 1, 'crew': 6}}]}, {'force': 'Blue'}]}");
}

static gboolean
offer_key (GtkWidget *widget, guint keyval)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean handled = FALSE;

  for (guint i = 0; !handled && i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (g_strcmp0 (gtk_event_controller_get_name (controller), "orbat-keys") == 0)
      g_signal_emit_by_name (controller, "key-pressed", keyval, 0, 0, &handled);
  }
  return handled;
}

void
club_press (GtkWindow *dialog, guint keyval)
{
  GtkWidget *widget = gtk_window_get_focus (dialog);

  if (keyval == GDK_KEY_Tab) {
    g_signal_emit_by_name (dialog, "move-focus", GTK_DIR_TAB_FORWARD);
  } else {
    while (widget != NULL && !offer_key (widget, keyval))
      widget = gtk_widget_get_parent (widget);
    g_assert_nonnull (widget);
  }
  drive_settle ();
}

void
club_assert_focus (GtkWindow *dialog, const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (dialog);
  GtkWidget *wanted = drive_find (dialog, name);

  g_assert_nonnull (focus);
  if (focus != wanted && !gtk_widget_is_ancestor (focus, wanted) &&
      !gtk_widget_is_ancestor (wanted, focus))
    g_error ("The focus is on a %s, and not on “%s”", G_OBJECT_TYPE_NAME (focus), name);
}
