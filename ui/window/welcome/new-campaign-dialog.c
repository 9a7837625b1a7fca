/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/welcome/new-campaign-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/lists/rule-set-file.h"
#include "core/lists/rule-set-reader.h"
#include "core/rules/season/next-season.h"
#include "core/store/document.h"
#include "core/words/words-example.h"
#include "ui/season/weeks/schedule-editor.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/choice-rows.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/welcome/earlier-form.h"
#include "ui/window/welcome/league-form.h"
#include "ui/window/welcome/period-rows.h"
#include "ui/window/welcome/recent.h"

struct _OrbatNewCampaignDialog {
  AdwWindow parent_instance;

  GtkEditable *name_row;
  AdwActionRow *place_row;
  GtkWidget *create_button;
  GtkListBox *kinds;
  OrbatPeriodRows *period;
  GtkWidget *players_box;
  GtkLabel *players_count;
  GtkTextView *players;
  GtkWidget *campaign_box;
  OrbatScheduleEditor *schedule;
  AdwActionRow *rules_row;
  GtkWidget *clear_rules_button;
  AdwBin *league_bin;
  OrbatEarlierForm *earlier;
  GtkWidget *example_box;
  GtkLabel *example;
  GtkLabel *error_label;

  /* The row after the kinds, for the next season, has the empty one that ends their table. */
  const OrbatCampaignKind *kind;
  char *folder;
  char *proposed_name;
  JsonObject *own_rules; /* The use-rules action for the chosen file, or NULL. */
};

G_DEFINE_FINAL_TYPE (OrbatNewCampaignDialog, orbat_new_campaign_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static char *
dup_name (OrbatNewCampaignDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
}

/* A path named after the campaign, which no file has yet. */
static char *
propose_path (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);

  for (int copy = 1;; copy++) {
    g_autofree char *extension =
      copy == 1 ? g_strdup ("orbat") : g_strdup_printf ("%d.orbat", copy);
    g_autofree char *file = orbat_make_file_name (*name ? name : _ ("Campaign"), extension);
    g_autofree char *path = g_build_filename (self->folder, file, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

static void
update_cb (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *path = propose_path (self);
  g_autofree char *place = orbat_path_describe (path);

  adw_action_row_set_subtitle (self->place_row, place);
  gtk_widget_set_sensitive (self->create_button, *name != '\0');
  orbat_label_show (self->error_label, NULL);
}

static void
folder_chosen_cb (GtkWidget *widget, const char *folder, gpointer data)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (widget);

  orbat_set_text (&self->folder, folder);
  update_cb (self);
}

static void
choose_folder_cb (OrbatNewCampaignDialog *self)
{
  orbat_choose_folder (GTK_WIDGET (self), _ ("Choose a Folder for the Campaign"), self->folder,
                       folder_chosen_cb, NULL);
}

/* NULL unless the kind is a league. */
static OrbatLeagueForm *
get_league (OrbatNewCampaignDialog *self)
{
  return ORBAT_LEAGUE_FORM (adw_bin_get_child (self->league_bin));
}

static void
append_rules (OrbatNewCampaignDialog *self, GPtrArray *actions)
{
  if (get_league (self)) {
    orbat_league_form_append_actions (get_league (self), actions);
    return;
  }

  if (self->own_rules)
    g_ptr_array_add (actions, json_object_ref (self->own_rules));
  orbat_campaign_kind_append_settings (self->kind, actions);
}

static GPtrArray *
list_players (OrbatNewCampaignDialog *self)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->players), "text", &text, NULL);
  return orbat_players_to_actions (text);
}

/* The campaign that the chosen rules would make. */
static OrbatCampaign *
imagine_campaign (OrbatNewCampaignDialog *self)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  OrbatCampaign *campaign = orbat_campaign_new ();

  g_ptr_array_add (actions, orbat_build_use_rules (orbat_rule_set_get_built_in ()));
  append_rules (self, actions);
  for (guint i = 0; i < actions->len; i++) {
    OrbatCampaign *next = orbat_campaign_try (campaign, actions->pdata[i], NULL);

    if (next) {
      orbat_campaign_unref (campaign);
      campaign = next;
    }
  }
  return campaign;
}

