/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/manual.h"

#include <gio/gio.h>
#include <md4c.h>

typedef struct {
  const char *page;
  GPtrArray *blocks;
  OrbatManualBlock *block; /* Being written, or NULL. */
  GArray *lists;           /* For each open list its next number, or 0 for bullets. */
  char *marker;
  int row, column;
  gboolean in_link;
  gboolean in_picture;
} Reader;

static void
block_free (gpointer data)
{
  OrbatManualBlock *self = data;

  g_string_free (self->markup, TRUE);
  g_string_free (self->text, TRUE);
  g_free (self->marker);
  g_free (self->anchor);
  g_free (self);
}

static GBytes *
load (const char *page)
{
  g_autofree char *path = g_strconcat ("/org/orbat/Orbat/docs/", page, NULL);

  return g_resources_lookup_data (path, 0, NULL);
}

static char *
make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading; *c; c = g_utf8_next_char (c)) {
    gunichar letter = g_unichar_tolower (g_utf8_get_char (c));

    if (g_unichar_isalnum (letter) || letter == '-' || letter == ' ')
      g_string_append_unichar (anchor, letter == ' ' ? '-' : letter);
  }
  return g_string_free (anchor, FALSE);
}

static void
start_block (Reader *self, OrbatManualKind kind, int level)
{
  self->block = g_new (OrbatManualBlock, 1);
  *self->block = (OrbatManualBlock){
    .kind = kind,
    .markup = g_string_new (NULL),
    .text = g_string_new (NULL),
    .level = level,
    .marker = g_steal_pointer (&self->marker),
    .row = self->row,
    .column = self->column,
  };
  g_ptr_array_add (self->blocks, self->block);
}

/* Text in no other block starts a paragraph: the items of a tight list announce none. */
static GString *
get_markup (Reader *self)
{
  if (!self->block)
    start_block (self, ORBAT_MANUAL_PARAGRAPH, (int) self->lists->len);
  return self->block->markup;
}

static void
start_item (Reader *self)
{
  guint *number = &g_array_index (self->lists, guint, self->lists->len - 1);

  g_free (self->marker);
  self->marker = *number ? g_strdup_printf ("%u.", (*number)++) : g_strdup ("•");
}

static int
enter_block_cb (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  self->block = NULL;
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    guint first = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0;

    g_array_append_val (self->lists, first);
  } else if (type == MD_BLOCK_LI) {
    start_item (self);
  } else if (type == MD_BLOCK_H) {
    start_block (self, ORBAT_MANUAL_HEADING, (int) ((MD_BLOCK_H_DETAIL *) detail)->level);
  } else if (type == MD_BLOCK_CODE) {
    start_block (self, ORBAT_MANUAL_CODE, 0);
  } else if (type == MD_BLOCK_TABLE) {
    self->row = 0;
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    start_block (self, ORBAT_MANUAL_CELL, 0);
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
  } else if (type == MD_BLOCK_H) {
    self->block->anchor = make_anchor (self->block->text->str);
  } else if (type == MD_BLOCK_TR) {
    self->row++;
    self->column = 0;
  }
  self->block = NULL;
  return 0;
}

static void
start_link (Reader *self, const MD_ATTRIBUTE *href)
{
  g_autofree char *target = g_strndup (href->text, href->size);
  g_autofree char *place = g_strconcat (*target == '#' ? self->page : "", target, NULL);
  g_autofree char *page = g_strndup (place, strcspn (place, "#"));
  g_autoptr (GBytes) source = load (page);
  g_autofree char *tag = g_markup_printf_escaped ("<a href=\"%s\">", place);

  self->in_link = source != NULL;
  if (self->in_link)
    g_string_append (get_markup (self), tag);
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
    self->in_picture = TRUE;
  else if (type == MD_SPAN_A)
    start_link (self, &((MD_SPAN_A_DETAIL *) detail)->href);
  else
    mark_span (self, type, "");
  return 0;
}

static int
leave_span_cb (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  if (type == MD_SPAN_IMG)
    self->in_picture = FALSE;
  else if (type != MD_SPAN_A)
    mark_span (self, type, "/");
  else if (self->in_link)
    g_string_append (get_markup (self), "</a>");
  return 0;
}

static int
text_cb (MD_TEXTTYPE type, const MD_CHAR *characters, MD_SIZE size, void *data)
{
  Reader *self = data;
  g_autofree char *text = type == MD_TEXT_SOFTBR ? g_strdup (" ") : g_strndup (characters, size);
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  if (!self->in_picture) {
    g_string_append (get_markup (self), escaped);
    g_string_append (self->block->text, text);
  }
  return 0;
}

GPtrArray *
orbat_manual_read (const char *page)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block_cb,
    .leave_block = leave_block_cb,
    .enter_span = enter_span_cb,
    .leave_span = leave_span_cb,
    .text = text_cb,
  };
  g_autoptr (GBytes) source = load (page);
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (guint));
  Reader reader = { .page = page, .lists = lists };

  if (!source)
    return NULL;

  reader.blocks = g_ptr_array_new_with_free_func (block_free);
  md_parse (g_bytes_get_data (source, NULL), (MD_SIZE) g_bytes_get_size (source), &parser, &reader);
  g_free (reader.marker);
  return reader.blocks;
}
