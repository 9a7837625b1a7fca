/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/add-list-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/import/list-import.h"
#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/force/lists/changes.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

#define FORCE "orbat-force"
#define PROGRESS_STEPS 1000
#define POLL_MS 50

struct _OrbatAddListDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkButton *confirm;
  GtkStack *pages;
  GtkLabel *file;
  GtkProgressBar *progress;
  AdwStatusPage *failure;
  GtkWidget *found;
  GtkLabel *name;
  GtkLabel *summary;
  GtkLabel *replaces;
  GtkWidget *forces_part;
  GtkBox *forces;
  GtkListBox *notes;
  GtkLabel *error;

  /* Owned; each may be NULL. */
  OrbatSession *session;
  GCancellable *cancellable;
  OrbatCatalogue *result;

  guint poll;
};

G_DEFINE_FINAL_TYPE (OrbatAddListDialog, orbat_add_list_dialog, ADW_TYPE_WINDOW)

/* All that the reading thread touches. */
typedef struct {
  char *path;
  int steps; /* Atomic. */
} Reading;

static void
free_reading (gpointer data)
{
  g_free (((Reading *) data)->path);
  g_free (data);
}

static void
progress_cb (double fraction, gpointer data)
{
  g_atomic_int_set (&((Reading *) data)->steps, (int) (fraction * PROGRESS_STEPS));
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  OrbatCatalogue *result =
    orbat_list_import (((Reading *) data)->path, cancellable, progress_cb, data, &error);

  if (result)
    g_task_return_pointer (task, result, (GDestroyNotify) orbat_catalogue_free);
  else
    g_task_return_error (task, error);
}

static gboolean
poll_cb (gpointer task)
{
  OrbatAddListDialog *self = g_object_get_data (task, "orbat-dialog");
  Reading *reading = g_task_get_task_data (task);
  int steps = g_atomic_int_get (&reading->steps);

  if (steps > 0)
    gtk_progress_bar_set_fraction (self->progress, (double) steps / PROGRESS_STEPS);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

/* A reason is given once, under the names of all the entries that it holds for. */
static GtkWidget *
note_new (const OrbatCatalogueNote *note)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < note->names->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " · " : "", (char *) note->names->pdata[i]);
  if (names->len > 0)
    gtk_box_append (GTK_BOX (box), orbat_label_new (names->str, "caption-heading"));
  gtk_box_append (GTK_BOX (box), orbat_label_new (note->reason, NULL));
  gtk_widget_add_css_class (box, "form-row");
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
}

static void
add_notes (OrbatAddListDialog *self, GPtrArray *sentences, const char *title)
{
  g_autoptr (GPtrArray) notes = orbat_catalogue_group_notes (self->result, sentences);
  GtkWidget *row;

  if (notes->len == 0)
    return;

  row = orbat_expander_row_new (title, NULL);
  for (guint i = 0; i < notes->len; i++)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (row), note_new (notes->pdata[i]));
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), TRUE);
  gtk_list_box_append (self->notes, row);
}

static void
offer_forces (OrbatAddListDialog *self, const OrbatCampaign *campaign)
{
  const OrbatArmyList *list = self->result->list;

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = g_ptr_array_index (campaign->forces, i);
    GtkWidget *check;

    if (force->retired || g_str_equal (force->list, list->id) ||
        !orbat_army_list_suits (list, force->nation))
      continue;
    check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", *list->nation && !*force->list, NULL);
    g_object_set_data (G_OBJECT (check), FORCE, GINT_TO_POINTER (force->id));
    gtk_box_append (self->forces,
                    orbat_field_new (force->name, *force->player ? force->player : NULL, check));
  }
}

static void
show_result (OrbatAddListDialog *self)
{
  const OrbatArmyList *list = self->result->list;
  guint n_skipped = self->result->skipped->len;
  guint n_warnings = self->result->warnings->len;
  g_autofree char *summary = orbat_list_summarise (list);
  g_autofree char *skipped =
    g_strdup_printf (ngettext ("%u Entry Left Out", "%u Entries Left Out", n_skipped), n_skipped);
  g_autofree char *warnings =
    g_strdup_printf (ngettext ("%u Thing to Check", "%u Things to Check", n_warnings), n_warnings);

  gtk_label_set_text (self->name, orbat_translate (list->name));
  gtk_label_set_text (self->summary, summary);
  if (orbat_library_is_own (list->id) || orbat_library_is_built_in (list->id)) {
    g_autofree char *text =
      g_strdup_printf (_ ("This takes the place of “%s”, and of any changes that you made to it. "
                          "Units that are already bought do not change."),
                       orbat_translate (orbat_library_find_list (list->id)->name));

    orbat_label_show (self->replaces, text);
    gtk_button_set_label (self->confirm, _ ("_Replace"));
  }
  if (self->session && !orbat_document_is_read_only (orbat_session_get_document (self->session)))
    offer_forces (self, orbat_session_get_campaign (self->session));
  add_notes (self, self->result->skipped, skipped);
  add_notes (self, self->result->warnings, warnings);

  gtk_widget_set_visible (self->forces_part,
                          gtk_widget_get_first_child (GTK_WIDGET (self->forces)) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), n_skipped + n_warnings > 0);
  gtk_stack_set_visible_child (self->pages, self->found);
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

