/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file-write.h"
#include "core/output/paper/pages.h"
#include "core/output/paper/strip.h"

/* In points. */
static const struct {
  double width;
  double height;
} papers[] = {
  [ORBAT_PAPER_A4] = { 595.276, 841.89 },
  [ORBAT_PAPER_LETTER] = { 612, 792 },
  [ORBAT_PAPER_A3] = { 841.89, 1190.551 },
};

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
draw (const OrbatSheet *self, OrbatPaper paper, GError **error)
{
  gboolean sideways = orbat_sheet_is_poster (self);
  double width = sideways ? papers[paper].height : papers[paper].width;
  double height = sideways ? papers[paper].width : papers[paper].height;
  g_autoptr (OrbatPages) pages = orbat_pages_new (self, width, height);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_cb, bytes, width, height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, orbat_sheet_get_title (self));
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Orbat " ORBAT_VERSION);
  for (int i = 0; i < orbat_pages_count (pages); i++) {
    orbat_pages_draw (pages, i, cr);
    cairo_show_page (cr);
  }
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS) {
    orbat_fail (error, ORBAT_ERROR_IO, _ ("Could not make the PDF: %s."),
                cairo_status_to_string (status));
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
orbat_sheet_to_pdf (const OrbatSheet *self, OrbatPaper paper, GError **error)
{
  return orbat_check_fonts (error) ? draw (self, paper, error) : NULL;
}

gboolean
orbat_sheet_write_pdf (const OrbatSheet *self, OrbatPaper paper, const char *path, GError **error)
{
  g_autoptr (GBytes) pdf = orbat_sheet_to_pdf (self, paper, error);

  return pdf != NULL &&
         orbat_write_output (path, g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), error);
}
