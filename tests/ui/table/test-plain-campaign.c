/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A campaign that plays no add-on hears of none, but for their switches in House Rules. */

#include "core/output/exports/chat.h"
#include "core/output/sheets/sheet-reference.h"
#include "core/output/site/site.h"
#include "tests/ui/support/hall.h"
#include "ui/season/house-rules/add-on-row.h"
#include "ui/season/house-rules/setting-row.h"
#include "ui/widgets/in-sight.h"

/* An amphibious truck is an ordinary unit. */
#define ADD_ON_WORDS                                                                               \
  "\\b(add-on|airborne|amphibious(?! \\w)|arrivals|craft\\b|glider|great war|parachute|stray|in "  \
  "water)"

static OrbatWindow *window;
static OrbatSession *session;
static int red;
static int fought;
static int planned;

static void
open_club (void)
{
  int blue;

  window = hall_open_new ();
  session = orbat_window_get_session (window);
  red = hall_add_force (window, "Red");
  blue = hall_add_force (window, "Blue");
  drive_apply (session, "{'do': 'edit-force', 'force': 'Red', 'nation': 'Germany'}");
  hall_fight (window, red, blue, 5);
  fought = ((const OrbatBattle *) hall_campaign (window)->battles->pdata[0])->id;
  planned = drive_apply (session, "{'do': 'plan-battle', 'forces': ["
                                  " {'force': 'Red', 'units': ['Rifles']},"
                                  " {'force': 'Blue', 'units': ['Rifles']}]}");
}

/* The first mention in @text, with the words after it; or NULL. */
static char *
find_mention (const char *text)
{
  g_autoptr (GRegex) words = g_regex_new (ADD_ON_WORDS ".{0,60}", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (words, text, 0, &match) ? g_match_info_fetch (match, 0) : NULL;
}

/* Takes over @text. */
static void
assert_plain (const char *place, char *text)
{
  g_autofree char *mention = find_mention (text);

  g_assert_cmpstr (text, !=, "");
  if (mention != NULL)
    g_test_fail_printf ("%s says “%s”", place, mention);
  g_free (text);
}

/* Choosing the Great War as the period switches its add-on on too. */
static gboolean
is_switch (GtkWidget *widget)
{
  return ORBAT_IS_ADD_ON_ROW (widget) ||
         (ORBAT_IS_SETTING_ROW (widget) && drive_try_find (widget, "Edition or period"));
}

static void
gather_choices (GString *text, GListModel *model)
{
  for (guint i = 0; GTK_IS_STRING_LIST (model) && i < g_list_model_get_n_items (model); i++)
    g_string_append_printf (text, "%s\n", gtk_string_list_get_string (GTK_STRING_LIST (model), i));
}

/* Every label, choice and tooltip, including those that would have to be scrolled to. */
static void
gather (GString *text, GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget) ||
      is_switch (widget))
    return;
  orbat_fill_now (widget);
  g_string_append_printf (text, "%s\n", tooltip ? tooltip : "");
  if (GTK_IS_LABEL (widget) && !g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), "Add-ons"))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_DROP_DOWN (widget))
    gather_choices (text, gtk_drop_down_get_model (GTK_DROP_DOWN (widget)));
  if (ADW_IS_COMBO_ROW (widget))
    gather_choices (text, adw_combo_row_get_model (ADW_COMBO_ROW (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    gather (text, child);
}

static char *
read_all (gpointer root)
{
  GString *text = g_string_new (NULL);

  gather (text, root);
  return g_string_free (text, FALSE);
}

static GtkWindow *
open_by (const char *action, GVariant *target)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target);
  drive_settle ();
  g_assert_nonnull (drive_get_dialog (window));
  return drive_get_dialog (window);
}

static void
check_dialog (const char *action, GVariant *target)
{
  GtkWindow *dialog = open_by (action, target);

  assert_plain (action, read_all (dialog));
  drive_assert_hides (dialog, "Add-ons");
  gtk_window_destroy (dialog);
}

