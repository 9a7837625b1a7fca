/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a unit probably is, where its file does not say. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/private.h"
#include "core/lists/library.h"

#define SOFT_SKIN_DAMAGE 6

typedef struct {
  OrbatKind kind;
  const char *phrases;
} Clue;

/* In each table the first clue that fits wins. */
static const Clue name_clues[] = {
  { ORBAT_KIND_ARMOURED, "command vehicle|self propelled|assault gun|tank destroyer|armoured car|"
                         "armored car" },
  { ORBAT_KIND_MEDIC, "medic" },
  { ORBAT_KIND_OBSERVER, "observer|fao|foo" },
  { ORBAT_KIND_OFFICER, "officer|commander|lieutenant|lt|leutnant|captain|major|hq" },
  { ORBAT_KIND_SQUAD, "squad|section|infantry|grenadier" },
  { ORBAT_KIND_ARTILLERY, "howitzer|antitank gun|at gun|field gun" },
  { ORBAT_KIND_TEAM, "team|mortar|sniper|mmg|hmg|machine gun|bazooka|piat|panzerschreck|"
                     "flamethrower|antitank rifle|chaplain|commissar" },
  { ORBAT_KIND_ARMOURED, "tank|panzer|sherman|stuart|stug|tiger|panther|churchill|cromwell|t 34" },
  { ORBAT_KIND_TRANSPORT,
    "truck|lorry|jeep|half track|halftrack|carrier|tractor|hanomag|sd kfz 251|"
    "sdkfz 251|landing craft|kubelwagen" },
  { ORBAT_KIND_ARTILLERY, "artillery|gun|flak|pak|pdr|cannon|autocannon|nebelwerfer" },
  { ORBAT_KIND_SOFT_SKIN, "motorcycle" },
};

static const Clue category_clues[] = {
  { ORBAT_KIND_TRANSPORT, "transport|tow" },
  { ORBAT_KIND_SOFT_SKIN, "soft skin|softskin|soft skinned" },
  { ORBAT_KIND_ARMOURED, "tank|armour|armor|armoured|armored|vehicle|self propelled|arv" },
  { ORBAT_KIND_MEDIC, "medic" },
  { ORBAT_KIND_OBSERVER, "observer" },
  { ORBAT_KIND_OFFICER, "headquarter|hq|command|commander|officer" },
  { ORBAT_KIND_TEAM, "team|support|heavy weapon|machine gun|mortar|sniper" },
  { ORBAT_KIND_ARTILLERY, "artillery|gun|howitzer" },
  { ORBAT_KIND_SQUAD, "infantry|squad|cavalry" },
};

static gboolean
follow_clues (const Clue *clues, guint n_clues, const char *text, OrbatKind *kind)
{
  for (guint i = 0; i < n_clues; i++) {
    if (orbat_text_mentions (text, clues[i].phrases)) {
      *kind = clues[i].kind;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
orbat_guess_kind_from_category (const char *category, OrbatKind *kind)
{
  /* "Artillery Platoon" says where a unit serves, and holds officers too. */
  return !orbat_text_ends_with (category, "platoon|force org") &&
         follow_clues (category_clues, G_N_ELEMENTS (category_clues), category, kind);
}

static const OrbatProfile *
find_generic (const OrbatRosterUnit *unit)
{
  return orbat_army_list_find (orbat_library_find_list (ORBAT_DEFAULT_LIST), unit->type);
}

static gboolean
guess_from_name (const OrbatRosterUnit *unit, OrbatKind *kind)
{
  const OrbatProfile *generic = find_generic (unit);

  if (generic != NULL) {
    *kind = generic->kind;
    return TRUE;
  }
  if (g_ptr_array_find_with_equal_func (unit->rules, "gun shield", (GEqualFunc) orbat_text_is,
                                        NULL)) {
    *kind = ORBAT_KIND_ARTILLERY;
    return TRUE;
  }
  return follow_clues (name_clues, G_N_ELEMENTS (name_clues), unit->type, kind) ||
         follow_clues (name_clues, G_N_ELEMENTS (name_clues), unit->name, kind);
}

/* Headquarters hold medics, and infantry and support hold teams and guns. */
static gboolean
is_narrower (OrbatKind named, OrbatKind filed)
{
  if (filed == ORBAT_KIND_OFFICER)
    return orbat_kind_has_leader (named);
  if (filed == ORBAT_KIND_SQUAD)
    return named == ORBAT_KIND_TEAM;
  return filed == ORBAT_KIND_TEAM &&
         (named == ORBAT_KIND_ARTILLERY || orbat_kind_has_leader (named));
}

void
orbat_guess_kind (OrbatRosterUnit *unit, GPtrArray *categories)
{
  OrbatKind named = ORBAT_KIND_SQUAD;
  OrbatKind filed = ORBAT_KIND_SQUAD;
  gboolean has_name = guess_from_name (unit, &named);
  gboolean has_category = FALSE;

  for (guint i = 0; !has_category && i < categories->len; i++)
    has_category = orbat_guess_kind_from_category (categories->pdata[i], &filed);

  unit->kind = has_category && !(has_name && is_narrower (named, filed)) ? filed : named;
  if (orbat_text_mentions (unit->type, "mule"))
    unit->kind = ORBAT_KIND_TEAM;
  else if (unit->damage >= SOFT_SKIN_DAMAGE && unit->kind != ORBAT_KIND_TRANSPORT)
    unit->kind = unit->damage == SOFT_SKIN_DAMAGE ? ORBAT_KIND_SOFT_SKIN : ORBAT_KIND_ARMOURED;

  if (!has_category || unit->kind != filed)
    unit->guessed |= ORBAT_GUESSED_KIND;
}

void
orbat_guess_quality (OrbatRosterUnit *unit)
{
  if (orbat_text_mentions_quality (unit->type, &unit->quality) ||
      orbat_text_mentions_quality (unit->name, &unit->quality))
    return;

  unit->quality = ORBAT_REGULAR;
  unit->guessed |= ORBAT_GUESSED_QUALITY;
}

void
orbat_guess_men (OrbatRosterUnit *unit)
{
  const OrbatProfile *generic = find_generic (unit);

  unit->men = 1;
  if (orbat_kind_is_vehicle (unit->kind))
    return;

  unit->guessed |= ORBAT_GUESSED_MEN;
  if (generic != NULL)
    unit->men = generic->men;
  else if (unit->kind == ORBAT_KIND_SQUAD)
    unit->men = 5;
  else if (orbat_kind_has_crew (unit->kind))
    unit->men = orbat_text_mentions (unit->type, "sniper|bazooka|piat|panzerschreck|flamethrower|"
                                                 "antitank rifle|light mortar")
                  ? 2
                  : 3;
}
