/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Edits a form's points, scenario and date, and emits "changed". */

#define ORBAT_TYPE_TERMS (orbat_terms_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTerms, orbat_terms, ORBAT, TERMS, GtkGrid)

GtkWidget *orbat_terms_new (OrbatSession *session, OrbatForm *form, gboolean with_date);

/* Whether every field can be read. One that cannot says so itself, and gets the focus.
 */
gboolean orbat_terms_check (OrbatTerms *self);