static void
show_example (OrbatNewCampaignDialog *self, const OrbatCampaign *campaign)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *example = campaign && orbat_settings_check (campaign->settings, &error)
                               ? orbat_settings_describe_example (campaign->settings)
                               : NULL;

  orbat_status_show (self->example, error ? error->message : example,
                     error ? "error" : "dim-label");
  gtk_widget_set_visible (self->example_box, campaign != NULL);
  orbat_label_show (self->error_label, NULL);
}

static void
update_rules (OrbatNewCampaignDialog *self)
{
  g_autoptr (OrbatCampaign) campaign = imagine_campaign (self);

  adw_action_row_set_subtitle (self->rules_row, self->own_rules
                                                  ? campaign->rules->name
                                                  : _ ("Built in, or one saved from House Rules"));
  gtk_widget_set_visible (self->clear_rules_button, self->own_rules != NULL);
  if (!get_league (self))
    orbat_schedule_editor_set_campaign (self->schedule, campaign);
  show_example (self, campaign);
}

static void
players_changed_cb (OrbatNewCampaignDialog *self)
{
  g_autoptr (GPtrArray) players = list_players (self);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u player", "%u players", players->len), players->len);

  orbat_label_show (self->players_count, players->len ? count : NULL);
  orbat_label_show (self->error_label, NULL);
  if (get_league (self))
    orbat_league_form_set_players (get_league (self), (int) players->len);
}

static gboolean
has_own_name (OrbatNewCampaignDialog *self)
{
  const char *name = gtk_editable_get_text (self->name_row);

  return *name && g_strcmp0 (name, self->proposed_name) != 0;
}

static void
earlier_changed_cb (OrbatNewCampaignDialog *self)
{
  const OrbatCampaign *old = orbat_earlier_form_get_campaign (self->earlier);

  show_example (self, old);
  if (!old || has_own_name (self))
    return;

  g_free (self->proposed_name);
  self->proposed_name = orbat_name_next_season (old->name);
  gtk_editable_set_text (self->name_row, self->proposed_name);
}

static void
show_earlier (OrbatNewCampaignDialog *self)
{
  g_autoptr (GPtrArray) recent = orbat_recent_list ();

  if (!orbat_earlier_form_get_campaign (self->earlier) && recent->len > 0)
    orbat_earlier_form_use_file (GTK_WIDGET (self->earlier),
                                 ((const OrbatRecent *) recent->pdata[0])->path, NULL);
  earlier_changed_cb (self);
}

/* The button that is let go says so too, before the next is pressed. */
static void
kind_chosen_cb (OrbatNewCampaignDialog *self, GtkCheckButton *button)
{
  const OrbatCampaignKind *kind = &orbat_campaign_kinds[orbat_choice_rows_get (self->kinds)];
  gboolean fresh = kind->id != NULL;
  GtkWidget *league;

  if (button && !gtk_check_button_get_active (button))
    return;

  self->kind = kind;
  league = kind->levels.rounds ? orbat_league_form_new (kind) : NULL;
  adw_bin_set_child (self->league_bin, league);
  gtk_widget_set_visible (GTK_WIDGET (self->league_bin), league != NULL);
  gtk_widget_set_visible (self->campaign_box, fresh && !league);
  gtk_widget_set_visible (self->players_box, fresh);
  gtk_widget_set_visible (GTK_WIDGET (self->period), fresh);
  gtk_widget_set_visible (GTK_WIDGET (self->earlier), !fresh);
  players_changed_cb (self);
  if (league)
    g_signal_connect_object (league, "changed", G_CALLBACK (update_rules), self, G_CONNECT_SWAPPED);
  if (fresh)
    update_rules (self);
  else
    show_earlier (self);
}

void
orbat_new_campaign_dialog_follow (GtkWindow *dialog, const char *path)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (dialog);
  int place = 0;

  while (orbat_campaign_kinds[place].id)
    place++;
  orbat_earlier_form_use_file (GTK_WIDGET (self->earlier), path, NULL);
  orbat_choice_rows_set (self->kinds, place);
  gtk_editable_select_region (self->name_row, 0, -1);
}

static void
clear_rules_cb (OrbatNewCampaignDialog *self)
{
  g_clear_pointer (&self->own_rules, json_object_unref);
  update_rules (self);
}

