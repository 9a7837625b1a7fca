/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/report-reader.h"
#include "core/rules/form/form.h"

/* What all the reports of one battle say, question by question. */

typedef enum {
  ORBAT_QUESTION_WINNER,
  ORBAT_QUESTION_MISSION,
  ORBAT_QUESTION_POINTS_DESTROYED,
  ORBAT_QUESTION_UNIT,
  ORBAT_QUESTION_STORY, /* It has one answer, whose text is the force's account. */
} OrbatQuestionKind;

typedef struct {
  int value;             /* The winner or points; or whether a mission was done or a unit fought. */
  OrbatReportUnit tally; /* For a unit, only its losses, deeds and donor. */
  char *text;            /* All that in words. */
  char *source;          /* Whose reports say so. */
  guint first_report;    /* An index into the reports. */
} OrbatAnswer;

typedef struct {
  OrbatQuestionKind kind;
  int side;
  int force; /* 0 for a guest, and for the winner. */
  int unit;
  char *title;
  const char *date;   /* For the winner: the merge's date, which goes into a form that has none. */
  GPtrArray *answers; /* OrbatAnswer: more than one where the reports disagree. */

  /* The one to start from: a force is believed about itself, and else the latest report. NULL for a
   * winner in dispute. */
  const OrbatAnswer *likely;
} OrbatQuestion;

typedef struct {
  char *sources;        /* Whose reports there are. */
  GPtrArray *questions; /* OrbatQuestion */
  GPtrArray *notices;   /* Sentences: what has changed since the form, and who has not reported. */
  char *date;           /* The earliest that a report gives, or "". */
  char *edited;         /* A sentence, if the words of a report were changed by hand; or NULL. */
} OrbatMerge;

/* @reports, at least one, are all of one battle and pass orbat_report_check_plan(). A player's
 * later report replaces his earlier one. */
OrbatMerge *orbat_merge_new (const OrbatCampaign *campaign, GPtrArray *reports);
void orbat_merge_free (OrbatMerge *self);

/* Those of @reports that are of @battle and still suit it. */
GPtrArray *orbat_reports_select (GPtrArray *reports, const OrbatCampaign *campaign, int battle);

/* Where @form holds the value of @question, and its unit's @line if it has one; NULL if a stand-in
 * has taken the place that it is about. */
int *orbat_form_find_answer (OrbatForm *form, const OrbatQuestion *question, OrbatFormUnit **line);
void orbat_form_take_answer (OrbatForm *form, GPtrArray *deeds, const OrbatQuestion *question,
                             const OrbatAnswer *answer);

/* The `battle` action, with no dice. Where reports disagree it fails, giving every answer.
 * It also fails where a report's words were edited. */
JsonObject *orbat_merge_to_action (const OrbatMerge *self, const OrbatCampaign *campaign,
                                   int battle, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatMerge, orbat_merge_free)
