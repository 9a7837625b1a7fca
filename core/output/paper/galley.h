/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/paper/strip.h"

/* A section set in type as one long column, before it is cut into pages. */
typedef struct {
  PangoContext *context;
  double width;
  double page_height;
  GPtrArray *strips;    /* OrbatStrip */
  GPtrArray *reminders; /* OrbatStrip: those that the others point to. */
} OrbatGalley;

OrbatGalley *orbat_galley_new (PangoContext *context, const OrbatSection *section, double width,
                               double page_height);
void orbat_galley_free (OrbatGalley *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatGalley, orbat_galley_free)
