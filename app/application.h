/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Opens the window, on the campaign at @path unless that is NULL. Returns the exit status. */
int orbat_application_run (const char *program, const char *path);
