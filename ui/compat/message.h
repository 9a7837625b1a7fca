/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A modal message with buttons, whose text is plain. Present it as any window. It closes on an
 * answer, and emits "response" with the answer's id.
 *
 * It starts with one answer, "close", which is labelled @dismissal and is the default. */
GtkWindow *orbat_message_new (GtkWindow *parent, const char *heading, const char *body,
                              const char *dismissal);

void orbat_message_add_answer (GtkWindow *self, const char *id, const char *label);
void orbat_message_enable_answer (GtkWindow *self, const char *id, gboolean enabled);
void orbat_message_warn_of_answer (GtkWindow *self, const char *id);

/* Highlights an answer, and makes it the default. */
void orbat_message_suggest_answer (GtkWindow *self, const char *id);
const char *orbat_message_get_default_answer (GtkWindow *self);

void orbat_message_set_body (GtkWindow *self, const char *body);

/* Shows @child, which may be NULL, under the text. */
void orbat_message_set_child (GtkWindow *self, GtkWidget *child);