static void
read_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  OrbatAddListDialog *self = data;
  g_autoptr (GError) error = NULL;
  OrbatCatalogue *result = g_task_propagate_pointer (G_TASK (task), &error);
  g_autofree char *markup = NULL;

  /* The dialog is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_handle_id (&self->poll, g_source_remove);
  self->result = result;
  if (result) {
    show_result (self);
    return;
  }
  markup = g_markup_escape_text (error->message, -1);
  adw_status_page_set_description (self->failure, markup);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->failure));
}

static GPtrArray *
build_actions (OrbatAddListDialog *self)
{
  GPtrArray *actions = orbat_action_list_new ();

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->forces)); row;
       row = gtk_widget_get_next_sibling (row)) {
    GObject *check = G_OBJECT (gtk_widget_get_last_child (row));
    int force = GPOINTER_TO_INT (g_object_get_data (check, FORCE));
    const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
    const OrbatForce *user = orbat_campaign_get_force (campaign, force);
    const OrbatArmyList *added = self->result->list;
    const char *id = NULL;

    /* An unticked force is given the list that it has now, or it would follow its nation. */
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      id = added->id;
    else if (user && !*user->list && *added->nation && added->editions)
      id = orbat_library_get_force_list (campaign, user)->id;
    if (id)
      g_ptr_array_add (actions, orbat_build_force (force, &(OrbatForceSpec){ .list = id }));
  }
  return actions;
}

static void
add_cb (OrbatAddListDialog *self)
{
  const OrbatArmyList *list = self->result->list;
  g_autoptr (GPtrArray) actions = build_actions (self);
  g_autofree char *done = g_strdup_printf (_ ("Added %s"), orbat_translate (list->name));
  g_autoptr (GError) error = NULL;

  if (orbat_list_commit (GTK_WIDGET (self), list->id, list, done, &error) && actions->len > 0) {
    OrbatChange *change = orbat_session_apply_all (self->session, actions, &error);

    g_clear_pointer (&change, orbat_change_free);
  }
  if (error)
    orbat_label_show (self->error, error->message);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
orbat_add_list_dialog_dispose (GObject *object)
{
  OrbatAddListDialog *self = ORBAT_ADD_LIST_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->session);
  g_clear_pointer (&self->result, orbat_catalogue_free);

  G_OBJECT_CLASS (orbat_add_list_dialog_parent_class)->dispose (object);
}

static void
orbat_add_list_dialog_class_init (OrbatAddListDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_add_list_dialog_dispose;
  orbat_list_saved_signal_new (klass);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/force/lists/add-list-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, file);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, failure);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, found);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, replaces);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, forces_part);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, forces);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddListDialog, error);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
orbat_add_list_dialog_init (OrbatAddListDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), FALSE);
}

GtkWindow *
orbat_add_list_dialog_new (OrbatSession *session, GtkWindow *parent, const char *path)
{
  OrbatAddListDialog *self = g_object_new (ORBAT_TYPE_ADD_LIST_DIALOG, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, read_cb, self);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *doing = g_strdup_printf (_ ("Reading “%s”…"), name);
  Reading *reading = g_new0 (Reading, 1);

  g_set_object (&self->session, session);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 500, 560);
  gtk_label_set_text (self->file, doing);

  reading->path = g_strdup (path);
  g_task_set_task_data (task, reading, free_reading);
  g_object_set_data (G_OBJECT (task), "orbat-dialog", self);
  self->poll =
    g_timeout_add_full (G_PRIORITY_DEFAULT, POLL_MS, poll_cb, g_object_ref (task), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
  return GTK_WINDOW (self);
}

static void
saved_cb (OrbatSession *session, AdwToast *toast)
{
  g_signal_emit_by_name (session, "toast", toast);
}

void
orbat_lists_add_file (GtkWidget *parent, OrbatSession *session, const char *path)
{
  GtkWindow *dialog = orbat_add_list_dialog_new (session, orbat_get_window (parent), path);

  g_signal_connect_object (dialog, "saved", G_CALLBACK (saved_cb), session, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}
