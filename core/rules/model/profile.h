/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/json.h"

/* What a unit is, as its army list gave it. A profile never changes once it is built. */

typedef enum {
  ORBAT_INEXPERIENCED,
  ORBAT_REGULAR,
  ORBAT_VETERAN,
} OrbatQuality;
#define ORBAT_N_QUALITIES 3

/* In the order that rosters list them. */
typedef enum {
  ORBAT_KIND_OFFICER,
  ORBAT_KIND_MEDIC,
  ORBAT_KIND_OBSERVER,
  ORBAT_KIND_SQUAD,
  ORBAT_KIND_TEAM,
  ORBAT_KIND_ARTILLERY,
  ORBAT_KIND_SOFT_SKIN,
  ORBAT_KIND_ARMOURED,
  ORBAT_KIND_TRANSPORT,
} OrbatKind;
#define ORBAT_N_KINDS 9

#define ORBAT_NO_PRICE (-1)

/* No string or array in these structs is ever NULL: what is absent is empty. */

typedef struct {
  char *name; /* Empty for the single rank of a unit that is no officer. */
  int price[ORBAT_N_QUALITIES];
} OrbatRank;

/* JSON: a name, or an object with these keys. */
typedef struct {
  char *name;
  char *range;
  char *shots;
  char *penetration;
  char *notes;
  int count; /* 0: one for each man. */
} OrbatWeapon;

void orbat_weapon_free (gpointer data);

/* An option, or a group of them when it has options of its own. JSON has the same keys. */
typedef struct {
  char *id;
  char *name;
  int points;
  int min;             /* Groups only: the fewest items from the group. */
  int max;             /* 0: no limit. */
  int min_men;         /* The men that the unit needs when it takes this. */
  gboolean each;       /* Taken by every man or none. */
  gboolean loader;     /* Ties up a second man. */
  gboolean estimate;   /* The price is an estimate. */
  OrbatWeapon *weapon; /* Or NULL. */
  char *replaces;      /* The name of the profile's weapon that each one displaces. */
  char *no_more_than;  /* The id of an option that it may not outnumber in the whole force. */
  GPtrArray *requires; /* Ids of options or groups. */
  GPtrArray *excludes;
  GPtrArray *options; /* OrbatOption */
} OrbatOption;

typedef struct {
  char *type;
  OrbatKind kind;
  char *nation;     /* Empty if any nation may field it. */
  GPtrArray *ranks; /* OrbatRank, at least one. JSON: "ranks" for officers, else "price". */
  int man_price[ORBAT_N_QUALITIES];
  int men;
  int max_men;
  int damage; /* 0 on foot. */
  gboolean estimate;
  GPtrArray *traits;  /* Strings. */
  GPtrArray *rules;   /* Strings. */
  GPtrArray *weapons; /* OrbatWeapon */
  GPtrArray *options; /* OrbatOption */
} OrbatProfile;

const char *orbat_quality_to_id (OrbatQuality quality);
gboolean orbat_quality_from_id (const char *id, OrbatQuality *quality, GError **error);
const char *orbat_kind_to_id (OrbatKind kind);
gboolean orbat_kind_from_id (const char *id, OrbatKind *kind, GError **error);
gboolean orbat_kind_is_vehicle (OrbatKind kind);
gboolean orbat_kind_has_leader (OrbatKind kind);
gboolean orbat_kind_has_crew (OrbatKind kind);

OrbatProfile *orbat_profile_from_json (JsonObject *object, GError **error);
JsonObject *orbat_profile_to_json (const OrbatProfile *self);
OrbatProfile *orbat_profile_ref (const OrbatProfile *self);
void orbat_profile_unref (OrbatProfile *self);

gboolean orbat_profile_equal (const OrbatProfile *self, const OrbatProfile *other);
int orbat_profile_get_price (const OrbatProfile *self, int rank, OrbatQuality quality);
gboolean orbat_profile_prices_men (const OrbatProfile *self);
gboolean orbat_profile_has_trait (const OrbatProfile *self, const char *trait);
gboolean orbat_profile_has_rule (const OrbatProfile *self, const char *name);
const OrbatOption *orbat_profile_find_option (const OrbatProfile *self, const char *id_or_name);

/* A copy that also prices @quality at @rank. ORBAT_NO_PRICE leaves either figure as it is. */
OrbatProfile *orbat_profile_with_price (const OrbatProfile *self, int rank, OrbatQuality quality,
                                        int price, int man_price);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatProfile, orbat_profile_unref)
