/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/welcome/earlier-form.h"

#include <glib/gi18n-lib.h>

#include "core/rules/season/next-season.h"
#include "core/store/document.h"
#include "ui/widgets/choice-rows.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/paths.h"
#include "ui/widgets/widgets.h"

struct _OrbatEarlierForm {
  GtkBox parent_instance;

  AdwActionRow *file_row;
  GtkLabel *error_label;
  GtkListBox *keep;

  OrbatDocument *document; /* It stays open, to give its pictures. */
};

G_DEFINE_FINAL_TYPE (OrbatEarlierForm, orbat_earlier_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (OrbatEarlierForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
orbat_earlier_form_use_file (GtkWidget *form, const char *path, gpointer data)
{
  OrbatEarlierForm *self = ORBAT_EARLIER_FORM (form);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatDocument) document = orbat_document_open_read_only (path, &error);
  g_autofree char *place = orbat_path_describe (path);

  orbat_label_show (self->error_label, error ? error->message : NULL);
  if (!document)
    return;

  g_set_object (&self->document, document);
  g_object_set (self->file_row, "title", orbat_document_get_campaign (document)->name, "subtitle",
                place, NULL);
  changed_cb (self);
}

static void
choose_cb (OrbatEarlierForm *self)
{
  orbat_choose_file (GTK_WIDGET (self), _ ("Choose the Earlier Campaign"), _ ("Orbat Campaigns"),
                     "orbat", orbat_earlier_form_use_file, NULL);
}

const OrbatCampaign *
orbat_earlier_form_get_campaign (OrbatEarlierForm *self)
{
  return self->document ? orbat_document_get_campaign (self->document) : NULL;
}

GPtrArray *
orbat_earlier_form_list_actions (OrbatEarlierForm *self)
{
  return self->document
           ? orbat_next_season_to_actions (orbat_document_get_campaign (self->document),
                                           orbat_choice_rows_get (self->keep), NULL)
           : NULL;
}

static void
orbat_earlier_form_finalize (GObject *object)
{
  g_clear_object (&ORBAT_EARLIER_FORM (object)->document);

  G_OBJECT_CLASS (orbat_earlier_form_parent_class)->finalize (object);
}

static void
orbat_earlier_form_class_init (OrbatEarlierFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_earlier_form_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/window/welcome/earlier-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatEarlierForm, file_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatEarlierForm, error_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatEarlierForm, keep);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
}

static void
orbat_earlier_form_init (OrbatEarlierForm *self)
{
  const char *const choices[][2] = {
    [ORBAT_KEEP_RULES] = { _ ("Keep the Rules"),
                           _ ("The house rules, and the schedule without its dates") },
    [ORBAT_KEEP_PLAYERS] = { _ ("Keep the Players Too"),
                             _ ("Each force that has not retired, with no units") },
    [ORBAT_KEEP_VETERANS] = { _ ("Keep Their Veterans Too"),
                              _ ("Living units with their XP and skills, and each force’s supply "
                                 "and RP") },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    orbat_choice_rows_add (self->keep, choices[i][0], choices[i][1], G_CALLBACK (changed_cb), self);
  orbat_choice_rows_set (self->keep, ORBAT_KEEP_PLAYERS);
}