void
orbat_new_campaign_dialog_use_rules (GtkWidget *dialog, const char *path, gpointer data)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (dialog);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->own_rules, json_object_unref);
  self->own_rules = orbat_rule_set_load_action (path, &error);
  update_rules (self);
  if (error)
    orbat_label_show (self->error_label, error->message);
}

static void
choose_rules_cb (OrbatNewCampaignDialog *self)
{
  orbat_choose_file (GTK_WIDGET (self), _ ("Open Rule Set"), _ ("Rule Sets"), "xml",
                     orbat_new_campaign_dialog_use_rules, NULL);
}

/* NULL for a next season with no campaign to follow. */
static GPtrArray *
list_actions (OrbatNewCampaignDialog *self)
{
  GPtrArray *actions;

  if (!self->kind->id)
    return orbat_earlier_form_list_actions (self->earlier);

  actions = orbat_action_list_new ();
  append_rules (self, actions);
  orbat_period_rows_append_actions (self->period, actions);
  if (!get_league (self))
    orbat_schedule_editor_append_actions (self->schedule, actions);
  g_ptr_array_extend_and_steal (actions, list_players (self));
  return actions;
}

static void
create_cb (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *path = propose_path (self);
  g_autoptr (GPtrArray) actions = list_actions (self);
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->create_button))
    return;

  if (!actions) {
    orbat_label_show (self->error_label, _ ("Choose the campaign that this one follows."));
    return;
  }

  document = orbat_document_create (path, name, actions, &error);
  if (!document) {
    orbat_label_show (self->error_label, error->message);
    return;
  }

  gtk_widget_set_sensitive (self->create_button, FALSE);
  g_signal_emit (self, created_signal, 0, document);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
orbat_new_campaign_dialog_close_request (GtkWindow *window)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (window);
  g_autoptr (GPtrArray) typed = list_players (self);

  orbat_schedule_editor_append_actions (self->schedule, typed);
  return orbat_dialog_guard (window, has_own_name (self) || typed->len > 0,
                             _ ("Discard This Campaign?"));
}

static void
orbat_new_campaign_dialog_finalize (GObject *object)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (object);

  g_free (self->folder);
  g_free (self->proposed_name);
  g_clear_pointer (&self->own_rules, json_object_unref);

  G_OBJECT_CLASS (orbat_new_campaign_dialog_parent_class)->finalize (object);
}

static void
orbat_new_campaign_dialog_class_init (OrbatNewCampaignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_new_campaign_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_new_campaign_dialog_close_request;
  created_signal = g_signal_new ("created", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, ORBAT_TYPE_DOCUMENT);

  g_type_ensure (ORBAT_TYPE_COLUMNS);
  g_type_ensure (ORBAT_TYPE_EARLIER_FORM);
  g_type_ensure (ORBAT_TYPE_PERIOD_ROWS);
  g_type_ensure (ORBAT_TYPE_SCHEDULE_EDITOR);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/window/welcome/new-campaign-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, place_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, create_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, error_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, rules_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, period);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, players_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, players_count);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, players);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, campaign_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, clear_rules_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, league_bin);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, earlier);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, example_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, example);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, schedule);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_rules_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_rules_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
}

static void
orbat_new_campaign_dialog_init (OrbatNewCampaignDialog *self)
{
  self->folder = orbat_get_documents_folder ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const OrbatCampaignKind *kind = orbat_campaign_kinds; kind->id; kind++)
    orbat_choice_rows_add (self->kinds, _ (kind->name), _ (kind->sentence),
                           G_CALLBACK (kind_chosen_cb), self);
  orbat_choice_rows_add (self->kinds, _ ("The Next Season"),
                         _ ("Carry on from one of the club’s earlier campaigns."),
                         G_CALLBACK (kind_chosen_cb), self);
  g_signal_connect_object (gtk_text_view_get_buffer (self->players), "changed",
                           G_CALLBACK (players_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->earlier, "changed", G_CALLBACK (earlier_changed_cb), self,
                           G_CONNECT_SWAPPED);
  kind_chosen_cb (self, NULL);
  update_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}

GtkWindow *
orbat_new_campaign_dialog_new (GtkWindow *parent)
{
  GtkWindow *self = g_object_new (ORBAT_TYPE_NEW_CAMPAIGN_DIALOG, NULL);

  orbat_dialog_attach (self, parent, 900, 640);
  return self;
}
