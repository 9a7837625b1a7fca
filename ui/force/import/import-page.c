/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/import-page.h"

#include <glib/gi18n-lib.h>

#include "ui/force/import/list-text.h"
#include "ui/force/import/roster-file.h"
#include "ui/widgets/widgets.h"

#define SIDE_BY_SIDE_WIDTH 700
#define TEXT_WIDTH 330 /* At least, when it stands beside the preview. */

struct _OrbatImportPage {
  GtkWidget parent_instance;

  /* Borrowed */
  GtkWidget *text_pane;
  OrbatListText *text;
  OrbatRosterFile *file;
  OrbatImportPreview *preview;

  GError *misread; /* Why the list cannot be read as it stands, or NULL. */
  guint reading;   /* The idle source that will read the text, or 0. */
};

G_DEFINE_FINAL_TYPE (OrbatImportPage, orbat_import_page, GTK_TYPE_WIDGET)

static GtkTextBuffer *
get_buffer (OrbatImportPage *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
}

/* Text that cannot be read keeps the last preview, since it is most likely half typed. */
static void
read_text (OrbatImportPage *self)
{
  g_autofree char *text = NULL;
  OrbatRoster *roster = NULL;

  g_object_get (get_buffer (self), "text", &text, NULL);
  g_clear_error (&self->misread);
  if (text[strspn (text, " \t\n")] != '\0')
    roster = orbat_roster_read_text (text, &self->misread);

  orbat_list_text_mark (self->text, roster);
  if (self->misread)
    g_signal_emit_by_name (self->preview, "changed");
  else
    orbat_import_preview_revise (self->preview, roster);
}

static gboolean
read_text_cb (gpointer data)
{
  OrbatImportPage *self = data;

  self->reading = 0;
  read_text (self);
  return G_SOURCE_REMOVE;
}

/* The reading waits until the key has been drawn, and keys that come together share one. */
static void
text_changed_cb (OrbatImportPage *self)
{
  if (self->reading == 0)
    self->reading = g_idle_add (read_text_cb, self);
}

void
orbat_import_page_catch_up (OrbatImportPage *self)
{
  if (self->reading == 0)
    return;

  g_clear_handle_id (&self->reading, g_source_remove);
  read_text (self);
}

static void
show_text (OrbatImportPage *self, const char *text, const OrbatRoster *roster)
{
  GtkTextIter start;

  gtk_text_buffer_set_text (get_buffer (self), text, -1);
  gtk_text_buffer_get_start_iter (get_buffer (self), &start);
  gtk_text_buffer_place_cursor (get_buffer (self), &start);
  g_clear_handle_id (&self->reading, g_source_remove);
  orbat_list_text_mark (self->text, roster);
  gtk_widget_set_visible (self->text_pane, TRUE);
  orbat_import_preview_lead_with_units (self->preview);
}

/* Takes @roster, which may be NULL. */
static void
show_file (OrbatImportPage *self, OrbatRoster *roster, int force)
{
  g_autofree char *text = roster ? orbat_roster_file_dup_text (self->file, roster) : NULL;

  if (text)
    show_text (self, text, roster);
  orbat_import_preview_start (self->preview, roster, force);
}

static void
file_changed_cb (OrbatImportPage *self)
{
  g_clear_error (&self->misread);
  show_file (self, orbat_roster_file_read (self->file, &self->misread),
             orbat_destination_get_force (orbat_import_preview_get_destination (self->preview)));
}

gboolean
orbat_import_page_plan (OrbatImportPage *self, GPtrArray *actions, GError **error)
{
  if (!self->misread)
    return orbat_import_preview_plan (self->preview, actions, error);

  g_propagate_error (error, g_error_copy (self->misread));
  return FALSE;
}

gboolean
orbat_import_page_advance (OrbatImportPage *self, const OrbatCampaign *campaign)
{
  gtk_widget_set_visible (GTK_WIDGET (self->file), FALSE); /* Choosing would start again. */
  return orbat_destination_advance (orbat_import_preview_get_destination (self->preview), campaign);
}

