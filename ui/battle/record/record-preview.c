/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the battle being typed would do, and what is wrong with it. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/record/record-private.h"
#include "ui/compat/announce.h"
#include "ui/widgets/widgets.h"

static void
show_status (OrbatRecordDialog *self, GPtrArray *effects, GPtrArray *mistakes)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *doubt = NULL;
  g_autofree char *headline = NULL;

  if (mistakes->len > 0) {
    g_string_printf (text,
                     ngettext ("%u unit has a mistake to put right.",
                               "%u units have mistakes to put right.", mistakes->len),
                     mistakes->len);
    orbat_status_show (self->status, text->str, "error");
    return;
  }
  doubt = orbat_form_find_doubt (self->form, orbat_session_get_campaign (self->session));
  if (doubt != NULL) {
    orbat_status_show (self->status, doubt, "warning");
    return;
  }
  headline = effects ? orbat_effect_describe (effects->pdata[0]) : NULL;
  orbat_status_show (self->status, headline, "heading");
}

/* A unit keeps the first of its mistakes. */
static void
add_mistake (GPtrArray *mistakes, const GError *error)
{
  for (guint i = 0; i < mistakes->len; i++)
    if (orbat_error_get_place (mistakes->pdata[i]).unit == orbat_error_get_place (error).unit)
      return;
  g_ptr_array_add (mistakes, g_error_copy (error));
}

/* Previews all that is right. It fails only if the battle as a whole is refused. */
static OrbatChange *
preview_form (OrbatRecordDialog *self, GPtrArray *mistakes, GError **error)
{
  g_autoptr (JsonObject) action = orbat_form_to_result (self->form, error);
  OrbatChange *preview = NULL;

  while (action != NULL && !(preview = orbat_session_preview (self->session, action, error)) &&
         orbat_battle_action_set_aside (action, *error)) {
    add_mistake (mistakes, *error);
    g_clear_error (error);
  }
  return preview;
}

void
orbat_record_update_preview (OrbatRecordDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mistakes = orbat_form_list_slips (self->form);
  g_autoptr (OrbatChange) preview =
    orbat_form_has_forces (self->form) ? preview_form (self, mistakes, &error) : NULL;
  GPtrArray *effects = preview ? preview->effects : NULL;
  const char *refusal = error ? error->message : NULL;

  self->refused =
    refusal != NULL && (self->form->untallied || !orbat_form_has_bad_figure (self->form));
  orbat_result_page_show_preview (orbat_record_get_result_page (self), preview, refusal);
  if (orbat_record_get_tally_page (self) != NULL)
    orbat_tally_page_show_preview (orbat_record_get_tally_page (self), preview, mistakes);
  if (self->form->untallied)
    orbat_status_show (self->status, self->failure, "error");
  else if (refusal != NULL || self->failure != NULL)
    orbat_status_show (self->status, refusal ? refusal : self->failure, "error");
  else
    show_status (self, effects, mistakes);
  orbat_set_accessible_description (self->record, gtk_label_get_text (self->status));
}
