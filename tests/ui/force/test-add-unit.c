/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/force/club.h"

#include <libintl.h>
#include <locale.h>

#include "core/base/language.h"
#include "ui/force/editors/profile-form.h"

static void
test_one_after_another (Club *club, gconstpointer data)
{
  GtkWindow *dialog = club_open (club, "Add Unit…");

  drive_type (dialog, "Search Units", "off");
  drive_choose (dialog, "Rank", "Captain");
  drive_type (dialog, "Men", "2");
  drive_assert_shows (dialog, "102 points");
  drive_click (dialog, "Add");
  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Add")));

  drive_type (dialog, "Search Units", "rifle");
  drive_type (dialog, "Men", "10");
  drive_type (dialog, "LMG", "1");
  drive_type (dialog, "Unit Name", "Müller & <Sons>");
  drive_assert_shows (dialog, "90 points\nSupply 192 of 500, 308 left");
  drive_click (dialog, "Add");
  drive_assert_shows (dialog, "Müller & <Sons>");
  g_assert_cmpint (club_get_unit (club, "Müller & <Sons>")->men, ==, 10);
  drive_assert_shows (club->page, "Supply 192 of 500");

  drive_click (dialog, "Undo");
  drive_assert_shows (club->page, "Supply 102 of 500");
}

static void
test_half_typed_number (Club *club, gconstpointer data)
{
  GtkWindow *dialog = club_open (club, "Add Unit…");
  GtkWidget *men;
  int position = 1;

  drive_type (dialog, "Search Units", "rifle");
  men = drive_find_type (dialog, GTK_TYPE_SPIN_BUTTON);
  gtk_editable_set_text (GTK_EDITABLE (men), "1");
  gtk_editable_insert_text (GTK_EDITABLE (men), "0", 1, &position);
  drive_assert_shows (dialog, "70 points");
}

static void
test_way_out (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_team (club, "Ballast", 495);
  dialog = club_open (club, "Add Unit…");
  drive_type (dialog, "Search Units", "rifle");
  drive_type (dialog, "Men", "10");
  drive_assert_shows (dialog, "Needs 65 more supply. Increase Supply Limit for 2 RP?");
  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Add")));
  drive_click (dialog, "Increase and Add");
  drive_assert_shows (club->page, "Supply 565 of 600");

  drive_type (dialog, "Search Units", "ballast");
  drive_assert_shows (dialog, "Needs 460 more supply, and there is not enough RP");
  drive_assert_hides (dialog, "Increase and Add");
}

static void
test_typed_cost_survives (Club *club, gconstpointer data)
{
  GtkWindow *dialog = club_open (club, "Add Unit…");
  g_autoptr (OrbatDocument) reopened = NULL;
  g_autoptr (GError) error = NULL;
  const OrbatUnit *unit;

  drive_click (dialog, "Custom Unit");
  drive_type (dialog, "Type", "Partisans");
  drive_assert_shows (dialog, "Give the unit a price.");
  drive_type (dialog, "Points, Regular", "4x");
  drive_assert_shows (dialog, "“4x” is not a price.");
  drive_type (dialog, "Points, Regular", "47");
  drive_type (dialog, "Base Size", "4");
  drive_type (dialog, "Largest Size", "9");
  drive_type (dialog, "Points for an Extra Man, Regular", "8");
  drive_type (dialog, "Weapons", "rifle, 2 SMG");
  drive_type (dialog, "Men", "6");
  drive_click (dialog, "Add Equipment");
  drive_type (dialog, "Equipment Name", "Molotovs");
  drive_type (dialog, "Points Each", "2");
  drive_click (dialog, "Every man");
  drive_click (dialog, "Add");

  reopened = orbat_document_open (
    orbat_document_get_path (orbat_session_get_document (club->session)), &error);
  g_assert_no_error (error);
  unit = orbat_campaign_get_unit (orbat_document_get_campaign (reopened),
                                  club_get_unit (club, "Partisans 1")->id);
  g_assert_cmpint (orbat_unit_get_cost (unit), ==, 47 + 2 * 8 + 6 * 2);

  drive_type (dialog, "Search Units", "parti");
  drive_assert_shows (dialog, "Used in This Campaign");
  drive_click (dialog, "Add");
  drive_assert_shows (club->page, "Supply 122 of 500");

  gtk_window_close (dialog);
  drive_click (club->page, "Partisans 1");
  drive_assert_shows (club->page, "6 × Rifle\n24″");
  drive_assert_shows (club->page, "2 × SMG");
  dialog = club_open (club, "Edit…");
  drive_type (dialog, "Points, Regular", "50");
  drive_click (dialog, "Save");
  drive_assert_shows (club->page, "Supply 125 of 500");
}

static void
test_custom_officer_and_vehicle (Club *club, gconstpointer data)
{
  GtkWindow *dialog = club_open (club, "Add Unit…");

  drive_click (dialog, "Custom Unit");
  drive_type (dialog, "Type", "Commissar");
  drive_choose (dialog, "Kind", "Officer");
  drive_type (dialog, "Points, Inexperienced", "15");
  drive_click (dialog, "Add");
  g_assert_cmpint (orbat_unit_get_cost (club_get_unit (club, "Commissar 1")), ==, 15);

  drive_click (dialog, "Custom Unit");
  drive_type (dialog, "Type", "Tankette");
  drive_choose (dialog, "Kind", "Armoured*");
  drive_type (dialog, "Damage Value", "8");
  drive_type (dialog, "Points, Veteran", "84");
  drive_click (dialog, "Can take a pintle*");
  drive_click (dialog, "Add");
  g_assert_cmpint (club_get_unit (club, "Tankette 1")->profile->damage, ==, 8);
  g_assert_true (orbat_profile_has_trait (club_get_unit (club, "Tankette 1")->profile, "pintle"));
}

