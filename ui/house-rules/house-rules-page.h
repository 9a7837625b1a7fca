/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/common/session.h"

/* The campaign's name and its settings. */

#define ORBAT_TYPE_HOUSE_RULES_PAGE (orbat_house_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatHouseRulesPage, orbat_house_rules_page, ORBAT, HOUSE_RULES_PAGE, AdwBin)

GtkWidget *orbat_house_rules_page_new (OrbatSession *session);
