/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/common/session.h"

#include <glib/gi18n-lib.h>

#include "core/report/words.h"

struct _OrbatSession {
  GObject parent_instance;

  OrbatDocument *document;
  AdwToast *toast; /* The latest. It goes at the next change, so its button suits only its step. */
};

G_DEFINE_FINAL_TYPE (OrbatSession, orbat_session, G_TYPE_OBJECT)

enum {
  CHANGED,
  TOAST,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
withdraw_toast (OrbatSession *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (!toast)
    return;
  g_signal_handlers_disconnect_by_data (toast, self);
  adw_toast_dismiss (toast);
}

/* The button dismisses its own toast, which must therefore not be withdrawn as well. */
static void
toast_clicked_cb (OrbatSession *self)
{
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
}

static void
toast_undo_cb (OrbatSession *self)
{
  toast_clicked_cb (self);
  orbat_session_undo (self);
}

static void
toast_redo_cb (OrbatSession *self)
{
  toast_clicked_cb (self);
  orbat_session_redo (self);
}

static void
show_toast (OrbatSession *self, const char *text, const char *button, GCallback clicked)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  withdraw_toast (self);
  self->toast = adw_toast_new (markup);
  if (button) {
    adw_toast_set_button_label (self->toast, button);
    g_signal_connect_object (self->toast, "button-clicked", clicked, self, G_CONNECT_SWAPPED);
  }
  g_signal_emit (self, signals[TOAST], 0, self->toast);
}

static void
document_changed_cb (OrbatSession *self)
{
  withdraw_toast (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static char *
describe_headline (GPtrArray *effects)
{
  return effects && effects->len > 0 ? orbat_effect_describe (effects->pdata[0]) : g_strdup ("");
}

static char *
describe_step (OrbatSession *self, int step)
{
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (self->document, step, NULL);

  return describe_headline (effects);
}

static void
orbat_session_dispose (GObject *object)
{
  OrbatSession *self = ORBAT_SESSION (object);

  g_clear_object (&self->toast);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (orbat_session_parent_class)->dispose (object);
}

static void
orbat_session_class_init (OrbatSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orbat_session_dispose;

  signals[CHANGED] = g_signal_new ("changed", ORBAT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TOAST] = g_signal_new ("toast", ORBAT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, ADW_TYPE_TOAST);
}

static void
orbat_session_init (OrbatSession *self)
{
}

OrbatSession *
orbat_session_new (OrbatDocument *document)
{
  OrbatSession *self = g_object_new (ORBAT_TYPE_SESSION, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

OrbatDocument *
orbat_session_get_document (OrbatSession *self)
{
  return self->document;
}

const OrbatCampaign *
orbat_session_get_campaign (OrbatSession *self)
{
  return orbat_document_get_campaign (self->document);
}

OrbatChange *
orbat_session_apply (OrbatSession *self, JsonObject *action, GError **error)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  g_ptr_array_add (actions, json_object_ref (action));
  return orbat_session_apply_all (self, actions, error);
}

OrbatChange *
orbat_session_apply_all (OrbatSession *self, GPtrArray *actions, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  OrbatChange *change = orbat_document_apply (self->document, actions, NULL, &refusal);

  if (change) {
    g_autofree char *headline = describe_headline (change->effects);

    show_toast (self, headline, _("_Undo"), G_CALLBACK (toast_undo_cb));
  } else if (error)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else
    orbat_session_toast (self, refusal->message);
  return change;
}

void
orbat_session_undo (OrbatSession *self)
{
  g_autoptr (GError) error = NULL;
  int step = orbat_document_get_undo_step (self->document);
  g_autoptr (OrbatChange) change = orbat_document_undo (self->document, &error);

  if (change) {
    g_autofree char *headline = describe_step (self, step);
    /* Translators: %s is a sentence that says what was done. */
    g_autofree char *text = g_strdup_printf (_("Undone: %s"), headline);

    show_toast (self, text, _("_Redo"), G_CALLBACK (toast_redo_cb));
  } else
    orbat_session_toast (self, error->message);
}

void
orbat_session_redo (OrbatSession *self)
{
  g_autoptr (GError) error = NULL;
  int step = orbat_document_get_redo_step (self->document);
  g_autoptr (OrbatChange) change = orbat_document_redo (self->document, &error);

  if (change) {
    g_autofree char *headline = describe_step (self, step);
    /* Translators: %s is a sentence that says what was done. */
    g_autofree char *text = g_strdup_printf (_("Redone: %s"), headline);

    show_toast (self, text, _("_Undo"), G_CALLBACK (toast_undo_cb));
  } else
    orbat_session_toast (self, error->message);
}

void
orbat_session_toast (OrbatSession *self, const char *text)
{
  show_toast (self, text, NULL, NULL);
}
