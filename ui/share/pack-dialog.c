/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/share/pack-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/output/paper/pages.h"
#include "core/output/sheets/pack.h"
#include "core/output/sheets/sheet-content.h"
#include "core/rules/model/round.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/printing.h"
#include "ui/widgets/background.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define PAGE_PIXELS 616 /* Across, as the dialog shows them. */
#define MAX_PAGES_SHOWN 48
#define N_PARTS 4

struct _OrbatPackDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *window_title;
  AdwBin *options;
  GtkStack *stack;
  GtkBox *pages;
  GtkLabel *status;
  GtkSpinner *spinner;
  GtkCheckButton *two_sided;

  /* Borrowed */
  GtkCheckButton *parts[N_PARTS]; /* In the order of their bits. */
  GtkSpinButton *blanks;

  /* Owned */
  OrbatSession *session;
  GCancellable *drawing;
};

G_DEFINE_FINAL_TYPE (OrbatPackDialog, orbat_pack_dialog, ADW_TYPE_WINDOW)

typedef struct {
  OrbatSheet *pack;
  double width;
  double height;
  int n_pages;
} Preview;

static void
preview_free (gpointer data)
{
  orbat_sheet_free (((Preview *) data)->pack);
  g_free (data);
}

static OrbatPackParts
read_parts (OrbatPackDialog *self)
{
  OrbatPackParts parts = 0;

  for (int i = 0; i < N_PARTS; i++)
    if (gtk_check_button_get_active (self->parts[i]))
      parts |= 1 << i;
  return parts;
}

static OrbatSheet *
make_pack (OrbatPackDialog *self, int blanks)
{
  OrbatSheet *pack =
    orbat_sheet_new_pack (orbat_session_get_campaign (self->session), read_parts (self), blanks);

  pack->two_sided = gtk_check_button_get_active (self->two_sided);
  return pack;
}

static GdkTexture *
draw_page (const OrbatPages *pages, int index, const Preview *preview)
{
  double scale = PAGE_PIXELS / preview->width;
  int height = (int) (preview->height * scale);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PAGE_PIXELS, height);
  gsize stride = cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  orbat_pages_draw (pages, index, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (PAGE_PIXELS, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

/* Pango's objects belong to the thread that made them, so only pixels come back. */
static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Preview *preview = data;
  g_autoptr (OrbatPages) pages = orbat_pages_new (preview->pack, preview->width, preview->height);
  GPtrArray *textures = g_ptr_array_new_with_free_func (g_object_unref);

  preview->n_pages = orbat_pages_count (pages);
  for (int i = 0;
       i < MIN (preview->n_pages, MAX_PAGES_SHOWN) && !g_cancellable_is_cancelled (cancellable);
       i++)
    g_ptr_array_add (textures, draw_page (pages, i, preview));
  g_task_return_pointer (task, textures, (GDestroyNotify) g_ptr_array_unref);
}

static void
add_page (OrbatPackDialog *self, GdkTexture *texture, guint number)
{
  g_autofree char *name = g_strdup_printf (_ ("Page %u"), number);
  GtkWidget *picture = gtk_picture_new_for_paintable (GDK_PAINTABLE (texture));

  orbat_set_accessible_name (picture, name);
  gtk_box_append (self->pages, picture);
}

static void
enable_output (OrbatPackDialog *self, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.print", enabled);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.save", enabled);
}

/* The dialog cancels the task as it goes, so it is touched only if there is a result. */
static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  OrbatPackDialog *self = data;
  g_autoptr (GPtrArray) textures = g_task_propagate_pointer (G_TASK (result), NULL);
  const Preview *preview = g_task_get_task_data (G_TASK (result));
  g_autofree char *count = NULL;

  if (textures == NULL)
    return;

  orbat_clear (GTK_WIDGET (self->pages));
  for (guint i = 0; i < textures->len; i++)
    add_page (self, textures->pdata[i], i + 1);
  if (preview->n_pages > MAX_PAGES_SHOWN)
    count = g_strdup_printf (ngettext ("%d page; the first %d are shown",
                                       "%d pages; the first %d are shown", preview->n_pages),
                             preview->n_pages, MAX_PAGES_SHOWN);
  else
    count = g_strdup_printf (ngettext ("%d page", "%d pages", preview->n_pages), preview->n_pages);
  gtk_label_set_text (self->status, count);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), FALSE);
  gtk_stack_set_visible_child_name (self->stack, textures->len > 0 ? "pages" : "empty");
  enable_output (self, textures->len > 0);
}

