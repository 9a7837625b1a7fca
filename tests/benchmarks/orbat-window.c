/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/application.h"
#include "tests/benchmarks/probe.h"
#include "ui/window/window.h"

static gboolean
shows_campaign (gpointer window)
{
  return orbat_window_get_session (window) != NULL;
}

/* Orbat's own application, opening the file that it is given. */
int
main (int argc, char **argv)
{
  probe_first_paint (shows_campaign);
  return orbat_application_run (argv[0], argv[1]);
}
