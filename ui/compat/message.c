/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From libadwaita 1.5, AdwAlertDialog succeeds AdwMessageDialog. */

#include "ui/compat/message.h"

#include <adwaita.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

GtkWindow *
orbat_message_new (GtkWindow *parent, const char *heading, const char *body, const char *dismissal)
{
  GtkWindow *self = GTK_WINDOW (adw_message_dialog_new (parent, heading, body));

  orbat_message_add_answer (self, "close", dismissal);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (self), "close");
  return self;
}

void
orbat_message_add_answer (GtkWindow *self, const char *id, const char *label)
{
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (self), id, label);
}

void
orbat_message_enable_answer (GtkWindow *self, const char *id, gboolean enabled)
{
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), id, enabled);
}

void
orbat_message_warn_of_answer (GtkWindow *self, const char *id)
{
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (self), id,
                                              ADW_RESPONSE_DESTRUCTIVE);
}

void
orbat_message_suggest_answer (GtkWindow *self, const char *id)
{
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (self), id,
                                              ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (self), id);
}

const char *
orbat_message_get_default_answer (GtkWindow *self)
{
  return adw_message_dialog_get_default_response (ADW_MESSAGE_DIALOG (self));
}

void
orbat_message_set_body (GtkWindow *self, const char *body)
{
  adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (self), body);
}

void
orbat_message_set_child (GtkWindow *self, GtkWidget *child)
{
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (self), child);
}

G_GNUC_END_IGNORE_DEPRECATIONS
