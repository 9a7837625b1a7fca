/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/book.h"
#include "ui/window/window-private.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-map.h"
#include "core/rules/season/fixtures.h"
#include "ui/battle/page/battle-dialog.h"
#include "ui/battle/plan/plan-dialog.h"
#include "ui/battle/record/record-dialog.h"
#include "ui/force/add-unit/add-unit-dialog.h"
#include "ui/force/desk/desk-dialog.h"
#include "ui/force/import/import-dialog.h"
#include "ui/force/page/force-dialog.h"
#include "ui/force/page/notes.h"
#include "ui/history/corrections/corrections.h"
#include "ui/scenarios/scenarios-dialog.h"
#include "ui/season/overview/award-dialog.h"
#include "ui/season/weeks/fixtures-dialog.h"
#include "ui/season/weeks/schedule-dialog.h"
#include "ui/season/weeks/week-dialog.h"
#include "ui/share/exports.h"
#include "ui/share/pack-dialog.h"
#include "ui/share/printing.h"
#include "ui/share/publish-dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/drop-and-paste.h"

typedef GtkWindow *(*DialogFunc) (OrbatSession *session, GtkWindow *parent, int id);

static const OrbatCampaign *
get_campaign (OrbatWindow *self)
{
  return orbat_session_get_campaign (self->session);
}

static void
present (OrbatWindow *self, DialogFunc dialog_new, int id)
{
  gtk_window_present (dialog_new (self->session, GTK_WINDOW (self), id));
}

static void
show_page_cb (GSimpleAction *action, GVariant *page, gpointer data)
{
  orbat_campaign_view_show_page (ORBAT_WINDOW (data)->view, g_variant_get_string (page, NULL));
}

static void
show_force_cb (GSimpleAction *action, GVariant *force, gpointer data)
{
  orbat_campaign_view_show_force (ORBAT_WINDOW (data)->view, g_variant_get_int32 (force));
}

/* Shows the force, and takes the keyboard there too. */
static void
enter_force_cb (GSimpleAction *action, GVariant *force, gpointer data)
{
  show_force_cb (action, force, data);
  gtk_widget_grab_focus (GTK_WIDGET (ORBAT_WINDOW (data)->view));
}

/* Goes round the forces. From any other page it starts at the first or the last. */
static void
step_force_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatWindow *self = data;
  GPtrArray *forces = get_campaign (self)->forces;
  const OrbatForce *force =
    orbat_campaign_get_force (get_campaign (self), orbat_campaign_view_get_force (self->view));
  gboolean forward = g_variant_get_int32 (parameter) > 0;
  guint index;

  if (forces->len == 0)
    return;
  if (!g_ptr_array_find (forces, force, &index))
    index = forward ? forces->len - 1 : 0;
  force = forces->pdata[(index + (forward ? 1 : forces->len - 1)) % forces->len];
  orbat_campaign_view_show_force (self->view, force->id);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
show_unit_cb (GSimpleAction *action, GVariant *unit, gpointer data)
{
  orbat_campaign_view_show_unit (ORBAT_WINDOW (data)->view, g_variant_get_int32 (unit));
}

static void
show_battle_cb (GSimpleAction *action, GVariant *battle, gpointer self)
{
  if (orbat_campaign_get_battle (get_campaign (self), g_variant_get_int32 (battle)))
    present (self, orbat_battle_dialog_new, g_variant_get_int32 (battle));
}

static void
search_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  orbat_campaign_view_search (ORBAT_WINDOW (data)->view);
}

static void
add_force_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, orbat_force_dialog_new, 0);
}

static void
add_unit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatWindow *self = data;
  int force = g_variant_get_int32 (parameter);

  if (force == 0)
    force = orbat_campaign_view_get_force (self->view);
  if (orbat_campaign_get_force (get_campaign (self), force))
    present (self, orbat_add_unit_dialog_new, force);
  else
    orbat_session_toast (self->session, _ ("Open a force to add a unit to it"));
}

/* For the force on show, or from any other page for the first. */
static void
spend_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatWindow *self = data;
  GPtrArray *forces = get_campaign (self)->forces;
  int force = orbat_campaign_view_get_force (self->view);

  if (forces->len > 0)
    present (self, orbat_desk_dialog_new, force ? force : ((OrbatForce *) forces->pdata[0])->id);
  else
    orbat_session_toast (self->session, _ ("Add a force for each player first."));
}

static void
rosters_chosen_cb (GtkWidget *self, GListModel *files)
{
  orbat_window_receive_files (ORBAT_WINDOW (self), files);
}

static void
import_roster_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  orbat_choose_files (self, _ ("Import Roster"), _ ("Rosters and Spreadsheets"),
                      "ros rosz json csv tsv txt xlsx ods", rosters_chosen_cb);
}

