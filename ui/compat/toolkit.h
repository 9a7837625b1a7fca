/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Opens @uri in the user's own program for it. @parent may be NULL. */
void orbat_launch_uri (GtkWindow *parent, const char *uri);

/* A named colour of the theme, or with no @name the colour of the widget's text. */
GdkRGBA orbat_get_theme_colour (GtkWidget *widget, const char *name);

/* Shows an accelerator, such as "<Control>r", as keys. */
GtkWidget *orbat_keycaps_new (const char *accelerator);

void orbat_expander_row_add_suffix (AdwExpanderRow *row, GtkWidget *suffix);

/* Shows @toast, which the caller keeps, at the foot of @overlay. */
void orbat_toast_show (GtkOverlay *overlay, AdwToast *toast);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. */
GtkWindow *orbat_about_new (const char *first_property, ...) G_GNUC_NULL_TERMINATED;
void orbat_about_add_credits (GtkWindow *self, const char *title, const char **names);