static void
test_option_groups (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (
    club->session,
    "{'do': 'add-unit', 'force': 'Able', 'profile': {'type': 'Raider', 'kind': 'soft-skin',"
    " 'damage': 6, 'price': {'regular': 30}, 'options': [{'id': 'gun', 'name': 'Mount',"
    " 'max': 1, 'options': [{'id': 'a', 'name': 'Lewis', 'points': 10, 'max': 1},"
    " {'id': 'b', 'name': 'Vickers', 'points': 15, 'max': 1}]}]}}");
  dialog = club_open (club, "Add Unit…");
  drive_type (dialog, "Search Units", "raider");
  drive_assert_shows (dialog, "Mount · up to 1 in all");
  drive_click (dialog, "Lewis");
  drive_click (dialog, "Vickers");
  drive_assert_shows (dialog, "Mount: take at most 1.");
  drive_click (dialog, "Lewis");
  drive_click (dialog, "Add");
  drive_assert_shows (club->page, "Supply 75 of 500");
}

static void
test_chosen_quality (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'set', 'setting': 'start-quality', 'value': 'any'}");
  dialog = club_open (club, "Add Unit…");
  drive_type (dialog, "Search Units", "rifle");
  drive_choose (dialog, "Quality", "Veteran");
  drive_click (dialog, "Add");
  drive_assert_shows (club->page, "Supply 65 of 500");
}

static void
test_stray_escape (Club *club, gconstpointer data)
{
  GtkWindow *dialog = club_open (club, "Add Unit…");
  int width;

  drive_click (dialog, "Custom Unit");
  drive_type (dialog, "Type", "Partisans");
  gtk_widget_measure (gtk_window_get_child (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                      NULL, NULL);
  g_assert_cmpint (width, <=, 360);

  for (int i = 0; i < 2; i++)
    gtk_widget_activate_action (GTK_WIDGET (dialog), "dialog.escape", NULL);
  drive_settle ();
  drive_click (drive_get_dialog (dialog), "Cancel");
  drive_click (dialog, "Custom Unit");
  drive_type (dialog, "Points, Regular", "40");
  drive_click (dialog, "Add");
  g_assert_cmpint (orbat_unit_get_cost (club_get_unit (club, "Partisans 1")), ==, 40);
}

static const char *
read_entry_under (gpointer root, const char *label)
{
  return gtk_editable_get_text (
    GTK_EDITABLE (gtk_widget_get_next_sibling (drive_find (root, label))));
}

static void
test_typed_in_german (void)
{
  g_autoptr (GBytes) xml =
    g_resources_lookup_data ("/org/orbat/Orbat/data/lists/generic-2e.xml", 0, NULL);
  g_autoptr (OrbatArmyList) list = orbat_army_list_read (xml, NULL);
  OrbatProfileForm *form = g_object_new (ORBAT_TYPE_PROFILE_FORM, NULL);
  GtkWindow *window = drive_show (GTK_WIDGET (form));
  g_autoptr (OrbatProfile) typed = NULL;
  const OrbatWeapon *rifle;

  g_setenv ("LOCPATH", g_test_get_filename (G_TEST_BUILT, "app", NULL), TRUE);
  g_setenv ("LANGUAGE", "de", TRUE);
  orbat_language_init ("");
  if (setlocale (LC_MESSAGES, "de_DE.UTF-8") == NULL) {
    g_test_skip ("localedef could not make a locale");
  } else {
    orbat_profile_form_reset (form, list, NULL);
    drive_type (form, "Type", "Partisanen");
    drive_type (form, "Points, Regular", "50");
    drive_type (form, "Weapons", "gewehr, 2 SMG, 7,5-cm-Rohr");
    drive_type (form, "Special Rules", "Unnachgiebig, Ortskundig");
    typed = orbat_profile_form_read (form, NULL);

    g_assert_cmpuint (typed->weapons->len, ==, 3);
    rifle = typed->weapons->pdata[0];
    g_assert_cmpstr (rifle->name, ==, "Rifle");
    g_assert_cmpstr (rifle->shots, ==, "1");
    g_assert_cmpstr (typed->rules->pdata[0], ==, "Stubborn");
    g_assert_cmpstr (typed->rules->pdata[1], ==, "Ortskundig");

    orbat_profile_form_reset (form, list, typed);
    drive_assert_shows (form, "Special Rules");
    g_assert_cmpstr (read_entry_under (form, "Special Rules"), ==, "Unnachgiebig, Ortskundig");
    g_assert_true (g_str_has_prefix (read_entry_under (form, "Weapons"), "Gewehr, 2 × "));
  }
  orbat_language_drop ();
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/add-unit/one-after-another", test_one_after_another);
  club_add_test ("/add-unit/half-typed-number", test_half_typed_number);
  club_add_test ("/add-unit/way-out", test_way_out);
  club_add_test ("/add-unit/typed-cost-survives", test_typed_cost_survives);
  club_add_test ("/add-unit/custom-officer-and-vehicle", test_custom_officer_and_vehicle);
  club_add_test ("/add-unit/option-groups", test_option_groups);
  club_add_test ("/add-unit/chosen-quality", test_chosen_quality);
  club_add_test ("/add-unit/stray-escape", test_stray_escape);
  g_test_add_func ("/add-unit/typed-in-german", test_typed_in_german);
  return g_test_run ();
}
