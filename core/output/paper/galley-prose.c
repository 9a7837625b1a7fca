/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/markdown.h"
#include "core/output/paper/galley-private.h"

#define INDENT 16
#define MAX_LEVEL 4
#define LEADING 0.14 /* Added between lines, in ems. */

static OrbatText *
text_new (OrbatGalley *self, const OrbatPassage *passage, double size, double x)
{
  g_autofree char *printed = orbat_passage_dup_printed (passage);
  g_autofree char *markup = g_strdup_printf (passage->kind == ORBAT_PASSAGE_CODE ? "<tt>%s</tt>"
                                             : passage->quoted                   ? "<i>%s</i>"
                                                                                 : "%s",
                                             printed);
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *words = NULL;
  gboolean parsed = pango_parse_markup (markup, -1, 0, &attributes, &words, NULL, NULL);
  OrbatText *text = orbat_text_new (self->context, parsed ? words : passage->text->str, size,
                                    passage->kind == ORBAT_PASSAGE_HEADING, x, self->width - x);

  if (parsed)
    pango_attr_list_splice (pango_layout_get_attributes (text->layout), attributes, 0, 0);
  pango_layout_context_changed (text->layout);
  return text;
}

void
orbat_galley_add_prose (OrbatGalley *self, const OrbatBlock *block, double x, double size)
{
  g_autoptr (GPtrArray) passages = orbat_markdown_read (orbat_block_get_prose (block));

  for (guint i = 0; i < passages->len; i++) {
    const OrbatPassage *passage = passages->pdata[i];
    gboolean is_heading = passage->kind == ORBAT_PASSAGE_HEADING;
    double left = x + INDENT * (MIN (is_heading ? 0 : passage->level, MAX_LEVEL) + passage->quoted);
    g_autoptr (GPtrArray) texts = orbat_text_list_new ();
    guint first = self->strips->len;

    if (passage->marker != NULL && !is_heading && passage->level > 0) {
      double width = orbat_galley_measure (self, passage->marker, size, FALSE) + size / 3;

      g_ptr_array_add (
        texts, orbat_text_new (self->context, passage->marker, size, FALSE, left - INDENT, width));
      left += MAX (0, width - INDENT);
    }
    g_ptr_array_add (texts, text_new (self, passage, size, left));
    orbat_galley_add_lines (self, texts, size * (passage->marker != NULL ? 0.25 : 0.55));
    for (guint line = first + 1; line < self->strips->len; line++)
      ((OrbatStrip *) self->strips->pdata[line])->space = size * LEADING;
    if (is_heading)
      orbat_galley_get_last (self)->keep = ORBAT_KEEP_CLOSE;
  }
}
