/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-map.h"
#include "core/words/words-scenario.h"
#include "core/words/words-table.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

#include <glib/gi18n-lib.h>

/* Each of the describe_*() functions words one family of effects, and gives NULL for the rest. */

#define SAY(...) return g_strdup_printf (__VA_ARGS__)

static char *
describe_setting (const OrbatEffect *e)
{
  g_autofree char *value = NULL;
  g_autofree char *old = NULL;
  OrbatSetting setting = 0;

  if (!orbat_setting_from_id (e->text, &setting, NULL))
    return g_strdup (e->text);

  value = orbat_setting_describe_value (setting, e->value);
  if (e->value == e->old)
    SAY (_ ("House rule “%s” was kept as %s"), orbat_setting_get_title (setting), value);

  old = orbat_setting_describe_value (setting, e->old);
  SAY (_ ("House rule “%s” changed from %s to %s"), orbat_setting_get_title (setting), old, value);
}

static char *
describe_add_ons (const OrbatEffect *e)
{
  g_autofree char *names = orbat_add_ons_describe ((guint) e->value);

  if (!*names)
    return g_strdup (_ ("This battle uses no add-ons"));
  SAY (_ ("Add-ons for this battle: %s"), names);
}

static char *
describe_week (const OrbatEffect *e)
{
  if (e->points && *e->text)
    SAY (orbat_round_text_as (e->round, _ ("Week %d started: %d points, %s")), e->week, e->points,
         e->text);
  if (e->points)
    SAY (orbat_round_text_as (e->round, _ ("Week %d started: %d points")), e->week, e->points);
  if (*e->text)
    SAY (orbat_round_text_as (e->round, _ ("Week %d started: %s")), e->week, e->text);
  SAY (orbat_round_text_as (e->round, _ ("Week %d started")), e->week);
}

static char *
describe_over_limit (const OrbatEffect *e)
{
  g_autofree char *units = NULL;
  OrbatLimit limit = { 0 };

  orbat_limit_parse (&limit, e->text);
  units = *e->other ? g_strdup (orbat_translate (e->other)) : orbat_limit_name_units (&limit);
  if (!e->limit)
    /* Translators: "Observers: Baker Company musters 1, and none are allowed". */
    SAY (_ ("%s: %s musters %d, and none are allowed"), units, e->subject, e->total);
  SAY (_ ("%s: %s musters %d, over the limit of %d"), units, e->subject, e->total, e->limit);
}

static char *
describe_campaign (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_CAMPAIGN_NAMED:
    SAY (_ ("The campaign was named “%s”"), e->text);
  case ORBAT_EFFECT_RULES_ADOPTED:
    SAY (_ ("The rules “%s” came into force"), orbat_translate (e->text));
  case ORBAT_EFFECT_SETTING_CHANGED:
    return describe_setting (e);
  case ORBAT_EFFECT_WEEK_STARTED:
    return describe_week (e);
  case ORBAT_EFFECT_FORCE_JOINED:
    SAY (_ ("%s joined the campaign with %d supply"), e->subject, e->supply);
  case ORBAT_EFFECT_FORCE_EDITED:
    SAY (_ ("The details of %s were changed"), e->subject);
  case ORBAT_EFFECT_NATION_UNDERSTOOD:
    SAY (_ ("The nation “%s” was understood as %s"), e->text, orbat_translate (e->other));
  case ORBAT_EFFECT_ORDERS_ACCEPTED:
    SAY (orbat_round_text_as (e->round, _ ("The orders of %s for week %d were accepted")),
         e->subject, e->week);
  case ORBAT_EFFECT_RENAMED:
    SAY (_ ("%s was renamed %s"), e->text, e->subject);
  case ORBAT_EFFECT_NOTED:
    SAY (e->value ? _ ("The notes on %s were changed") : _ ("The notes on %s were cleared"),
         e->subject);
  case ORBAT_EFFECT_SUPPLY_RAISED:
    SAY (_ ("The supply limit of %s rose by %d to %d"), e->subject, e->change, e->total);
  case ORBAT_EFFECT_RP_CHANGED:
    if (e->change < 0 && g_str_equal (e->text, "adjust"))
      /* Translators: RP is requisition points. */
      SAY (_ ("%s lost %d RP, and has %d"), e->subject, -e->change, e->total);
    SAY (e->change > 0 ? _ ("%s gained %d RP, and has %d") : _ ("%s used %d RP, and has %d"),
         e->subject, ABS (e->change), e->total);
  case ORBAT_EFFECT_RP_LOST:
    SAY (_ ("%s loses %d RP over the cap of %d"), e->subject, e->excess, e->limit);
  default:
    return NULL;
  }
}

