/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells of Excel's format, Office Open XML. */

#include "config.h"

#include "core/import/roster/workbook-private.h"

typedef struct {
  GHashTable *parts;
  GHashTable *paths;  /* Of each worksheet, by the id of its relationship. */
  GPtrArray *strings; /* Those that cells share, by number. */
  OrbatGrid grid;
} Reader;

static void
append_text (GString *text, const xmlNode *node)
{
  for (const xmlNode *child = node != NULL ? node->children : NULL; child; child = child->next)
    if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
      g_string_append (text, (const char *) child->content);
}

/* A string is one piece of text, or a run for each change of style. */
static char *
read_string (const xmlNode *node)
{
  GString *text = g_string_new (NULL);

  append_text (text, orbat_xml_first (node, "t"));
  ORBAT_XML_FOREACH (run, node, "r")
    append_text (text, orbat_xml_first (run, "t"));
  g_string_replace (text, "_x000D_", "", 0); /* Excel's escape for a carriage return. */
  return g_strstrip (g_string_free (text, FALSE));
}

static gboolean
read_shared_strings (Reader *self, const char *path, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_parts_take (self->parts, path, error);

  if (document == NULL)
    return FALSE;

  ORBAT_XML_FOREACH (item, xmlDocGetRootElement (document), "si")
    g_ptr_array_add (self->strings, read_string (item));
  return TRUE;
}

static gboolean
read_relationships (Reader *self, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_parts_take (self->parts, "xl/_rels/workbook.xml.rels", error);

  if (document == NULL)
    return FALSE;

  ORBAT_XML_FOREACH (node, xmlDocGetRootElement (document), "Relationship") {
    const char *type = orbat_part_get_attribute (node, "Type");
    const char *target = orbat_part_get_attribute (node, "Target");
    g_autofree char *path =
      *target == '/' ? g_strdup (target + 1) : g_strconcat ("xl/", target, NULL);

    if (g_str_has_suffix (type, "/worksheet"))
      g_hash_table_insert (self->paths, g_strdup (orbat_part_get_attribute (node, "Id")),
                           g_steal_pointer (&path));
    else if (g_str_has_suffix (type, "/sharedStrings") && !read_shared_strings (self, path, error))
      return FALSE;
  }
  return TRUE;
}

static char *
read_cell (const Reader *self, const xmlNode *cell)
{
  const char *type = orbat_part_get_attribute (cell, "t");
  const xmlNode *inline_string = orbat_xml_first (cell, "is");
  g_autoptr (GString) value = g_string_new (NULL);
  guint64 index;

  if (inline_string != NULL)
    return read_string (inline_string);

  append_text (value, orbat_xml_first (cell, "v"));
  if (g_str_equal (type, "s"))
    return g_ascii_string_to_unsigned (value->str, 10, 0, G_MAXINT, &index, NULL) &&
               index < self->strings->len
             ? g_strdup (self->strings->pdata[index])
             : g_strdup ("");
  if (g_str_equal (type, "b"))
    return g_strdup (g_str_equal (value->str, "1") ? "true" : "false");
  if (*type == '\0' || g_str_equal (type, "n"))
    return orbat_grid_format_number (value->str);
  return g_strdup (g_strstrip (value->str));
}

/* The column of a reference such as "AB12". One that is missing or out of order is @next. */
static gint64
find_column (const char *reference, gint64 next)
{
  gint64 number = 0;

  for (; g_ascii_isupper (*reference) && number < G_MAXINT; reference++)
    number = number * 26 + (*reference - 'A' + 1);
  return MAX (number - 1, next);
}

static void
read_rows (Reader *self, const xmlNode *data)
{
  gint64 row = -1;

  ORBAT_XML_FOREACH (node, data, "row") {
    gint64 number = g_ascii_strtoll (orbat_part_get_attribute (node, "r"), NULL, 10);
    gint64 column = -1;

    row = MAX (CLAMP (number, 0, G_MAXINT) - 1, row + 1);
    ORBAT_XML_FOREACH (cell, node, "c") {
      g_autofree char *text = read_cell (self, cell);

      column = find_column (orbat_part_get_attribute (cell, "r"), column + 1);
      orbat_grid_put (&self->grid, row, column, text);
      if (self->grid.overflowed)
        return;
    }
  }
}

static gboolean
read_sheet (Reader *self, OrbatWorkbook *workbook, const xmlNode *sheet, GError **error)
{
  const char *path = g_hash_table_lookup (self->paths, orbat_part_get_attribute (sheet, "id"));
  const char *state = orbat_part_get_attribute (sheet, "state");
  g_autoptr (xmlDoc) document = NULL;

  /* A chart's sheet has no path here. */
  if (path == NULL || g_str_equal (state, "hidden") || g_str_equal (state, "veryHidden"))
    return TRUE;

  document = orbat_parts_take (self->parts, path, error);
  if (document == NULL)
    return FALSE;

  ORBAT_XML_FOREACH (data, xmlDocGetRootElement (document), "sheetData")
    read_rows (self, data);
  return orbat_grid_end_sheet (&self->grid, workbook, orbat_part_get_attribute (sheet, "name"),
                               error);
}

gboolean
orbat_xlsx_read (OrbatWorkbook *workbook, GHashTable *parts, GError **error)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (xmlDoc) document = orbat_parts_take (parts, "xl/workbook.xml", error);
  Reader reader = { parts, paths, strings };

  if (document == NULL || !read_relationships (&reader, error))
    return FALSE;

  ORBAT_XML_FOREACH (sheets, xmlDocGetRootElement (document), "sheets")
    ORBAT_XML_FOREACH (sheet, sheets, "sheet")
      if (!read_sheet (&reader, workbook, sheet, error))
        return FALSE;
  return TRUE;
}