static void
edit_scenarios_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (orbat_scenarios_dialog_new (ORBAT_WINDOW (self)->session, self, NULL));
}

static void
type_roster_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatWindow *self = data;

  gtk_window_present (orbat_import_dialog_new (self->session, GTK_WINDOW (self), NULL,
                                               orbat_campaign_view_get_force (self->view), NULL));
}

static void
force_wanted_cb (GtkWidget *self, gpointer data)
{
  gtk_widget_activate_action (self, "win.add-force", NULL);
}

static void
reopen_wanted_cb (GtkWidget *self, gpointer data)
{
  gtk_widget_activate_action (self, "win.reopen-campaign", NULL);
}

static void
present_battle (OrbatWindow *self, DialogFunc dialog_new, int id)
{
  if (get_campaign (self)->ended)
    orbat_ask (GTK_WIDGET (self), _ ("The Campaign Has Ended"),
               _ ("Reopen it to play more battles."), _ ("_Reopen"), FALSE, reopen_wanted_cb, NULL);
  else if (get_campaign (self)->forces->len > 0)
    present (self, dialog_new, id);
  else
    orbat_ask (GTK_WIDGET (self), _ ("A Battle Needs a Force"),
               _ ("Add a force for each player first."), _ ("_Add Force…"), FALSE, force_wanted_cb,
               NULL);
}

static void
plan_battle_cb (GSimpleAction *action, GVariant *plan, gpointer self)
{
  present_battle (self, orbat_plan_dialog_new, g_variant_get_int32 (plan));
}

static void
plan_attack_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const OrbatRegion *region =
    orbat_map_find_region (get_campaign (self)->map, g_variant_get_string (name, NULL));

  if (region != NULL)
    present_battle (self, orbat_plan_dialog_new_for_region, region->position);
}

static void
record_battle_cb (GSimpleAction *action, GVariant *plan, gpointer self)
{
  present_battle (self, orbat_record_dialog_new, g_variant_get_int32 (plan));
}

static void
start_week_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (orbat_week_dialog_new (ORBAT_WINDOW (data)->session, data, ORBAT_WEEK_START));
}

static void
pair_week_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (orbat_week_dialog_new (ORBAT_WINDOW (data)->session, data, ORBAT_WEEK_PAIR));
}

static void
edit_week_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (orbat_week_dialog_new (ORBAT_WINDOW (data)->session, data, ORBAT_WEEK_EDIT));
}

static void
edit_schedule_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (orbat_schedule_dialog_new (ORBAT_WINDOW (data)->session, data));
}

static void
give_award_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (orbat_award_dialog_new (ORBAT_WINDOW (data)->session, data));
}

static void
show_fixtures_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (orbat_fixtures_dialog_new (ORBAT_WINDOW (data)->session, data));
}

/* Applies the campaign's action of the same name as the window's. */
static void
apply_namesake_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (JsonObject) namesake = orbat_action_new (g_action_get_name (G_ACTION (action)), 0, 0);
  OrbatChange *change = orbat_session_apply (ORBAT_WINDOW (data)->session, namesake, NULL);

  g_clear_pointer (&change, orbat_change_free);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  orbat_session_undo (ORBAT_WINDOW (data)->session);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  orbat_session_redo (ORBAT_WINDOW (data)->session);
}

/* A battle's sheets or, given 0, the sheet of the present page. */
static OrbatSheet *
make_sheet (OrbatWindow *self, int battle)
{
  int force = orbat_campaign_view_get_force (self->view);

  orbat_notes_save_focused (GTK_WINDOW (self));
  if (battle)
    return orbat_sheet_new_battle (get_campaign (self), battle);
  if (force)
    return orbat_sheet_new_roster (get_campaign (self), force);
  return orbat_sheet_new_standings (get_campaign (self));
}

static void
print_cb (GSimpleAction *action, GVariant *battle, gpointer data)
{
  OrbatWindow *self = data;
  int id = g_variant_get_int32 (battle);

  if (id == 0 || orbat_may_print_battle (self->session, id))
    orbat_print_sheet (self->session, data, make_sheet (self, id));
}

static void
save_pdf_cb (GSimpleAction *action, GVariant *battle, gpointer data)
{
  OrbatWindow *self = data;
  int id = g_variant_get_int32 (battle);

  if (id == 0 || orbat_may_print_battle (self->session, id))
    orbat_save_sheet_as_pdf (self->session, data, make_sheet (self, id));
}

static void
print_map_cb (GSimpleAction *action, GVariant *as_pdf, gpointer data)
{
  OrbatWindow *self = data;
  OrbatSheet *sheet = orbat_sheet_new_map (get_campaign (self), NULL);

  if (sheet != NULL && g_variant_get_boolean (as_pdf))
    orbat_save_sheet_as_pdf (self->session, data, sheet);
  else if (sheet != NULL)
    orbat_print_sheet (self->session, data, sheet);
}

