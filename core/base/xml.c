/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/xml.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#include "core/base/error.h"
#include "core/base/text.h"

#define DECLARATION_BYTES 200
#define HEAD_BYTES 16384
#define MAX_ATTRIBUTES 500
#define MAX_DEPTH 256

/* HUGE lifts libxml2's limit of 10 MB, and with it the limit on depth, which element_cb() keeps. */
#define PARSE_OPTIONS                                                                              \
  (XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC)

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchemaParserCtxt, xmlSchemaFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchemaValidCtxt, xmlSchemaFreeValidCtxt)

static const struct {
  const char *root;
  const char *schema;
  const char *other_root;
} formats[] = {
  [ORBAT_XML_RULE_SET] = { "rule-set", "/org/orbat/Orbat/schema/rule-set.xsd",
                           N_ ("This is not an Orbat rule set, which begins with <rule-set>.") },
  [ORBAT_XML_ARMY_LIST] = { "army-list", "/org/orbat/Orbat/schema/army-list.xsd",
                            N_ ("This is not an Orbat army list, which begins with <army-list>.") },
  [ORBAT_XML_SELECTORS] = { "selectors", "/org/orbat/Orbat/schema/selectors.xsd",
                            N_ ("This is not a file of Orbat selectors, which begins with "
                                "<selectors>.") },
  [ORBAT_XML_REFERENCE] = { "reference", "/org/orbat/Orbat/schema/reference.xsd",
                            N_ ("This is not a rules reference, which begins with <reference>.") },
};

/* Later errors mostly follow from the first, so only that is kept. */
static void
error_cb (void *data, XmlError *problem)
{
  GError **error = data;
  g_autofree char *message = NULL;

  if (*error != NULL || problem->level < XML_ERR_ERROR || problem->message == NULL)
    return;

  /* For a bare &, the commonest slip, libxml2 says only "xmlParseEntityRef: no name". */
  if (problem->code == XML_ERR_NAME_REQUIRED || problem->code == XML_ERR_ENTITYREF_SEMICOL_MISSING)
    message =
      g_strdup (_ ("A tag is mistyped, or the text has an & or a <. Write those as &amp; and "
                   "&lt;."));
  else
    message = g_strstrip (g_strdelimit (g_strdup (problem->message), "\n", ' '));
  orbat_fail (error, ORBAT_ERROR_INVALID, "%s", message);
  if (problem->line > 0)
    orbat_prefix_line (error, problem->line);
}

static void
stop (xmlParserCtxt *parser, const char *reason)
{
  GError **error = parser->_private;

  if (*error == NULL) {
    orbat_fail (error, ORBAT_ERROR_INVALID, "%s", reason);
    orbat_prefix_line (error, parser->input->line);
  }
  xmlStopParser (parser);
}

static void
doctype_cb (void *parser, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  stop (parser, _ ("A DOCTYPE is not allowed. Remove it."));
}

static void
element_cb (void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
            int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
            const xmlChar **attributes)
{
  if (((xmlParserCtxt *) parser)->nodeNr > MAX_DEPTH)
    stop (parser, _ ("Elements are nested more than 256 deep."));
  else
    xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                           n_defaulted, attributes);
}

/* The parser takes quadratic time over an element's attributes, so they are counted first. */
static gboolean
check_attributes (const char *data, gsize length, GError **error)
{
  char previous = '\0';
  int count = 0;
  int line = 1;

  for (gsize i = 0; i < length && count <= MAX_ATTRIBUTES; i++) {
    char c = data[i];

    line += c == '\n';
    count = c == '<' ? 0 : count + (previous == '=' && (c == '"' || c == '\''));
    if (!g_ascii_isspace (c))
      previous = c;
  }
  if (count <= MAX_ATTRIBUTES)
    return TRUE;

  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("An element can have at most %d attributes."),
              MAX_ATTRIBUTES);
  orbat_prefix_line (error, line);
  return FALSE;
}

