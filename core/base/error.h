/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

#define ORBAT_ERROR (orbat_error_quark ())

/* Every message is a translated sentence, fit to show as it is. */
typedef enum {
  ORBAT_ERROR_INVALID,   /* Malformed input: a wrong key, type, range or syntax. */
  ORBAT_ERROR_NOT_FOUND, /* No such force, unit, battle or entry. */
  ORBAT_ERROR_REFUSED,   /* The rules forbid it. */
  ORBAT_ERROR_CONDITION, /* Forbidden by something that dice decide: men, quality, skills. */
  ORBAT_ERROR_SUPPLY,    /* Over the supply limit; see orbat_error_get_shortfall(). */
  ORBAT_ERROR_RP,
  ORBAT_ERROR_XP,
  ORBAT_ERROR_NEEDS_PRICE, /* A promotion to a step that the profile does not price. */
  ORBAT_ERROR_DEPENDENTS,  /* A correction would break later entries. */
  ORBAT_ERROR_NOT_A_CAMPAIGN,
  ORBAT_ERROR_DAMAGED,
  ORBAT_ERROR_NEWER,
  ORBAT_ERROR_READ_ONLY,
  ORBAT_ERROR_IO,
} OrbatErrorCode;

GQuark orbat_error_quark (void);

/* Sets @error and returns FALSE, so that a refusal is one statement. */
gboolean orbat_fail (GError **error, OrbatErrorCode code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* How much supply an ORBAT_ERROR_SUPPLY lacks; 0 for any other error. */
int orbat_error_get_shortfall (const GError *error);
void orbat_error_set_shortfall (GError **error, int shortfall);

/* What a refusal is about. Whatever does not apply is 0 or NULL. */
typedef struct {
  int force;
  int unit;
  const char *key; /* Interned: the action's innermost key that is at fault, such as "lost". */
} OrbatErrorPlace;

OrbatErrorPlace orbat_error_get_place (const GError *error);

/* Fills in whatever @error's place still lacks, so that each caller on the way out adds what it
 * knows. Returns FALSE. */
gboolean orbat_blame (GError **error, int force, int unit, const char *key);

/* orbat_fail(), for a refusal of an action's @key. */
#define orbat_refuse(error, key, ...)                                                              \
  (orbat_fail (error, __VA_ARGS__), orbat_blame (error, 0, 0, key))
