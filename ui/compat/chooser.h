/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  ORBAT_CHOOSE_FILE,
  ORBAT_CHOOSE_NEW_FILE,
  ORBAT_CHOOSE_FOLDER,
} OrbatChooserKind;

typedef struct {
  OrbatChooserKind kind;
  const char *title;
  const char *folder;      /* Where to start, or NULL. */
  const char *name;        /* For a new file. */
  GtkFileFilter **filters; /* Ends with NULL, or is NULL. */
} OrbatChooser;

/* @file is NULL if the user cancelled. */
typedef void (*OrbatChosenFunc) (GFile *file, gpointer data);

/* Shows the system's file chooser and returns at once. @callback always runs, once. */
void orbat_chooser_show (const OrbatChooser *self, GtkWindow *parent, OrbatChosenFunc callback,
                         gpointer data);

/* The same for any number of files that exist. @files holds each GFile, or is NULL. */
typedef void (*OrbatSeveralChosenFunc) (GListModel *files, gpointer data);
void orbat_chooser_show_several (const OrbatChooser *self, GtkWindow *parent,
                                 OrbatSeveralChosenFunc callback, gpointer data);
