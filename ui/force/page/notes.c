/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/notes.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/widgets.h"

#define PAUSE_SECONDS 10

struct _OrbatNotes {
  GtkBox parent_instance;

  /* Template children */
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *hint;
  GtkLabel *error;

  OrbatSession *session;
  int force;
  int unit;
  gboolean unsaved;
  guint pause;
};

G_DEFINE_FINAL_TYPE (OrbatNotes, orbat_notes, GTK_TYPE_BOX)

/* NULL once the force or unit has been undone. */
static const char *
get_saved_text (OrbatNotes *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);
  const OrbatUnit *unit = orbat_campaign_get_unit (campaign, self->unit);

  if (self->unit)
    return unit ? unit->notes : NULL;
  return force ? force->notes : NULL;
}

static char *
dup_text (OrbatNotes *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static gboolean
shows (OrbatNotes *self, const char *saved)
{
  g_autofree char *typed = dup_text (self);
  g_autofree char *trimmed = g_strdup (saved);

  return g_str_equal (g_strstrip (typed), g_strstrip (trimmed));
}

void
orbat_notes_save (OrbatNotes *self)
{
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const char *saved;

  g_clear_handle_id (&self->pause, g_source_remove);
  if (!self->unsaved)
    return;

  self->unsaved = FALSE;
  orbat_label_show (self->error, NULL);
  saved = get_saved_text (self);
  if (!saved || shows (self, saved))
    return;

  /* A toast for every pause would only be in the writer's way. */
  text = dup_text (self);
  action = orbat_build_note (self->force, self->unit, text);
  change = orbat_document_apply_one (orbat_session_get_document (self->session), action, &error);
  if (!change) {
    g_autofree char *message =
      g_strdup_printf (_ ("These notes are not saved. %s"), error->message);

    self->unsaved = TRUE;
    orbat_label_show (self->error, message);
  }
}

void
orbat_notes_save_focused (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *notes = focus ? gtk_widget_get_ancestor (focus, ORBAT_TYPE_NOTES) : NULL;

  if (notes)
    orbat_notes_save (ORBAT_NOTES (notes));
}

static gboolean
pause_over_cb (gpointer data)
{
  OrbatNotes *self = data;

  self->pause = 0;
  orbat_notes_save (self);
  return G_SOURCE_REMOVE;
}

static void
typed_cb (OrbatNotes *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->hint),
                          gtk_text_buffer_get_char_count (self->buffer) == 0);
  self->unsaved = TRUE;
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_seconds (PAUSE_SECONDS, pause_over_cb, self);
}

static void
inserting_cb (OrbatNotes *self, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *message = NULL;

  if (gtk_text_buffer_get_char_count (self->buffer) + g_utf8_strlen (text, length) <=
      ORBAT_MAX_NOTE)
    return;

  message = g_strdup_printf (_ ("Notes can hold up to %d characters."), ORBAT_MAX_NOTE);
  orbat_label_show (self->error, message);
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
}

/* The last resort for notes that are leaving the screen, and that the file will not take. */
static void
save_or_rescue (OrbatNotes *self)
{
  g_autofree char *text = NULL;

  orbat_notes_save (self);
  if (!self->unsaved)
    return;

  text = dup_text (self);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  orbat_session_toast (self->session, _ ("The notes could not be saved, and are on the clipboard"));
}

void
orbat_notes_show (OrbatNotes *self, OrbatSession *session, int force, int unit)
{
  const char *saved;

  if (self->unsaved && self->force == force && self->unit == unit)
    return;

  save_or_rescue (self);
  g_set_object (&self->session, session);
  self->force = force;
  self->unit = unit;
  saved = get_saved_text (self);
  if (saved && !shows (self, saved))
    gtk_text_buffer_set_text (self->buffer, saved, -1);
  self->unsaved = FALSE;
  g_clear_handle_id (&self->pause, g_source_remove);

  orbat_label_show (self->error, NULL);
  gtk_text_view_set_editable (self->view,
                              !orbat_document_is_read_only (orbat_session_get_document (session)));
  gtk_widget_set_sensitive (GTK_WIDGET (self), !orbat_session_is_correcting (session));
  gtk_label_set_text (self->hint, unit ? _ ("Nicknames, feats, how it is painted…")
                                       : _ ("Background, grudges, plans…"));
  orbat_set_accessible_name (GTK_WIDGET (self->view), unit ? _ ("Unit Notes") : _ ("Force Notes"));
}

static void
orbat_notes_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (orbat_notes_parent_class)->unmap (widget);

  save_or_rescue (ORBAT_NOTES (widget));
}

static void
orbat_notes_dispose (GObject *object)
{
  OrbatNotes *self = ORBAT_NOTES (object);

  self->unsaved = FALSE;
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_notes_parent_class)->dispose (object);
}

static void
orbat_notes_class_init (OrbatNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_notes_dispose;
  widget_class->unmap = orbat_notes_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/notes.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatNotes, view);
  gtk_widget_class_bind_template_child (widget_class, OrbatNotes, buffer);
  gtk_widget_class_bind_template_child (widget_class, OrbatNotes, hint);
  gtk_widget_class_bind_template_child (widget_class, OrbatNotes, error);
  gtk_widget_class_bind_template_callback (widget_class, inserting_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, orbat_notes_save);
}

static void
orbat_notes_init (OrbatNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
