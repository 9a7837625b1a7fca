/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* What a week lets a force muster. Its limits only ever warn.
 *
 * The roles are named as the platoon selectors name them. They are fixed here, not read from the
 * selectors' file, because a club may edit that, and a history must read the same everywhere. */

#define ORBAT_MAX_LIMITS 20
#define ORBAT_MAX_DAMAGE 20
#define ORBAT_N_LIMIT_ROLES 14

/* JSON has the same keys. A set of roles has a bit for each. */
typedef struct {
  guint roles;         /* It counts units with any of these, or every unit if there are none, */
  guint not_roles;     /* but with none of these, */
  int min_damage;      /* and with at least this damage value. */
  gboolean duplicates; /* Each type of unit is counted by itself. */
  int max;
} OrbatLimit;

extern const OrbatKey orbat_limit_keys[];

const char *orbat_limit_role_get_title (int role); /* Translated, and plural. */

gboolean orbat_limit_read (OrbatLimit *self, JsonObject *object, GError **error);
void orbat_limit_write (const OrbatLimit *self, JsonObject *object);

/* A limit as one line of JSON, which is how a week and an effect hold it. */
char *orbat_limit_print (const OrbatLimit *self);
gboolean orbat_limit_parse (OrbatLimit *self, const char *line);

GArray *orbat_week_list_limits (const OrbatWeek *self); /* OrbatLimit */

/* How many of @units count towards the limit. For duplicates, that is those of the type of the one
 * at @index, and 0 unless it is the first of them. */
int orbat_limit_count (const OrbatLimit *self, GPtrArray *units, guint index);

/* The kinds of limit to choose from, as OrbatLimit. One is like @current: that at @index. */
GArray *orbat_limit_list_kinds (const OrbatLimit *current, guint *index);

/* Each changes the limits of a week's terms; see orbat_terms_fill(). */
void orbat_terms_set_limit (JsonObject *terms, guint index, const OrbatLimit *limit); /* Or adds. */
void orbat_terms_copy_limits (JsonObject *terms,
                              JsonObject *from); /* With max_damage; from may be NULL. */
void orbat_terms_remove_limit (JsonObject *terms, guint index);
