/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/lists-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/compat/toolkit.h"
#include "ui/force/lists/add-list-dialog.h"
#include "ui/force/lists/changes.h"
#include "ui/force/lists/list-page.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define LIST "orbat-list"

struct _OrbatListsDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkOverlay *toasts;
  GtkStack *pages;
  GtkWidget *shelf;
  GtkLabel *problems;
  GtkListBox *own;
  GtkListBox *built_in;
  OrbatListPage *page;

  OrbatSession *session; /* Owned, or NULL. */
  AdwToast *toast;       /* Weak. */
};

G_DEFINE_FINAL_TYPE (OrbatListsDialog, orbat_lists_dialog, ADW_TYPE_WINDOW)

static void
open_list (OrbatListsDialog *self, const OrbatArmyList *list)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->page));
  orbat_list_page_show (self->page, list);
}

static void
row_activated_cb (OrbatListsDialog *self, GObject *row)
{
  open_list (self, g_object_get_data (row, LIST));
}

static void
add_row (OrbatListsDialog *self, OrbatArmyList *list)
{
  gboolean built_in = orbat_library_is_built_in (list->id);
  g_autofree char *summary = orbat_list_summarise (list);
  g_autoptr (GString) detail = g_string_new (summary);
  GtkWidget *row;

  if (built_in && orbat_library_is_own (list->id))
    orbat_facts_add (detail, _ ("with your changes"));
  row = orbat_row_new (orbat_translate (list->name), detail->str);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), orbat_ornament_new ("go-next-symbolic"));
  g_object_set_data_full (G_OBJECT (row), LIST, orbat_army_list_ref (list),
                          (GDestroyNotify) orbat_army_list_unref);
  g_signal_connect_object (row, "activated", G_CALLBACK (row_activated_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_append (built_in ? self->built_in : self->own, row);
}

static void
left_cb (OrbatListsDialog *self)
{
  gtk_stack_set_visible_child (self->pages, self->shelf);
}

static void
refresh (OrbatListsDialog *self)
{
  GPtrArray *lists = orbat_library_get_lists ();
  g_auto (GStrv) problems = orbat_library_dup_problems ();
  g_autofree char *text = g_strjoinv ("\n\n", problems);

  orbat_label_show (self->problems, text);
  orbat_clear (GTK_WIDGET (self->own));
  orbat_clear (GTK_WIDGET (self->built_in));
  for (guint i = 0; i < lists->len; i++)
    add_row (self, g_ptr_array_index (lists, i));
  gtk_widget_set_visible (GTK_WIDGET (self->own),
                          gtk_list_box_get_row_at_index (self->own, 0) != NULL);
  if (!orbat_list_page_refresh (self->page))
    left_cb (self);
}

static void
dismissed_cb (OrbatListsDialog *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* Only the latest change can be undone: an earlier one's Undo would take back both. */
static void
saved_cb (OrbatListsDialog *self, AdwToast *toast)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  orbat_toast_show (self->toasts, toast);
  refresh (self);
}

static void
file_chosen_cb (GtkWidget *widget, const char *path, gpointer data)
{
  OrbatListsDialog *self = ORBAT_LISTS_DIALOG (widget);
  GtkWindow *dialog = orbat_add_list_dialog_new (self->session, GTK_WINDOW (self), path);

  g_signal_connect_object (dialog, "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
choose_cb (OrbatListsDialog *self)
{
  orbat_choose_file (GTK_WIDGET (self), _ ("Add an Army List"), _ ("Catalogues and Army Lists"),
                     "cat catz xml", file_chosen_cb, NULL);
}

static void
name_given_cb (GtkWidget *widget, const char *name, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatArmyList) list = NULL;

  orbat_library_refresh ();
  list = orbat_library_start_list (name, &error);
  if (list && orbat_list_commit (widget, list->id, list, _ ("Made the list"), &error))
    open_list (ORBAT_LISTS_DIALOG (widget), orbat_library_find_list (list->id));
  else
    orbat_tell (widget, _ ("Cannot Make the List"), error->message);
}

static void
new_cb (OrbatListsDialog *self)
{
  orbat_ask_text (GTK_WIDGET (self), _ ("Name the List"), "", _ ("C_reate"), name_given_cb, NULL);
}

static void
orbat_lists_dialog_dispose (GObject *object)
{
  OrbatListsDialog *self = ORBAT_LISTS_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (orbat_lists_dialog_parent_class)->dispose (object);
}

static void
orbat_lists_dialog_class_init (OrbatListsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_lists_dialog_dispose;
  orbat_list_saved_signal_new (klass);

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  g_type_ensure (ORBAT_TYPE_LIST_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/lists/lists-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, shelf);
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, own);
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, built_in);
  gtk_widget_class_bind_template_child (widget_class, OrbatListsDialog, page);
  gtk_widget_class_bind_template_callback (widget_class, saved_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, new_cb);
}

static void
orbat_lists_dialog_init (OrbatListsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "saved", G_CALLBACK (saved_cb), NULL);
}

GtkWindow *
orbat_lists_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatListsDialog *self = g_object_new (ORBAT_TYPE_LISTS_DIALOG, NULL);

  g_set_object (&self->session, session);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 520, 720);
  orbat_library_refresh ();
  refresh (self);
  return GTK_WINDOW (self);
}
