/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/xml-faults.h"

#include <glib/gi18n-lib.h>
#include <libxml/tree.h>

#define SHOWN_CHARACTERS 40

/* The validator gives names and limits only within its message, which it never translates. This is
 * the first group of @pattern in @message, or the empty string. */
static char *
dup_part (const char *pattern, const char *message)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, message, 0, &match) ? g_match_info_fetch (match, 1) : g_strdup ("");
}

static char *
dup_replaced (const char *pattern, const char *text, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static char *
describe_syntax (const xmlError *fault)
{
  switch (fault->code) {
  case XML_ERR_DOCUMENT_EMPTY:
    return g_strdup (_ ("The file is not XML."));
  case XML_ERR_TAG_NAME_MISMATCH:
    return g_strdup_printf (_ ("<%s> on line %d must be closed before </%s>."), fault->str1,
                            fault->int1, fault->str2);
  case XML_ERR_TAG_NOT_FINISHED:
    return g_strdup (_ ("The file ends before all its elements are closed."));
  case XML_ERR_NAME_REQUIRED:
  case XML_ERR_ENTITYREF_SEMICOL_MISSING:
  case XML_ERR_UNDECLARED_ENTITY:
    return g_strdup (_ ("A tag is mistyped, or the text has an & or a <. Write those as &amp; and "
                        "&lt;."));
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
  case XML_ERR_ATTRIBUTE_NOT_FINISHED:
  case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
  case XML_ERR_LT_IN_ATTRIBUTE:
  case XML_ERR_SPACE_REQUIRED:
    return g_strdup (_ ("An attribute here or just above is mistyped. Write name=\"value\", with "
                        "straight quotes and a space before the next."));
  case XML_ERR_ATTRIBUTE_REDEFINED:
    return g_strdup_printf (_ ("The attribute “%s” is given twice."), fault->str1);
  default:
    return NULL;
  }
}

/* What a value should have been, as a sentence. */
static char *
describe_need (int code, const char *message)
{
  g_autofree char *limit = dup_part ("'(-?\\d+)'\\)?\\.$", message);
  g_autofree char *set = dup_part ("the set \\{(.*)\\}\\.$", message);
  g_autofree char *choices = dup_replaced ("'", set, "");
  g_autofree char *pattern =
    dup_part ("the pattern '\\(*([a-z-]+(?:\\|[a-z-]+)+)[^']*'\\.$", message);
  g_autofree char *words = dup_replaced ("\\|", pattern, ", ");

  switch (code) {
  case XML_SCHEMAV_CVC_MININCLUSIVE_VALID:
    return g_strdup_printf (_ ("The least is %s."), limit);
  case XML_SCHEMAV_CVC_MAXINCLUSIVE_VALID:
    return g_strdup_printf (_ ("The most is %s."), limit);
  case XML_SCHEMAV_CVC_MAXLENGTH_VALID:
    return g_strdup_printf (_ ("It is too long: the limit is %s."), limit);
  case XML_SCHEMAV_CVC_ENUMERATION_VALID:
  case XML_SCHEMAV_CVC_PATTERN_VALID:
    if (*choices != '\0' || *words != '\0')
      return g_strdup_printf (_ ("Choose from: %s."), *choices != '\0' ? choices : words);
    return g_strdup (_ ("An id has only lower-case letters, digits and hyphens."));
  case XML_SCHEMAV_CVC_DATATYPE_VALID_1_2_1:
    /* Apart from these two, only numbers can fail to be values of their type. */
    if (g_str_has_suffix (message, "'xs:boolean'."))
      return g_strdup_printf (_ ("Choose from: %s."), "true, false");
    if (g_str_has_suffix (message, "'xs:NMTOKEN'."))
      return g_strdup (_ ("An id has only lower-case letters, digits and hyphens."));
    return g_strdup (_ ("Write a whole number."));
  default:
    return NULL;
  }
}

static char *
describe_value (int code, const xmlNode *node, const char *attribute, const char *message)
{
  gboolean is_text = *attribute == '\0';
  xmlChar *raw =
    is_text ? xmlNodeGetContent (node) : xmlGetProp (node, (const xmlChar *) attribute);
  g_autofree char *value = g_strstrip (g_strdup (raw != NULL ? (const char *) raw : ""));
  g_autofree char *need = describe_need (code, message);
  g_autofree char *shown = NULL;

  xmlFree (raw);
  if (need == NULL && code != XML_SCHEMAV_CVC_MINLENGTH_VALID)
    return NULL;
  if (*value == '\0' || need == NULL)
    return is_text ? g_strdup_printf (_ ("<%s> cannot be empty."), node->name)
                   : g_strdup_printf (_ ("“%s” in <%s> cannot be empty."), attribute, node->name);
  if (is_text)
    /* Translators: the last part is a sentence, such as “The most is 6.” */
    return g_strdup_printf (_ ("The text of <%s> cannot be used. %s"), node->name, need);

  shown = g_utf8_substring (value, 0, MIN (g_utf8_strlen (value, -1), SHOWN_CHARACTERS));
  /* Translators: the last part is a sentence, such as “The most is 6.” */
  return g_strdup_printf (_ ("“%s” in <%s> cannot be “%s%s”. %s"), attribute, node->name, shown,
                          g_str_equal (shown, value) ? "" : "…", need);
}

static char *
describe_elements (const xmlNode *node, const char *message)
{
  g_autofree char *names = dup_part ("Expected is (?:one of )?\\( (.*) \\)\\.$", message);
  g_autofree char *expected = dup_replaced ("[^, ]+", names, "<\\0>");

  if (strstr (message, "Missing child") != NULL)
    return g_strdup_printf (strchr (names, ',') != NULL ? _ ("<%s> is missing one of: %s.")
                                                        : _ ("<%s> is missing a %s."),
                            node->name, expected);
  if (*expected == '\0')
    return g_strdup_printf (_ ("<%s> does not belong here. It may be misspelt, out of order or one "
                               "too many."),
                            node->name);
  return g_strdup_printf (_ ("<%s> does not belong here. What may come next: %s."), node->name,
                          expected);
}

static char *
describe_content (int code, const xmlNode *node, const char *message)
{
  g_autofree char *attribute = dup_part ("^Element '[^']*', attribute '([^']*)'", message);
  g_autofree char *missing = dup_part ("The attribute '([^']*)' is required", message);

  switch (code) {
  case XML_SCHEMAV_CVC_TYPE_3_1_1:
  case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_1:
  case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_2:
    return g_strdup_printf (_ ("<%s> has no attribute called “%s”."), node->name, attribute);
  case XML_SCHEMAV_CVC_COMPLEX_TYPE_4:
    return g_strdup_printf (_ ("<%s> is missing its attribute “%s”."), node->name, missing);
  case XML_SCHEMAV_ELEMENT_CONTENT:
    return describe_elements (node, message);
  case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_1:
    return g_strdup_printf (_ ("<%s> holds nothing but its attributes. End it with />."),
                            node->name);
  case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_3:
    return g_strdup_printf (_ ("<%s> has stray text between its elements."), node->name);
  case XML_SCHEMAV_CVC_TYPE_3_1_2:
  case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_2:
    return g_strdup_printf (_ ("<%s> holds only text, and no other element."), node->name);
  default:
    return describe_value (code, node, attribute, message);
  }
}

char *
orbat_xml_describe_fault (const xmlError *fault)
{
  g_autofree char *message = g_utf8_make_valid (fault->message, -1);
  g_autofree char *sentence = NULL;
  const xmlNode *node = fault->node;

  g_strstrip (g_strdelimit (message, "\n", ' '));
  if (node != NULL && node->type != XML_ELEMENT_NODE)
    node = node->parent;

  if (fault->domain == XML_FROM_PARSER)
    sentence = describe_syntax (fault);
  else if (fault->domain == XML_FROM_SCHEMASV && node != NULL)
    sentence = describe_content (fault->code, node, message);
  return g_utf8_make_valid (sentence != NULL ? sentence : message, -1);
}