static char *
describe_unit (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_UNIT_JOINED:
    SAY (ngettext ("%s joined %s for %d point", "%s joined %s for %d points", e->points),
         e->subject, e->other, e->points);
  case ORBAT_EFFECT_UNIT_EDITED:
    SAY (ngettext ("%s was edited, and costs %d point", "%s was edited, and costs %d points",
                   e->points),
         e->subject, e->points);
  case ORBAT_EFFECT_UNIT_REMOVED:
    SAY (
      ngettext ("%s was removed, freeing %d point", "%s was removed, freeing %d points", e->points),
      e->subject, e->points);
  case ORBAT_EFFECT_MEN_ADDED:
    SAY (ngettext ("%s took on %d man, and has %d", "%s took on %d men, and has %d", e->change),
         e->subject, e->change, e->men);
  case ORBAT_EFFECT_REARMED:
    if (!*e->text)
      SAY (_ ("%s was rearmed with only its basic weapons"), e->subject);
    SAY (_ ("%s was rearmed with %s"), e->subject, e->text);
  case ORBAT_EFFECT_REPRICED:
    SAY (ngettext ("%s now costs %d point, in place of %d",
                   "%s now costs %d points, in place of %d", e->points),
         e->subject, e->points, e->old);
  case ORBAT_EFFECT_SCARRED:
    SAY (_ ("%s was given the scar “%s”"), e->subject, e->text);
  case ORBAT_EFFECT_REPAIRED:
    SAY (_ ("%s recovered from the scar “%s”"), e->subject, e->text);
  case ORBAT_EFFECT_RECRUITED:
    SAY (ngettext ("%s filled %d of %d vacancy", "%s filled %d of %d vacancies", e->vacancies),
         e->subject, e->change, e->vacancies);
  case ORBAT_EFFECT_DILUTION:
    SAY (e->failed ? _ ("The recruits outnumbered the old hands of %s, and it showed")
                   : _ ("The recruits outnumbered the old hands of %s, but came up to standard"),
         e->subject);
  case ORBAT_EFFECT_QUALITY_LOST:
    /* Translators: a unit, then a quality such as "Regular". */
    SAY (_ ("%s dropped to %s"), e->subject, orbat_quality_get_name (e->quality));
  case ORBAT_EFFECT_QUALITY_KEPT:
    SAY (_ ("%s stays %s, the lowest that its list prices"), e->subject,
         orbat_quality_get_name (e->quality));
  case ORBAT_EFFECT_PROMOTED:
    /* Translators: a unit, then its quality or rank. XP is experience points. */
    SAY (_ ("%s was promoted to %s for %d XP"), e->subject, orbat_quality_get_name (e->quality),
         e->xp);
  case ORBAT_EFFECT_RANK_RAISED:
    SAY (_ ("%s was promoted to %s for %d XP"), e->subject, orbat_translate (e->text), e->xp);
  case ORBAT_EFFECT_SKILL_LEARNED:
    SAY (_ ("%s learned %s for %d XP"), e->subject, orbat_translate (e->text), e->xp);
  default:
    return NULL;
  }
}