xmlDoc *
orbat_xml_parse (const char *text, GError **error)
{
  gsize length = strlen (text);
  g_autoptr (xmlParserCtxt) parser = NULL;
  g_autoptr (xmlDoc) document = NULL;
  GError *problem = NULL;

  if (!orbat_check_size (length, ORBAT_MAX_XML_BYTES, error) ||
      !check_attributes (text, length, error))
    return NULL;
  if (length == 0) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The file is empty."));
    return NULL;
  }

  xmlInitParser ();
  parser = xmlNewParserCtxt ();
  parser->_private = (void *) &problem;
  parser->sax->internalSubset = doctype_cb;
  parser->sax->startElementNs = element_cb;

  /* Encoding errors bypass the parser's own handler, so this thread's handler is borrowed. */
  xmlSetStructuredErrorFunc ((void *) &problem, error_cb);
  document = xmlCtxtReadMemory (parser, text, (int) length, NULL, "UTF-8", PARSE_OPTIONS);
  xmlSetStructuredErrorFunc (NULL, NULL);

  if (problem != NULL) {
    g_propagate_error (error, problem);
    return NULL;
  }
  if (document == NULL)
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The file is not XML."));
  return g_steal_pointer (&document);
}

/* Past one of these limits the validator says only that an element is not expected. */
static gboolean
check_counts (const xmlNode *parent, GError **error)
{
  static const struct {
    const char *name;
    int most;
  } limits[] = {
    { "entry", 2000 }, { "weapon", 2000 }, { "rank", 20 }, { "deed", 20 }, { "skill", 200 }
  };
  int counts[G_N_ELEMENTS (limits)] = { 0 };

  ORBAT_XML_FOREACH (node, parent, NULL) {
    for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
      if (orbat_xml_is (node, limits[i].name) && ++counts[i] > limits[i].most)
        return orbat_xml_fail (node, error, _ ("There can be at most %d of <%s>."), limits[i].most,
                               limits[i].name);
    if (!check_counts (node, error))
      return FALSE;
  }
  return TRUE;
}

static xmlSchema *
get_schema (OrbatXmlFormat format)
{
  static xmlSchema *schemas[G_N_ELEMENTS (formats)];

  if (g_once_init_enter (&schemas[format])) {
    g_autoptr (GBytes) bytes = g_resources_lookup_data (formats[format].schema, 0, NULL);
    g_autoptr (xmlSchemaParserCtxt) parser =
      xmlSchemaNewMemParserCtxt (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes));
    xmlSchema *schema = xmlSchemaParse (parser);

    if (schema == NULL)
      g_error ("The built-in schema %s does not compile", formats[format].schema);
    g_once_init_leave (&schemas[format], schema);
  }
  return schemas[format];
}

xmlDoc *
orbat_xml_load (OrbatXmlFormat format, const char *text, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_xml_parse (text, error);
  g_autoptr (xmlSchemaValidCtxt) validator = NULL;
  g_autoptr (GError) problem = NULL;
  xmlNode *root;

  if (document == NULL)
    return NULL;

  root = xmlDocGetRootElement (document);
  if (!orbat_xml_is (root, formats[format].root)) {
    orbat_xml_fail (root, error, "%s", _ (formats[format].other_root));
    return NULL;
  }

  validator = xmlSchemaNewValidCtxt (get_schema (format));
  xmlSchemaSetValidStructuredErrors (validator, error_cb, (void *) &problem);
  if (xmlSchemaValidateDoc (validator, document) != 0 && problem == NULL)
    orbat_xml_fail (root, &problem, _ ("The file does not match its schema."));
  if (problem != NULL) {
    if (check_counts (root, error))
      g_propagate_error (error, g_steal_pointer (&problem));
    return NULL;
  }
  return g_steal_pointer (&document);
}

