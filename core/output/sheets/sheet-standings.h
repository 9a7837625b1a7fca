/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* The tables of the standings sheet that rank the forces and the alliances. */
void orbat_section_add_scores (OrbatSection *section, const OrbatCampaign *campaign);
