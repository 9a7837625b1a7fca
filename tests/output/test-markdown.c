/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <pango/pango.h>

#include "core/base/markdown.h"

static void
assert_html (const char *text, const char *expected)
{
  g_autofree char *html = orbat_markdown_to_html (text);
  g_autoptr (GString) line = g_string_new (html);

  g_string_replace (line, "\n", "", 0);
  g_assert_cmpstr (line->str, ==, expected);
}

static void
test_dress (void)
{
  g_autofree char *markup = orbat_markdown_to_markup ("# Dawn\n- *a*\n- b & c");
  g_autofree char *opening = orbat_markdown_dup_opening ("We **held**\nthe bridge", 15);

  assert_html ("one\n**two** `3`", "<p>one<br><b>two</b> <code>3</code></p>");
  assert_html ("# Dawn\n> Go", "<h3>Dawn</h3><blockquote><p>Go</p></blockquote>");
  assert_html ("3. a\n   - b\n4. c", "<ol><li value=\"3\"><p>a</p><ul><li><p>b</p></li></ul></li>"
                                     "<li value=\"4\"><p>c</p></li></ol>");
  assert_html (
    "[us](https://example.org/?a&b)",
    "<p><a rel=\"nofollow noreferrer\" href=\"https://example.org/?a&amp;b\">us</a></p>");
  g_assert_cmpstr (markup, ==, "<b>Dawn</b>\n\n• <i>a</i>\n• b &amp; c");
  g_assert_cmpstr (opening, ==, "We held the…");
}

static void
test_stays_text (void)
{
  static const char *const texts[] = {
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "[a](javascript:alert(1))",
    "[a](JaVaScRiPt:alert(1))",
    "[a](java&#115;cript:alert(1))",
    "[a](data:text/html,x)",
    "[a](//example.org)",
    "[a](file:///notes)",
    "<javascript:alert(1)>",
    "![map](map.png)",
    "[Turn 1]: advance",
    "&lt;b&gt;",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *expected = g_markup_printf_escaped ("<p>%s</p>", texts[i]);

    assert_html (texts[i], expected);
  }
}

/* However the pieces fall, Pango accepts the markup, and the only links are to the web. */
static void
test_jumbles (void)
{
  static const char *const pieces[] = { "*",
                                        "**",
                                        "_",
                                        "`",
                                        "```",
                                        "[",
                                        "](",
                                        ")",
                                        "]",
                                        "!",
                                        "<",
                                        ">",
                                        "\n",
                                        "\n\n",
                                        "- ",
                                        "1. ",
                                        "# ",
                                        " ",
                                        "word",
                                        "\"",
                                        "&",
                                        "\\",
                                        ":",
                                        "é",
                                        "javascript:x",
                                        "https://example.org/a" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 5000; round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (GPtrArray) passages = NULL;
    g_autofree char *html = NULL;

    for (int i = 0; i < 14; i++)
      g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
    passages = orbat_markdown_read (text->str);
    for (guint i = 0; i < passages->len; i++) {
      g_autofree char *printed = orbat_passage_dup_printed (passages->pdata[i]);

      g_assert_true (pango_parse_markup (printed, -1, 0, NULL, NULL, NULL, NULL));
    }
    html = orbat_markdown_to_html (text->str);
    for (const char *link = html; (link = strstr (link, "href=\"")); link++)
      g_assert_true (g_str_has_prefix (link, "href=\"https://"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/markdown/dress", test_dress);
  g_test_add_func ("/markdown/stays-text", test_stays_text);
  g_test_add_func ("/markdown/jumbles", test_jumbles);
  return g_test_run ();
}
