/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/session/session.h"

#include <glib/gi18n-lib.h>

#include "core/store/past.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"

struct _OrbatSession {
  GObject parent_instance;

  OrbatDocument *document;
  AdwToast *toast; /* The latest. It goes at the next change, so its button suits only its step. */

  /* Only in a correcting session. */
  OrbatSession *parent;
  OrbatPast *past;
};

G_DEFINE_FINAL_TYPE (OrbatSession, orbat_session, G_TYPE_OBJECT)

enum {
  CHANGED,
  TOAST,
  PROPOSED,
  CORRECTED,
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

static gboolean
comes_with_units (OrbatEffectCode code)
{
  return code == ORBAT_EFFECT_FORCE_JOINED || code == ORBAT_EFFECT_SUPPLY_RAISED ||
         code == ORBAT_EFFECT_ADJUSTED || code == ORBAT_EFFECT_NOTED ||
         code == ORBAT_EFFECT_SCARRED;
}

/* "3 units joined Red", for an import or the like; otherwise NULL. */
static char *
describe_enlistment (OrbatSession *self, int step)
{
  GPtrArray *entries = orbat_document_get_entries (self->document);
  g_autofree char *force = NULL;
  int units = 0;

  for (guint i = step - 1; i < entries->len && ((OrbatEntry *) entries->pdata[i])->step == step;
       i++) {
    g_autoptr (GPtrArray) effects = orbat_document_load_effects (self->document, (int) i + 1, NULL);
    const OrbatEffect *first = effects && effects->len > 0 ? effects->pdata[0] : NULL;

    if (first && first->code == ORBAT_EFFECT_UNIT_JOINED &&
        (!force || g_str_equal (force, first->other))) {
      orbat_set_text (&force, first->other);
      units++;
    } else if (!first || !comes_with_units (first->code))
      return NULL;
  }
  return units > 1 ? g_strdup_printf (ngettext ("%d unit joined %s", "%d units joined %s", units),
                                      units, force)
                   : NULL;
}

/* "4 results recorded" or "3 awards given", for a step of nothing else; otherwise NULL. */
static char *
describe_batch (OrbatSession *self, int step)
{
  GPtrArray *entries = orbat_document_get_entries (self->document);
  int results = 0;
  int awards = 0;

  for (guint i = step - 1; i < entries->len && ((OrbatEntry *) entries->pdata[i])->step == step;
       i++) {
    g_autoptr (GPtrArray) effects = orbat_document_load_effects (self->document, (int) i + 1, NULL);
    const OrbatEffect *first = effects && effects->len > 0 ? effects->pdata[0] : NULL;

    if (first && (first->code == ORBAT_EFFECT_FOUGHT || first->code == ORBAT_EFFECT_NO_SHOW))
      results++;
    else if (first && first->code == ORBAT_EFFECT_AWARDED)
      awards++;
    else
      return NULL;
  }
  if (awards > 1 && results == 0)
    return g_strdup_printf (ngettext ("%d award given", "%d awards given", awards), awards);
  return results > 1 ? g_strdup_printf (
                         ngettext ("%d result recorded", "%d results recorded", results), results)
                     : NULL;
}

/* Any other step is known by its first entry, not counting supply that was raised to pay for that.
 */
static char *
describe_step (OrbatSession *self, int step)
{
  GPtrArray *entries = orbat_document_get_entries (self->document);
  char *headline = describe_enlistment (self, step);

  if (!headline)
    headline = describe_batch (self, step);
  if (headline)
    return headline;

  headline = g_strdup ("");
  for (guint i = step - 1; i < entries->len && ((OrbatEntry *) entries->pdata[i])->step == step;
       i++) {
    g_autoptr (GPtrArray) effects = orbat_document_load_effects (self->document, (int) i + 1, NULL);
    const OrbatEffect *first = effects && effects->len > 0 ? effects->pdata[0] : NULL;

    if (!first)
      break;
    g_free (headline);
    headline = orbat_effect_describe (first);
    if (first->code != ORBAT_EFFECT_SUPPLY_RAISED)
      break;
  }
  return headline;
}

static void
orbat_session_dispose (GObject *object)
{
  OrbatSession *self = ORBAT_SESSION (object);

  g_clear_object (&self->toast);
  g_clear_object (&self->document);
  g_clear_object (&self->parent);
  g_clear_pointer (&self->past, orbat_past_free);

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
  signals[PROPOSED] = g_signal_new ("proposed", ORBAT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, GTK_TYPE_WINDOW, G_TYPE_PTR_ARRAY);
  signals[CORRECTED] = g_signal_new ("corrected", ORBAT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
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

OrbatSession *
orbat_session_new_before (OrbatSession *parent, int entry, OrbatEntryKind kind, GError **error)
{
  OrbatPast *past = orbat_past_new (parent->document, entry, kind, error);
  OrbatSession *self;

  if (!past)
    return NULL;

  self = g_object_new (ORBAT_TYPE_SESSION, NULL);
  self->document = g_object_ref (parent->document);
  self->parent = g_object_ref (parent);
  self->past = past;
  return self;
}

gboolean
orbat_session_is_correcting (OrbatSession *self)
{
  return self->past != NULL;
}

GPtrArray *
orbat_session_get_pending (OrbatSession *self)
{
  return self->past->changes;
}

OrbatDocument *
orbat_session_get_document (OrbatSession *self)
{
  return self->document;
}

const OrbatCampaign *
orbat_session_get_campaign (OrbatSession *self)
{
  return self->past ? orbat_past_get_campaign (self->past)
                    : orbat_document_get_campaign (self->document);
}

OrbatChange *
orbat_session_preview (OrbatSession *self, JsonObject *action, GError **error)
{
  return orbat_session_preview_all (self, &(GPtrArray){ (gpointer *) &action, 1 }, error);
}

OrbatChange *
orbat_session_preview_all (OrbatSession *self, GPtrArray *actions, GError **error)
{
  return self->past ? orbat_past_preview (self->past, actions, error)
                    : orbat_document_preview (self->document, actions, NULL, error);
}

OrbatChange *
orbat_session_apply (OrbatSession *self, JsonObject *action, GError **error)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  g_ptr_array_add (actions, json_object_ref (action));
  return orbat_session_apply_all (self, actions, error);
}

static void
toast_step (OrbatSession *self, const OrbatChange *change)
{
  g_autofree char *headline = describe_step (
    self, change->accounts->len > 0 ? ((OrbatAccount *) change->accounts->pdata[0])->entry : 0);

  show_toast (self, headline, _ ("_Undo"), G_CALLBACK (toast_undo_cb));
}

OrbatChange *
orbat_session_apply_all (OrbatSession *self, GPtrArray *actions, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  OrbatChange *change = self->past ? orbat_past_push (self->past, actions, &refusal)
                                   : orbat_document_apply (self->document, actions, NULL, &refusal);

  if (change && self->past)
    g_signal_emit (self, signals[CHANGED], 0);
  else if (change)
    toast_step (self, change);
  else if (error)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else
    orbat_session_toast (self, refusal->message);
  return change;
}

void
orbat_session_propose (OrbatSession *self, GtkWindow *parent, GPtrArray *actions)
{
  g_autoptr (GPtrArray) corrections = orbat_past_list_corrections (self->past, actions);

  g_return_if_fail (corrections->len > 0);
  g_signal_emit (self, signals[PROPOSED], 0, parent, corrections);
}

static void
toggle (OrbatSession *self, gboolean undo)
{
  OrbatDocument *document = self->document;
  int step =
    undo ? orbat_document_get_undo_step (document) : orbat_document_get_redo_step (document);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change =
    undo ? orbat_document_undo (document, &error) : orbat_document_redo (document, &error);
  g_autofree char *headline = change ? describe_step (self, step) : NULL;
  g_autofree char *text = NULL;

  if (!change) {
    orbat_session_toast (self, error->message);
  } else if (undo) {
    /* Translators: %s is a sentence that says what was done. */
    text = g_strdup_printf (_ ("Undone: %s"), headline);
    show_toast (self, text, _ ("_Redo"), G_CALLBACK (toast_redo_cb));
  } else {
    /* Translators: %s is a sentence that says what was done. */
    text = g_strdup_printf (_ ("Redone: %s"), headline);
    show_toast (self, text, _ ("_Undo"), G_CALLBACK (toast_undo_cb));
  }
}

void
orbat_session_undo (OrbatSession *self)
{
  if (!self->past)
    toggle (self, TRUE);
  else if (orbat_past_pop (self->past))
    g_signal_emit (self, signals[CHANGED], 0);
}

void
orbat_session_redo (OrbatSession *self)
{
  toggle (self, FALSE);
}

void
orbat_session_toast (OrbatSession *self, const char *text)
{
  show_toast (self, text, NULL, NULL);
}

AdwToast *
orbat_session_show_progress (OrbatSession *self, const char *text)
{
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", orbat_progress_new (text),
                                  "timeout", 0, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);

  g_signal_emit (self, signals[TOAST], 0, toast);
  return toast;
}
