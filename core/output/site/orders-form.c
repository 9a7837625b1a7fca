/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/site/orders-form.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/orders-reader.h"
#include "core/import/messages/wordings.h"
#include "core/rules/season/next-muster.h"
#include "core/words/words-attacks.h"
#include "core/words/words-offers.h"
#include "core/words/words.h"

/* What the script says. */
static const char *const labels[][2] = {
  { "supply", N_ ("Supply free") },
  { "musterPoints", N_ ("Muster") },
  { "dice", N_ ("Order dice") },
  { "units", N_ ("Units") },
  { "newUnits", N_ ("New Units") },
  { "muster", N_ ("Muster") },
  { "attack", N_ ("Attack") },
  { "send", N_ ("Your Orders") },
  { "adds", N_ ("adds %d supply") },
  /* Translators: short for points, after any number. */
  { "points", N_ ("%s pts") },
  { "refilled", N_ ("%d pts once refilled") },
  { "mayJoin", N_ ("up to %d may join") },
  { "upTo", N_ ("up to %s") },
  { "free", N_ ("free") },
  { "estimate", N_ ("estimated") },
  { "extraMen", N_ ("Extra men") },
  { "men", N_ ("Men") },
  { "options", N_ ("Options") },
  { "name", N_ ("Name") },
  { "quality", N_ ("Quality") },
  { "remove", N_ ("Remove from the force") },
  { "drop", N_ ("Do Not Buy") },
  { "search", N_ ("Search the army list") },
  { "noMatch", N_ ("Nothing in the army list matches.") },
  { "more", N_ ("More: %s") },
  { "fewer", N_ ("Fewer: %s") },
  { "all", N_ ("All units") },
  { "waiting", N_ ("Waiting for a crew") },
  { "lacksSupply", N_ ("Needs %d more supply.") },
  { "clash", N_ ("These options do not go together.") },
  { "nameTaken", N_ ("Another unit has that name, or one very like it.") },
  { "nameEmpty", N_ ("A name needs a letter or a number.") },
  { "tooMany", N_ ("A set can hold at most %d orders.") },
  { "overPoints", N_ ("The muster is %d pts over the limit.") },
  { "overDice", N_ ("The muster has too many order dice: %d over the limit.") },
  { "empty", N_ ("Pick something above, and your orders appear here.") },
  /* Translators: Orbat must be able to read this. See “count” in data/orders/wordings.ini. */
  { "oneOrder", N_ ("1 order") },
  { "review", N_ ("Send") },
  { "mend", N_ ("Check") },
  { "copy", N_ ("Copy") },
  { "share", N_ ("Share") },
  { "clear", N_ ("Start Again") },
  { "restore", N_ ("Undo") },
  { "copied", N_ ("Copied. Paste it into the club’s chat.") },
  { "notCopied", N_ ("Select the text and copy it.") },
};

/* The same, where the campaign has that kind of offer. */
static const struct {
  OrbatOfferKind kind;
  const char *key;
  const char *text;
} offer_labels[] = {
  { ORBAT_OFFER_SUPPLY, "rp", N_ ("RP left") },
  { ORBAT_OFFER_SUPPLY, "raise", N_ ("Increase Supply Limit") },
  { ORBAT_OFFER_SUPPLY, "inRp", N_ ("%d RP") },
  { ORBAT_OFFER_SUPPLY, "lacksRp", N_ ("Needs %d more RP.") },
  { ORBAT_OFFER_SUPPLY, "rearmHint",
    N_ ("Each extra man may bring one. Any other change is Rearm and Resupply, for %d RP.") },
  { ORBAT_OFFER_PROMOTION, "xp", N_ ("%d XP") },
  { ORBAT_OFFER_PROMOTION, "lacksXp", N_ ("Needs %d more XP.") },
  { ORBAT_OFFER_PROMOTION, "promote", N_ ("Promote") },
  { ORBAT_OFFER_RANK, "rank", N_ ("Promote in rank") },
  { ORBAT_OFFER_SKILL, "skill", N_ ("New skill") },
  { ORBAT_OFFER_SKILL, "learn", N_ ("Learn %s") },
  { ORBAT_OFFER_RECRUITS, "recruits", N_ ("Fresh Recruits") },
  { ORBAT_OFFER_REPAIR, "repair", N_ ("Repair “%s”") },
};

