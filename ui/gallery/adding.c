/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/gallery/adding.h"

#include <glib/gi18n-lib.h>

#include "core/images/image.h"
#include "core/rules/model/photo.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"

#define MAX_AT_ONCE 100
#define MAX_PROBLEMS_TOLD 4

static const char *mime_types[] = { "image/jpeg", "image/png", NULL };

typedef struct {
  OrbatSession *session;
  GtkWidget *parent;
  OrbatSubject subject;
  AdwToast *progress;

  /* The thread's, while it runs. */
  GPtrArray *paths;
  GBytes *pasted; /* Or NULL. */
  GPtrArray *images;
  GPtrArray *problems;
} Job;

static Job *
job_new (OrbatSession *session, GtkWidget *parent, OrbatSubject subject)
{
  Job *self = g_new (Job, 1);

  *self = (Job){ g_object_ref (session),
                 g_object_ref (parent),
                 subject,
                 .paths = g_ptr_array_new_with_free_func (g_free),
                 .images = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_image_unref),
                 .problems = g_ptr_array_new_with_free_func (g_free) };
  return self;
}

static void
job_free (Job *self)
{
  g_object_unref (self->parent);
  g_object_unref (self->session);
  g_clear_object (&self->progress);
  g_ptr_array_unref (self->paths);
  g_clear_pointer (&self->pasted, g_bytes_unref);
  g_ptr_array_unref (self->images);
  g_ptr_array_unref (self->problems);
  g_free (self);
}

static void
import_one (Job *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  OrbatImage *image =
    path ? orbat_image_import_file (path, &error) : orbat_image_import (self->pasted, &error);

  if (image)
    g_ptr_array_add (self->images, image);
  else
    g_ptr_array_add (self->problems, g_strdup (error->message));
}

static void
import_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *self = data;

  for (guint i = 0; i < self->paths->len; i++)
    import_one (self, self->paths->pdata[i]);
  if (self->pasted)
    import_one (self, NULL);
  g_task_return_boolean (task, TRUE);
}

static void
tell_problems (Job *self)
{
  guint count = self->problems->len;
  g_autofree char *heading =
    g_strdup_printf (ngettext ("%u Picture Not Added", "%u Pictures Not Added", count), count);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, MAX_PROBLEMS_TOLD); i++)
    g_string_append_printf (body, "%s%s", i ? "\n\n" : "", (char *) self->problems->pdata[i]);

  /* The organiser may have closed it meanwhile. */
  if (gtk_widget_get_realized (self->parent))
    orbat_tell (self->parent, heading, body->str);
  else
    orbat_session_toast (self->session, self->problems->pdata[0]);
}

static void
imported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  adw_toast_dismiss (self->progress);
  for (guint i = 0; i < self->images->len; i++) {
    const OrbatImage *image = self->images->pdata[i];
    OrbatPhoto photo = { .hash = image->hash,
                         .battle = self->subject.battle,
                         .force = self->subject.force,
                         .unit = self->subject.unit,
                         .width = image->width,
                         .height = image->height };

    g_ptr_array_add (actions, orbat_build_add_picture (&photo));
  }
  if (actions->len > 0) {
    OrbatChange *change = orbat_session_apply_all (self->session, actions, NULL);

    g_clear_pointer (&change, orbat_change_free);
  }
  if (self->problems->len > 0)
    tell_problems (self);
  job_free (self);
}

static void
start (Job *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, imported_cb, self);

  self->progress = orbat_session_show_progress (self->session, _ ("Adding pictures…"));
  g_task_set_task_data (task, self, NULL);
  orbat_run_in_background (task, import_in_thread);
}

void
orbat_add_picture_files (OrbatSession *session, GtkWidget *parent, OrbatSubject subject,
                         GListModel *files)
{
  Job *self;

  if (g_list_model_get_n_items (files) > MAX_AT_ONCE) {
    g_autofree char *body = g_strdup_printf (_ ("Bring in at most %d at a time."), MAX_AT_ONCE);

    orbat_tell (parent, _ ("Too Many Files"), body);
    return;
  }

  self = job_new (session, parent, subject);
  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    char *path = g_file_get_path (file);

    if (path)
      g_ptr_array_add (self->paths, path);
    else
      g_ptr_array_add (self->problems, g_strdup (_ ("Save the file on this computer first.")));
  }
  start (self);
}

static void
received_cb (GObject *sink, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autoptr (GError) error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, &error) >= 0)
    self->pasted = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));
  else
    g_ptr_array_add (self->problems, g_strdup (error->message));
  start (self);
}

static void
opened_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) stream =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream) {
    g_output_stream_splice_async (
      sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, received_cb, self);
  } else {
    g_ptr_array_add (self->problems, g_strdup (error->message));
    start (self);
  }
}

/* It asks for the bytes, since GTK would decode a texture whatever its size. */
void
orbat_add_pasted_picture (OrbatSession *session, GtkWidget *parent, OrbatSubject subject)
{
  gdk_clipboard_read_async (gtk_widget_get_clipboard (parent), mime_types, G_PRIORITY_DEFAULT, NULL,
                            opened_cb, job_new (session, parent, subject));
}

gboolean
orbat_files_include_picture (GListModel *files)
{
  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    g_autofree char *name = g_file_get_parse_name (file);

    if (g_regex_match_simple ("\\.(jpe?g|jfif|png|hei[cf]|avif|webp|gif|tiff?|bmp|jxl)$", name,
                              G_REGEX_CASELESS, 0))
      return TRUE;
  }
  return FALSE;
}

gboolean
orbat_clipboard_holds_picture (GdkClipboard *clipboard)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);

  return gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE) &&
         !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) &&
         !gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);
}

GListModel *
orbat_value_list_files (const GValue *value)
{
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  for (GSList *each = g_value_get_boxed (value); each; each = each->next)
    g_list_store_append (files, each->data);
  return G_LIST_MODEL (files);
}

static void
import_file_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  OrbatImage *image = orbat_image_import_file (path, &error);

  if (image)
    g_task_return_pointer (task, image, (GDestroyNotify) orbat_image_unref);
  else
    g_task_return_error (task, error);
}

void
orbat_import_picture (GtkWidget *widget, const char *path, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, done, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  orbat_run_in_background (task, import_file_in_thread);
}
