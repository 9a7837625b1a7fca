/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Each target gives any bytes to one reader, and then uses whatever was read. It aborts unless it
 * gets a sound result or a message fit to show. */

typedef struct {
  const char *name; /* Also its folder in the corpus. */

  /* With @thorough it also does what is too slow for every input: files, PDFs and the site.
   * It says whether all of the input was accepted. */
  gboolean (*run) (GBytes *input, gboolean thorough);
} FuzzTarget;

extern const FuzzTarget fuzz_targets[]; /* Ends with an empty one. */

gboolean fuzz_campaign (GBytes *input, gboolean thorough);
gboolean fuzz_orders (GBytes *input, gboolean thorough);
gboolean fuzz_reports (GBytes *input, gboolean thorough);