static const char *const wordings[ORBAT_N_WORDINGS] = {
  [ORBAT_WORDING_PROMOTE] = "promote", [ORBAT_WORDING_RANK] = "rank",
  [ORBAT_WORDING_SKILL] = "skill",     [ORBAT_WORDING_RECRUITS] = "recruits",
  [ORBAT_WORDING_SUPPLY] = "supply",   [ORBAT_WORDING_MEN] = "men",
  [ORBAT_WORDING_REARM] = "rearm",     [ORBAT_WORDING_REPAIR] = "repair",
  [ORBAT_WORDING_ADD] = "add",         [ORBAT_WORDING_REMOVE] = "remove",
  [ORBAT_WORDING_RENAME] = "rename",   [ORBAT_WORDING_MUSTER] = "muster",
  [ORBAT_WORDING_HEADING] = "heading", [ORBAT_WORDING_WEEK] = "week",
  [ORBAT_WORDING_COUNT] = "count",     [ORBAT_WORDING_END] = "end",
  [ORBAT_WORDING_AS] = "as",           [ORBAT_WORDING_PEOPLE] = "people",
  [ORBAT_WORDING_NOTHING] = "nothing", [ORBAT_WORDING_ATTACK] = "attack",
};

/* Orders are for the week of the force's next game, unless that game is overdue. */
static int
get_week (OrbatPage *self, const OrbatForce *force)
{
  return MAX (self->campaign->week, orbat_campaign_get_next_muster (self->campaign, force).week);
}

/* A document holds each @id once, however many of its pages need it. */
static void
append_json (OrbatPage *self, const char *id, const char *json)
{
  g_autoptr (GString) text = NULL;

  if (!g_hash_table_add (self->figures, g_strdup (id)))
    return;
  text = g_string_new (json);
  /* No mark within a name is left as it was typed. */
  g_string_replace (text, "\\\\", "\\u005c", 0);
  g_string_replace (text, "\\\"", "\\u0022", 0);
  g_string_replace (text, "&", "&amp;", 0);
  g_string_replace (text, "<", "&lt;", 0);
  g_string_append_printf (self->html, "<template id=\"orders-%s\">%s</template>\n", id, text->str);
}

static void
append_words (OrbatPage *self)
{
  g_autoptr (JsonObject) words = json_object_new ();
  g_autofree char *json = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    json_object_set_string_member (orbat_json_ensure_object (words, "labels"), labels[i][0],
                                   _ (labels[i][1]));
  for (guint i = 0; i < G_N_ELEMENTS (offer_labels); i++)
    if (orbat_campaign_offers (self->campaign, offer_labels[i].kind))
      json_object_set_string_member (orbat_json_ensure_object (words, "labels"),
                                     offer_labels[i].key, _ (offer_labels[i].text));
  for (OrbatWording i = 0; i < ORBAT_N_WORDINGS; i++)
    if (wordings[i] != NULL)
      json_object_set_string_member (
        orbat_json_ensure_object (words, "wordings"), wordings[i],
        orbat_wordings_get (i, self->campaign->settings[ORBAT_SETTING_ROUND]));
  json = orbat_json_print (words, FALSE);
  append_json (self, "words", json);
}

static void
add_targets (JsonObject *figures, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) regions = orbat_campaign_list_in_reach (campaign, force);

  for (guint i = 0; i < regions->len; i++) {
    const OrbatRegion *region = regions->pdata[i];
    JsonObject *item = orbat_json_append_object (figures, "targets");
    g_autofree char *about = orbat_region_describe_prize (campaign, region);

    json_object_set_string_member (item, "name", region->name);
    json_object_set_string_member (item, "about", about);
  }
  if (*force->attack != '\0') {
    g_autofree char *declared =
      g_strdup_printf (_ ("%s will attack %s"), force->name, force->attack);

    json_object_set_string_member (figures, "declared", declared);
  }
}

