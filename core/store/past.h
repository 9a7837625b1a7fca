/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* The campaign just before an entry, and the steps pending on top of it. */
typedef struct {
  int entry;
  OrbatEntryKind kind;
  OrbatCampaign *start;
  int first_id;
  int version;        /* Of the entry to amend, or 0. */
  GPtrArray *steps;   /* A list of actions for each step. */
  GPtrArray *changes; /* OrbatChange: what each would do. */
} OrbatPast;

OrbatPast *orbat_past_new (OrbatDocument *document, int entry, OrbatEntryKind kind, GError **error);
void orbat_past_free (OrbatPast *self);

const OrbatCampaign *orbat_past_get_campaign (const OrbatPast *self);
OrbatChange *orbat_past_preview (const OrbatPast *self, GPtrArray *actions, GError **error);

/* Adds a pending step, or drops the latest if there is one. */
OrbatChange *orbat_past_push (OrbatPast *self, GPtrArray *actions, GError **error);
gboolean orbat_past_pop (OrbatPast *self);

/* The corrections that put the pending steps, and then @more (or NULL), into the history. */
GPtrArray *orbat_past_list_corrections (const OrbatPast *self, GPtrArray *more);
