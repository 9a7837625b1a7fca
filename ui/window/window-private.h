/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/window/campaign-view.h"
#include "ui/window/window.h"

struct _OrbatWindow {
  AdwApplicationWindow parent_instance;

  /* Both NULL on the welcome page. */
  OrbatCampaignView *view;
  OrbatSession *session;

  GtkWidget *table; /* The Table page for use with no campaign, once it has been shown. */
};

/* The actions that need a campaign. */
void orbat_window_add_campaign_actions (OrbatWindow *self);
void orbat_window_update_campaign_actions (OrbatWindow *self);

/* Those of the map, which the two above see to. */
void orbat_window_add_map_actions (OrbatWindow *self);
void orbat_window_update_map_actions (OrbatWindow *self, gboolean writable);