/* The stamp changes when the force does, and picks that were made under another are forgotten. */
static void
append_figures (OrbatPage *self, const OrbatForce *force, GPtrArray *profiles)
{
  g_autoptr (JsonObject) figures = orbat_site_make_force_figures (self->site, force, profiles);
  g_autofree char *state = orbat_json_print (figures, FALSE);
  g_autofree char *stamp = g_compute_checksum_for_string (G_CHECKSUM_MD5, state, -1);
  g_autofree char *key = g_strdup_printf ("orbat-orders %s %d", self->campaign->name, force->id);
  g_autofree char *id = g_strdup_printf ("%d", force->id);
  g_autofree char *json = NULL;
  OrbatNextMuster next = orbat_campaign_get_next_muster (self->campaign, force);

  json_object_set_string_member (figures, "key", key);
  json_object_set_string_member (figures, "stamp", stamp);
  json_object_set_int_member (figures, "edition", self->site->accounts->len);
  json_object_set_int_member (figures, "week", get_week (self, force));
  json_object_set_int_member (figures, "points", next.max_points);
  json_object_set_int_member (figures, "dice", next.max_order_dice);
  json_object_set_int_member (figures, "mostOrders", ORBAT_MAX_ORDERS);
  json_object_set_int_member (figures, "longestName", ORBAT_MAX_NAME);
  add_targets (figures, self->campaign, force);
  json = orbat_json_print (figures, FALSE);

  append_json (self, id, json);
}

static void
append_wording (OrbatPage *self, OrbatWording wording, const char *filling, const char *after)
{
  const char *text = orbat_wordings_get (wording, self->campaign->settings[ORBAT_SETTING_ROUND]);
  int gap = (int) strcspn (text, "*#");
  g_autofree char *before = g_strndup (text, gap);

  orbat_html_append (self->html, "%s%s%s%s", before, filling, text + gap + (text[gap] != '\0'),
                     after);
}

static void
append_example (OrbatPage *self, const OrbatForce *force, GPtrArray *profiles)
{
  g_autofree char *week = g_strdup_printf ("%d", get_week (self, force));
  const OrbatUnit *unit = force->units->len > 0 ? force->units->pdata[0] : NULL;
  g_autoptr (GPtrArray) targets = orbat_campaign_list_in_reach (self->campaign, force);

  orbat_html_append (self->html, "<p>%s</p><pre>",
                     _ ("Type your orders into the club’s chat, one to a line, like this:"));
  append_wording (self, ORBAT_WORDING_HEADING, force->name, ", ");
  append_wording (self, ORBAT_WORDING_WEEK, week, "\n");
  if (ORBAT_USES (self->campaign, REQUISITIONS))
    append_wording (self, ORBAT_WORDING_SUPPLY, "x1", "\n");
  if (unit != NULL && ORBAT_USES (self->campaign, EXPERIENCE))
    append_wording (self, ORBAT_WORDING_PROMOTE, unit->name, "\n");
  if (profiles->len > 0)
    append_wording (self, ORBAT_WORDING_ADD,
                    orbat_translate (((const OrbatProfile *) profiles->pdata[0])->type), "\n");
  if (targets->len > 0)
    append_wording (self, ORBAT_WORDING_ATTACK, ((const OrbatRegion *) targets->pdata[0])->name,
                    "\n");
  if (unit != NULL)
    append_wording (self, ORBAT_WORDING_MUSTER, unit->name, "\n");
  append_wording (self, ORBAT_WORDING_END, "", "");
  g_string_append (self->html, "</pre>\n");
}