static void
print_week_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  orbat_notes_save_focused (data);
  gtk_window_present (orbat_pack_dialog_new (ORBAT_WINDOW (data)->session, data));
}

static void
save_book_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  OrbatWindow *self = data;
  g_autoptr (GError) error = NULL;
  OrbatSheet *book = orbat_sheet_new_book (orbat_session_get_document (self->session), &error);

  if (book != NULL)
    orbat_save_sheet_as_pdf (self->session, data, book);
  else
    orbat_session_toast (self->session, error->message);
}

static void
copy_text_cb (GSimpleAction *action, GVariant *format, gpointer data)
{
  OrbatWindow *self = data;

  orbat_copy_export (self->session, data, g_variant_get_string (format, NULL),
                     (OrbatExportScope){ .force = orbat_campaign_view_get_force (self->view) });
}

static void
export_cb (GSimpleAction *action, GVariant *format, gpointer data)
{
  orbat_notes_save_focused (data);
  orbat_save_export (ORBAT_WINDOW (data)->session, data, g_variant_get_string (format, NULL),
                     g_str_equal (g_action_get_name (G_ACTION (action)), "export-with-semicolons"));
}

static void
publish_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  orbat_notes_save_focused (data);
  gtk_window_present (orbat_publish_dialog_new (ORBAT_WINDOW (data)->session, data));
}

static void
void_entry_cb (GSimpleAction *action, GVariant *entry, gpointer data)
{
  orbat_start_void (ORBAT_WINDOW (data)->session, data, g_variant_get_int32 (entry));
}

static void
amend_entry_cb (GSimpleAction *action, GVariant *entry, gpointer data)
{
  orbat_start_amend (ORBAT_WINDOW (data)->session, data, g_variant_get_int32 (entry));
}

static const GActionEntry reading[] = {
  { "publish", publish_cb },
  { "show-page", show_page_cb, "s" },
  { "show-force", show_force_cb, "i" },
  { "enter-force", enter_force_cb, "i" },
  { "step-force", step_force_cb, "i" },
  { "show-unit", show_unit_cb, "i" },
  { "show-battle", show_battle_cb, "i" },
  { "show-fixtures", show_fixtures_cb },
  { "search", search_cb },
  { "print", print_cb, "i" },
  { "save-pdf", save_pdf_cb, "i" },
  { "print-map", print_map_cb, "b" },
  { "print-week", print_week_cb },
  { "save-book", save_book_cb },
  { "copy-text", copy_text_cb, "s" },
  { "export", export_cb, "s" },
  { "export-with-semicolons", export_cb, "s" },
};

static const GActionEntry writing[] = {
  { "add-force", add_force_cb },
  { "add-unit", add_unit_cb, "i" },
  { "spend", spend_cb },
  { "import-roster", import_roster_cb },
  { "type-roster", type_roster_cb },
  { "edit-scenarios", edit_scenarios_cb },
  { "plan-battle", plan_battle_cb, "i" },
  { "plan-attack", plan_attack_cb, "s" },
  { "record-battle", record_battle_cb, "i" },
  { "start-week", start_week_cb },
  { "pair-week", pair_week_cb },
  { "edit-week", edit_week_cb },
  { "edit-schedule", edit_schedule_cb },
  { "give-award", give_award_cb },
  { "end-campaign", apply_namesake_cb },
  { "reopen-campaign", apply_namesake_cb },
  { "void-entry", void_entry_cb, "i" },
  { "amend-entry", amend_entry_cb, "i" },
  { "undo", undo_cb },
  { "redo", redo_cb },
};

void
orbat_window_add_campaign_actions (OrbatWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), reading, G_N_ELEMENTS (reading), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), writing, G_N_ELEMENTS (writing), self);
  orbat_window_add_map_actions (self);
}

static void
enable (OrbatWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

void
orbat_window_update_campaign_actions (OrbatWindow *self)
{
  OrbatDocument *document = self->session ? orbat_session_get_document (self->session) : NULL;
  gboolean writable = document && !orbat_document_is_read_only (document);

  for (guint i = 0; i < G_N_ELEMENTS (reading); i++)
    enable (self, reading[i].name, document != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (writing); i++)
    enable (self, writing[i].name, writable);
  orbat_window_update_map_actions (self, writable);
  enable (self, "close-campaign", document != NULL);
  enable (self, "show-fixtures", document && orbat_campaign_has_fixtures (get_campaign (self)));
  enable (self, "undo", writable && orbat_document_get_undo_step (document) != 0);
  enable (self, "redo", writable && orbat_document_get_redo_step (document) != 0);
}
