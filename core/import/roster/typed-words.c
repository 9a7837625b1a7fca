/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the words of a typed list suggest: a unit, an option, a heading, a total or mere talk. */

#include "config.h"

#include "core/import/roster/typed.h"
#include "core/lists/names.h"

/* clang-format off */
#define ANY(words) "\\b(?:" words ")s?\\b"
#define GROUPS "hq|headquarters?|command|infantry|troops|core|support|armou?r|artillery|recce|" \
  "weapons?|heavy|and|options|units|extras|compulsory|optional|(?:" SLOTS ")s"
#define SLOTS "officer|squad|section|team|tank|vehicle|transport|tow|gun|mortar|sniper|medic|" \
  "armou?red car|machine gun|anti.?tank|unit"
#define COLUMNS "unit|name|type|points|pts|cost|quality|men|qty|notes|options"

static const struct {
  OrbatSense sense;
  const char *pattern;
} clues[] = {
  { ORBAT_SENSE_BODY, ANY ("squad|sqd|section|sec|team|gruppe|trupp|carrier|truck|jeep") },
  { ORBAT_SENSE_UNIT, ANY ("officer|lt|lieutenant|captain|capt|major|commander|medic|observer|"
                           "inf|infantry|tank|mortar|sniper|howitzer|gun|car|half.?track") },
  { ORBAT_SENSE_OPTION,
    ANY ("smg|lmg|bar|bren|sten|(?<!tank |at )rifle|stg ?44|pistol|carbine|shotgun|grenade|"
         "(?:panzer)?faust|pf|molotov|spotter|loader|pintle|sch(?:ü|ue?)rzen|skirt|shield|"
         "(?:gyro.?)?stabili[sz]er|upgraded?|option|fanatic|stubborn|tough fighter|tank hunter|"
         "(?:light|sub).?machine.?gun|horse|bicycle|flag|radio|hedgerow cutter|assistant|aide")
    "|^(?:add|extra|additional|replace|all)\\b|^(?:green|shirkers|recce|mg ?[34][24]s?)$" },
  { ORBAT_SENSE_WEAPON, ANY ("mmg|hmg|mg ?(?:34|42)?|cal|machine.?gun|flame.?thrower") },
  { ORBAT_SENSE_NCO, "^(?:nco|sgt|sergeant|cpl|corporal|(?:squad |section )?leader)\\b" },
  { ORBAT_SENSE_GROUP, "^(?:(?:" GROUPS ")\\b\\W*)+$" },
  { ORBAT_SENSE_SLOT, "^(?:\\d+(?:st|nd|rd|th) |#\\d+ )?(?:" SLOTS "|" COLUMNS ")(?: #?\\w)?$" },
  { ORBAT_SENSE_FORMATION,
    "\\b(?:platoon|plt|company|coy|army|list|force|roster|kampfgruppe|battle ?group|battalion|"
    "regiment|division|brigade|bolt action|limit)\\b(?! (?:command|hq|leader|officer|medic))" },
  { ORBAT_SENSE_TOTAL, "\\btotal(?:s|ling)?\\b(?! war)|\\b(?:comes|adds up) to$|"
                       "^(?:sum|summe|gesamt|altogether|overall)\\b" },
  { ORBAT_SENSE_SUBTOTAL, "\\bsub.?total\\b|^zwischensumme" },
  { ORBAT_SENSE_TALK,
    "\\?|\\b(?-i:[Ii](?:['’]| (?:am|have|had|was|can|need|want|think|will|could|might))|"
    "is(?![- ]?\\d))\\b|^(?:left|spare|remaining|unspent)\\b|"
    "\\b(?:you|we|are|thanks|cheers|regards|hi|hello|dear|here|this|that|please|what|thoughts|"
    "leaves|maybe)\\b" },
};
/* clang-format on */

static GRegex **
get_patterns (void)
{
  static GRegex *patterns[G_N_ELEMENTS (clues)];
  static gsize compiled;

  if (g_once_init_enter (&compiled)) {
    for (guint i = 0; i < G_N_ELEMENTS (clues); i++)
      patterns[i] = g_regex_new (clues[i].pattern, G_REGEX_CASELESS, 0, NULL);
    g_once_init_leave (&compiled, 1);
  }
  return patterns;
}

OrbatSense
orbat_words_get_sense (const char *words)
{
  GRegex **patterns = get_patterns ();
  OrbatSense sense = 0;

  for (guint i = 0; i < G_N_ELEMENTS (clues); i++)
    if (g_regex_match (patterns[i], words, 0, NULL))
      sense |= clues[i].sense;

  /* An "SMG squad" is no option, an "Army rifle squad" no army, and a "Squad leader" no squad. */
  if (sense & ORBAT_SENSE_NCO)
    return ORBAT_SENSE_NCO | ORBAT_SENSE_OPTION;
  if (sense & ORBAT_SENSE_BODY)
    return (sense | ORBAT_SENSE_UNIT) &
           ~(ORBAT_SENSE_OPTION | ORBAT_SENSE_WEAPON | ORBAT_SENSE_FORMATION);
  if (sense & (ORBAT_SENSE_FORMATION | ORBAT_SENSE_TOTAL | ORBAT_SENSE_TALK))
    return sense & ~(ORBAT_SENSE_OPTION | ORBAT_SENSE_WEAPON | ORBAT_SENSE_UNIT);
  if (sense & ORBAT_SENSE_OPTION)
    return sense & ~ORBAT_SENSE_UNIT;
  if ((sense & ORBAT_SENSE_WEAPON) || (sense == 0 && orbat_names_mention_unit (words)))
    sense |= ORBAT_SENSE_UNIT;
  return sense;
}

char *
orbat_term_get_text (const OrbatTerm *self)
{
  g_autofree char *text = g_strndup (self->start, (gsize) (self->end - self->start));

  return orbat_roster_tidy (text);
}

OrbatSense
orbat_term_get_sense (const OrbatTerm *self)
{
  g_autofree char *words = self->type == ORBAT_TERM_WORDS ? orbat_term_get_text (self) : NULL;

  return words != NULL ? orbat_words_get_sense (words) : 0;
}