static void
append_prices (OrbatPage *self, const OrbatForce *force, GPtrArray *profiles)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_force (self->campaign, force, NULL);
  const OrbatUnit *unit = NULL;

  g_string_append (self->html, "<ul>");
  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];
    g_autofree char *summary = orbat_offer_summarise (offer);

    if (offer->barred)
      continue;
    if (offer->unit != unit)
      orbat_html_append (self->html, "</ul>\n<h3>%s</h3><ul>", offer->unit->name);
    unit = offer->unit;
    orbat_html_append (self->html, "<li>%s", summary);
    if (offer->refusal != NULL)
      orbat_html_append (self->html, " <small>%s</small>", offer->refusal->message);
    g_string_append (self->html, "</li>");
  }

  orbat_html_append (self->html, "</ul>\n<h3>%s</h3><ul>", _ ("New Units"));
  for (guint i = 0; i < profiles->len; i++) {
    const OrbatTypeFigures *type = orbat_site_get_type_figures (self->site, profiles->pdata[i]);
    OrbatOffer offer = { ORBAT_OFFER_UNIT, .name = type->profile->type, .points = type->price,
                         .estimate = type->profile->estimate };
    g_autofree char *summary = orbat_offer_summarise (&offer);

    if (type->price != ORBAT_NO_PRICE && orbat_offers_check_type (force, type->profile, NULL))
      orbat_html_append (self->html, "<li>%s</li>", summary);
  }
  g_string_append (self->html, "</ul>\n");
}

static void
append_targets (OrbatPage *self, const OrbatForce *force)
{
  g_autoptr (GPtrArray) regions = orbat_campaign_list_in_reach (self->campaign, force);

  if (regions->len == 0)
    return;
  orbat_html_append (self->html, "<h3>%s</h3><ul>", _ ("Attack"));
  for (guint i = 0; i < regions->len; i++) {
    const OrbatRegion *region = regions->pdata[i];
    g_autofree char *about = orbat_region_describe_prize (self->campaign, region);

    orbat_html_append (self->html, "<li>%s <small>%s</small></li>", region->name, about);
  }
  g_string_append (self->html, "</ul>\n");
}

static void
append_form (OrbatPage *self, const OrbatForce *force, GPtrArray *profiles)
{
  g_autofree char *title = g_strdup_printf (
    orbat_round_text (self->campaign, _ ("Orders for Week %d")), get_week (self, force));
  g_autofree char *means = orbat_force_describe_means (self->campaign, force);

  orbat_html_append (self->html,
                     "<details class=\"orders f%d\" data-force=\"%d\"><summary><span "
                     "class=\"name\"><b>%s</b> <small>%s</small></span></summary>\n"
                     "<div class=\"orders-plain panel\">",
                     force->position, force->id, title, means);
  append_example (self, force, profiles);
  append_prices (self, force, profiles);
  append_targets (self, force);
  g_string_append (self->html, "</div></details>\n");
  append_figures (self, force, profiles);
}

static void
append_type (OrbatPage *self, const OrbatProfile *profile)
{
  const OrbatTypeFigures *type = orbat_site_get_type_figures (self->site, profile);

  append_json (self, type->id, type->json);
}

void
orbat_page_append_orders (OrbatPage *self, const OrbatForce *force)
{
  gpointer id = GINT_TO_POINTER (force->id);
  GPtrArray *profiles = g_hash_table_lookup (self->site->profiles, id);
  const char *written = g_hash_table_lookup (self->site->orders, id);
  gsize start = self->html->len;

  if (force->retired || self->campaign->ended)
    return;

  if (written != NULL) {
    g_string_append (self->html, written);
  } else {
    append_form (self, force, profiles);
    g_hash_table_insert (self->site->orders, id, g_strdup (self->html->str + start));
  }

  append_words (self);
  for (guint i = 0; i < force->units->len; i++)
    append_type (self, ((const OrbatUnit *) force->units->pdata[i])->profile);
  for (guint i = 0; i < profiles->len; i++)
    append_type (self, profiles->pdata[i]);
}
