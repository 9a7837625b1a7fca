/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/sheets/sheet.h"
#include "tests/ui/force/club.h"
#include "ui/force/page/force-dialog.h"
#include "ui/force/page/force-page.h"

#define AWKWARD "Müller & Sons <\"A\">, 1st"

/* Adds up the lines that are only a number, from the line @from to the line @to. */
static int
add_up (gpointer root, const char *from, const char *to)
{
  g_autofree char *shown = drive_read (root);
  g_autoptr (GString) text = g_string_new (shown);
  g_auto (GStrv) lines = NULL;
  char **line;
  int sum = 0;

  g_string_replace (text, "−", "-", 0);
  lines = g_strsplit (text->str, "\n", -1);
  for (line = lines; *line && !g_str_equal (*line, from);)
    line++;
  for (; *line && !g_str_equal (*line, to); line++) {
    gint64 number;

    if (g_ascii_string_to_signed (*line, 10, -1000, 1000, &number, NULL))
      sum += (int) number;
  }
  g_assert_nonnull (*line);
  return sum;
}

static void
test_empty_force (Club *club, gconstpointer data)
{
  drive_assert_shows (club->page, "Ann · Poland");
  drive_assert_shows (club->page, "Supply 0 of 500");
  drive_assert_shows (club->page, "No Units Yet");
  drive_assert_hides (club->page, "Roll of Honour");

  club_add_squad (club, "First", 10);
  drive_assert_hides (club->page, "No Units Yet");
  drive_assert_shows (club->page, "430 points free");
  drive_assert_hides (club->page, "Morale");
  drive_click (club->page, "First");
  drive_assert_shows (club->page, "8\nMorale\n3+\nDamage");
  drive_assert_shows (club->page, "10 × Rifle");
}

static void
test_supply_and_ledger (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 5);

  for (int i = 0; i < 5; i++)
    drive_click (club->page, "Increase Supply Limit");
  drive_assert_shows (club->page, "Supply 35 of 750");
  g_assert_false (gtk_widget_is_sensitive (drive_find (club->page, "Increase Supply Limit")));

  orbat_session_undo (club->session);
  club_earn (club, squad, 1);
  drive_click (club->page, "RP Ledger");
  g_assert_cmpint (add_up (club->page, "Requisition Points", "In hand"), ==, 5 - 4 + 1);
  drive_assert_shows (club->page, "In hand\n2\n");
}

static void
test_supply_double_click (Club *club, gconstpointer data)
{
  club_click_quickly ();
  drive_click (club->page, "Increase Supply Limit");
  drive_click (club->page, "Increase Supply Limit");
  g_assert_cmpint (club_get_force (club)->supply_limit, ==, 550);
}

static void
test_one_total_after_rearm (Club *club, gconstpointer data)
{
  g_autoptr (OrbatSheet) roster = NULL;
  g_autofree char *printed = NULL;
  GtkWindow *dialog;

  club_earn (club, club_add_squad (club, "First", 8), 1);
  drive_click (club->page, "First");
  g_assert_false (gtk_widget_is_sensitive (drive_find (club->page, "Edit…")));
  dialog = club_open (club, "Rearm…");
  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Rearm")));
  drive_type (dialog, "LMG", "1");
  drive_type (dialog, "SMG", "2");
  drive_click (dialog, "Anti-tank grenades");
  drive_assert_shows (dialog, "98 points, was 56");
  drive_click (dialog, "Rearm");

  g_assert_cmpint (club_get_force (club)->rp, ==, 4);
  g_assert_cmpint (add_up (club->page, "Cost", "Total"), ==, 8 * 7 + 20 + 2 * 3 + 8 * 2);
  drive_assert_shows (club->page, "Total\n98\n");
  drive_assert_shows (club->page, "98\npoints");
  drive_assert_shows (club->page, "Supply 98 of 500");
  roster = orbat_sheet_new_roster (orbat_session_get_campaign (club->session), club->force);
  printed = orbat_sheet_to_text (roster);
  g_assert_nonnull (strstr (printed, "98"));
}

static void
test_more_men_and_edit (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_squad (club, "First", 5);
  drive_click (club->page, "First");
  dialog = club_open (club, "More Men…");
  drive_type (dialog, "New Men", "5");
  drive_type (dialog, "SMG", "2");
  drive_click (dialog, "Add");
  drive_assert_shows (club->page, "Supply 76 of 500");
  drive_assert_shows (club->page, "First is at full strength.");

  dialog = club_open (club, "Edit…");
  drive_assert_shows (dialog, "76 points");
  drive_type (dialog, "Men", "6");
  drive_click (dialog, "Save");
  drive_assert_shows (club->page, "Supply 48 of 500");
  g_assert_cmpint (club_get_force (club)->rp, ==, 5);
}

