/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/roster-file.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-read.h"
#include "core/import/roster/workbook.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

/* What Windows saves text as, from one part of the world to another. */
static const struct {
  const char *name;
  const char *title;
} encodings[] = {
  { "Windows-1252", N_ ("Western European") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1257", N_ ("Baltic") },
  { "CP932", N_ ("Japanese") },
  { "GBK", N_ ("Simplified Chinese") },
};

struct _OrbatRosterFile {
  GtkBox parent_instance;

  GBytes *bytes;
  OrbatWorkbook *workbook; /* Or NULL. */
  guint chosen;            /* A sheet of the workbook, or else one of the encodings. */
  gboolean legacy;         /* The text is not Unicode, and does not name its encoding. */
};

G_DEFINE_FINAL_TYPE (OrbatRosterFile, orbat_roster_file, GTK_TYPE_BOX)

static guint changed_signal;

static OrbatEncoding
get_encoding (OrbatRosterFile *self)
{
  return (OrbatEncoding){ self->legacy ? encodings[self->chosen].name : NULL };
}

OrbatRoster *
orbat_roster_file_read (OrbatRosterFile *self, GError **error)
{
  OrbatEncoding encoding = get_encoding (self);

  return self->workbook ? orbat_workbook_read_sheet (self->workbook, self->chosen, error)
                        : orbat_roster_read (self->bytes, &encoding, error);
}

char *
orbat_roster_file_dup_text (OrbatRosterFile *self, const OrbatRoster *roster)
{
  OrbatEncoding encoding = get_encoding (self);
  g_autoptr (GBytes) plain = NULL;

  if (self->workbook || roster->lines->len == 0 || g_str_equal (roster->format, "Spreadsheet"))
    return NULL;

  plain = orbat_source_unpack (self->bytes, NULL);
  return plain ? orbat_text_decode (plain, &encoding, NULL) : NULL;
}

static void
chosen_cb (OrbatRosterFile *self, GParamSpec *property, GtkDropDown *picker)
{
  self->chosen = gtk_drop_down_get_selected (picker);
  g_signal_emit (self, changed_signal, 0);
}

static void
offer (OrbatRosterFile *self, const char *title, GtkStringList *items)
{
  GtkWidget *picker = orbat_picker_new ();

  orbat_picker_set (GTK_DROP_DOWN (picker), items, self->chosen);
  g_signal_connect_object (picker, "notify::selected", G_CALLBACK (chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), orbat_field_new (title, NULL, picker));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
offer_encodings (OrbatRosterFile *self)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    gtk_string_list_append (titles, _ (encodings[i].title));
  offer (self, _ ("Encoding"), titles);
  gtk_box_append (GTK_BOX (self),
                  orbat_label_new (_ ("The file is not UTF-8, and does not name its encoding. If "
                                      "letters look wrong, choose another."),
                                   "form-row"));
}

static OrbatRoster *
open_text (OrbatRosterFile *self, GError **error)
{
  g_autoptr (GError) problem = NULL;
  OrbatEncoding encoding = { 0 };
  OrbatRoster *roster = orbat_roster_read (self->bytes, &encoding, &problem);

  /* Windows-1252 has no letter for five bytes, such as a Polish Ź. The choice must still appear. */
  self->legacy = encoding.assumed;
  while (!roster && self->legacy && ++self->chosen < G_N_ELEMENTS (encodings))
    roster = orbat_roster_file_read (self, NULL);

  if (!roster)
    g_propagate_error (error, g_steal_pointer (&problem));
  else if (self->legacy)
    offer_encodings (self);
  return roster;
}

OrbatRoster *
orbat_roster_file_open (OrbatRosterFile *self, GBytes *bytes, GError **error)
{
  self->bytes = g_bytes_ref (bytes);
  if (!orbat_workbook_detect (bytes))
    return open_text (self, error);

  self->workbook = orbat_workbook_open (bytes, error);
  if (!self->workbook)
    return NULL;

  self->chosen = orbat_workbook_propose_sheet (self->workbook);
  if (self->workbook->names->len > 1)
    offer (self, _ ("Sheet"),
           gtk_string_list_new ((const char *const *) self->workbook->names->pdata));
  return orbat_roster_file_read (self, error);
}

static void
orbat_roster_file_finalize (GObject *object)
{
  OrbatRosterFile *self = ORBAT_ROSTER_FILE (object);

  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->workbook, orbat_workbook_free);

  G_OBJECT_CLASS (orbat_roster_file_parent_class)->finalize (object);
}

static void
orbat_roster_file_class_init (OrbatRosterFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_roster_file_finalize;

  changed_signal = g_signal_new ("changed", ORBAT_TYPE_ROSTER_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_roster_file_init (OrbatRosterFile *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