static void
test_pages (void)
{
  static const char *const pages[] = { "Overview",    "Battles", "History",
                                       "House Rules", "Red",     "Table" };
  static const char *const rolls[] = { "Mission", "Order Test", "Plain Dice" };

  open_club ();
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    assert_plain (pages[i], read_all (hall_go (window, pages[i])));
  drive_assert_shows (window, "Each player rolls two dice");
  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++) {
    drive_click (hall_page (window), rolls[i]);
    assert_plain (rolls[i], read_all (window));
  }
  hall_close (window);
}

static void
test_dialogs (void)
{
  static const char *const actions[] = { "win.add-force", "win.start-week", "win.edit-schedule",
                                         "win.print-week", "win.publish" };
  GtkWindow *dialog;

  open_club ();
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    check_dialog (actions[i], NULL);
  check_dialog ("win.add-unit", g_variant_new_int32 (red));
  check_dialog ("win.show-battle", g_variant_new_int32 (fought));
  check_dialog ("win.show-battle", g_variant_new_int32 (planned));
  check_dialog ("win.plan-battle", g_variant_new_int32 (planned));
  check_dialog ("win.record-battle", g_variant_new_int32 (planned));
  check_dialog ("win.show-reference", g_variant_new_string (""));

  dialog = open_by ("win.show-reference", g_variant_new_string ("glider"));
  drive_assert_hides (dialog, "Glider");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
check_sheet (OrbatSheet *sheet)
{
  assert_plain (orbat_sheet_get_title (sheet), orbat_sheet_to_text (sheet));
  orbat_sheet_free (sheet);
}

static void
test_sheets_and_site (void)
{
  g_autofree char *path = drive_scratch_path ("site.html");
  g_autoptr (GRegex) markup =
    g_regex_new ("<(script|style|template).*?</\\1>|<[^>]*>", G_REGEX_DOTALL, 0, NULL);
  g_autofree char *html = NULL;
  const OrbatCampaign *campaign;
  OrbatSite *site;

  open_club ();
  campaign = hall_campaign (window);
  check_sheet (orbat_sheet_new_roster (campaign, red));
  check_sheet (orbat_sheet_new_battle (campaign, planned));
  check_sheet (orbat_sheet_new_battle (campaign, fought));
  check_sheet (orbat_sheet_new_blank_battle (campaign));
  check_sheet (orbat_sheet_new_standings (campaign));
  check_sheet (orbat_sheet_new_rules (campaign));
  assert_plain ("A roster for a chat",
                orbat_chat_roster (campaign, orbat_campaign_get_force (campaign, red)));

  site = orbat_site_new (orbat_session_get_document (session), NULL);
  g_assert_true (orbat_site_write_one_file (site, path, NULL));
  orbat_site_free (site);
  g_assert_true (g_file_get_contents (path, &html, NULL, NULL));
  assert_plain ("The site", g_regex_replace_literal (markup, html, -1, 0, " ", 0, NULL));
  hall_close (window);
}

static void
assert_mentions (gpointer root, const char *shown, const char *hidden)
{
  g_autofree char *text = read_all (root);
  g_autofree char *mention = find_mention (text);

  g_assert_nonnull (mention);
  g_assert_nonnull (strstr (text, shown));
  g_assert_null (strstr (text, hidden));
}

static void
test_an_add_on_brings_only_its_own (void)
{
  GtkWindow *dialog;

  open_club ();
  g_free (read_all (hall_go (window, "House Rules")));
  drive_apply (session, "{'do': 'set', 'setting': 'airborne', 'value': 'on'}");
  drive_settle ();
  assert_mentions (window, "Seats in a glider", "FUBAR");
  assert_mentions (hall_go (window, "Table"), "Combat Jump", "Stray Shells");
  dialog = open_by ("win.plan-battle", g_variant_new_int32 (planned));
  assert_mentions (dialog, "Arrivals", "Amphibious");
  gtk_window_destroy (dialog);
  dialog = open_by ("win.show-reference", g_variant_new_string (""));
  assert_mentions (dialog, "Airborne", "Great War");
  gtk_window_destroy (dialog);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/plain-campaign/pages", test_pages);
  g_test_add_func ("/plain-campaign/dialogs", test_dialogs);
  g_test_add_func ("/plain-campaign/sheets-and-site", test_sheets_and_site);
  g_test_add_func ("/plain-campaign/an-add-on-brings-only-its-own",
                   test_an_add_on_brings_only_its_own);
  return g_test_run ();
}
