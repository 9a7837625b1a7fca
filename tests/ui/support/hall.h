/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/ui/support/drive.h"
#include "ui/window/window.h"

#define AWKWARD_NAME "Müller & Sons <\"A\">, 1st"
#define AWKWARD_JSON "Müller & Sons <\\\"A\\\">, 1st"

/* A main window on show: on the welcome page, or on a new scratch campaign. */
OrbatWindow *hall_welcome (void);
OrbatWindow *hall_open_new (void);

/* Closes the window, and checks that nothing keeps its campaign open. */
void hall_close (OrbatWindow *window);

const OrbatCampaign *hall_campaign (OrbatWindow *window);

/* The page on show. */
GtkWidget *hall_page (OrbatWindow *window);

/* Clicks the sidebar's row called @name, and gives the page that it opens. */
GtkWidget *hall_go (OrbatWindow *window, const char *name);

/* Adds a force with one rifle squad of ten, called Rifles. */
int hall_add_force (OrbatWindow *window, const char *name);

/* A bloodless win for the Rifles of @winner, with the territory die typed. */
void hall_fight (OrbatWindow *window, int winner, int loser, int territory);

/* That the control called @name has the keyboard in @window, which may be a dialog. */
void hall_assert_focus (gpointer window, const char *name);

/* Clicks @control, and gives the dialog that it opens. */
GtkWindow *hall_open_dialog (OrbatWindow *window, const char *control);