static void
stop_drawing (OrbatPackDialog *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
}

static void
redraw (OrbatPackDialog *self)
{
  GtkPaperSize *paper = orbat_preferences_dup_paper_size ();
  OrbatPackParts parts = read_parts (self);
  int blanks = gtk_spin_button_get_value_as_int (self->blanks);
  Preview *preview = g_new (Preview, 1);
  g_autofree char *week = orbat_round_describe (orbat_session_get_campaign (self->session),
                                                orbat_session_get_campaign (self->session)->week);
  g_autoptr (GTask) task = NULL;

  *preview = (Preview){
    .pack = make_pack (self, blanks),
    .width = gtk_paper_size_get_width (paper, GTK_UNIT_POINTS),
    .height = gtk_paper_size_get_height (paper, GTK_UNIT_POINTS),
  };
  gtk_paper_size_free (paper);

  stop_drawing (self);
  self->drawing = g_cancellable_new ();
  gtk_window_set_title (
    GTK_WINDOW (self),
    orbat_round_text (orbat_session_get_campaign (self->session), _ ("The Week’s Pack")));
  adw_window_title_set_title (self->window_title, gtk_window_get_title (GTK_WINDOW (self)));
  adw_window_title_set_subtitle (self->window_title, week);
  gtk_label_set_text (self->status, _ ("Laying out the pages…"));
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), TRUE);
  enable_output (self, parts & ~ORBAT_PACK_BATTLES || blanks > 0);
  task = g_task_new (NULL, self->drawing, drawn_cb, self);
  g_task_set_task_data (task, preview, preview_free);
  orbat_run_in_background (task, draw_in_thread);
}

static void
output_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  OrbatPackDialog *self = ORBAT_PACK_DIALOG (widget);
  g_autoptr (OrbatSession) session = g_object_ref (self->session);
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  OrbatSheet *pack = make_pack (self, orbat_spin_read (self->blanks));

  gtk_window_destroy (GTK_WINDOW (self));
  if (g_str_equal (action, "pack.print"))
    orbat_print_sheet (session, parent, pack);
  else
    orbat_save_sheet_as_pdf (session, parent, pack);
}

static void
add_options (OrbatPackDialog *self)
{
  const char *labels[N_PARTS] = { _ ("Pa_irings"), _ ("_Battle sheets"), _ ("S_tandings"),
                                  _ ("_Rosters") };
  OrbatWrapBox *box = ORBAT_WRAP_BOX (orbat_wrap_box_new (12, 6));
  GtkWidget *blanks = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  for (int i = 0; i < N_PARTS; i++) {
    self->parts[i] = GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (labels[i]));
    gtk_check_button_set_active (self->parts[i], (ORBAT_PACK_USUAL & 1 << i) != 0);
    g_signal_connect_object (self->parts[i], "toggled", G_CALLBACK (redraw), self,
                             G_CONNECT_SWAPPED);
    orbat_wrap_box_append (box, GTK_WIDGET (self->parts[i]));
  }

  self->blanks = GTK_SPIN_BUTTON (
    orbat_spin_new (_ ("Number of blank sheets"), 0, ORBAT_MAX_BLANK_SHEETS, 1, 0));
  g_signal_connect_object (self->blanks, "value-changed", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_margin_start (blanks, 4);
  gtk_box_append (GTK_BOX (blanks), gtk_label_new (_ ("Blank sheets")));
  gtk_box_append (GTK_BOX (blanks), GTK_WIDGET (self->blanks));
  orbat_wrap_box_append (box, blanks);
  adw_bin_set_child (self->options, GTK_WIDGET (box));
  g_signal_connect_object (self->two_sided, "toggled", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
}

static void
orbat_pack_dialog_dispose (GObject *object)
{
  OrbatPackDialog *self = ORBAT_PACK_DIALOG (object);

  G_OBJECT_CLASS (orbat_pack_dialog_parent_class)->dispose (object);
  stop_drawing (self);
  g_clear_object (&self->session);
}

static void
orbat_pack_dialog_class_init (OrbatPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_pack_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "pack.print", NULL, output_cb);
  gtk_widget_class_install_action (widget_class, "pack.save", NULL, output_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/share/pack-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, options);
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, OrbatPackDialog, two_sided);
}

static void
orbat_pack_dialog_init (OrbatPackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_options (self);
}

GtkWindow *
orbat_pack_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatPackDialog *self = g_object_new (ORBAT_TYPE_PACK_DIALOG, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 720, 860);
  redraw (self);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return GTK_WINDOW (self);
}
