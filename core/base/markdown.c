/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/markdown.h"

#include <md4c.h>

/* md4c would swallow an image, and a line such as "[Turn 1]: advance", which defines a link. These
 * stand in for the bracket of one and the colon of the other until it has read them. */
#define HIDDEN_BRACKET '\1'
#define HIDDEN_COLON '\2'

typedef struct {
  OrbatLinkFunc resolve; /* NULL unless this is a manual. */
  gconstpointer data;
  GPtrArray *passages;
  OrbatPassage *passage; /* Being written, or NULL. */
  GArray *lists;         /* For each open list its next number, or -1 for bullets. */
  char *marker;
  int quotes, links, images; /* How many of each are open. */
  int row, column;
  gboolean linked;              /* The open link leads somewhere. */
  gsize link_markup, link_text; /* Where its words start. */
} Reader;

static void
passage_free (gpointer data)
{
  OrbatPassage *self = data;

  g_string_free (self->markup, TRUE);
  g_string_free (self->text, TRUE);
  g_free (self->marker);
  g_free (self);
}

static void
start_passage (Reader *self, OrbatPassageKind kind, int level)
{
  self->passage = g_new (OrbatPassage, 1);
  *self->passage = (OrbatPassage){
    .kind = kind,
    .markup = g_string_new (NULL),
    .text = g_string_new (NULL),
    .level = level,
    .marker = g_steal_pointer (&self->marker),
    .quoted = self->quotes > 0,
    .row = self->row,
    .column = self->column,
  };
  g_ptr_array_add (self->passages, self->passage);
}

/* Text in no other passage starts a paragraph: the items of a tight list announce none. */
static GString *
get_markup (Reader *self)
{
  if (!self->passage)
    start_passage (self, ORBAT_PASSAGE_PARAGRAPH, (int) self->lists->len);
  return self->passage->markup;
}

static char *
dup_revealed (const char *characters, gsize size)
{
  char *text = size > 0 ? g_strndup (characters, size) : g_strdup ("");

  g_strdelimit (text, (const char[]){ HIDDEN_BRACKET, '\0' }, '[');
  return g_strdelimit (text, (const char[]){ HIDDEN_COLON, '\0' }, ':');
}

static void
add_text (Reader *self, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (get_markup (self), escaped);
  g_string_append (self->passage->text, text);
}

static void
start_item (Reader *self)
{
  int *number = &g_array_index (self->lists, int, self->lists->len - 1);

  g_free (self->marker);
  self->marker = *number >= 0 ? g_strdup_printf ("%d.", (*number)++) : g_strdup ("•");
}

static int
enter_block_cb (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  self->passage = NULL;
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    int first = type == MD_BLOCK_OL ? (int) ((MD_BLOCK_OL_DETAIL *) detail)->start : -1;

    g_array_append_val (self->lists, first);
  } else if (type == MD_BLOCK_LI) {
    start_item (self);
  } else if (type == MD_BLOCK_QUOTE) {
    self->quotes++;
  } else if (type == MD_BLOCK_HR) {
    add_text (self, "* * *");
  } else if (type == MD_BLOCK_H) {
    start_passage (self, ORBAT_PASSAGE_HEADING, (int) ((MD_BLOCK_H_DETAIL *) detail)->level);
  } else if (type == MD_BLOCK_CODE) {
    start_passage (self, ORBAT_PASSAGE_CODE, 0);
  } else if (type == MD_BLOCK_TABLE) {
    self->row = 0;
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    start_passage (self, ORBAT_PASSAGE_CELL, 0);
    self->column++;
  }
  return 0;
}

static int
leave_block_cb (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    g_array_set_size (self->lists, self->lists->len - 1);
  } else if (type == MD_BLOCK_LI && self->marker) {
    add_text (self, ""); /* A line such as "1944." is an item with nothing but its number. */
  } else if (type == MD_BLOCK_QUOTE) {
    self->quotes--;
  } else if (type == MD_BLOCK_TR) {
    self->row++;
    self->column = 0;
  }
  self->passage = NULL;
  return 0;
}

static char *
resolve_address (const char *target)
{
  static const char *const schemes[] = { "http://", "https://", "mailto:" };

  for (gsize i = 0; i < G_N_ELEMENTS (schemes); i++) {
    if (g_ascii_strncasecmp (target, schemes[i], strlen (schemes[i])) == 0)
      return g_strdup (target);
  }
  return NULL;
}

