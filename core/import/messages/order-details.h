/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/known-names.h"
#include "core/rules/model/unit.h"

/* The parts of an order after its verb: names, and details such as "8 men, LMG, 2 x SMG". */

/* A name that was not found, and the one that was probably meant. */
typedef struct {
  char *typed;
  char *meant; /* Or NULL. */
} OrbatMiss;

/* orbat_known_names_take(), but where that finds nothing this sets @miss and refuses. @missing is
 * the sentence for it, which follows what was typed: "is not a unit of Red". */
const OrbatName *orbat_order_take_name (GArray *names, const char **text, const char *missing,
                                        OrbatMiss *miss, GError **error);

/* Takes a count such as "x2" from the start of *@text, or gives 0. */
int orbat_order_take_count (const char **text);

gboolean orbat_order_has_words (const char *text);

typedef struct {
  int men;              /* Or 0. */
  const char *quality;  /* An id, or NULL. */
  const char *rank;     /* Or NULL. */
  GPtrArray *equipment; /* OrbatEquipment. The caller makes the list. */
} OrbatOrderDetails;

/* Reads all of @text as details of a unit of @profile, which holds @held (or NULL) already. */
gboolean orbat_order_read_details (const char *text, const OrbatProfile *profile, GPtrArray *held,
                                   OrbatOrderDetails *details, OrbatMiss *miss, GError **error);

/* Adds each quality to @names, with its id as the data. */
void orbat_known_names_add_qualities (GArray *names, int number);
