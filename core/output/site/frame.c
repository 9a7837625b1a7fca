/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/site/page.h"
#include "core/output/site/report-form.h"
#include "core/rules/model/round.h"

#define FINGERPRINT_LENGTH 8
#define SCRIPTS "/org/orbat/Orbat/data/site/"

static const struct {
  const char *name;
  const char *stem; /* Of the pages beneath it. */
  const char *title;
} tabs[ORBAT_N_TABS] = {
  [ORBAT_TAB_STANDINGS] = { "index", NULL, N_ ("Standings") },
  [ORBAT_TAB_BATTLES] = { "battles", "battle", N_ ("Battles") },
  [ORBAT_TAB_FORCES] = { "forces", "force", N_ ("Forces") },
  [ORBAT_TAB_HONOURS] = { "honours", NULL, N_ ("Honours") },
  [ORBAT_TAB_RULES] = { "rules", NULL, N_ ("Rules") },
  [ORBAT_TAB_START] = { "start" },
};

char *
orbat_page_make_name (OrbatTab tab, int id)
{
  return id != 0 ? g_strdup_printf ("%s-%d", tabs[tab].stem, id) : g_strdup (tabs[tab].name);
}

static void
append_href (OrbatPage *self, OrbatTab tab, int id)
{
  g_autofree char *name = orbat_page_make_name (tab, id);

  g_string_append_printf (self->html, self->files != NULL ? "href=\"%s.html\"" : "href=\"#%s\"",
                          name);
}

void
orbat_page_open_link (OrbatPage *self, const char *classes, OrbatTab tab, int id)
{
  orbat_html_append (self->html, "<a class=\"%s\" ", classes);
  append_href (self, tab, id);
  g_string_append_c (self->html, '>');
}

void
orbat_page_append_asset (OrbatPage *self, const char *stem, const char *extension, GBytes *content)
{
  gsize length;
  const guchar *data = g_bytes_get_data (content, &length);
  g_autofree char *checksum = g_compute_checksum_for_data (G_CHECKSUM_MD5, data, length);
  char *name = g_strdup_printf ("%s-%.*s.%s", stem, FINGERPRINT_LENGTH, checksum, extension);

  g_string_append (self->html, name);
  g_hash_table_insert (self->files, name, g_bytes_ref (content));
}

static void
append_tabs (OrbatPage *self)
{
  g_string_append (self->html, "<nav>");
  for (OrbatTab tab = 0; tab < ORBAT_TAB_START; tab++) {
    g_string_append_printf (self->html, "<a class=\"to-%s\"%s ", tabs[tab].name,
                            tab == self->tab ? " aria-current=\"true\"" : "");
    append_href (self, tab, 0);
    orbat_html_append (self->html, ">%s</a>", _ (tabs[tab].title));
  }
  g_string_append (self->html, "</nav>");
}

void
orbat_page_open_masthead (OrbatPage *self, const OrbatForce *force, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);

  if (force != NULL)
    orbat_html_append (self->html, "<header class=\"masthead tinted f%d\">", force->position);
  else
    g_string_append (self->html, "<header class=\"masthead\">");
  g_string_append (self->html, "<div class=\"top\">");
  orbat_page_open_link (self, "campaign", ORBAT_TAB_STANDINGS, 0);
  orbat_html_append (self->html, "%s</a>",
                     self->tab == ORBAT_TAB_STANDINGS ? _ ("Escalation Campaign")
                                                      : self->campaign->name);
  append_tabs (self);
  g_string_append (self->html, "</div>\n");
}

void
orbat_page_close_masthead (OrbatPage *self)
{
  g_string_append (self->html, "</header>\n<main>\n");
}

void
orbat_page_append_masthead (OrbatPage *self, const char *title, const char *subtitle)
{
  orbat_page_open_masthead (self, NULL, title);
  orbat_html_append (self->html, "<h1>%s</h1>", title);
  if (*subtitle != '\0')
    orbat_html_append (self->html, "<p class=\"lead\">%s</p>", subtitle);
  orbat_page_close_masthead (self);
}

