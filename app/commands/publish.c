/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/output/site/site.h"

static gboolean one_file;
static char *paper_name;

static gboolean
run_publish (char **operands, GError **error)
{
  const char *target = operands[1];
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (OrbatSite) site = NULL;
  g_autofree char *start = NULL;
  g_autofree char *name = NULL;
  g_autofree char *notice = NULL;
  OrbatPaper paper = ORBAT_PAPER_A4;

  if (!orbat_command_parse_paper (paper_name, &paper, error))
    return FALSE;

  document = orbat_document_open (operands[0], error);
  site = document != NULL ? orbat_site_new (document, error) : NULL;
  if (site == NULL)
    return FALSE;
  if (one_file ? !orbat_site_write_one_file (site, target, error)
               : !orbat_site_publish (site, target, paper, NULL, NULL, NULL, error))
    return FALSE;

  start = g_build_filename (target, one_file ? NULL : ORBAT_SITE_INDEX, NULL);
  name = g_filename_display_name (start);
  g_print (_ ("Published. The site starts at %s\n"), name);
  notice = orbat_site_dup_notice (site);
  if (notice != NULL)
    orbat_console_complain (notice);
  return TRUE;
}

static const GOptionEntry publish_options[] = {
  { "one-file", 0, 0, G_OPTION_ARG_NONE, &one_file,
    N_ ("Write one HTML file, named in place of DIR") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_name, N_ ("a4 (the default) or letter"),
    N_ ("SIZE") },
  { NULL },
};

const OrbatCommand orbat_command_publish = {
  .name = "publish",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("FILE DIR [--one-file] [--paper SIZE]"),
  .summary = N_ ("Write the players’ site"),
  .details = N_ ("Writes the players’ site into a folder, starting at DIR/index.html, or brings\n"
                 "it up to date. Only files that Orbat wrote there are replaced or removed."),
  .min_operands = 2,
  .max_operands = 2,
  .options = publish_options,
  .run = run_publish,
};
