/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/article.h"

/* The articles that are written from a rule set and its house rules. Private to the reference. */

void orbat_articles_add_missions (GPtrArray *articles, const OrbatRuleSet *rules);
void orbat_articles_add_skills (GPtrArray *articles, const OrbatRuleSet *rules);
void orbat_articles_add_figures (GPtrArray *articles, const OrbatRuleSet *rules,
                                 const int *settings);
void orbat_articles_add_settings (GPtrArray *articles, const int *settings, guint add_ons);
