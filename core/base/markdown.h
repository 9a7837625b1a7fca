/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Simple Markdown, read as a flat list of passages.
 *
 * What people write may have headings, lists, quotations, emphasis, code and links to http, https
 * and mailto addresses, and it keeps its line breaks. Anything else, such as HTML, an image or
 * another kind of link, stays text. */

typedef enum {
  ORBAT_PASSAGE_HEADING,
  ORBAT_PASSAGE_PARAGRAPH,
  ORBAT_PASSAGE_CODE,
  ORBAT_PASSAGE_CELL, /* Only in a manual. */
} OrbatPassageKind;

typedef struct {
  OrbatPassageKind kind;
  GString *markup; /* For a GtkLabel. Its only tags are b, i, tt and a. */
  GString *text;
  int level;    /* Of a heading, from 1; or how deep in lists a paragraph is. */
  char *marker; /* "•" or "2." where a paragraph starts an item, or NULL. */
  gboolean quoted;
  int row, column; /* Of a cell. */
} OrbatPassage;

/* The OrbatPassages of what someone wrote. */
GPtrArray *orbat_markdown_read (const char *text);

/* Gives where a link to @target leads, or NULL to leave only its words. */
typedef char *(*OrbatLinkFunc) (const char *target, gconstpointer data);

/* The same for a page of a manual, whose lines run on, which has tables and drops its images. */
GPtrArray *orbat_markdown_read_manual (GBytes *source, OrbatLinkFunc resolve, gconstpointer data);

/* All of @text as the markup of one GtkLabel. */
char *orbat_markdown_to_markup (const char *text);

/* Block elements, with headings as h3. */
char *orbat_markdown_to_html (const char *text);

/* The first words of @text, plain and on one line. Past @limit characters it ends at a word, with
 * an ellipsis. */
char *orbat_markdown_dup_opening (const char *text, int limit);

/* Markup that Pango itself reads, which knows no links: an address follows its words. */
char *orbat_passage_dup_printed (const OrbatPassage *self);