static void
test_undo_removal (Club *club, gconstpointer data)
{
  club_earn (club, club_add_squad (club, "First", 5), 12);
  drive_click (club->page, "First");
  drive_type (club->page, "Skill Dice", "1");
  drive_click (club->page, "Buy Skill");
  drive_click (club->page, "Remove");
  drive_assert_shows (club->page, "Roll of Honour\nFirst");
  drive_assert_shows (club->page, "Supply 0 of 500");

  orbat_session_undo (club->session);
  drive_assert_hides (club->page, "Roll of Honour");
  drive_assert_shows (club->page, "Stubborn\n7 XP");
  drive_assert_shows (club->page, "Supply 35 of 500");
}

static void
test_service_record (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 5);

  club_bury (club, squad, 5);
  orbat_force_page_set_force (ORBAT_FORCE_PAGE (club->page), 0);
  orbat_force_page_show_unit (ORBAT_FORCE_PAGE (club->page), squad);
  drive_assert_shows (club->page, "Wiped out in week 1");
  drive_assert_shows (club->page, "Week 1: drew with Baker");
  drive_assert_hides (club->page, "Rename…");

  orbat_session_undo (club->session);
  drive_click (club->page, "First");
  drive_click (club->page, "Service Record");
  drive_assert_shows (club->page, "joined");
  drive_assert_hides (club->page, "Week 1: drew with Baker");
}

static void
test_names_stay_text (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_squad (club, "First", 5);
  drive_click (club->page, "First");
  dialog = club_open (club, "Rename…");
  drive_type (dialog, "Rename Unit", AWKWARD);
  drive_click (dialog, "Rename");
  drive_assert_shows (club->page, "Squads\n" AWKWARD "\n");

  dialog = club_open (club, "Edit Force");
  drive_type (dialog, "Force Name", AWKWARD);
  drive_type (dialog, "Player", "<b>Bo");
  drive_click (dialog, "Save");
  drive_assert_shows (club->page, AWKWARD "\n<b>Bo · Poland");
  drive_assert_shows (club_open (club, "Add Unit…"), AWKWARD);
}

static void
test_notes (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 5);
  guint entries = club_count_entries (club);

  drive_type (club->page, "Force Notes", "O");
  drive_type (club->page, "Force Notes", "Owes");
  g_assert_cmpuint (club_count_entries (club), ==, entries);

  /* Neither a change from elsewhere nor turning the page loses what is being typed. */
  club_add_squad (club, "Second", 5);
  orbat_force_page_set_force (ORBAT_FORCE_PAGE (club->page), 0);
  g_assert_cmpstr (club_get_force (club)->notes, ==, "Owes");
  g_assert_cmpuint (club_count_entries (club), ==, entries + 2);

  orbat_force_page_show_unit (ORBAT_FORCE_PAGE (club->page), squad);
  drive_type (club->page, "Unit Notes", "Needs basing");
  drive_click (club->page, "First");
  g_assert_cmpstr (club_get_unit (club, "First")->notes, ==, "Needs basing");

  drive_type (club->page, "Force Notes", "Owes Baker a rematch");
  g_clear_pointer (&club->window, gtk_window_destroy);
  g_assert_cmpstr (club_get_force (club)->notes, ==, "Owes Baker a rematch");
}

static void
test_new_force (Club *club, gconstpointer data)
{
  GtkWindow *dialog =
    drive_show (GTK_WIDGET (orbat_force_dialog_new (club->session, club->window, 0)));
  const OrbatForce *force;

  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Add")));
  drive_type (dialog, "Force Name", "baker");
  drive_click (dialog, "Japan");
  drive_click (dialog, "Add");
  drive_assert_shows (dialog, "already a force called “Baker”");

  drive_type (dialog, "Force Name", "Charlie");
  drive_click (dialog, "Add");
  force = orbat_campaign_find_force (orbat_session_get_campaign (club->session), "Charlie");
  g_assert_cmpstr (force->nation, ==, "Japan");
  g_assert_null (drive_get_dialog (club->window));
}

static void
test_fits_a_phone (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "Panzergrenadierlehrregimentsstabskompanie", 10);
  int width;

  club_earn (club, squad, 15);
  club_bury (club, squad, 7);
  orbat_force_page_show_unit (ORBAT_FORCE_PAGE (club->page), squad);
  drive_click (club->page, "Service Record");
  gtk_widget_measure (club->page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/force/empty", test_empty_force);
  club_add_test ("/force/supply-and-ledger", test_supply_and_ledger);
  club_add_test ("/force/supply-double-click", test_supply_double_click);
  club_add_test ("/force/one-total-after-rearm", test_one_total_after_rearm);
  club_add_test ("/force/more-men-and-edit", test_more_men_and_edit);
  club_add_test ("/force/undo-removal", test_undo_removal);
  club_add_test ("/force/service-record", test_service_record);
  club_add_test ("/force/names-stay-text", test_names_stay_text);
  club_add_test ("/force/notes", test_notes);
  club_add_test ("/force/new-force", test_new_force);
  club_add_test ("/force/fits-a-phone", test_fits_a_phone);
  club_add_season_tests ();
  return g_test_run ();
}
