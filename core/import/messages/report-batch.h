/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/report-merge.h"
#include "core/store/document.h"

/* Turns any number of reports into battles, each of which succeeds or fails alone. */

typedef struct {
  GPtrArray *reports; /* OrbatReport: at least one, in the order given. */
  int battle;         /* An open battle; 0 for reports that orbat_reports_sift() refuses. */
  OrbatMerge *merge;  /* With the notices to show; NULL if there is no battle. */

  /* One of these is NULL. */
  JsonObject *action;
  GError *refusal;

  /* It is refused only because the dice of a battle above might leave it impossible. Ask again once
   * that is recorded. */
  gboolean waits;
} OrbatReportedBattle;

/* An OrbatReportedBattle for each battle that @reports speak of, and for each different reason to
 * refuse a report. Those with an action come first, in the order to apply them, in which
 * they will be accepted however the dice fall. Nothing is written. */
GPtrArray *orbat_reports_to_battles (GPtrArray *reports, OrbatDocument *document);
