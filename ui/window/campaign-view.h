/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* An open campaign: the sidebar, the header and the pages, each built when it is first shown. */

#define ORBAT_TYPE_CAMPAIGN_VIEW (orbat_campaign_view_get_type ())
G_DECLARE_FINAL_TYPE (OrbatCampaignView, orbat_campaign_view, ORBAT, CAMPAIGN_VIEW, AdwBin)

OrbatCampaignView *orbat_campaign_view_new (OrbatSession *session);

/* @name is "overview", "battles", "table", "history" or "house-rules". */
void orbat_campaign_view_show_page (OrbatCampaignView *self, const char *name);
void orbat_campaign_view_show_force (OrbatCampaignView *self, int force);
void orbat_campaign_view_show_unit (OrbatCampaignView *self, int id);
void orbat_campaign_view_show_region (OrbatCampaignView *self, int position); /* Or -1. */
void orbat_campaign_view_search (OrbatCampaignView *self);

/* The force on show, or 0. */
int orbat_campaign_view_get_force (OrbatCampaignView *self);

/* Reads whatever another program has done to the file. */
void orbat_campaign_view_catch_up (OrbatCampaignView *self);