static char *
describe_plan (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_PLANNED:
    SAY (_ ("%s v %s was planned, as battle %d"), e->text, e->other, e->battle);
  case ORBAT_EFFECT_REPLANNED:
    SAY (_ ("%s v %s was mustered again"), e->text, e->other);
  case ORBAT_EFFECT_PLAN_CANCELLED:
    SAY (_ ("%s v %s was cancelled"), e->text, e->other);
  case ORBAT_EFFECT_MUSTERED:
    SAY (ngettext ("%s musters %d points and %d order die",
                   "%s musters %d points and %d order dice", e->order_dice),
         e->subject, e->points, e->order_dice);
  case ORBAT_EFFECT_MUSTER_KEPT:
    SAY (_ ("The muster of %s is kept for its next game"), e->subject);
  case ORBAT_EFFECT_MUSTER_WITHDRAWN:
    SAY (_ ("%s withdrew its muster"), e->subject);
  case ORBAT_EFFECT_NOT_MUSTERED:
    SAY (_ ("%s has already mustered, without %s"), e->other, e->subject);
  case ORBAT_EFFECT_POINTS_FOLLOWED:
    if (!e->points)
      SAY (_ ("%s v %s no longer has agreed points"), e->text, e->other);
    SAY (ngettext ("%s v %s is now at %d point", "%s v %s is now at %d points", e->points), e->text,
         e->other, e->points);
  case ORBAT_EFFECT_MISSION_ROLLED:
    SAY (_ ("%s has the mission %s (%d)"), e->subject, orbat_translate (e->text), e->total);
  case ORBAT_EFFECT_OVER_POINTS:
    SAY (ngettext ("%s is %d point over the agreed %d", "%s is %d points over the agreed %d",
                   e->excess),
         e->subject, e->excess, e->limit);
  case ORBAT_EFFECT_OVER_ORDER_DICE:
    SAY (orbat_round_text_as (e->round, ngettext ("%s is %d order die over the week’s cap of %d",
                                                  "%s is %d order dice over the week’s cap of %d",
                                                  e->excess)),
         e->subject, e->excess, e->limit);
  case ORBAT_EFFECT_OVER_DAMAGE:
    SAY (_ ("%s has armour of %d+, over the limit of %d+"), e->subject, e->value, e->limit);
  case ORBAT_EFFECT_OVER_LIMIT:
    return describe_over_limit (e);
  case ORBAT_EFFECT_SQUAD_SHORT:
    SAY (ngettext ("%s musters %d man, under its base size of %d",
                   "%s musters %d men, under its base size of %d", e->men),
         e->subject, e->men, e->limit);
  default:
    return NULL;
  }
}

static char *
describe_result (const OrbatEffect *e)
{
  g_autofree char *date =
    e->code == ORBAT_EFFECT_DOUBLE_ENTRY ? orbat_date_describe (e->text) : NULL;

  switch (e->code) {
  case ORBAT_EFFECT_DOUBLE_ENTRY:
    SAY (_ ("These forces already have a battle on %s: this may be a double entry"), date);
  case ORBAT_EFFECT_PLAN_LEFT_OPEN:
    SAY (_ ("%s v %s is still planned, as battle %d: record that plan instead, or cancel it"),
         e->text, e->other, e->battle);
  case ORBAT_EFFECT_FOUGHT:
    return orbat_result_describe (e->text, e->other, e->result);
  case ORBAT_EFFECT_RESULT_MOVED:
    SAY (e->won ? _ ("The mission of %s turned a draw into a victory")
                : _ ("The mission of %s turned a defeat into a draw"),
         e->text);
  case ORBAT_EFFECT_MISSIONS_CANCEL:
    SAY (_ ("Both sides completed their missions, so the result stands"));
  case ORBAT_EFFECT_TERRITORY_ROLLED:
    SAY (e->drawn ? _ ("Territory in a draw: each side gains half of %d, rounded up")
                  : _ ("Territory: the winner gains %d and the loser half, rounded up"),
         e->total);
  case ORBAT_EFFECT_DRAW_UNREWARDED:
    SAY (_ ("By house rule, a draw earns no territory"));
  case ORBAT_EFFECT_TERRITORY_GAINED:
    if (e->change < 0)
      SAY (ngettext ("%s gave up %d territory, and holds %d",
                     "%s gave up %d territories, and holds %d", -e->change),
           e->subject, -e->change, e->total);
    SAY (ngettext ("%s gained %d territory, and holds %d", "%s gained %d territories, and holds %d",
                   e->change),
         e->subject, e->change, e->total);
  case ORBAT_EFFECT_UNSCORED:
    SAY (orbat_round_text_as (e->round,
                              ngettext ("%s gained no territory: only %d game a week is scored",
                                        "%s gained no territory: only %d games a week are scored",
                                        e->limit)),
         e->subject, e->limit);
  default:
    return NULL;
  }
}