char *
orbat_xml_dup_legacy_encoding (const char *data, gsize size)
{
  const char *end = g_strstr_len (data, (gssize) MIN (size, DECLARATION_BYTES), "?>");
  g_autofree char *stub =
    g_strdup_printf ("%.*s?><a/>", end != NULL ? (int) (end - data) : 0, data);
  g_autoptr (xmlDoc) head =
    g_str_has_prefix (stub, "<?xml")
      ? xmlReadDoc (BAD_CAST stub, NULL, NULL,
                    XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
      : NULL;
  const char *name = head != NULL ? (const char *) head->encoding : NULL;

  if (name == NULL || g_ascii_strncasecmp (name, "UTF", 3) == 0)
    return NULL;
  if (g_ascii_strcasecmp (name, "ISO-8859-1") == 0 || g_ascii_strcasecmp (name, "latin1") == 0)
    return g_strdup ("Windows-1252");
  return g_strdup (name);
}

xmlDoc *
orbat_xml_load_saved (OrbatXmlFormat format, GBytes *bytes, GError **error)
{
  g_autofree char *text = NULL;

  if (orbat_check_size (g_bytes_get_size (bytes), (gsize) ORBAT_MAX_XML_BYTES, error))
    text = orbat_text_decode (bytes, NULL, error);
  return text ? orbat_xml_load (format, text, error) : NULL;
}

gboolean
orbat_xml_fail (const xmlNode *node, GError **error, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  orbat_fail (error, ORBAT_ERROR_INVALID, "%s", message);
  orbat_prefix_line (error, (int) xmlGetLineNo (node));
  return FALSE;
}

gboolean
orbat_xml_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE &&
         (name == NULL || g_str_equal ((const char *) node->name, name));
}

static xmlNode *
find_element (xmlNode *node, const char *name)
{
  while (node != NULL && !orbat_xml_is (node, name))
    node = node->next;
  return node;
}

xmlNode *
orbat_xml_first (const xmlNode *parent, const char *name)
{
  return parent != NULL ? find_element (parent->children, name) : NULL;
}

xmlNode *
orbat_xml_next (const xmlNode *node, const char *name)
{
  return find_element (node->next, name);
}

gboolean
orbat_xml_has (const xmlNode *node, const char *attribute)
{
  return xmlHasProp (node, (const xmlChar *) attribute) != NULL;
}

char *
orbat_xml_dup_text (const xmlNode *node, const char *attribute)
{
  xmlChar *raw =
    attribute != NULL ? xmlGetProp (node, (const xmlChar *) attribute) : xmlNodeGetContent (node);
  GString *text = g_string_new (NULL);

  for (const char *c = (const char *) raw; c != NULL && *c != '\0'; c++) {
    if (!g_ascii_isspace (*c))
      g_string_append_c (text, *c);
    else if (text->len > 0 && c[1] != '\0' && !g_ascii_isspace (c[1]))
      g_string_append_c (text, ' ');
  }
  xmlFree (raw);
  return g_string_free (text, FALSE);
}

GStrv
orbat_xml_dup_words (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);

  return g_strsplit (text, " ", -1);
}

int
orbat_xml_get_int (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);

  return (int) g_ascii_strtoll (text, NULL, 10);
}

gboolean
orbat_xml_get_flag (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);

  return g_str_equal (text, "true") || g_str_equal (text, "1");
}

gboolean
orbat_xml_has_root (GBytes *bytes, const char *pattern)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) head = g_string_new (NULL);
  g_autofree char *whole =
    g_strconcat ("^\\s*(?><!--.*?-->\\s*|<[?!][^>]*>\\s*)*<", pattern, "[\\s>/]", NULL);

  /* Keeping only ASCII sees through byte order marks and UTF-16. */
  for (gsize i = 0; i < MIN (size, HEAD_BYTES); i++)
    if (g_ascii_isprint (data[i]) || g_ascii_isspace (data[i]))
      g_string_append_c (head, data[i]);
  return g_regex_match_simple (whole, head->str, G_REGEX_DOTALL, 0);
}
