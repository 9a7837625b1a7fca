/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The campaign's name, weeks, rule set and settings. */

#define ORBAT_TYPE_HOUSE_RULES_PAGE (orbat_house_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatHouseRulesPage, orbat_house_rules_page, ORBAT, HOUSE_RULES_PAGE, AdwBin)

GtkWidget *orbat_house_rules_page_new (OrbatSession *session);

/* What the page does with a path from its file choosers. Each is an OrbatTextFunc. */
void orbat_house_rules_page_save_rules (GtkWidget *page, const char *path, gpointer data);
void orbat_house_rules_page_use_rules (GtkWidget *page, const char *path, gpointer data);