static char *
describe_xp (const OrbatEffect *e)
{
  if (e->for_deeds && e->for_surviving)
    SAY (_ ("%s earned %d XP: %d for deeds and %d for surviving"), e->subject,
         e->for_deeds + e->for_surviving, e->for_deeds, e->for_surviving);
  if (e->for_deeds)
    SAY (_ ("%s earned %d XP for deeds"), e->subject, e->for_deeds);
  if (e->for_surviving)
    SAY (_ ("%s earned %d XP for surviving"), e->subject, e->for_surviving);
  SAY (_ ("%s earned no XP"), e->subject);
}

static char *
describe_casualties (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_XP_EARNED:
    return describe_xp (e);
  case ORBAT_EFFECT_VEHICLE_READY:
    SAY (_ ("%s has its new crew, and can fight again"), e->subject);
  case ORBAT_EFFECT_LEADER_LIVED:
    SAY (_ ("%s: the leader was hit, but lived"), e->subject);
  case ORBAT_EFFECT_LEADER_DIED:
    SAY (_ ("%s: the leader was killed"), e->subject);
  case ORBAT_EFFECT_ALL_RETURNED:
    SAY (ngettext ("%s had %d casualty, who came back", "%s had %d casualties, who all came back",
                   e->casualties),
         e->subject, e->casualties);
  case ORBAT_EFFECT_MEN_DIED:
    if (e->casualties == e->died)
      SAY (ngettext ("%s had %d casualty, who died", "%s had %d casualties, who all died",
                     e->casualties),
           e->subject, e->casualties);
    SAY (ngettext ("%s had %d casualty: %d died and %d came back",
                   "%s had %d casualties: %d died and %d came back", e->casualties),
         e->subject, e->casualties, e->died, e->casualties - e->died);
  case ORBAT_EFFECT_WIPED_OUT:
    SAY (_ ("%s was wiped out, and joins the roll of honour"), e->subject);
  case ORBAT_EFFECT_VEHICLE_RECOVERED:
    SAY (_ ("%s was knocked out, but is back in action"), e->subject);
  case ORBAT_EFFECT_VEHICLE_WAITS:
    SAY (_ ("%s was knocked out, and waits out the next battle for a crew"), e->subject);
  case ORBAT_EFFECT_NEW_CREW:
    SAY (e->failed ? _ ("The new crew of %s falls short of the old")
                   : _ ("The new crew of %s is as good as the old"),
         e->subject);
  case ORBAT_EFFECT_CREW_REFILLED:
    if (!*e->text)
      SAY (ngettext ("%s replaced %d man", "%s replaced %d men", e->men), e->subject, e->men);
    SAY (ngettext ("%s took %d man from %s", "%s took %d men from %s", e->men), e->subject, e->men,
         e->text);
  case ORBAT_EFFECT_CREW_GIVEN:
    SAY (ngettext ("%s gave %d man to %s", "%s gave %d men to %s", e->men), e->subject, e->men,
         e->text);
  case ORBAT_EFFECT_CREW_SHORT:
    SAY (ngettext ("%s is left %d man short, as no squad can spare one",
                   "%s is left %d men short, as no squad can spare them", e->men),
         e->subject, e->men);
  default:
    return NULL;
  }
}