static void
start_link (Reader *self, const MD_ATTRIBUTE *href)
{
  g_autofree char *target = dup_revealed (href->text, href->size);
  g_autofree char *place =
    self->resolve ? self->resolve (target, self->data) : resolve_address (target);
  g_autofree char *tag = g_markup_printf_escaped ("<a href=\"%s\">", place ? place : "");

  self->linked = place != NULL;
  self->link_markup = get_markup (self)->len;
  self->link_text = self->passage->text->len;
  if (self->linked)
    g_string_append (get_markup (self), tag);
}

/* A link that someone wrote, and that may not be followed, is put back as it was typed. */
static void
end_link (Reader *self, const MD_ATTRIBUTE *href)
{
  g_autofree char *target = dup_revealed (href->text, href->size);
  GString *markup = get_markup (self);
  gboolean bare = g_str_equal (self->passage->text->str + self->link_text, target);
  g_autofree char *end = bare ? g_strdup (">") : g_strdup_printf ("](%s)", target);

  if (self->linked) {
    g_string_append (markup, "</a>");
  } else if (!self->resolve) {
    g_string_insert (markup, (gssize) self->link_markup, bare ? "&lt;" : "[");
    g_string_insert (self->passage->text, (gssize) self->link_text, bare ? "<" : "[");
    add_text (self, end);
  }
}

static void
mark_span (Reader *self, MD_SPANTYPE type, const char *slash)
{
  const char *tag = type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_CODE ? "tt" : "i";

  g_string_append_printf (get_markup (self), "<%s%s>", slash, tag);
}

static int
enter_span_cb (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_SPAN_IMG)
    self->images++;
  else if (type != MD_SPAN_A)
    mark_span (self, type, "");
  else if (self->links++ == 0)
    start_link (self, &((MD_SPAN_A_DETAIL *) detail)->href);
  return 0;
}

static int
leave_span_cb (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_SPAN_IMG)
    self->images--;
  else if (type != MD_SPAN_A)
    mark_span (self, type, "/");
  else if (--self->links == 0)
    end_link (self, &((MD_SPAN_A_DETAIL *) detail)->href);
  return 0;
}

static int
text_cb (MD_TEXTTYPE type, const MD_CHAR *characters, MD_SIZE size, void *data)
{
  Reader *self = data;
  g_autofree char *text = dup_revealed (characters, size);

  if (self->images == 0)
    add_text (self, type == MD_TEXT_SOFTBR && self->resolve ? " " : text);
  return 0;
}

/* md4c does not always pair its spans where an address runs into emphasis. */
static void
mend_markup (OrbatPassage *passage)
{
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&(const GMarkupParser){ 0 }, 0, NULL, NULL);
  g_autofree char *whole = g_strconcat ("<p>", passage->markup->str, "</p>", NULL);
  g_autofree char *plain = NULL;

  if (g_markup_parse_context_parse (context, whole, -1, NULL) &&
      g_markup_parse_context_end_parse (context, NULL))
    return;
  plain = g_markup_escape_text (passage->text->str, -1);
  g_string_assign (passage->markup, plain);
}

static GPtrArray *
parse (const char *text, gsize size, unsigned flags, Reader reader)
{
  const MD_PARSER parser = {
    .flags = flags | MD_FLAG_NOHTML,
    .enter_block = enter_block_cb,
    .leave_block = leave_block_cb,
    .enter_span = enter_span_cb,
    .leave_span = leave_span_cb,
    .text = text_cb,
  };
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (int));

  reader.lists = lists;
  reader.passages = g_ptr_array_new_with_free_func (passage_free);
  md_parse (text, (MD_SIZE) size, &parser, &reader);
  g_free (reader.marker);
  for (guint i = 0; i < reader.passages->len; i++)
    mend_markup (reader.passages->pdata[i]);
  return reader.passages;
}

GPtrArray *
orbat_markdown_read (const char *text)
{
  g_autofree char *source = g_utf8_make_valid (text, -1);

  for (char *c = source; *c; c++) {
    if (g_ascii_iscntrl (*c) && *c != '\n' && *c != '\r')
      *c = ' ';
    else if (c > source && c[-1] == '!' && *c == '[')
      *c = HIDDEN_BRACKET;
    else if (c > source && c[-1] == ']' && *c == ':')
      *c = HIDDEN_COLON;
  }
  return parse (source, strlen (source),
                MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_PERMISSIVEURLAUTOLINKS, (Reader){ 0 });
}

GPtrArray *
orbat_markdown_read_manual (GBytes *source, OrbatLinkFunc resolve, gconstpointer data)
{
  return parse (g_bytes_get_data (source, NULL), g_bytes_get_size (source), MD_FLAG_TABLES,
                (Reader){ .resolve = resolve, .data = data });
}
