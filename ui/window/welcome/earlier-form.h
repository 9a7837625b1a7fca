/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/campaign.h"

/* The campaign that a new one follows on from, and what is kept of it. It emits "changed". */

#define ORBAT_TYPE_EARLIER_FORM (orbat_earlier_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatEarlierForm, orbat_earlier_form, ORBAT, EARLIER_FORM, GtkBox)

/* Reads the campaign in @path, or shows why it cannot. An OrbatTextFunc. */
void orbat_earlier_form_use_file (GtkWidget *form, const char *path, gpointer data);

/* Each gives NULL until a campaign has been read. */
const OrbatCampaign *orbat_earlier_form_get_campaign (OrbatEarlierForm *self);
GPtrArray *orbat_earlier_form_list_actions (OrbatEarlierForm *self);
