/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/article.h"
#include "core/rules/model/campaign.h"

/* The rules reference: every mission, skill, special rule, add-on and ruling. The window, the
 * battle sheets and the players' site all read this. */

typedef struct {
  const char
    *id; /* "missions", "skills", "campaign", "house-rules", "special-rules", or an add-on's. */
  const char *title;
  const char *summary;
  OrbatAddOn add_on;   /* Or ORBAT_NO_ADD_ON. */
  gboolean in_force;   /* Not so an add-on that neither the campaign nor a planned battle plays. */
  GPtrArray *articles; /* OrbatArticle */
} OrbatTopic;

/* A list of OrbatTopic, under @campaign's rule set and house rules; for NULL, the standard ones. */
GPtrArray *orbat_reference_new (const OrbatCampaign *campaign);
/* Whether players need to be told of @setting: it does something, and is no switch that is off. */
gboolean orbat_reference_has_setting (const int *settings, OrbatSetting setting);

const OrbatTopic *orbat_reference_find (GPtrArray *topics, const char *id); /* Or NULL. */

/* The articles, borrowed, in which every one of @words starts a word, in any letter case.
 * The best come first. */
GPtrArray *orbat_reference_search (GPtrArray *topics, const char *words);

/* The parts of @words that a search looks for. */
GStrv orbat_reference_dup_terms (const char *words);

const char *orbat_article_kind_get_name (OrbatArticleKind kind); /* "Special rule" */