/* The effect lists its names in English, with commas between. */
static char *
describe_adjusted_names (const OrbatEffect *e)
{
  g_auto (GStrv) names = g_strsplit (e->other, ", ", -1);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; names[i]; i++)
    g_string_append_printf (list, "%s%s", i ? ", " : "", orbat_translate (names[i]));
  /* Translators: what was adjusted, whose, and its value: "Skills of 1st Squad: Lucky". */
  SAY (_ ("%s of %s: %s"), orbat_field_get_name (e->text), e->subject,
       list->len ? list->str : _ ("none"));
}

static char *
with_reason (char *sentence, const char *reason)
{
  g_autofree char *owned = sentence;

  /* Translators: what the organiser did, then the reason that they typed. */
  return *reason ? g_strdup_printf (_ ("%s: %s"), owned, reason) : g_steal_pointer (&owned);
}

static char *
describe_season (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_WEEK_EDITED:
    SAY (orbat_round_text_as (e->round, _ ("The details of week %d were changed")), e->week);
  case ORBAT_EFFECT_SCHEDULED:
    if (!e->total)
      SAY (_ ("The campaign was left open-ended"));
    SAY (
      orbat_round_text_as (e->round, ngettext ("%d week was scheduled, from week %d",
                                               "%d weeks were scheduled, from week %d", e->total)),
      e->total, e->week);
  case ORBAT_EFFECT_SUPPLY_LAGS:
    SAY (orbat_round_text_as (
           e->round,
           _ ("Week %d is played at %d points, but by then no force can have more than %d supply")),
         e->week, e->points, e->supply);
  case ORBAT_EFFECT_CAMPAIGN_ENDED:
    SAY (orbat_round_text_as (e->round, _ ("The campaign ended in week %d")), e->week);
  case ORBAT_EFFECT_CAMPAIGN_REOPENED:
    SAY (_ ("The campaign was reopened"));
  case ORBAT_EFFECT_ADD_ONS_CHOSEN:
    return describe_add_ons (e);
  case ORBAT_EFFECT_STORY_TOLD:
    if (*e->subject != '\0')
      SAY (e->value ? _ ("%s gave an account of %s v %s")
                    : _ ("The account by %s of %s v %s was removed"),
           e->subject, e->text, e->other);
    SAY (e->value ? _ ("An account of %s v %s was written")
                  : _ ("The account of %s v %s was removed"),
         e->text, e->other);
  case ORBAT_EFFECT_POSTPONED:
    SAY (_ ("%s v %s was postponed"), e->text, e->other);
  case ORBAT_EFFECT_NO_SHOW:
    SAY (_ ("%s did not turn up against %s"), e->result == 1 ? e->other : e->text,
         e->result == 1 ? e->text : e->other);
  case ORBAT_EFFECT_BYE:
    SAY (orbat_round_text_as (e->round, _ ("%s had a bye in week %d")), e->subject, e->week);
  case ORBAT_EFFECT_SECOND_BYE:
    SAY (_ ("%s has had more byes than a force that is still playing"), e->subject);
  case ORBAT_EFFECT_SAT_OUT:
    SAY (e->away ? orbat_round_text_as (e->round, _ ("%s sits out week %d"))
                 : orbat_round_text_as (e->round, _ ("%s plays in week %d after all")),
         e->subject, e->week);
  case ORBAT_EFFECT_AWARDED:
    SAY (ngettext ("%s was awarded %d point: %s", "%s was awarded %d points: %s", ABS (e->points)),
         e->subject, e->points, e->text);
  case ORBAT_EFFECT_PICTURE_ADDED:
    SAY (_ ("Picture added: %s"), e->text);
  case ORBAT_EFFECT_PICTURE_CAPTIONED:
    SAY (_ ("Caption changed: %s"), e->text);
  case ORBAT_EFFECT_PICTURE_REMOVED:
    SAY (_ ("Picture removed: %s"), e->text);
  case ORBAT_EFFECT_PICTURE_ERASED:
    SAY ("%s", _ ("A picture was erased for good"));
  case ORBAT_EFFECT_RETIRED:
    SAY (_ ("%s retired from the campaign"), e->subject);
  case ORBAT_EFFECT_RETURNED:
    SAY (_ ("%s returned to the campaign"), e->subject);
  default:
    return NULL;
  }
}

