/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/welcome/new-campaign-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/lists/rule-set-file.h"
#include "core/lists/rule-set-reader.h"
#include "core/store/document.h"
#include "ui/season/weeks/schedule-editor.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"
#include "ui/window/welcome/period-rows.h"

enum {
  RULES_AS_WRITTEN,
  RULES_GENTLER,
  RULES_FROM_FILE
};

struct _OrbatNewCampaignDialog {
  AdwWindow parent_instance;

  GtkEditable *name_row;
  AdwActionRow *place_row;
  GtkWidget *create_button;
  OrbatPeriodRows *period;
  AdwComboRow *rules_row;
  AdwActionRow *rules_file_row;
  OrbatScheduleEditor *schedule;
  GtkLabel *error_label;

  char *folder;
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

static void
append_rules (OrbatNewCampaignDialog *self, GPtrArray *actions)
{
  guint choice = adw_combo_row_get_selected (self->rules_row);

  if (choice == RULES_GENTLER)
    orbat_append_gentle_preset (actions);
  else if (choice == RULES_FROM_FILE && self->own_rules)
    g_ptr_array_add (actions, json_object_ref (self->own_rules));
}

/* The campaign that the chosen rules would make, for the schedule to be weighed against. */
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
update_rules (OrbatNewCampaignDialog *self)
{
  const char *subtitles[] = {
    [RULES_AS_WRITTEN] = _ ("Green troops, and armies that grow slowly"),
    [RULES_GENTLER] = _ ("Units start as regulars, and every battle brings free supply"),
    [RULES_FROM_FILE] = _ ("One saved from House Rules, and edited"),
  };
  guint choice = MIN (adw_combo_row_get_selected (self->rules_row), RULES_FROM_FILE);
  g_autoptr (OrbatCampaign) campaign = imagine_campaign (self);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->rules_row), subtitles[choice]);
  adw_action_row_set_subtitle (self->rules_file_row,
                               self->own_rules ? campaign->rules->name : _ ("None chosen"));
  gtk_widget_set_visible (GTK_WIDGET (self->rules_file_row), choice == RULES_FROM_FILE);
  orbat_schedule_editor_set_campaign (self->schedule, campaign);
  orbat_label_show (self->error_label, NULL);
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

static void
create_cb (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *path = propose_path (self);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->create_button))
    return;

  if (adw_combo_row_get_selected (self->rules_row) == RULES_FROM_FILE && !self->own_rules) {
    orbat_label_show (self->error_label, _ ("Choose the file that holds the rule set."));
    return;
  }

  append_rules (self, actions);
  orbat_period_rows_append_actions (self->period, actions);
  orbat_schedule_editor_append_actions (self->schedule, actions);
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
  g_autoptr (GPtrArray) schedule = orbat_action_list_new ();

  orbat_schedule_editor_append_actions (self->schedule, schedule);
  return orbat_dialog_guard (window, *gtk_editable_get_text (self->name_row) || schedule->len > 0,
                             _ ("Discard This Campaign?"));
}

static void
orbat_new_campaign_dialog_finalize (GObject *object)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (object);

  g_free (self->folder);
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
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, rules_file_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, schedule);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_rules_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
}

static void
orbat_new_campaign_dialog_init (OrbatNewCampaignDialog *self)
{
  self->folder = orbat_get_documents_folder ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->rules_row, "notify::selected", G_CALLBACK (update_rules), self,
                           G_CONNECT_SWAPPED);
  update_rules (self);
  update_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}

GtkWindow *
orbat_new_campaign_dialog_new (GtkWindow *parent)
{
  GtkWindow *self = g_object_new (ORBAT_TYPE_NEW_CAMPAIGN_DIALOG, NULL);

  orbat_dialog_attach (self, parent, 480, 560);
  return self;
}
