/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>
#include <libxml/tree.h>

/* The one way that Orbat parses XML. Every error names its line. */

#define ORBAT_MAX_XML_BYTES (16 * 1024 * 1024)

typedef enum {
  ORBAT_XML_RULE_SET,
  ORBAT_XML_ARMY_LIST,
  ORBAT_XML_SELECTORS,
  ORBAT_XML_REFERENCE,
} OrbatXmlFormat;

/* Parses @text, which is UTF-8 whatever it declares, with no DOCTYPE and no network. */
xmlDoc *orbat_xml_parse (const char *text, GError **error);

/* The same, for a document that must match the schema of one of Orbat's formats. */
xmlDoc *orbat_xml_load (OrbatXmlFormat format, const char *text, GError **error);

/* The encoding that libxml2 finds declared at the start of @data, or NULL if that is none or a form
 * of Unicode. Latin-1 is given as Windows-1252, which is what editors save under that name. */
char *orbat_xml_dup_legacy_encoding (const char *data, gsize size);

/* Decodes a file and loads it. */
xmlDoc *orbat_xml_load_saved (OrbatXmlFormat format, GBytes *bytes, GError **error);

/* Whether @bytes begin as a document whose root's name matches @pattern, a regular expression. */
gboolean orbat_xml_has_root (GBytes *bytes, const char *pattern);

/* Sets @error to a message about @node's line, and returns FALSE. */
gboolean orbat_xml_fail (const xmlNode *node, GError **error, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* The first child element, or next sibling element, called @name; any element if that is NULL. */
xmlNode *orbat_xml_first (const xmlNode *parent, const char *name);
xmlNode *orbat_xml_next (const xmlNode *node, const char *name);
gboolean orbat_xml_is (const xmlNode *node, const char *name);

#define ORBAT_XML_FOREACH(node, parent, name)                                                      \
  for (xmlNode *node = orbat_xml_first (parent, name); node; node = orbat_xml_next (node, name))

/* Getters for validated documents. Each reads an attribute, or the element's own text if
 * @attribute is NULL. Text comes with its white space collapsed, and is empty if it is absent. */
gboolean orbat_xml_has (const xmlNode *node, const char *attribute);
char *orbat_xml_dup_text (const xmlNode *node, const char *attribute);
GStrv orbat_xml_dup_words (const xmlNode *node, const char *attribute);
int orbat_xml_get_int (const xmlNode *node, const char *attribute);
gboolean orbat_xml_get_flag (const xmlNode *node, const char *attribute);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
