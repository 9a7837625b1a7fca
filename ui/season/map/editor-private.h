/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/maps/sketch.h"
#include "ui/season/map/front-view.h"
#include "ui/season/map/map-editor.h"
#include "ui/season/map/region-form.h"

struct _OrbatMapEditor {
  AdwWindow parent_instance;

  GtkBox *column;
  GtkToggleButton *add_button;
  GtkLabel *status;

  OrbatSession *session;
  OrbatSketch *sketch;
  OrbatFrontView *view;
  OrbatRegionForm *form;
  GPtrArray *pictures; /* OrbatImage: held until the step that stores one. */
  int anchor;          /* The region that a link is being made from, or -1. */

  /* A press of the pointer. */
  int pressed;        /* The region under it, or -1. */
  OrbatMapPoint grip; /* Where that region was. */
  gboolean dragged;
};

/* map-editor.c */
void orbat_map_editor_refresh (OrbatMapEditor *self); /* After any edit. */
void orbat_map_editor_add (OrbatMapEditor *self, OrbatSpot spot);
void orbat_map_editor_set_anchor (OrbatMapEditor *self, int region);

/* Links or unlinks the two, and ends with @from selected. */
void orbat_map_editor_link (OrbatMapEditor *self, int from, int to);

/* editor-input.c: the pointer and the keys on the map. */
void orbat_map_editor_take_input (OrbatMapEditor *self);
