/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/report-code.h"

/* Finds players' reports in whatever a chat, a mail or a file has made of them. */

#define ORBAT_MAX_REPORT_BYTES (4 * 1024 * 1024)
#define ORBAT_MAX_REPORTS 200 /* Different ones, in one text. */
#define ORBAT_MAX_REPORT_DIGITS 40000

typedef enum {
  ORBAT_REPORT_WHOLE,
  ORBAT_REPORT_CUT_SHORT,
  ORBAT_REPORT_ALTERED,
  ORBAT_REPORT_NEWER,

  /* The rest are found by comparing it with a campaign. */
  ORBAT_REPORT_OTHER_CAMPAIGN,
  ORBAT_REPORT_RECORDED,
  ORBAT_REPORT_CANCELLED,
  ORBAT_REPORT_REPLANNED,
  ORBAT_REPORT_OTHER_DEEDS,
} OrbatReportFault;

/* What has become of the words that the form wrote above the code. */
typedef enum {
  ORBAT_WORDS_UNCHANGED, /* Or there is no telling, as with a 1.0 site's. */
  ORBAT_WORDS_EDITED,
  ORBAT_WORDS_MISSING,
} OrbatWordsState;

/* What one unit did. */
typedef struct {
  int unit;
  int state; /* A mark. */
  int lost;
  int leader_lost;
  int deeds[ORBAT_REPORT_MAX_DEEDS]; /* In the rule set's order. */
  int donor;
} OrbatReportUnit;

typedef struct {
  int side;
  int force; /* 0 for a guest. */
  int name;  /* A mark. */
  int told;
  int mission;
  int mission_done;
  int points_destroyed; /* Or -1 if none are given. */
  char *story;          /* Its player's account, or NULL. */
  GArray *units;        /* OrbatReportUnit: those that fought. */
} OrbatReportParty;

/* Of one that is not whole, the fields hold as much as could be read. */
typedef struct {
  OrbatReportFault fault;
  char *digits;
  int campaign; /* A mark. */
  int deeds;    /* A mark. */
  int battle;
  int author; /* A force, or 0 for both sides. */
  int winner;
  GArray *parties; /* OrbatReportParty */

  /* These are 0 in a 1.0 site's report; see OrbatReportTag. */
  int date;
  int phone;
  int revision;
  int words_length;
  int words_mark;
  int words_start_mark;

  OrbatWordsState words;
  int first_line; /* From 1: where its words start, in the first text that it was found in. */
  int last_line;  /* Where its code ends. */
} OrbatReport;

/* Each different OrbatReport, in order; there may be none. It fails only if @bytes are not text, or
 * are past a limit. */
GPtrArray *orbat_reports_read (GBytes *bytes, GError **error);

/* Whether there is any trace of a report, for telling it from other things that are pasted. */
gboolean orbat_text_has_report (GBytes *bytes);

GPtrArray *orbat_report_list_new (void);

/* Adds a reference to @report, unless the list has the same one. */
void orbat_report_list_add (GPtrArray *list, const OrbatReport *report);
