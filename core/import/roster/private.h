/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/error.h"
#include "core/base/xml.h"
#include "core/import/roster/roster.h"

/* Every list builder's file is first read into one tree of picks, from which infer.c works out the
 * units. A spreadsheet states its units outright, and asks infer.c only for what it leaves out. */

typedef enum {
  ORBAT_PICK_OTHER,
  ORBAT_PICK_UNIT,
  ORBAT_PICK_MODEL,
} OrbatPickType;

typedef struct OrbatPick OrbatPick;

struct OrbatPick {
  OrbatPick *root;
  int depth;
  int size;        /* Of the root: how many picks the tree holds. */
  gboolean pasted; /* Of the root: the tree is from text. */
  int line;        /* Of a unit in pasted text; or 0. */
  char *name;
  char *custom_name;
  OrbatPickType type;
  int number;
  double points; /* Its own, for the whole of its number. */
  int damage;
  int base_men; /* From a stated composition or crew, or 0. */
  GPtrArray *categories;
  GPtrArray *rules;
  GPtrArray *qualities; /* The names of profiles that may give its quality. */
  JsonArray *weapons;
  GPtrArray *children;
};

/* pick.c */
OrbatPick *orbat_pick_new_root (void);
OrbatPick *orbat_pick_add (OrbatPick *parent, const char *name, GError **error);
void orbat_pick_free (OrbatPick *self);
void orbat_pick_set_type (OrbatPick *self, const char *type);
void orbat_pick_set_number (OrbatPick *self, double number);
void orbat_pick_add_rule (OrbatPick *self, const char *name);
void orbat_pick_add_weapon (OrbatPick *self, const char *name, const char *range, const char *shots,
                            const char *penetration, const char *notes);

/* @figures maps the name of each characteristic to its text. */
void orbat_pick_add_profile (OrbatPick *self, const char *name, const char *type,
                             JsonObject *figures);
double orbat_pick_sum (const OrbatPick *self);

/* Every pick below @self, the shallowest first. They are borrowed. */
GPtrArray *orbat_pick_list_descendants (const OrbatPick *self);

/* vocabulary.c */

/* One line of text, trimmed, and no longer than a name may be. */
char *orbat_roster_tidy (const char *text);
void orbat_roster_set_name (char **field, const char *text);
void orbat_roster_add_name (GPtrArray *names, const char *text);

/* Each of these ignores letter case, punctuation and a plural's s. @phrases are parted by "|". */
gboolean orbat_text_mentions (const char *text, const char *phrases);
gboolean orbat_text_starts_with (const char *text, const char *phrases);
gboolean orbat_text_ends_with (const char *text, const char *phrases);
gboolean orbat_text_is (const char *text, const char *phrases);

gboolean orbat_text_is_points (const char *cost_name);
gboolean orbat_text_is_quality (const char *text, OrbatQuality *quality);
gboolean orbat_text_mentions_quality (const char *text, OrbatQuality *quality);

/* A whole number as people write one: "120", "120.0", "1,200", "120 pts". What follows it must be
 * one of @units. */
gboolean orbat_text_to_number (const char *text, const char *units, int *number);

/* A member that is such a number, written as a number or as text. */
gboolean orbat_roster_get_number (JsonObject *object, const char *key, int *number);

/* Steps over a count such as "7x " or "2 × ", which @count gets; that is 0 if there is none. */
const char *orbat_text_skip_count (const char *text, int *count);
int orbat_text_get_damage (const char *text); /* From "9+ (medium tank)"; or 0. */
int orbat_text_get_crew (const char *text);   /* From "Team (3 men)" or "Crew (3)"; or 0. */

/* guess.c */
gboolean orbat_guess_kind_from_category (const char *category, OrbatKind *kind);

/* Each of these sets a field of @unit from those before it, and marks it if it is a guess. */
void orbat_guess_kind (OrbatRosterUnit *unit, GPtrArray *categories);
void orbat_guess_quality (OrbatRosterUnit *unit);
void orbat_guess_men (OrbatRosterUnit *unit);

/* infer.c: turns the children of @root into units. */
gboolean orbat_roster_infer (OrbatRoster *self, const OrbatPick *root, GError **error);

/* roster.c */
OrbatRosterUnit *orbat_roster_add_unit (OrbatRoster *self, GError **error);

/* Adds the next line, as blank or left out. The result holds until another is added. */
OrbatRosterLine *orbat_roster_add_line (OrbatRoster *self, const char *text);
void orbat_roster_warn (OrbatRoster *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void orbat_roster_state_total (OrbatRoster *self, double total);
void orbat_roster_state_catalogue (OrbatRoster *self, const char *name); /* For its nation. */

/* text-lines.c */

/* Makes @text the roster's lines, and gives them as strings without a chat's names and times. */
GPtrArray *orbat_roster_take_lines (OrbatRoster *self, const char *text, GError **error);
void orbat_roster_warn_of_line (OrbatRoster *self, int number); /* That it is left out. */

/* The formats. */
gboolean orbat_battlescribe_read (OrbatRoster *roster, OrbatPick *root, const xmlNode *node,
                                  GError **error);
gboolean orbat_new_recruit_read (OrbatRoster *roster, OrbatPick *root, JsonObject *object,
                                 GError **error);
gboolean orbat_easy_army_read (OrbatRoster *roster, OrbatPick *root, JsonObject *object,
                               GError **error);

/* These take the lines that orbat_roster_take_lines() gives. */
gboolean orbat_pasted_detect (GPtrArray *lines);
gboolean orbat_pasted_read (OrbatRoster *roster, GPtrArray *lines, GError **error);

/* Fails with ORBAT_ERROR_NOT_FOUND if no line is a unit. It changes @lines. */
gboolean orbat_typed_read (OrbatRoster *roster, GPtrArray *lines, GError **error);

/* Fails with ORBAT_ERROR_NOT_FOUND if @text has no header row. */
gboolean orbat_spreadsheet_read (OrbatRoster *roster, const char *text, GError **error);

/* cells.c: rows of trimmed strings, blank rows among them. @problem is set if the rows stop short
 * of the end of @text. */
GPtrArray *orbat_cells_split (const char *text, char separator, GError **problem);
void orbat_prefix_row (GError **error, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatPick, orbat_pick_free)