static char *
describe_adjustment (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_ADJUSTED:
    return with_reason (g_strdup_printf (_ ("%s was adjusted"), e->subject),
                        orbat_translate (e->text));
  case ORBAT_EFFECT_FIGURE_ADJUSTED:
    /* Translators: what was adjusted, whose, from and to: "XP of 1st Squad: 2 → 5". */
    SAY (_ ("%s of %s: %d → %d"), orbat_field_get_name (e->text), e->subject, e->old, e->value);
  case ORBAT_EFFECT_DETAIL_ADJUSTED:
    if (g_str_equal (e->text, "quality"))
      /* Translators: a unit, then a quality such as "Veteran". */
      SAY (_ ("%s is now %s"), e->subject, orbat_quality_get_name (e->value));
    if (g_str_equal (e->text, "waiting"))
      SAY (e->value ? _ ("%s is waiting for a crew")
                    : _ ("%s has its new crew, and can fight again"),
           e->subject);
    return describe_adjusted_names (e);
  case ORBAT_EFFECT_OVER_SUPPLY:
    SAY (_ ("%s is now %d over its supply limit"), e->subject, e->excess);
  default:
    return NULL;
  }
}

static char *
describe_correction (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_VOIDED:
    if (e->cause)
      SAY (_ ("Entry %d was voided, as it no longer held after entry %d"), e->entry, e->cause);
    return with_reason (g_strdup_printf (_ ("Entry %d was voided"), e->entry), e->text);
  case ORBAT_EFFECT_AMENDED:
    return with_reason (g_strdup_printf (_ ("Entry %d was amended"), e->entry), e->text);
  case ORBAT_EFFECT_FORMERLY:
    SAY (_ ("Until then it read:"));
  case ORBAT_EFFECT_INSERTED:
    return with_reason (g_strdup_printf (_ ("Put in late, before entry %d"), e->entry), e->text);
  case ORBAT_EFFECT_ATTEMPTED:
    SAY (_ ("Dice were rolled for a late entry before entry %d, and are kept for it"), e->entry);
  case ORBAT_EFFECT_FORGOTTEN:
    return g_strdup (_ ("The words of this entry were lost to damage"));
  case ORBAT_EFFECT_UNDONE:
    if (e->entry == e->last_entry)
      SAY (_ ("Entry %d was undone"), e->entry);
    SAY (_ ("Entries %d to %d were undone"), e->entry, e->last_entry);
  case ORBAT_EFFECT_REDONE:
    if (e->entry == e->last_entry)
      SAY (_ ("Entry %d was redone"), e->entry);
    SAY (_ ("Entries %d to %d were redone"), e->entry, e->last_entry);
  case ORBAT_EFFECT_DEPENDS:
    SAY (_ ("Undecided: this holds only if earlier dice allow. %s"), e->text);
  default:
    return NULL;
  }
}

