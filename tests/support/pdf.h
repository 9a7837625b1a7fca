/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet.h"

/* Reads PDFs back with pdftotext, so that tests see what a reader would. */

/* The test's own folder, which goes when the test ends, and a path in it. */
const char *pdf_get_folder (void);
char *pdf_path (const char *name);

/* The text of each page of @sheet, with every run of white space made one space. It fails the test
 * if a word strays into the margin, or a page lacks its number. */
GStrv pdf_read_pages (const OrbatSheet *sheet, OrbatPaper paper);
char *pdf_read_text (const OrbatSheet *sheet, OrbatPaper paper);

int count_occurrences (const char *text, const char *part);
