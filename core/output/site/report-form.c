/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/site/report-form.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/import/messages/report-code.h"
#include "core/output/sheets/sheet-content.h"
#include "core/output/site/html.h"
#include "core/rules/form/form.h"
#include "core/words/words.h"

/* The script reads every field that has a tag, in order, and knows nothing of what they mean. It
 * remembers a field by its name, which for a unit or force is made from its id. */

typedef struct {
  GString *html;
  const OrbatCampaign *campaign;
  const OrbatBattle *battle;
} Form;

static void
add_fact (const Form *form, OrbatReportTag tag, int value)
{
  orbat_html_append (form->html, "<input type=\"hidden\" data-tag=\"%d\" value=\"%d\">", tag,
                     value);
}

/* A fact that only the script knows, by the @name that it has there. */
static void
add_script_fact (const Form *form, OrbatReportTag tag, const char *name)
{
  orbat_html_append (form->html, "<input type=\"hidden\" data-tag=\"%d\" data-fact=\"%s\">", tag,
                     name);
}

/* The report's words have @says if it is ticked, and else @says_not, which may be empty. */
static void
add_tick (const Form *form, const char *name, OrbatReportTag tag, const char *label,
          const char *says, const char *says_not)
{
  orbat_html_append (form->html,
                     "<label class=\"report-tick\"><input type=\"checkbox\" name=\"%s\" "
                     "data-tag=\"%d\" value=\"1\" data-says=\"%s\" data-says-not=\"%s\">"
                     "<span>%s</span></label>\n",
                     name, tag, says, says_not, label);
}

static void
add_step (const Form *form, int step, const char *label)
{
  /* Translators: a button's name. %s is what is counted, such as "Men lost". */
  g_autofree char *name =
    g_strdup_printf (step > 0 ? _ ("%s: one more") : _ ("%s: one fewer"), label);

  orbat_html_append (form->html,
                     "<button type=\"button\" data-step=\"%d\" aria-label=\"%s\">%s</button>", step,
                     name, step > 0 ? "+" : "−");
}

static void
add_count (const Form *form, const char *name, int tag, const char *label, const char *help,
           int most)
{
  orbat_html_append (form->html,
                     "<div class=\"report-count\"><label for=\"report-%d-%s\"><span>%s</span> "
                     "<small>%s</small></label><span class=\"report-stepper\">",
                     form->battle->id, name, label, help);
  add_step (form, -1, label);
  orbat_html_append (form->html,
                     "<input type=\"number\" id=\"report-%d-%s\" name=\"%s\" data-tag=\"%d\" "
                     "min=\"0\" max=\"%d\" placeholder=\"0\" inputmode=\"numeric\" "
                     "data-says=\"%s\">",
                     form->battle->id, name, name, tag, most, label);
  add_step (form, 1, label);
  g_string_append (form->html, "</span></div>\n");
}

/* @says is the line that the choice adds to the report's text. */
static void
add_option (const Form *form, const char *name, OrbatReportTag tag, int value, const char *label,
            const char *says)
{
  orbat_html_append (form->html,
                     "<label><input type=\"radio\" name=\"%s\" data-tag=\"%d\" value=\"%d\" "
                     "data-says=\"%s\" required><span>%s</span></label>\n",
                     name, tag, value, says, label);
}

static void
open_choice (const Form *form, const char *question)
{
  orbat_html_append (form->html, "<fieldset class=\"report-choice\"><legend>%s</legend>\n",
                     question);
}

static void
add_author (const Form *form)
{
  GPtrArray *parties = form->battle->parties;

  if (parties->len < 2)
    return;

  open_choice (form, ORBAT_USES (form->campaign, EXPERIENCE)
                       ? _ ("Whose losses and deeds are you reporting?")
                       : _ ("Whose side are you reporting?"));
  for (guint i = 0; i < parties->len; i++) {
    const OrbatParty *party = parties->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (form->campaign, party->force);
    g_autofree char *says = g_strdup_printf (_ ("Reported for %s"), force->name);

    add_option (form, "author", ORBAT_TAG_AUTHOR, force->id, force->name, says);
  }
  add_option (form, "author", ORBAT_TAG_AUTHOR, 0, _ ("Both sides"), _ ("Reported for both sides"));
  g_string_append (form->html, "</fieldset>\n");
}

