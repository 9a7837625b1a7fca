/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Questions and file choosers. Each returns at once, and all text is plain.
 *
 * @parent is any widget in the window to ask over. It is kept alive until the answer, and is what
 * the callback gets. A callback runs only if the user goes ahead. */

typedef void (*OrbatAnswerFunc) (GtkWidget *parent, gpointer data);
typedef void (*OrbatTextFunc) (GtkWidget *parent, const char *text, gpointer data);

void orbat_tell (GtkWidget *parent, const char *heading, const char *body);

/* Offers Cancel and @verb, which may have a mnemonic. */
void orbat_ask (GtkWidget *parent, const char *heading, const char *body, const char *verb,
                gboolean destructive, OrbatAnswerFunc callback, gpointer data);

/* Asks for one line that is not blank, in an entry whose accessible name is @heading. */
void orbat_ask_text (GtkWidget *parent, const char *heading, const char *text, const char *verb,
                     OrbatTextFunc callback, gpointer data);

/* Each of these gives its callback a path. @suffix is like "pdf" or "ros csv"; @folder may be NULL.
 */
void orbat_choose_file (GtkWidget *parent, const char *title, const char *filter_name,
                        const char *suffix, OrbatTextFunc callback, gpointer data);
void orbat_choose_save_file (GtkWidget *parent, const char *title, const char *folder,
                             const char *name, OrbatTextFunc callback, gpointer data);
void orbat_choose_folder (GtkWidget *parent, const char *title, const char *folder,
                          OrbatTextFunc callback, gpointer data);

/* Gives its callback each GFile that was chosen. */
typedef void (*OrbatFilesFunc) (GtkWidget *parent, GListModel *files);
void orbat_choose_files (GtkWidget *parent, const char *title, const char *filter_name,
                         const char *suffix, OrbatFilesFunc callback);
