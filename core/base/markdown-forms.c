/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/markdown.h"
#include "core/base/text.h"

/* Passages as markup, HTML and plain words. Their text is escaped, so every "<" starts a tag. */

#define LINK_START "<a href=\""

char *
orbat_markdown_to_markup (const char *text)
{
  g_autoptr (GPtrArray) passages = orbat_markdown_read (text);
  GString *out = g_string_new (NULL);
  gboolean in_list = FALSE;

  for (guint i = 0; i < passages->len; i++) {
    const OrbatPassage *passage = passages->pdata[i];
    const char *tag = passage->kind == ORBAT_PASSAGE_HEADING ? "b"
                      : passage->kind == ORBAT_PASSAGE_CODE  ? "tt"
                      : passage->quoted                      ? "i"
                                                             : NULL;

    if (i > 0)
      g_string_append (out, in_list && passage->marker ? "\n" : "\n\n");
    in_list = passage->marker != NULL;
    for (int level = 1; in_list && level < passage->level; level++)
      g_string_append (out, "    ");
    if (in_list)
      g_string_append_printf (out, "%s ", passage->marker);
    if (tag)
      g_string_append_printf (out, "<%s>%s</%s>", tag, g_strchomp (passage->markup->str), tag);
    else
      g_string_append (out, passage->markup->str);
  }
  return g_string_free (out, FALSE);
}

static void
append_element (GString *out, const char *tag, const OrbatPassage *passage)
{
  g_autoptr (GString) html = g_string_new (passage->markup->str);

  g_string_replace (html, "<tt>", "<code>", 0);
  g_string_replace (html, "</tt>", "</code>", 0);
  g_string_replace (html, LINK_START, "<a rel=\"nofollow noreferrer\" href=\"", 0);
  if (passage->kind != ORBAT_PASSAGE_CODE)
    g_string_replace (html, "\n", "<br>", 0);
  g_string_append_printf (
    out, passage->quoted ? "<blockquote><%s>%s</%s></blockquote>\n" : "<%s>%s</%s>\n", tag,
    html->str, tag);
}

/* @lists has "u" or "o" for each list that is open, outermost first. */
static void
close_lists (GString *out, GString *lists, gsize depth)
{
  for (; lists->len > depth; g_string_truncate (lists, lists->len - 1))
    g_string_append_printf (out, "</li></%cl>\n", lists->str[lists->len - 1]);
}

static void
open_item (GString *out, GString *lists, gsize depth, const char *marker)
{
  char kind = g_ascii_isdigit (*marker) ? 'o' : 'u';

  if (lists->len == depth && lists->str[depth - 1] != kind)
    close_lists (out, lists, depth - 1);
  if (lists->len == depth) {
    g_string_append (out, "</li>");
  } else {
    g_string_append_printf (out, "<%cl>", kind);
    g_string_append_c (lists, kind);
  }
  if (kind == 'o')
    g_string_append_printf (out, "<li value=\"%.*s\">", (int) strlen (marker) - 1, marker);
  else
    g_string_append (out, "<li>");
}

char *
orbat_markdown_to_html (const char *text)
{
  g_autoptr (GPtrArray) passages = orbat_markdown_read (text);
  g_autoptr (GString) lists = g_string_new (NULL);
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < passages->len; i++) {
    const OrbatPassage *passage = passages->pdata[i];
    gboolean is_paragraph = passage->kind == ORBAT_PASSAGE_PARAGRAPH;
    gsize depth = is_paragraph ? (gsize) passage->level : 0;

    close_lists (out, lists, depth);
    if (passage->marker && depth > 0)
      open_item (out, lists, depth, passage->marker);
    append_element (out,
                    is_paragraph                          ? "p"
                    : passage->kind == ORBAT_PASSAGE_CODE ? "pre"
                                                          : "h3",
                    passage);
  }
  close_lists (out, lists, 0);
  return g_string_free (out, FALSE);
}

char *
orbat_markdown_dup_opening (const char *text, int limit)
{
  g_autoptr (GPtrArray) passages = orbat_markdown_read (text);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *line = NULL;
  char *space;

  for (guint i = 0; i < passages->len; i++) {
    const OrbatPassage *passage = passages->pdata[i];
    gboolean leads = passage->kind == ORBAT_PASSAGE_HEADING && i + 1 < passages->len;

    g_string_append_printf (words, leads ? "%s — " : "%s ", passage->text->str);
  }
  line = orbat_text_tidy (words->str, G_MAXINT, "");
  if (g_utf8_strlen (line, -1) <= limit)
    return g_steal_pointer (&line);

  *g_utf8_offset_to_pointer (line, limit) = '\0';
  space = strrchr (line, ' ');
  if (space)
    *space = '\0';
  return g_strconcat (line, "…", NULL);
}

char *
orbat_passage_dup_printed (const OrbatPassage *self)
{
  GString *out = g_string_new (NULL);
  const char *rest = self->markup->str;

  for (const char *link; (link = strstr (rest, LINK_START));) {
    const char *start = link + strlen (LINK_START);
    g_autofree char *address = g_strndup (start, strcspn (start, "\""));
    const char *after = start + strlen (address) + strlen ("\">");
    g_autofree char *words = g_strndup (after, strstr (after, "</a>") - after);

    g_string_append_len (out, rest, link - rest);
    g_string_append (out, words);
    if (!g_str_has_suffix (address, words))
      g_string_append_printf (out, " (%s)", address);
    rest = after + strlen (words) + strlen ("</a>");
  }
  g_string_append (out, rest);
  return g_strchomp (g_string_free (out, FALSE));
}