static void
add_winner (const Form *form)
{
  g_autofree char *first = orbat_campaign_name_side (form->campaign, form->battle, 1);
  g_autofree char *second = orbat_campaign_name_side (form->campaign, form->battle, 2);

  open_choice (form, ORBAT_USES (form->campaign, MISSIONS)
                       ? _ ("Who won the scenario, before missions?")
                       : _ ("Who won?"));
  for (int side = 1; side <= 2; side++) {
    const char *name = side == 1 ? first : second;
    g_autofree char *says = g_strdup_printf (_ ("%s won the scenario"), name);

    add_option (form, "winner", ORBAT_TAG_WINNER, side, name, says);
  }
  /* Translators: a battle that nobody won. */
  add_option (form, "winner", ORBAT_TAG_WINNER, 0, _ ("Draw"), _ ("The scenario was drawn"));
  g_string_append (form->html, "</fieldset>\n");
}

static void
add_date (const Form *form)
{
  /* Translators: a date follows. */
  const char *label = _ ("Played on");

  orbat_html_append (form->html,
                     "<label class=\"report-pick report-date\"><span>%s</span><input type=\"date\" "
                     "name=\"date\" data-tag=\"%d\" data-says=\"%s\" min=\"2000-01-01\" required>"
                     "</label>\n",
                     label, ORBAT_TAG_DATE, label);
}

static void
add_donor (const Form *form, const OrbatForce *force, const OrbatUnit *crew)
{
  /* Translators: the name of a squad follows. */
  const char *label = _ ("Refill the crew from");

  orbat_html_append (form->html,
                     "<label class=\"report-pick\"><span>%s</span><select name=\"donor-%d\" "
                     "data-tag=\"%d\" data-says=\"%s\"><option value=\"\">%s</option>",
                     label, crew->id, ORBAT_TAG_DONOR, label, _ ("The largest squad"));
  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (unit->profile->kind == ORBAT_KIND_SQUAD)
      orbat_html_append (form->html, "<option value=\"%d\">%s</option>", unit->id, unit->name);
  }
  g_string_append (form->html, "</select></label>\n");
}

/* The questions that arise only once a unit has lost men. */
static void
add_sequels (const Form *form, const OrbatForce *force, const OrbatUnit *unit)
{
  g_autofree char *leader = g_strdup_printf ("leader-%d", unit->id);
  gboolean asks_leader = orbat_kind_has_leader (unit->profile->kind) && unit->men > 1;
  gboolean asks_donor =
    ORBAT_USES (form->campaign, CASUALTIES) && orbat_kind_has_crew (unit->profile->kind) &&
    form->campaign->settings[ORBAT_SETTING_CREW_REFILL] == ORBAT_CREW_FROM_DONOR;

  if (!asks_leader && !asks_donor)
    return;

  orbat_html_append (form->html,
                     "<fieldset class=\"report-tallies\" aria-label=\"%s\" data-needs=\"lost-%d\">",
                     _ ("Men lost"), unit->id);
  if (asks_leader)
    add_tick (form, leader, ORBAT_TAG_LEADER_LOST, _ ("The leader was among them"),
              _ ("Leader lost"), "");
  if (asks_donor)
    add_donor (form, force, unit);
  g_string_append (form->html, "</fieldset>\n");
}

