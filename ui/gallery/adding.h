/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* What pictures are of. Whatever does not apply is 0. */
typedef struct {
  int battle;
  int force;
  int unit;
} OrbatSubject;

/* Each returns at once. The pictures are scaled on another thread and added as one step, and any
 * that are refused are told of over @parent. @files holds each GFile. */
void orbat_add_picture_files (OrbatSession *session, GtkWidget *parent, OrbatSubject subject,
                              GListModel *files);
void orbat_add_pasted_picture (OrbatSession *session, GtkWidget *parent, OrbatSubject subject);

/* Whether the name of any of @files is a picture's, even of a kind that Orbat refuses. */
gboolean orbat_files_include_picture (GListModel *files);

/* Cells copied from a spreadsheet come with a picture of themselves, and are not one. */
gboolean orbat_clipboard_holds_picture (GdkClipboard *clipboard);

/* The GFiles of a value that holds a GdkFileList. */
GListModel *orbat_value_list_files (const GValue *value);

/* Imports one picture on another thread, for @widget's own use. @done gets a GTask whose pointer is
 * the OrbatImage. */
void orbat_import_picture (GtkWidget *widget, const char *path, GAsyncReadyCallback done);
