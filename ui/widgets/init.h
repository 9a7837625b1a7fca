/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Starts libadwaita and loads Orbat's styles and icons. It may be called more than once. */
void orbat_ui_init (void);