static void
add_tallies (const Form *form, const OrbatForce *force, const OrbatUnit *unit)
{
  GPtrArray *deeds = form->campaign->rules->deeds;
  OrbatKind kind = unit->profile->kind;
  g_autofree char *lost = g_strdup_printf ("lost-%d", unit->id);

  if (orbat_kind_is_vehicle (kind))
    add_tick (form, lost, ORBAT_TAG_LOST, _ ("Knocked out"), _ ("Knocked out"), "");
  else
    add_count (form, lost, ORBAT_TAG_LOST, _ ("Men lost"), "", unit->men);
  add_sequels (form, force, unit);

  for (guint i = 0; ORBAT_USES (form->campaign, EXPERIENCE) && i < deeds->len; i++) {
    const OrbatDeed *deed = deeds->pdata[i];
    g_autofree char *name = g_strdup_printf ("deed-%d-%s", unit->id, deed->id);

    if (orbat_deed_suits (deed, kind))
      add_count (form, name, ORBAT_TAG_FIRST_DEED + (int) i, orbat_translate (deed->name),
                 orbat_translate (deed->description), deed->cap > 0 ? deed->cap : ORBAT_MAX_MEN);
  }
}

static void
add_unit (const Form *form, const OrbatForce *force, const OrbatUnit *unit, gboolean fought)
{
  g_autofree char *description = orbat_unit_describe (unit);
  g_autoptr (OrbatUnit) shown = orbat_campaign_dup_shown_unit (form->campaign, unit);
  g_autofree char *men = orbat_unit_describe_men (shown);
  int cost = orbat_unit_get_cost (unit);
  g_autofree char *points = g_strdup_printf (ngettext ("%d point", "%d points", cost), cost);
  g_autofree char *details = orbat_join_details (description, men, points, NULL);

  orbat_html_append (form->html,
                     "<div class=\"report-unit\"><label class=\"report-tick report-fought\">"
                     "<input type=\"checkbox\" name=\"fought-%d\" data-tag=\"%d\" value=\"%d\" "
                     "data-points=\"%d\" data-says=\"%s\"%s>"
                     "<span><b>%s</b> <small>%s</small></span></label>\n"
                     "<fieldset class=\"report-tallies\" aria-label=\"%s\" "
                     "data-needs=\"fought-%d\">",
                     unit->id, ORBAT_TAG_UNIT, unit->id, cost, unit->name, fought ? " checked" : "",
                     unit->name, details, unit->name, unit->id);
  add_fact (form, ORBAT_TAG_STATE, orbat_mark_unit (unit));
  add_tallies (form, force, unit);
  g_string_append (form->html, "</fieldset></div>\n");
}

/* The script adds the units that are ticked to what the muster has borrowed. */
static void
add_total (const Form *form, const OrbatForce *force, const OrbatParty *party)
{
  int borrowed = orbat_campaign_get_muster_points (form->campaign, form->battle, party);

  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (orbat_party_find_unit (party, unit->id) != NULL)
      borrowed -= orbat_unit_get_cost (unit);
  }
  orbat_html_append (form->html,
                     "<p class=\"report-total\"><span>%s</span> <b><output data-borrowed=\"%d\" "
                     "data-none=\"%s\"></output>",
                     _ ("Points that fought"), borrowed,
                     borrowed > 0 ? "" : _ ("Tick each unit that fought."));
  if (form->battle->points > 0)
    orbat_html_append (form->html, " / %d", form->battle->points);
  g_string_append (form->html, "</b></p>\n");
}

/* The muster comes first, then the rest of the force in case the player swapped a unit. */
static void
add_units (const Form *form, const OrbatForce *force, const OrbatParty *party)
{
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);

  if (units->len > 0)
    orbat_html_append (form->html, "<p class=\"report-hint\">%s</p>\n",
                       _ ("Tick each unit that fought."));
  for (int mustered = TRUE; mustered >= FALSE; mustered--) {
    for (guint i = 0; i < units->len; i++) {
      const OrbatUnit *unit = units->pdata[i];

      if (!unit->waiting && mustered == (orbat_party_find_unit (party, unit->id) != NULL))
        add_unit (form, force, unit, mustered);
    }
  }
  if (units->len > 0)
    add_total (form, force, party);
}

static void
add_mission (const Form *form, const char *name, const char *label, const char *party)
{
  /* Translators: %s is a force or a guest. */
  g_autofree char *done = g_strdup_printf (_ ("%s completed the mission"), party);
  /* Translators: %s is a force or a guest. */
  g_autofree char *failed = g_strdup_printf (_ ("%s did not complete the mission"), party);

  add_tick (form, name, ORBAT_TAG_MISSION_DONE, label, done, failed);
}

