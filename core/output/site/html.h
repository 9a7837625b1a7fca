/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Appends @text so that it stays text, between tags or in a quoted attribute. */
void orbat_html_append_text (GString *html, const char *text);

/* The @format is markup, and every argument is text. A translation is therefore an argument. */
void orbat_html_append (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);
