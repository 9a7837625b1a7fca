/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/report-merge.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/report-check.h"
#include "core/words/words.h"

typedef struct {
  OrbatMerge *merge;
  const OrbatCampaign *campaign;
  const OrbatBattle *battle;
  GPtrArray *reports;
} Merging;

static void
answer_free (gpointer data)
{
  OrbatAnswer *self = data;

  g_free (self->text);
  g_free (self->source);
  g_free (self);
}

static void
question_free (gpointer data)
{
  OrbatQuestion *self = data;

  g_free (self->title);
  g_ptr_array_unref (self->answers);
  g_free (self);
}

void
orbat_merge_free (OrbatMerge *self)
{
  g_free (self->sources);
  g_ptr_array_unref (self->questions);
  g_ptr_array_unref (self->notices);
  g_free (self);
}

static void
extend_list (char **list, const char *item)
{
  g_autofree char *old = *list;

  *list = old != NULL ? g_strconcat (old, ", ", item, NULL) : g_strdup (item);
}

static void
take_notice (const Merging *merging, char *notice)
{
  if (g_ptr_array_find_with_equal_func (merging->merge->notices, notice, g_str_equal, NULL))
    g_free (notice);
  else
    g_ptr_array_add (merging->merge->notices, notice);
}

static const OrbatReport *
get_report (const Merging *merging, guint index)
{
  return merging->reports->pdata[index];
}

static char *
name_source (const Merging *merging, guint index)
{
  int author = get_report (merging, index)->author;
  const char *name =
    author != 0 ? orbat_campaign_get_force (merging->campaign, author)->name : _ ("both sides");
  int earlier = 0;

  for (guint i = 0; i < index; i++)
    earlier += get_report (merging, i)->author == author;
  /* Translators: a force that sent more than one report, and which of them this is. */
  return earlier > 0 ? g_strdup_printf (_ ("%s (report %d)"), name, earlier + 1) : g_strdup (name);
}

/* NULL unless the report at @index speaks for that party. */
static const OrbatReportParty *
find_told (const Merging *merging, guint index, int side, int force)
{
  GArray *parties = get_report (merging, index)->parties;

  for (guint i = 0; i < parties->len; i++) {
    const OrbatReportParty *party = &g_array_index (parties, OrbatReportParty, i);

    if (party->side == side && party->force == force && party->told)
      return party;
  }
  return NULL;
}

/* Takes over @title. */
static OrbatQuestion *
ask (const Merging *merging, OrbatQuestion question, char *title)
{
  question.title = title;
  question.answers = g_ptr_array_new_with_free_func (answer_free);
  g_ptr_array_add (merging->merge->questions, g_memdup2 (&question, sizeof question));
  return merging->merge->questions->pdata[merging->merge->questions->len - 1];
}

/* Takes over the text of @given, which is what the report at @index says. */
static void
answer (const Merging *merging, OrbatQuestion *question, guint index, OrbatAnswer given)
{
  g_autofree char *source = name_source (merging, index);
  gboolean owner_spoke = FALSE;
  OrbatAnswer *same = NULL;

  for (guint i = 0; i < question->answers->len; i++) {
    OrbatAnswer *other = question->answers->pdata[i];

    if (other->value == given.value && !memcmp (&other->tally, &given.tally, sizeof given.tally))
      same = other;
  }
  if (same == NULL) {
    given.first_report = index;
    same = g_memdup2 (&given, sizeof given);
    g_ptr_array_add (question->answers, same);
  } else {
    g_free (given.text);
  }
  extend_list (&same->source, source);

  for (guint i = 0; question->force != 0 && i < index; i++)
    owner_spoke |= get_report (merging, i)->author == question->force &&
                   find_told (merging, i, question->side, question->force) != NULL;
  if (!owner_spoke || get_report (merging, index)->author == question->force)
    question->likely = same;
}

static void
merge_winner (const Merging *merging)
{
  OrbatQuestion *question =
    ask (merging, (OrbatQuestion){ ORBAT_QUESTION_WINNER }, g_strdup (_ ("The scenario")));

  for (guint i = 0; i < merging->reports->len; i++) {
    int winner = get_report (merging, i)->winner;
    g_autofree char *name =
      winner != 0 ? orbat_campaign_name_side (merging->campaign, merging->battle, winner) : NULL;

    answer (merging, question, i,
            (OrbatAnswer){ winner, .text = winner != 0 ? g_strdup_printf (_ ("%s won"), name)
                                                       : g_strdup (_ ("Draw")) });
  }
  if (question->answers->len > 1)
    question->likely = NULL;
}

/* Returns whether any report speaks for the party. */
static gboolean
merge_mission (const Merging *merging, int side, int force, const char *name)
{
  OrbatQuestion *question = NULL;

  for (guint i = 0; i < merging->reports->len; i++) {
    const OrbatReportParty *told = find_told (merging, i, side, force);

    if (told == NULL)
      continue;
    if (question == NULL)
      question = ask (merging, (OrbatQuestion){ ORBAT_QUESTION_MISSION, side, force },
                      g_strdup_printf (_ ("The mission of %s"), name));
    answer (merging, question, i,
            (OrbatAnswer){
              told->mission_done,
              .text = g_strdup (told->mission_done ? _ ("Completed") : _ ("Not completed")) });
  }
  return question != NULL;
}