/* Left empty, it is worked out from the enemy's losses. */
static void
add_points_destroyed (const Form *form, const OrbatForce *force)
{
  g_autofree char *says = g_strdup_printf (_ ("Points destroyed by %s"), force->name);
  gboolean tallies = orbat_campaign_tallies_units (form->campaign);

  orbat_html_append (form->html,
                     "<label class=\"report-pick\"><span>%s</span><input type=\"number\" "
                     "name=\"destroyed-%d\" data-tag=\"%d\" data-plus=\"1\" data-says=\"%s\" "
                     "min=\"0\" max=\"%d\" inputmode=\"numeric\" data-unknown=\"%s\"></label>\n",
                     _ ("Enemy points destroyed"), force->id, ORBAT_TAG_POINTS_DESTROYED, says,
                     ORBAT_MAX_POINTS, tallies ? _ ("From losses") : "0");
}

static void
add_party (const Form *form, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (form->campaign, party->force);
  const OrbatMission *mission = orbat_rule_set_get_mission (form->campaign->rules, party->mission);
  g_autofree char *name = g_strdup_printf ("mission-%d", force->id);
  g_autofree char *label =
    mission != NULL ? g_strdup_printf (_ ("Mission completed: %s"), orbat_translate (mission->name))
                    : g_strdup (_ ("Mission completed"));
  gboolean missions = ORBAT_USES (form->campaign, MISSIONS);
  gboolean points = orbat_campaign_counts_points_destroyed (form->campaign);
  gboolean tallies = orbat_campaign_tallies_units (form->campaign);

  add_fact (form, ORBAT_TAG_SIDE, party->side);
  add_fact (form, ORBAT_TAG_FORCE, force->id);
  add_fact (form, ORBAT_TAG_NAME, orbat_mark_name (force->name));
  if (!missions && !points && !tallies)
    return;

  orbat_html_append (
    form->html,
    "\n<fieldset class=\"report-force\" data-force=\"%d\" data-side=\"%d\"><legend>%s</legend>",
    force->id, party->side, force->name);
  add_fact (form, ORBAT_TAG_TOLD, TRUE);
  add_fact (form, ORBAT_TAG_MISSION, party->mission);
  if (missions)
    add_mission (form, name, label, force->name);
  if (points)
    add_points_destroyed (form, force);
  if (tallies)
    add_units (form, force, party);
  g_string_append (form->html, "</fieldset>\n");
}

static void
add_story (const Form *form, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (form->campaign, party->force);
  g_autofree char *title = g_strdup_printf (_ ("Account by %s"), force->name);
  g_autofree char *says = g_strdup_printf (_ ("With an account by %s"), force->name);

  orbat_html_append (
    form->html,
    "<fieldset class=\"report-story\" data-force=\"%d\"><label><b>%s</b> "
    "<small class=\"report-hint\">%s</small><textarea name=\"story-%d\" rows=\"3\" "
    "maxlength=\"%d\" data-tag=\"%d\" data-says=\"%s\"></textarea></label></fieldset>\n",
    force->id, title, _ ("If you like, tell how it went. Everyone can read it."), force->id,
    ORBAT_REPORT_MAX_STORY, ORBAT_TAG_STORY, says);
}

static void
add_guest (const Form *form, int side)
{
  g_autofree char *name = g_strdup_printf ("guest-%d", side);

  orbat_html_append (form->html, "<fieldset class=\"report-force\"><legend>%s</legend>",
                     form->battle->guests[side - 1]);
  add_fact (form, ORBAT_TAG_SIDE, side);
  add_fact (form, ORBAT_TAG_TOLD, TRUE);
  add_mission (form, name, _ ("Mission completed"), form->battle->guests[side - 1]);
  g_string_append (form->html, "</fieldset>\n");
}

