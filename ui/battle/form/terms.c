/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/terms.h"

#include <glib/gi18n-lib.h>

#include "ui/scenarios/scenario-chooser.h"
#include "ui/widgets/widgets.h"

struct _OrbatTerms {
  GtkGrid parent_instance;

  /* Template children */
  GtkWidget *points;
  GtkWidget *scenario;
  GtkWidget *date;
  GtkLabel *mistake;

  /* Borrowed */
  OrbatForm *form;
  GtkWidget *unreadable;
};

G_DEFINE_FINAL_TYPE (OrbatTerms, orbat_terms, GTK_TYPE_GRID)

static guint changed_signal;

static char *
dup_text (GtkWidget *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
}

static char *
dup_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, "%F");
}

static gboolean
is_date (const char *text)
{
  static const OrbatKey key = { "date", ORBAT_KEY_DATE };
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);

  return orbat_json_check_value (node, &key, NULL);
}

static void
changed_cb (OrbatTerms *self)
{
  g_autofree char *points = dup_text (self->points);
  g_autofree char *scenario = dup_text (self->scenario);
  g_autofree char *date = dup_text (self->date);
  g_autofree char *today = dup_today ();
  const char *mistake = NULL;
  gint64 agreed = 0;

  self->unreadable = NULL;
  if (*date == '\0' || is_date (date)) {
    if (*self->form->date != '\0' || !g_str_equal (date, today))
      orbat_set_text (&self->form->date, date);
  } else {
    self->unreadable = self->date;
    mistake = _ ("Type the date as year, month and day, like 2027-01-14.");
  }
  if (*points != '\0' &&
      !g_ascii_string_to_signed (points, 10, 0, ORBAT_MAX_POINTS, &agreed, NULL)) {
    self->unreadable = self->points;
    mistake = _ ("Type the points as a whole number, or leave them empty.");
  }
  self->form->points = (int) agreed;
  orbat_set_text (&self->form->scenario, scenario);

  orbat_set_style (self->points, "error", self->unreadable == self->points);
  orbat_set_style (self->date, "error", self->unreadable == self->date);
  orbat_label_show (self->mistake, mistake);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
orbat_terms_check (OrbatTerms *self)
{
  if (self->unreadable != NULL)
    gtk_widget_grab_focus (self->unreadable);
  return self->unreadable == NULL;
}

static void
orbat_terms_class_init (OrbatTermsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/form/terms.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatTerms, points);
  gtk_widget_class_bind_template_child (widget_class, OrbatTerms, scenario);
  gtk_widget_class_bind_template_child (widget_class, OrbatTerms, date);
  gtk_widget_class_bind_template_child (widget_class, OrbatTerms, mistake);
}

static void
orbat_terms_init (OrbatTerms *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->scenario), ORBAT_MAX_NAME);
}

static void
start_entry (OrbatTerms *self, GtkWidget *entry, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_connect_object (entry, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}

GtkWidget *
orbat_terms_new (OrbatSession *session, OrbatForm *form, gboolean with_date)
{
  OrbatTerms *self = g_object_new (ORBAT_TYPE_TERMS, NULL);
  g_autofree char *today = dup_today ();
  g_autofree char *points = g_strdup_printf ("%d", form->points);

  self->form = form;
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->scenario)),
                  orbat_scenario_chooser_new (session, GTK_EDITABLE (self->scenario)));
  gtk_widget_set_visible (self->date, with_date);
  start_entry (self, self->points, form->points > 0 ? points : "");
  start_entry (self, self->scenario, form->scenario);
  start_entry (self, self->date, *form->date != '\0' ? form->date : today);
  return GTK_WIDGET (self);
}
