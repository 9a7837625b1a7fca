/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells of LibreOffice's format, OpenDocument. */

#include "config.h"

#include "core/import/roster/workbook-private.h"

static void
append_paragraph (GString *text, const xmlNode *parent)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next) {
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
      g_string_append (text, (const char *) node->content);
    else if (orbat_xml_is (node, "s") || orbat_xml_is (node, "tab"))
      g_string_append_c (text, ' ');
    else if (orbat_xml_is (node, "line-break"))
      g_string_append_c (text, '\n');
    else if (orbat_xml_is (node, "span") || orbat_xml_is (node, "a"))
      append_paragraph (text, node);
  }
}

/* A number's paragraph is rounded and in the writer's language, so its stored value is taken. */
static char *
read_cell (const xmlNode *cell)
{
  const char *number = orbat_part_get_attribute (cell, "value");
  const char *flag = orbat_part_get_attribute (cell, "boolean-value");
  GString *text;

  if (*number != '\0')
    return orbat_grid_format_number (number);
  if (*flag != '\0')
    return g_strdup (flag);

  text = g_string_new (NULL);
  ORBAT_XML_FOREACH (paragraph, cell, "p") {
    append_paragraph (text, paragraph);
    g_string_append_c (text, '\n');
  }
  return g_strstrip (g_string_free (text, FALSE));
}

static gint64
count_repeats (const xmlNode *node, const char *attribute)
{
  gint64 count = g_ascii_strtoll (orbat_part_get_attribute (node, attribute), NULL, 10);

  return CLAMP (count, 1, G_MAXINT);
}

typedef struct {
  gint64 column;
  gint64 repeats;
  char *text;
} Run;

static void
clear_run (gpointer run)
{
  g_free (((Run *) run)->text);
}

/* Blanks are left out, so the million blank rows that end a styled sheet take no time. */
static GArray *
list_runs (const xmlNode *row)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  gint64 column = 0;

  g_array_set_clear_func (runs, clear_run);
  ORBAT_XML_FOREACH (cell, row, NULL) {
    Run run = { column, count_repeats (cell, "number-columns-repeated"), read_cell (cell) };

    column += run.repeats;
    if (*run.text != '\0')
      g_array_append_val (runs, run);
    else
      clear_run (&run);
  }
  return runs;
}

static void
read_row (OrbatGrid *grid, const xmlNode *node, gint64 *row)
{
  g_autoptr (GArray) runs = list_runs (node);
  gint64 end = *row + count_repeats (node, "number-rows-repeated");

  for (; runs->len > 0 && *row < end && !grid->overflowed; ++*row) {
    for (guint i = 0; i < runs->len; i++) {
      const Run *run = &g_array_index (runs, Run, i);

      for (gint64 j = 0; j < run->repeats && !grid->overflowed; j++)
        orbat_grid_put (grid, *row, run->column + j, run->text);
    }
  }
  *row = end;
}

static void
read_rows (OrbatGrid *grid, const xmlNode *parent, gint64 *row)
{
  ORBAT_XML_FOREACH (node, parent, NULL) {
    if (orbat_xml_is (node, "table-row"))
      read_row (grid, node, row);
    else if (orbat_xml_is (node, "table-header-rows") || orbat_xml_is (node, "table-row-group") ||
             orbat_xml_is (node, "table-rows"))
      read_rows (grid, node, row);
  }
}

gboolean
orbat_ods_read (OrbatWorkbook *workbook, GHashTable *parts, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_parts_take (parts, "content.xml", error);
  const xmlNode *body = document ? orbat_xml_first (xmlDocGetRootElement (document), "body") : NULL;
  const xmlNode *sheets = body != NULL ? orbat_xml_first (body, "spreadsheet") : NULL;
  OrbatGrid grid = { 0 };

  if (sheets == NULL)
    return document != NULL && orbat_parts_fail_damaged (error);

  ORBAT_XML_FOREACH (table, sheets, "table") {
    gint64 row = 0;

    read_rows (&grid, table, &row);
    if (!orbat_grid_end_sheet (&grid, workbook, orbat_part_get_attribute (table, "name"), error))
      return FALSE;
  }
  return TRUE;
}