static char *
describe_tally (const OrbatRuleSet *rules, const OrbatUnit *unit, const OrbatReportUnit *tally)
{
  char *text = NULL;

  if (tally->lost == 0)
    text = g_strdup (_ ("No losses"));
  else if (orbat_kind_is_vehicle (unit->profile->kind))
    text = g_strdup (_ ("Knocked out"));
  else
    text = g_strdup_printf (ngettext ("%d man lost", "%d men lost", tally->lost), tally->lost);
  if (tally->leader_lost)
    extend_list (&text, _ ("Leader lost"));

  for (guint i = 0; i < rules->deeds->len; i++) {
    const OrbatDeed *deed = rules->deeds->pdata[i];
    g_autofree char *item =
      g_strdup_printf ("%s %d", orbat_translate (deed->name), tally->deeds[i]);

    if (tally->deeds[i] > 0)
      extend_list (&text, item);
  }
  return text;
}

/* A unit that has become another kind keeps only what it still has a box for. */
static OrbatAnswer
read_answer (const OrbatRuleSet *rules, const OrbatUnit *unit, const OrbatReportParty *told)
{
  OrbatKind kind = unit->profile->kind;
  OrbatAnswer given = { FALSE };

  for (guint i = 0; i < told->units->len; i++) {
    const OrbatReportUnit *line = &g_array_index (told->units, OrbatReportUnit, i);

    if (line->unit != unit->id)
      continue;
    given.value = TRUE;
    given.tally.lost = line->lost;
    given.tally.leader_lost = line->leader_lost && orbat_kind_has_leader (kind);
    for (guint j = 0; j < rules->deeds->len; j++)
      given.tally.deeds[j] = orbat_deed_suits (rules->deeds->pdata[j], kind) ? line->deeds[j] : 0;
  }
  given.text =
    given.value ? describe_tally (rules, unit, &given.tally) : g_strdup (_ ("Did not fight"));
  return given;
}

static void
merge_unit (const Merging *merging, int side, const OrbatForce *force, const OrbatUnit *unit)
{
  OrbatQuestion *question =
    ask (merging, (OrbatQuestion){ ORBAT_QUESTION_UNIT, side, force->id, unit->id },
         /* Translators: a unit, then its force. */
         g_strdup_printf (_ ("%s of %s"), unit->name, force->name));

  for (guint i = 0; i < merging->reports->len; i++) {
    const OrbatReportParty *told = find_told (merging, i, side, force->id);

    if (told != NULL)
      answer (merging, question, i, read_answer (merging->campaign->rules, unit, told));
  }
}

/* NULL if the unit is as the form showed it. */
static char *
describe_change (const OrbatForce *force, const OrbatReportUnit *line)
{
  const OrbatUnit *unit = orbat_force_get_unit (force, line->unit);

  if (unit == NULL)
    return g_strdup_printf (_ ("A unit in the report is no longer in %s, so it is left out."),
                            force->name);
  if (unit->fate != ORBAT_FATE_SERVING)
    return g_strdup_printf (unit->fate == ORBAT_FATE_WIPED_OUT
                              ? _ ("%s of %s has since been wiped out, so it is left out.")
                              : _ ("%s of %s has since been removed, so it is left out."),
                            unit->name, force->name);
  if (unit->waiting)
    return g_strdup_printf (_ ("%s of %s is now waiting for a crew, so it is left out."),
                            unit->name, force->name);
  if (line->state != orbat_mark_unit (unit))
    return g_strdup_printf (
      _ ("%s of %s has changed since the form was published. Check its losses and deeds."),
      unit->name, force->name);
  return NULL;
}

static void
notice_changes (const Merging *merging, const OrbatForce *force, const OrbatParty *party,
                const OrbatReportParty *told)
{
  if (told->mission != party->mission)
    take_notice (merging,
                 g_strdup_printf (_ ("The mission of %s has changed since the form was published."),
                                  force->name));
  for (guint i = 0; i < told->units->len; i++) {
    char *change = describe_change (force, &g_array_index (told->units, OrbatReportUnit, i));

    if (change != NULL)
      take_notice (merging, change);
  }
}

static void
merge_party (const Merging *merging, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (merging->campaign, party->force);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);

  if (!merge_mission (merging, party->side, force->id, force->name)) {
    take_notice (merging, g_strdup_printf (_ ("Nobody has reported for %s yet, so it shows no "
                                              "losses or deeds, and its mission as not completed."),
                                           force->name));
    return;
  }

  for (guint i = 0; i < merging->reports->len; i++) {
    const OrbatReportParty *told = find_told (merging, i, party->side, force->id);

    if (told != NULL)
      notice_changes (merging, force, party, told);
  }
  for (guint i = 0; i < units->len; i++)
    if (!((const OrbatUnit *) units->pdata[i])->waiting)
      merge_unit (merging, party->side, force, units->pdata[i]);
}

OrbatMerge *
orbat_merge_new (const OrbatCampaign *campaign, GPtrArray *reports)
{
  const OrbatBattle *battle =
    orbat_campaign_get_battle (campaign, ((const OrbatReport *) reports->pdata[0])->battle);
  OrbatMerge *self = g_new0 (OrbatMerge, 1);
  const Merging merging = { self, campaign, battle, reports };

  self->questions = g_ptr_array_new_with_free_func (question_free);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < reports->len; i++) {
    g_autofree char *source = name_source (&merging, i);

    extend_list (&self->sources, source);
  }

  merge_winner (&merging);
  for (guint i = 0; i < battle->parties->len; i++)
    merge_party (&merging, battle->parties->pdata[i]);
  for (int side = 1; side <= 2; side++)
    merge_mission (&merging, side, 0, battle->guests[side - 1]);
  return self;
}

GPtrArray *
orbat_reports_select (GPtrArray *reports, const OrbatCampaign *campaign, int battle)
{
  GPtrArray *selected = orbat_report_list_new ();

  for (guint i = 0; i < reports->len; i++) {
    const OrbatReport *report = reports->pdata[i];

    if (report->battle == battle && orbat_report_check_plan (report, campaign, NULL))
      orbat_report_list_add (selected, report);
  }
  return selected;
}