void
orbat_page_append_foot (OrbatPage *self)
{
  g_autofree char *week =
    g_strdup_printf (orbat_round_text (self->campaign, _ ("As of week %d")), self->campaign->week);
  /* In a folder only the home page has it, so that the other pages need not change with it. */
  g_autofree char *edition = self->files == NULL ? orbat_site_describe_edition (self->site) : NULL;
  g_autofree char *age = orbat_join_details (week, edition, NULL);

  orbat_html_append (self->html, "</main>\n<footer>%s · %s", age, _ ("Made with Orbat"));
  if (self->files != NULL)
    orbat_html_append (self->html, " · <a href=\"%s\" download>%s</a>", ORBAT_SITE_ONE_FILE,
                       _ ("Save as one file"));
  g_string_append (self->html, "</footer>\n");
}

static void
append_bytes (GString *html, const char *before, GBytes *content, const char *after)
{
  g_string_append (html, before);
  g_string_append_len (html, g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content));
  g_string_append (html, after);
}

static void
append_head (OrbatPage *self, GBytes *style)
{
  const char *campaign = self->campaign->name;
  gboolean is_home = self->title == NULL || self->tab == ORBAT_TAB_STANDINGS;
  g_autofree char *title = orbat_join_details (is_home ? "" : self->title, campaign, NULL);

  orbat_html_append (self->html,
                     "<!DOCTYPE html>\n<html lang=\"%s\" dir=\"%s\">\n<head>\n"
                     "<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta name=\"color-scheme\" content=\"light dark\">\n"
                     "<meta name=\"generator\" content=\"Orbat\">\n"
                     "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n",
                     /* Translators: the code of your language, such as “de” or “pt-BR”. */
                     C_ ("language of a web page", "en"),
                     /* Translators: “rtl” if your language is written from right to left. */
                     C_ ("direction of a web page", "ltr"), title);
  if (self->files == NULL) {
    append_bytes (self->html, "<style>\n", style, "</style>\n");
  } else {
    g_string_append (self->html, "<link rel=\"stylesheet\" href=\"");
    orbat_page_append_asset (self, "style", "css", style);
    g_string_append (self->html, "\">\n");
  }
  g_string_append (self->html, "</head>\n");
}

static void
append_script (OrbatPage *self, const char *stem, const char *resource)
{
  g_autoptr (GBytes) script = g_resources_lookup_data (resource, 0, NULL);

  if (self->files == NULL) {
    append_bytes (self->html, "<script>\n", script, "</script>\n");
  } else {
    g_string_append (self->html, "<script src=\"");
    orbat_page_append_asset (self, stem, "js", script);
    g_string_append (self->html, "\"></script>\n");
  }
}

GBytes *
orbat_page_to_document (OrbatPage *self, GBytes *style)
{
  gboolean has_orders = g_hash_table_size (self->figures) > 0;
  OrbatPage document = *self;

  document.html = g_string_new (NULL);
  append_head (&document, style);
  g_string_append (document.html, self->files != NULL ? "<body>\n" : "<body class=\"one-file\">\n");
  g_string_append_len (document.html, self->html->str, (gssize) self->html->len);
  if (self->files == NULL)
    append_script (&document, "place", SCRIPTS "place.js");
  if (self->has_form || has_orders)
    append_script (&document, "forms", SCRIPTS "forms.js");
  if (self->has_form)
    append_script (&document, "report", ORBAT_REPORT_SCRIPT_RESOURCE);
  if (has_orders) {
    append_script (&document, "orders-sums", SCRIPTS "orders-sums.js");
    append_script (&document, "orders-rows", SCRIPTS "orders-rows.js");
    append_script (&document, "orders", SCRIPTS "orders.js");
  }
  g_string_append (document.html, "</body>\n</html>\n");
  return g_string_free_to_bytes (document.html);
}
