/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/background.h"

static guint running;

static void
completed_cb (GTask *task, GParamSpec *pspec, GApplication *application)
{
  running--;
  if (application)
    g_application_release (application);
}

void
orbat_run_in_background (GTask *task, GTaskThreadFunc work)
{
  GApplication *application = g_application_get_default ();

  running++;
  if (application)
    g_application_hold (application);
  g_signal_connect (task, "notify::completed", G_CALLBACK (completed_cb), application);
  g_task_run_in_thread (task, work);
}

gboolean
orbat_background_is_busy (void)
{
  return running > 0;
}
