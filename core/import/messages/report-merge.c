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
  gboolean *replaced; /* For each report. */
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
  g_free (self->date);
  g_free (self->edited);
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

/* Either player may report for both sides, so two such reports are one player's only if they come
 * from one phone. */
static gboolean
have_one_sender (const Merging *merging, const OrbatReport *a, const OrbatReport *b)
{
  return a->author == b->author && (a->author != 0 || merging->battle->parties->len == 1 ||
                                    (a->phone != 0 && a->phone == b->phone));
}

/* The last report of whoever sent the one at @index. A phone numbers its reports, so an old one
 * that is quoted later in a chat stays the old one. */
static guint
find_latest (const Merging *merging, guint index)
{
  const OrbatReport *latest = NULL;
  guint found = index;

  for (guint i = 0; i < merging->reports->len; i++) {
    const OrbatReport *other = get_report (merging, i);

    if (have_one_sender (merging, get_report (merging, index), other) &&
        (latest == NULL || other->phone != latest->phone || other->revision >= latest->revision)) {
      latest = other;
      found = i;
    }
  }
  return found;
}

/* NULL unless the report at @index speaks for that party. */
static const OrbatReportParty *
find_told (const Merging *merging, guint index, int side, int force)
{
  GArray *parties = get_report (merging, index)->parties;

  for (guint i = 0; i < parties->len && !merging->replaced[index]; i++) {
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

/* The donor is no fact of the battle, but its owner's choice, so it is not disputed. */
static gboolean
agree (const OrbatAnswer *a, const OrbatAnswer *b)
{
  return a->value == b->value && a->tally.lost == b->tally.lost &&
         a->tally.leader_lost == b->tally.leader_lost &&
         memcmp (a->tally.deeds, b->tally.deeds, sizeof a->tally.deeds) == 0;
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

    if (agree (other, &given))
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
  if (given.tally.donor != 0 &&
      (same->tally.donor == 0 || get_report (merging, index)->author == question->force))
    same->tally.donor = given.tally.donor;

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
    ask (merging, (OrbatQuestion){ ORBAT_QUESTION_WINNER, .date = merging->merge->date },
         g_strdup (_ ("The scenario")));

  for (guint i = 0; i < merging->reports->len; i++) {
    int winner = get_report (merging, i)->winner;
    g_autofree char *name =
      winner != 0 ? orbat_campaign_name_side (merging->campaign, merging->battle, winner) : NULL;

    if (!merging->replaced[i])
      answer (merging, question, i,
              (OrbatAnswer){ winner, .text = winner != 0 ? g_strdup_printf (_ ("%s won"), name)
                                                         : g_strdup (_ ("Draw")) });
  }
  if (question->answers->len > 1)
    question->likely = NULL;
}

static void
merge_mission (const Merging *merging, int side, int force, const char *name)
{
  OrbatQuestion *question = NULL;

  if (!ORBAT_USES (merging->campaign, MISSIONS))
    return;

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
}

static void
merge_points_destroyed (const Merging *merging, int side, const OrbatForce *force)
{
  OrbatQuestion *question = NULL;

  for (guint i = 0; i < merging->reports->len; i++) {
    const OrbatReportParty *told = find_told (merging, i, side, force->id);
    int points = told != NULL ? told->points_destroyed : -1;

    if (points < 0)
      continue;
    if (question == NULL)
      question = ask (merging, (OrbatQuestion){ ORBAT_QUESTION_POINTS_DESTROYED, side, force->id },
                      g_strdup_printf (_ ("Points destroyed by %s"), force->name));
    answer (merging, question, i,
            (OrbatAnswer){
              points, .text = g_strdup_printf (
                        ngettext ("%d point destroyed", "%d points destroyed", points), points) });
  }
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

/* The form may be older than the unit's present strength, and a 1.0 site's let a leader be lost
 * with no men. */
static int
count_lost (const Merging *merging, const OrbatForce *force, const OrbatUnit *unit,
            const OrbatReportUnit *line)
{
  if (line->lost > unit->men)
    take_notice (merging, g_strdup_printf (_ ("%s of %s is reported to have lost more men than it "
                                              "now has, so it loses them all."),
                                           unit->name, force->name));
  if (line->lost > 0 || !line->leader_lost || !orbat_kind_has_leader (unit->profile->kind))
    return MIN (line->lost, unit->men);

  take_notice (merging, g_strdup_printf (_ ("%s of %s is reported to have lost its leader but no "
                                            "men, so he is counted as one man lost."),
                                         unit->name, force->name));
  return 1;
}

static gboolean
can_give_crew (const OrbatUnit *donor)
{
  return donor != NULL && donor->fate == ORBAT_FATE_SERVING &&
         donor->profile->kind == ORBAT_KIND_SQUAD;
}

/* A unit that has become another kind keeps only what it still has a box for. */
static OrbatAnswer
read_answer (const Merging *merging, const OrbatForce *force, const OrbatUnit *unit,
             const OrbatReportParty *told)
{
  const OrbatRuleSet *rules = merging->campaign->rules;
  OrbatKind kind = unit->profile->kind;
  OrbatAnswer given = { FALSE };

  for (guint i = 0; i < told->units->len; i++) {
    const OrbatReportUnit *line = &g_array_index (told->units, OrbatReportUnit, i);

    if (line->unit != unit->id)
      continue;
    given.value = TRUE;
    given.tally.lost = count_lost (merging, force, unit, line);
    if (orbat_kind_has_crew (kind) && can_give_crew (orbat_force_get_unit (force, line->donor)))
      given.tally.donor = line->donor;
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
      answer (merging, question, i, read_answer (merging, force, unit, told));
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
  if (told->mission != party->mission && ORBAT_USES (merging->campaign, MISSIONS))
    take_notice (merging,
                 g_strdup_printf (_ ("The mission of %s has changed since the form was published."),
                                  force->name));
  for (guint i = 0; i < told->units->len; i++) {
    char *change = describe_change (force, &g_array_index (told->units, OrbatReportUnit, i));

    if (change != NULL)
      take_notice (merging, change);
  }
}

static gboolean
is_reported (const Merging *merging, const OrbatParty *party)
{
  for (guint i = 0; i < merging->reports->len; i++)
    if (find_told (merging, i, party->side, party->force) != NULL)
      return TRUE;
  return FALSE;
}

/* Where only the winner is asked for, one report says all that there is to say. */
static void
notice_silence (const Merging *merging, const OrbatForce *force, const OrbatParty *party)
{
  const OrbatCampaign *campaign = merging->campaign;
  gboolean missions = ORBAT_USES (campaign, MISSIONS);
  gboolean xp = ORBAT_USES (campaign, EXPERIENCE);

  if (xp && party->muster->len == 0)
    take_notice (merging,
                 g_strdup_printf (_ ("Nobody has reported for %s yet, and it has no muster. Unless "
                                     "you say which of its units fought, none of them earns XP."),
                                  force->name));
  else if (xp && missions)
    take_notice (merging, g_strdup_printf (_ ("Nobody has reported for %s yet, so it shows no "
                                              "losses or deeds, and its mission as not completed."),
                                           force->name));
  else if (missions || orbat_campaign_tallies_units (campaign) ||
           orbat_campaign_counts_points_destroyed (campaign))
    take_notice (merging, g_strdup_printf (_ ("Nobody has reported for %s yet."), force->name));
}

/* An account is no matter for dispute: the force's own is taken, or else the latest. */
static void
merge_story (const Merging *merging, int side, const OrbatForce *force)
{
  const char *story = NULL;
  guint source = 0;
  OrbatQuestion *question;
  OrbatAnswer *answer;

  for (guint i = 0; i < merging->reports->len; i++) {
    GArray *parties = get_report (merging, i)->parties;

    if (merging->replaced[i] ||
        (story != NULL && get_report (merging, source)->author == force->id))
      continue;
    for (guint j = 0; j < parties->len; j++) {
      const OrbatReportParty *party = &g_array_index (parties, OrbatReportParty, j);

      if (party->force == force->id && party->story != NULL) {
        story = party->story;
        source = i;
      }
    }
  }
  if (story == NULL)
    return;

  question = ask (merging, (OrbatQuestion){ ORBAT_QUESTION_STORY, side, force->id },
                  g_strdup_printf (_ ("Account by %s"), force->name));
  answer = g_new0 (OrbatAnswer, 1);
  answer->text = g_strdup (story);
  answer->source = name_source (merging, source);
  answer->first_report = source;
  g_ptr_array_add (question->answers, answer);
  question->likely = answer;
}

static void
merge_party (const Merging *merging, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (merging->campaign, party->force);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);

  if (!is_reported (merging, party)) {
    notice_silence (merging, force, party);
    return;
  }

  merge_mission (merging, party->side, force->id, force->name);
  if (orbat_campaign_counts_points_destroyed (merging->campaign))
    merge_points_destroyed (merging, party->side, force);
  for (guint i = 0; i < merging->reports->len; i++) {
    const OrbatReportParty *told = find_told (merging, i, party->side, force->id);

    if (told != NULL)
      notice_changes (merging, force, party, told);
  }
  for (guint i = 0; orbat_campaign_tallies_units (merging->campaign) && i < units->len; i++)
    if (!((const OrbatUnit *) units->pdata[i])->waiting)
      merge_unit (merging, party->side, force, units->pdata[i]);
  merge_story (merging, party->side, force);
}

static void
notice_report (const Merging *merging, guint index)
{
  g_autofree char *source = name_source (merging, index);
  OrbatWordsState words = get_report (merging, index)->words;
  char *notice;

  if (merging->replaced[index]) {
    /* Translators: %s is a force, or "both sides". */
    take_notice (merging,
                 g_strdup_printf (_ ("The report for %s is replaced by a later one."), source));
    return;
  }

  extend_list (&merging->merge->sources, source);
  if (words == ORBAT_WORDS_MISSING)
    take_notice (merging,
                 g_strdup_printf (_ ("The report for %s does not start with the words that "
                                     "the form wrote. Only its code was read."),
                                  source));
  if (words != ORBAT_WORDS_EDITED)
    return;

  notice = g_strdup_printf (_ ("The words of the report for %s were changed by hand, and its code "
                               "still says what the form did. Compare the two, or ask for a new "
                               "report from the form."),
                            source);
  orbat_set_text (&merging->merge->edited, notice);
  take_notice (merging, notice);
}

/* A report is often written after the day, but never before it. */
static char *
find_date (const Merging *merging)
{
  g_autoptr (GDateTime) day = NULL;
  gint64 earliest = 0;

  for (guint i = 0; i < merging->reports->len; i++) {
    int date = get_report (merging, i)->date;

    if (!merging->replaced[i] && date != 0 && (earliest == 0 || date < earliest))
      earliest = date;
  }
  day = g_date_time_new_from_unix_utc (earliest * (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND));
  return earliest != 0 ? g_date_time_format (day, "%F") : g_strdup ("");
}

OrbatMerge *
orbat_merge_new (const OrbatCampaign *campaign, GPtrArray *reports)
{
  const OrbatBattle *battle =
    orbat_campaign_get_battle (campaign, ((const OrbatReport *) reports->pdata[0])->battle);
  OrbatMerge *self = g_new0 (OrbatMerge, 1);
  g_autofree gboolean *replaced = g_new0 (gboolean, reports->len);
  const Merging merging = { self, campaign, battle, reports, replaced };

  self->questions = g_ptr_array_new_with_free_func (question_free);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < reports->len; i++) {
    replaced[i] = find_latest (&merging, i) != i;
    notice_report (&merging, i);
  }

  self->date = find_date (&merging);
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
