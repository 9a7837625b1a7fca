/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/inbox.h"

/* Who has sent what this week, and a reminder for the rest. */

typedef enum {
  ORBAT_DUTY_ORDERS,
  ORBAT_DUTY_MUSTER,
  ORBAT_DUTY_REPORT,
  ORBAT_N_DUTIES
} OrbatDuty;

/* The forces are borrowed. Both lists are empty for a duty that nobody is to be chased for: orders,
 * in a club that has never sent any; and musters and reports, until some have come or orders have.
 */
typedef struct {
  GPtrArray *done[ORBAT_N_DUTIES];
  GPtrArray *owing[ORBAT_N_DUTIES];
} OrbatChase;

/* What waits in @inbox counts as sent. */
OrbatChase *orbat_chase_new (OrbatInbox *inbox);
void orbat_chase_free (OrbatChase *self);

/* For the chat; "" if nobody owes anything. */
char *orbat_chase_to_reminder (const OrbatChase *self, const OrbatCampaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatChase, orbat_chase_free)
