/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/text.h"
#include "core/rules/model/campaign.h"

/* A player's army as another tool wrote it, and the actions that bring it into a force. */

#define ORBAT_MAX_ROSTER_TEXT (2 * 1024 * 1024) /* Bytes of a spreadsheet or of pasted text. */
#define ORBAT_MAX_ROSTER_ROWS 20000             /* Rows, lines or selections. */
#define ORBAT_MAX_ROSTER_LINE 10000             /* Bytes in a line of text. */
#define ORBAT_MAX_ROSTER_DAMAGE 20
#define ORBAT_MAX_ROSTER_DEPTH 30   /* Selections within selections. */
#define ORBAT_MAX_ROSTER_UNITS 5000 /* Enough for a whole club in one spreadsheet. */

typedef enum {
  ORBAT_GUESSED_KIND = 1 << 0,
  ORBAT_GUESSED_QUALITY = 1 << 1,
  ORBAT_GUESSED_MEN = 1 << 2,
  ORBAT_GUESSED_POINTS = 1 << 3, /* The text gives none: they are 0, or the army list's. */
} OrbatGuesses;

typedef struct OrbatMatch OrbatMatch; /* See match.h. */

/* No string or array is NULL. Change a unit only with orbat_roster_unit_correct(), or by setting
 * its name (with orbat_set_text()), damage or left_out. */
typedef struct {
  char *name;
  char *type;
  char *rank;
  char *force; /* In a spreadsheet of several forces. */
  char *notes;
  OrbatKind kind;
  OrbatQuality quality;
  int men;
  int points;
  int damage;
  int xp;
  int vacancies;
  gboolean waiting;     /* For a crew. */
  GPtrArray *skills;    /* Strings: names or ids, as written. */
  GPtrArray *scars;     /* Strings. */
  GPtrArray *equipment; /* Strings, such as "2 × SMG". */
  GPtrArray *rules;     /* Strings. */
  JsonArray *weapons;   /* As in a profile. */
  OrbatGuesses guessed; /* What the file does not say outright. */
  gboolean left_out;    /* The organiser does not want it. */
  int known;            /* The id of the force's unit that it repeats, or 0; see update.h. */
  int line;             /* The line or row where it begins, from 1; or 0 in XML and JSON. */
  OrbatMatch *match;    /* NULL unless one was looked for. */
} OrbatRosterUnit;

typedef enum {
  ORBAT_LINE_BLANK,
  ORBAT_LINE_UNIT,    /* One unit or more begin on it. */
  ORBAT_LINE_PART,    /* More about a unit above it. */
  ORBAT_LINE_HEADING, /* Or the title. */
  ORBAT_LINE_TOTAL,   /* Or a subtotal. */
  ORBAT_LINE_LEFT_OUT,
} OrbatLineRole;

/* What was made of one line of a roster's text. */
typedef struct {
  char *text;
  OrbatLineRole role;
  guint first_unit; /* An index into the roster's units. */
  guint n_units;    /* How many it belongs to, from that one on; 0 unless it is a unit or a part. */
} OrbatRosterLine;

typedef struct {
  const char *format;  /* Such as "BattleScribe roster"; translate it to show it. */
  char *name;          /* Or "". */
  char *game;          /* Or "". */
  char *nation;        /* Or "". */
  int stated_total;    /* The file's own total, or ORBAT_NO_PRICE. */
  GPtrArray *units;    /* OrbatRosterUnit */
  GArray *lines;       /* OrbatRosterLine, line 1 first. It is empty for XML and JSON. */
  GPtrArray *warnings; /* Translated sentences. */
  GArray *dropped; /* The ids of the units that it removes from a force, or NULL: see update.h. */
} OrbatRoster;

/* Reads any format, zipped or not, told apart by content. An error names the row or line. */
OrbatRoster *orbat_roster_read (GBytes *bytes, OrbatEncoding *encoding, GError **error);
OrbatRoster *orbat_roster_read_text (const char *pasted, GError **error);
void orbat_roster_free (OrbatRoster *self);

/* The points of the units that are not left out. */
int orbat_roster_get_total (const OrbatRoster *self);

/* The names of the forces, if a spreadsheet holds several; otherwise none. */
GPtrArray *orbat_roster_list_forces (const OrbatRoster *self);

/* Where a spreadsheet holds several forces, leaves out every unit but those of @force, and takes
 * the others back in. It fails, changing nothing, if none is that force's. */
gboolean orbat_roster_choose_force (OrbatRoster *self, const char *force, GError **error);

/* Whatever differs is no longer a guess. Figures are brought into range: a vehicle is one model. */
void orbat_roster_unit_correct (OrbatRosterUnit *self, OrbatKind kind, OrbatQuality quality,
                                int men, int points);

/* The unit as the file alone describes it: it costs exactly the unit's points. */
OrbatProfile *orbat_roster_unit_make_profile (const OrbatRosterUnit *self);

/* The ways out, which are the organiser's to choose. */
typedef enum {
  ORBAT_QUALITY_REFUSE,
  ORBAT_QUALITY_ACCEPT, /* By an adjustment. */
  ORBAT_QUALITY_LOWER,  /* To the starting quality; refused where that price is unknown. */
} OrbatQualityChoice;

typedef enum {
  ORBAT_SUPPLY_REFUSE,
  ORBAT_SUPPLY_BUY,   /* With RP. */
  ORBAT_SUPPLY_GRANT, /* By an adjustment. */
} OrbatSupplyChoice;

/* Whether @unit is above the quality that it would start at in @force. @start gets that quality,
 * and @points the unit's points at it, or ORBAT_NO_PRICE. Either may be NULL. */
gboolean orbat_roster_unit_is_above_start (const OrbatRosterUnit *self,
                                           const OrbatCampaign *campaign, const OrbatForce *force,
                                           OrbatQuality *start, int *points);

/* How many units are above their starting quality. @lowered gets the roster's points were they all
 * lowered, or ORBAT_NO_PRICE. */
int orbat_roster_count_above_start (const OrbatRoster *self, const OrbatCampaign *campaign,
                                    const OrbatForce *force, int *lowered);

/* By how many points the import would pass the force's supply limit, or 0. */
int orbat_roster_get_shortfall (const OrbatRoster *self, const OrbatCampaign *campaign,
                                const OrbatForce *force, OrbatQualityChoice quality);

/* The actions of one step, to preview or apply. Repeated names are numbered. It is refused with
 * ORBAT_ERROR_CONDITION for quality, ORBAT_ERROR_SUPPLY (with its shortfall) for supply, and
 * ORBAT_ERROR_RP if the force cannot buy enough. */
GPtrArray *orbat_roster_to_actions (const OrbatRoster *self, const OrbatCampaign *campaign,
                                    const OrbatForce *force, OrbatQualityChoice quality,
                                    OrbatSupplyChoice supply, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatRoster, orbat_roster_free)