static void
add_sending (const Form *form)
{
  orbat_html_append (
    form->html,
    "<div class=\"report-send\"><p class=\"report-hint\">%s</p>\n"
    "<textarea readonly rows=\"10\" aria-label=\"%s\" placeholder=\"%s\"></textarea>\n"
    "<div class=\"report-buttons\">"
    "<button type=\"button\" data-send=\"copy\" data-done=\"%s\" data-failed=\"%s\">%s</button>\n"
    "<button type=\"button\" data-send=\"share\" hidden>%s</button>\n"
    "<button type=\"button\" data-send=\"save\" data-done=\"%s\">%s</button></div>\n"
    "<p class=\"report-long\" role=\"alert\" hidden>%s</p>"
    "<p class=\"report-status\" role=\"status\"></p></div>\n",
    ORBAT_USES (form->campaign, CASUALTIES) ? _ ("Send this as it is to your organiser, who rolls "
                                                 "the dice for the aftermath. To correct it, "
                                                 "change the form and send it again.")
                                            : _ ("Send this as it is to your organiser. To correct "
                                                 "it, change the form and send it again."),
    _ ("Your report"), _ ("Your report appears here once the form is filled in."),
    _ ("Copied. Paste it into a message to your organiser."),
    _ ("The report is selected. Copy it by hand."), _ ("Copy"), _ ("Share"),
    _ ("Look for the file among your downloads. If it is not there, use Copy."), _ ("Save as File"),
    _ ("This is over 2,000 characters, which some chats refuse. Shorten the account, or send the "
       "report as a file."));
}

void
orbat_report_form_append_html (GString *html, const OrbatCampaign *campaign, int battle_id)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, battle_id);
  const Form form = { html, campaign, battle };
  int campaign_mark = orbat_mark_name (campaign->name);
  g_autofree char *pairing = NULL;
  g_autofree char *title = NULL;
  g_autofree char *file = NULL;

  g_return_if_fail (battle != NULL && orbat_battle_is_open (battle));

  pairing = orbat_battle_describe (campaign, battle);
  /* Translators: %s says who fights whom. */
  title = g_strdup_printf (orbat_round_text (campaign, _ ("Report of %s, week %d")), pairing,
                           battle->week);
  file = orbat_make_file_name (title, "txt");
  orbat_html_append (html,
                     "<noscript><p>%s</p></noscript>\n"
                     "<form class=\"report-form\" hidden autocomplete=\"off\" "
                     "data-key=\"orbat-report-%d-%d\" data-title=\"%s\" data-file=\"%s\" "
                     "data-unharmed=\"%s\" data-start-length=\"%d\">\n",
                     _ ("The report form needs JavaScript. Without it, fill in your battle sheet "
                        "and hand that to the organiser."),
                     campaign_mark, battle->id, title, file, _ ("No losses"),
                     ORBAT_WORDS_START_LENGTH);
  add_fact (&form, ORBAT_TAG_CAMPAIGN, campaign_mark);
  add_fact (&form, ORBAT_TAG_DEEDS, orbat_mark_deeds (campaign->rules));
  add_fact (&form, ORBAT_TAG_BATTLE, battle->id);
  add_author (&form);
  add_winner (&form);
  add_date (&form);
  for (guint i = 0; i < battle->parties->len; i++) {
    add_party (&form, battle->parties->pdata[i]);
    add_story (&form, battle->parties->pdata[i]);
  }
  for (int side = 1; side <= 2; side++)
    if (*battle->guests[side - 1] != '\0' && ORBAT_USES (form.campaign, MISSIONS))
      add_guest (&form, side);
  add_script_fact (&form, ORBAT_TAG_PHONE, "phone");
  add_script_fact (&form, ORBAT_TAG_REVISION, "revision");
  add_script_fact (&form, ORBAT_TAG_WORDS_LENGTH, "length");
  add_script_fact (&form, ORBAT_TAG_WORDS, "words");
  add_script_fact (&form, ORBAT_TAG_WORDS_START, "start");
  add_sending (&form);
  g_string_append (html, "</form>\n");
}
