/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/fixtures-dialog.h"

#include "core/output/sheets/sheet-fixtures.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/printing.h"
#include "ui/widgets/widgets.h"

struct _OrbatFixturesDialog {
  AdwWindow parent_instance;

  GtkOverlay *overlay;
  GtkFlowBox *weeks;
  GtkLabel *notice;

  OrbatSession *session;
};

G_DEFINE_FINAL_TYPE (OrbatFixturesDialog, orbat_fixtures_dialog, ADW_TYPE_WINDOW)

static OrbatSheet *
make_sheet (OrbatFixturesDialog *self)
{
  return orbat_sheet_new_fixtures (orbat_session_get_campaign (self->session), NULL);
}

static GtkWidget *
week_new (const OrbatBlock *heading, const OrbatBlock *table)
{
  GtkWidget *card =
    g_object_new (ADW_TYPE_BIN, "css-classes", (const char *[]){ "card", NULL }, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                              "margin-start", 12, "margin-end", 12, "margin-top", 12,
                              "margin-bottom", 12, NULL);
  g_autoptr (GString) games = g_string_new (NULL);
  GtkWidget *label;

  for (guint i = 0; i < table->phrases->len; i++)
    g_string_append_printf (games, "%s%s", i ? "\n" : "",
                            ((const OrbatPhrase *) table->phrases->pdata[i])->text);
  label = orbat_label_new (games->str, "body");
  gtk_label_set_max_width_chars (GTK_LABEL (label), 40);

  gtk_box_append (box, orbat_line_new (heading->title, "heading"));
  gtk_box_append (box, orbat_line_new (((const OrbatColumn *) table->columns->pdata[0])->title,
                                       "caption dim-label"));
  gtk_box_append (box, label);
  adw_bin_set_child (ADW_BIN (card), GTK_WIDGET (box));
  card = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, NULL);
  orbat_set_accessible_name (card, heading->title);
  return card;
}

static void
show_weeks (OrbatFixturesDialog *self)
{
  g_autoptr (OrbatSheet) sheet = make_sheet (self);
  const OrbatSection *section = sheet ? sheet->sections->pdata[0] : NULL;
  const OrbatBlock *first = section ? section->blocks->pdata[0] : NULL;

  if (!section) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }

  orbat_clear (GTK_WIDGET (self->weeks));
  for (guint i = 0; i + 1 < section->blocks->len; i += 2)
    gtk_flow_box_append (self->weeks,
                         week_new (section->blocks->pdata[i], section->blocks->pdata[i + 1]));
  orbat_label_show (self->notice, first->kind == ORBAT_BLOCK_PARAGRAPH
                                    ? ((const OrbatPhrase *) first->phrases->pdata[0])->text
                                    : section->subtitle);
}

static void
print_cb (OrbatFixturesDialog *self)
{
  orbat_print_sheet (self->session, GTK_WIDGET (self), make_sheet (self));
}

static void
save_cb (OrbatFixturesDialog *self)
{
  orbat_save_sheet_as_pdf (self->session, GTK_WIDGET (self), make_sheet (self));
}

static void
orbat_fixtures_dialog_dispose (GObject *object)
{
  OrbatFixturesDialog *self = ORBAT_FIXTURES_DIALOG (object);

  if (self->session)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_fixtures_dialog_parent_class)->dispose (object);
}

static void
orbat_fixtures_dialog_class_init (OrbatFixturesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_fixtures_dialog_dispose;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/weeks/fixtures-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatFixturesDialog, overlay);
  gtk_widget_class_bind_template_child (widget_class, OrbatFixturesDialog, weeks);
  gtk_widget_class_bind_template_child (widget_class, OrbatFixturesDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, print_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
orbat_fixtures_dialog_init (OrbatFixturesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_fixtures_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatFixturesDialog *self = g_object_new (ORBAT_TYPE_FIXTURES_DIALOG, NULL);

  self->session = g_object_ref (session);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 900, 640);
  orbat_echo_toasts (self->overlay, session);
  show_weeks (self);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_weeks), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
