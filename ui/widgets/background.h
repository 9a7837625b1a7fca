/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

/* g_task_run_in_thread(), but the application does not quit until @task has called back. */
void orbat_run_in_background (GTask *task, GTaskThreadFunc work);

/* Whether any such task has yet to. */
gboolean orbat_background_is_busy (void);
