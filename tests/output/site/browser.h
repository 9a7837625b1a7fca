/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Chromium as a phone, 360 pixels wide, driven through its debugging pipe. A script's exception,
 * or a request for anything that is not a local file, fails the test. */
typedef struct Browser Browser;

/* NULL, with the test skipped, where there is no Chromium. ORBAT_CHROMIUM may name it. */
Browser *browser_start (void);
void browser_stop (Browser *self);

void browser_open (Browser *self, const char *path);
void browser_reload (Browser *self);
void browser_set_dark (Browser *self, gboolean dark);
void browser_allow_scripts (Browser *self, gboolean allowed); /* The page's, from its next load. */

/* The value of a JavaScript expression, as text. In it, $ and $$ find by selector. */
char *browser_ask (Browser *self, const char *expression);
void browser_assert (Browser *self, const char *expression, const char *expected);
void browser_await (Browser *self, const char *condition);

/* Presses the middle of an element, which must be on show and not covered. */
void browser_tap (Browser *self, const char *selector);
void browser_type (Browser *self, const char *selector, const char *text);

/* Taps, and gives the text of the file called @name that this saves. */
char *browser_download (Browser *self, const char *selector, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Browser, browser_stop)
