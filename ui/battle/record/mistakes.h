/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Finds where a battle's form is wrong, by previewing it a piece at a time. */

typedef struct {
  int unit;          /* 0: the battle as a whole. */
  const char *field; /* Interned: the action's key that is at fault, such as "lost" or "deeds". */
  char *message;
} OrbatMistake;

/* Gives at most one OrbatMistake for each unit. @preview gets the effects of everything that is
 * right, or NULL if the battle as a whole is refused. */
GPtrArray *orbat_form_find_mistakes (const OrbatForm *self, OrbatSession *session,
                                     OrbatChange **preview);
