/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/unit.h"
#include "core/rules/table/procedure.h"

/* One item of the rules reference. All text is plain, translated and never NULL. */

typedef enum {
  ORBAT_ARTICLE_RULE,
  ORBAT_ARTICLE_SPECIAL, /* A unit's or weapon's special rule. */
  ORBAT_ARTICLE_VARIANT,
  ORBAT_ARTICLE_RULING, /* Its title is a question. */
  ORBAT_ARTICLE_MISSION,
  ORBAT_ARTICLE_SKILL,
  ORBAT_ARTICLE_SETTING,
} OrbatArticleKind;

typedef struct {
  char *label; /* A few words that stand out, or "". */
  char *text;
} OrbatClause;

typedef struct {
  GStrv cells;
  GStrv words; /* If any, it prints only where a unit answers to one. */
} OrbatChartRow;

/* The units that call for an article on a battle's sheets: those that meet any one part. With no
 * parts it prints whenever its add-on is played. */
typedef struct {
  OrbatArrival arrival; /* On the ground for none. */
  GStrv roles;          /* Ids from the selectors. */
  GStrv words;          /* In lower case: of a unit's type, rules, weapons or equipment. */
} OrbatCue;

typedef struct {
  OrbatArticleKind kind;
  const char *topic; /* Its topic's title. */
  char *title;
  GPtrArray *clauses; /* OrbatClause */
  GPtrArray *chart;   /* OrbatChartRow, from the headings on; or none. */
  OrbatCue *cue;      /* NULL if it is never a reminder. */
  int setting;        /* The OrbatSetting that changes it, or -1. */
} OrbatArticle;

/* Builders. Each copies its text, and returns what its parent then owns. */
GPtrArray *orbat_article_list_new (void);
OrbatArticle *orbat_article_list_add (GPtrArray *list, OrbatArticleKind kind, const char *title);
void orbat_article_add_clause (OrbatArticle *self, const char *label, const char *text);
OrbatChartRow *orbat_article_add_row (OrbatArticle *self, const char *const *cells);

/* Appends the articles that data/rules/reference.xml has for @topic, if any. Clauses for a house
 * rule that is not among @settings are left out, unless that is NULL. */
void orbat_article_list_read (GPtrArray *list, const char *topic, const int *settings);