OrbatImportPreview *
orbat_import_page_get_preview (OrbatImportPage *self)
{
  return self->preview;
}

GtkWidget *
orbat_import_page_get_text (OrbatImportPage *self)
{
  return gtk_widget_get_visible (self->text_pane) ? GTK_WIDGET (self->text) : NULL;
}

static void
orbat_import_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  OrbatImportPage *self = ORBAT_IMPORT_PAGE (widget);
  int text;

  gtk_widget_measure (self->text_pane, orientation, -1, &text, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (self->preview), orientation, -1, minimum, NULL, NULL, NULL);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (*minimum, text) : *minimum + text;
  *natural = *minimum;
}

static void
orbat_import_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  OrbatImportPage *self = ORBAT_IMPORT_PAGE (widget);
  GtkAllocation text = { 0, 0, width, height };
  GtkAllocation preview = text;
  int narrowest;
  int lowest;

  gtk_widget_measure (GTK_WIDGET (self->preview), GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL,
                      NULL, NULL);
  gtk_widget_measure (self->text_pane, GTK_ORIENTATION_VERTICAL, -1, &lowest, NULL, NULL, NULL);

  if (gtk_widget_get_visible (self->text_pane)) {
    if (width >= MAX (SIDE_BY_SIDE_WIDTH, narrowest + TEXT_WIDTH)) {
      text.width = CLAMP (width * 35 / 100, TEXT_WIDTH, width - narrowest);
      preview.width -= text.width;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        text.x = preview.width;
      else
        preview.x = text.width;
    } else {
      text.height = MAX (height * 2 / 5, lowest);
      preview.y = text.height;
      preview.height -= text.height;
    }
    gtk_widget_size_allocate (self->text_pane, &text, -1);
  }
  gtk_widget_size_allocate (GTK_WIDGET (self->preview), &preview, -1);
}

static void
orbat_import_page_dispose (GObject *object)
{
  OrbatImportPage *self = ORBAT_IMPORT_PAGE (object);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);
  g_clear_handle_id (&self->reading, g_source_remove);
  g_clear_error (&self->misread);

  G_OBJECT_CLASS (orbat_import_page_parent_class)->dispose (object);
}

static void
orbat_import_page_class_init (OrbatImportPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orbat_import_page_dispose;
  GTK_WIDGET_CLASS (klass)->measure = orbat_import_page_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = orbat_import_page_size_allocate;
}

static void
orbat_import_page_init (OrbatImportPage *self)
{
  self->text = g_object_new (ORBAT_TYPE_LIST_TEXT, NULL);
  self->text_pane = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "visible", FALSE,
                                  "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class (self->text_pane, "card");
  gtk_widget_add_css_class (self->text_pane, "list-text");
  gtk_widget_set_parent (self->text_pane, GTK_WIDGET (self));
  g_signal_connect_object (get_buffer (self), "changed", G_CALLBACK (text_changed_cb), self,
                           G_CONNECT_SWAPPED);

  self->file = g_object_new (ORBAT_TYPE_ROSTER_FILE, NULL);
  g_signal_connect_object (self->file, "changed", G_CALLBACK (file_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

OrbatImportPage *
orbat_import_page_new (OrbatSession *session, GBytes *bytes, const char *name, int force,
                       GError **error)
{
  OrbatImportPage *self = g_object_new (ORBAT_TYPE_IMPORT_PAGE, NULL);
  OrbatRoster *roster = bytes ? orbat_roster_file_open (self->file, bytes, &self->misread) : NULL;

  self->preview = orbat_import_preview_new (session, GTK_WIDGET (self->file));
  gtk_widget_set_parent (GTK_WIDGET (self->preview), GTK_WIDGET (self));
  if (self->misread && !gtk_widget_get_visible (GTK_WIDGET (self->file))) {
    g_propagate_error (error, g_steal_pointer (&self->misread));
    g_object_unref (g_object_ref_sink (self));
    return NULL;
  }

  if (!bytes)
    show_text (self, "", NULL);
  if (name)
    orbat_destination_set_spare_name (orbat_import_preview_get_destination (self->preview), name);
  show_file (self, roster, force);
  return self;
}
