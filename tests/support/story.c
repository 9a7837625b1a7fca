/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/story.h"

#include "core/lists/library.h"
#include "core/lists/rule-set-reader.h"

static void
roll (OrbatDice *dice, OrbatDie *die)
{
  die->face = g_str_equal (die->purpose, "skill") ? die->index % 6 + 1 : 6;
}

static JsonObject *
parse (const char *members)
{
  g_autofree char *text = g_strdelimit (g_strdup_printf ("{%s}", members), "'", '"');
  g_autoptr (GError) error = NULL;
  JsonObject *action = orbat_json_parse (text, -1, &error);

  if (action == NULL)
    g_error ("%s: %s", text, error->message);
  return action;
}

static OrbatOutcome *
attempt (Story *self, JsonObject *action, OrbatDice *dice)
{
  OrbatContext context = {
    .library = orbat_library_get (),
    .dice = dice,
    .today = STORY_TODAY,
    .entry = self->entries + 1,
  };

  g_clear_error (&self->error);
  return orbat_apply (self->campaign, action, &context, &self->error);
}

static void
succeed (Story *self, JsonObject *action, OrbatDice *dice)
{
  OrbatOutcome *outcome = attempt (self, action, dice);

  if (outcome == NULL)
    g_error ("%s was refused: %s", orbat_json_print (action, FALSE), self->error->message);
  g_assert_no_error (self->error);
  g_clear_pointer (&self->outcome, orbat_outcome_free);
  self->outcome = outcome;
}

static void
be_refused (Story *self, const char *members)
{
  g_autoptr (JsonObject) action = parse (members);
  g_autoptr (OrbatOutcome) outcome = attempt (self, action, &self->dice);

  if (outcome != NULL)
    g_error ("{%s} was not refused", members);
  g_assert_nonnull (self->error);
}

Story *
story_new (void)
{
  Story *self = g_new0 (Story, 1);
  g_autoptr (JsonObject) action = orbat_action_new ("use-rules", 0, 0);

  self->dice.roll = roll;
  self->campaign = orbat_campaign_new ();
  json_object_set_string_member (action, "xml", orbat_rule_set_get_built_in ());
  story_apply (self, action);
  return self;
}

Story *
story_new_with_forces (void)
{
  Story *self = story_new ();

  story_add_force (self, "Red", "Germany");
  story_add_force (self, "Blue", "Great Britain");
  return self;
}

void
story_free (Story *self)
{
  g_clear_pointer (&self->outcome, orbat_outcome_free);
  g_clear_error (&self->error);
  orbat_campaign_unref (self->campaign);
  g_free (self);
}

JsonObject *
story_action (const char *format, ...)
{
  g_autofree char *members = NULL;

  FORMAT (members, format);
  return parse (members);
}

void
story_apply (Story *self, JsonObject *action)
{
  succeed (self, action, &self->dice);
  orbat_campaign_unref (self->campaign);
  self->campaign = orbat_campaign_ref (self->outcome->campaign);
  self->entries++;
}

void
story_do (Story *self, const char *format, ...)
{
  g_autofree char *members = NULL;
  g_autoptr (JsonObject) action = NULL;

  FORMAT (members, format);
  action = parse (members);
  story_apply (self, action);
}

void
story_preview (Story *self, const char *format, ...)
{
  g_autofree char *members = NULL;
  g_autoptr (JsonObject) action = NULL;

  FORMAT (members, format);
  action = parse (members);
  succeed (self, action, orbat_dice_none ());
}

void
story_refuse (Story *self, OrbatErrorCode code, const char *format, ...)
{
  g_autofree char *members = NULL;

  FORMAT (members, format);
  be_refused (self, members);
  if (!g_error_matches (self->error, ORBAT_ERROR, (int) code))
    g_error ("{%s} was refused with code %d, not %d: %s", members, self->error->code, (int) code,
             self->error->message);
}