static char *
describe_undecided (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_MISSION_ROLLED:
    SAY (_ ("The mission of %s is undecided"), e->subject);
  case ORBAT_EFFECT_TERRITORY_ROLLED:
    SAY (e->drawn
           ? _ ("Territory is undecided: each side gains half of one die, rounded up")
           : _ ("Territory is undecided: the winner gains one die and the loser half, rounded up"));
  case ORBAT_EFFECT_TERRITORY_GAINED:
    SAY (_ ("The territory that %s gains is undecided"), e->subject);
  case ORBAT_EFFECT_LEADER_LIVED:
    SAY (_ ("The fate of the leader of %s is undecided"), e->subject);
  case ORBAT_EFFECT_ALL_RETURNED:
  case ORBAT_EFFECT_MEN_DIED:
    SAY (ngettext ("%s had %d casualty, whose fate is undecided",
                   "%s had %d casualties, whose fate is undecided", e->casualties),
         e->subject, e->casualties);
  case ORBAT_EFFECT_VEHICLE_RECOVERED:
    SAY (_ ("%s was knocked out, and its fate is undecided"), e->subject);
  case ORBAT_EFFECT_NEW_CREW:
    SAY (_ ("The quality of the new crew of %s is undecided"), e->subject);
  case ORBAT_EFFECT_RECRUITED:
    SAY (ngettext ("%s rolls to fill %d vacancy, which is undecided",
                   "%s rolls to fill %d vacancies, which is undecided", e->vacancies),
         e->subject, e->vacancies);
  case ORBAT_EFFECT_DILUTION:
    SAY (_ ("Whether the recruits cost %s a level of quality is undecided"), e->subject);
  case ORBAT_EFFECT_REPRICED:
    SAY (ngettext ("%s will cost up to %d point", "%s will cost up to %d points", e->points),
         e->subject, e->points);
  case ORBAT_EFFECT_SKILL_LEARNED:
    SAY (_ ("%s spends %d XP on a skill, which is undecided"), e->subject, e->xp);
  default:
    return NULL;
  }
}

char *
orbat_effect_describe (const OrbatEffect *effect)
{
  static char *(*const families[]) (const OrbatEffect *) = {
    describe_casualties,
    describe_result,
    describe_unit,
    describe_plan,
    describe_campaign,
    describe_correction,
    describe_season,
    describe_adjustment,
    orbat_effect_describe_map,
    orbat_effect_describe_scenario,
  };
  char *sentence = effect->undecided ? describe_undecided (effect) : NULL;

  for (guint i = 0; !sentence && i < G_N_ELEMENTS (families); i++)
    sentence = families[i](effect);
  g_return_val_if_fail (sentence, g_strdup (""));
  return sentence;
}

static void
append_faces (GString *text, const OrbatDie *dice, int n, gboolean typed)
{
  g_autoptr (GString) faces = g_string_new (NULL);

  for (int i = 0; i < n; i++)
    g_string_append_printf (faces, "%s%c", i ? " " : "", dice[i].face ? '0' + dice[i].face : '?');
  g_string_append (text, text->len ? ", " : "");
  g_string_append_printf (text,
                          /* Translators: these three are followed by dice, as in "rolled 6 2 1". */
                          typed        ? _ ("typed %s")
                          : dice->face ? _ ("rolled %s")
                                       : _ ("to roll %s"),
                          faces->str);
}

char *
orbat_effect_describe_dice (const OrbatEffect *effect)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int start = 0;

  for (int i = 1; i <= effect->n_dice; i++) {
    if (i == effect->n_dice || effect->dice[i].typed != effect->dice[start].typed) {
      append_faces (text, effect->dice + start, i - start, effect->dice[start].typed);
      start = i;
    }
  }
  if (effect->need && text->len)
    /* Translators: "rolled 6 2 1, needing 5+". */
    SAY (_ ("%s, needing %d+"), text->str, effect->need);
  return g_strdup (text->str);
}

const char *
orbat_effect_describe_rp_cause (const OrbatEffect *effect)
{
  static const char *const causes[][2] = {
    { "add-force", N_ ("Joined the campaign") },    { "battle", N_ ("Fought a battle") },
    { "buy-supply", N_ ("Increase Supply Limit") }, { "recruit", N_ ("Fresh Recruits") },
    { "rearm", N_ ("Rearm and Resupply") },         { "repair", N_ ("Repair and Recuperate") },
    { "start-week", N_ ("Income from regions") },   { "bye", N_ ("Had a bye") },
    { "no-show", N_ ("Opponent did not turn up") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_str_equal (causes[i][0], effect->text))
      return _ (causes[i][1]);
  return _ ("Adjustment");
}