void
story_refuse_saying (Story *self, const char *words, const char *format, ...)
{
  g_autofree char *members = NULL;

  FORMAT (members, format);
  be_refused (self, members);
  if (strstr (self->error->message, words) == NULL)
    g_error ("{%s} was refused without “%s”: %s", members, words, self->error->message);
}

void
story_set (Story *self, const char *setting, const char *value)
{
  story_do (self, "'do': 'set', 'setting': '%s', 'value': '%s'", setting, value);
}

void
story_add_force (Story *self, const char *name, const char *nation)
{
  story_do (self, "'do': 'add-force', 'force': '%s', 'player': 'Player of %s', 'nation': '%s'",
            name, name, nation);
}

void
story_add_unit (Story *self, const char *force, const char *name, const char *type, int men)
{
  g_autoptr (JsonObject) action =
    story_action ("'do': 'add-unit', 'force': '%s', 'unit': '%s', 'list': '%s', 'type': '%s'",
                  force, name, ORBAT_DEFAULT_LIST, type);

  if (men > 0)
    json_object_set_int_member (action, "men", men);
  story_apply (self, action);
}

void
story_fight (Story *self, const char *format, ...)
{
  g_autofree char *units = NULL;

  FORMAT (units, format);
  story_do (self,
            "'do': 'battle', 'winner': 1,"
            "'forces': [{'force': 'Red', 'units': [%s]}, {'force': 'Blue'}]",
            units);
}

void
story_earn (Story *self, const char *unit, int xp)
{
  for (int i = 0; i < xp; i++)
    story_fight (self, "{'unit': '%s'}", unit);
}

const OrbatForce *
story_force (Story *self, const char *name)
{
  const OrbatForce *force = orbat_campaign_find_force (self->campaign, name);

  if (force == NULL)
    g_error ("There is no force “%s”", name);
  return force;
}

static const OrbatUnit *
find_unit (GPtrArray *units, const char *name)
{
  for (guint i = 0; i < units->len; i++)
    if (g_str_equal (((OrbatUnit *) units->pdata[i])->name, name))
      return units->pdata[i];
  return NULL;
}

const OrbatUnit *
story_unit (Story *self, const char *name)
{
  const OrbatUnit *unit = NULL;

  for (guint i = 0; unit == NULL && i < self->campaign->forces->len; i++) {
    const OrbatForce *force = self->campaign->forces->pdata[i];

    unit = find_unit (force->units, name);
    if (unit == NULL)
      unit = find_unit (force->fallen, name);
  }
  if (unit == NULL)
    g_error ("There is no unit “%s”", name);
  return unit;
}

const OrbatBattle *
story_last_battle (Story *self)
{
  g_assert_cmpuint (self->campaign->battles->len, >, 0);
  return self->campaign->battles->pdata[self->campaign->battles->len - 1];
}

int
story_cost (Story *self, const char *unit)
{
  return orbat_unit_get_cost (story_unit (self, unit));
}

int
story_supply_used (Story *self, const char *force)
{
  return orbat_force_get_supply_used (story_force (self, force));
}

const OrbatEffect *
story_effect (Story *self, OrbatEffectCode code)
{
  return orbat_effect_list_find (self->outcome->effects, code);
}

int
story_count_dice (Story *self, const char *purpose)
{
  int count = 0;

  for (guint i = 0; i < self->outcome->dice->len; i++)
    if (g_str_equal (g_array_index (self->outcome->dice, OrbatDie, i).purpose, purpose))
      count++;
  return count;
}

char *
story_replace (const char *text, const char *old, const char *replacement)
{
  GString *changed = g_string_new (text);

  if (g_string_replace (changed, old, replacement, 1) != 1)
    g_error ("There is no “%s” to replace", old);
  return g_string_free (changed, FALSE);
}

void
story_add_test (const char *suite, const char *name, GTestFunc function)
{
  g_autofree char *path = g_strconcat (suite, "/", name + strlen ("test_"), NULL);

  g_test_add_func (path, function);
}
