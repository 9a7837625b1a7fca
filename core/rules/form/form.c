/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/form/form.h"

#include "core/rules/actions/loan.h"
#include "core/rules/form/form-line-up.h"
#include "core/rules/season/fixtures.h"

static OrbatFormDice
make_dice (void)
{
  return (OrbatFormDice){ g_strdup (""), g_strdup ("") };
}

static void
clear_dice (OrbatFormDice *dice)
{
  g_free (dice->text);
  g_free (dice->fell);
}

int
orbat_form_dice_count_typed (const OrbatFormDice *self)
{
  g_autoptr (GString) faces = g_string_new (NULL);

  for (const char *c = self->text; *c != '\0'; c++) {
    if (g_ascii_isdigit (*c))
      g_string_append_c (faces, *c);
  }
  return g_str_equal (faces->str, self->fell) ? 0 : (int) faces->len;
}

static void
free_unit (gpointer data)
{
  OrbatFormUnit *unit = data;

  g_clear_pointer (&unit->loan, json_object_unref);
  g_hash_table_unref (unit->deeds);
  clear_dice (&unit->survival_dice);
  clear_dice (&unit->crew_dice);
  g_free (unit);
}

static void
free_party (gpointer data)
{
  OrbatFormParty *party = data;

  g_free (party->guest);
  g_free (party->story);
  g_free (party->mission_dice);
  g_ptr_array_unref (party->loans);
  g_ptr_array_unref (party->platoons);
  g_ptr_array_unref (party->units);
  g_free (party);
}

void
orbat_form_free (OrbatForm *self)
{
  g_free (self->date);
  g_free (self->scenario);
  g_free (self->region);
  clear_dice (&self->territory_dice);
  g_ptr_array_unref (self->parties);
  g_ptr_array_unref (self->benched);
  g_hash_table_unref (self->units);
  g_free (self);
}

OrbatForm *
orbat_form_new_empty (int points, const char *scenario)
{
  OrbatForm *self = g_new0 (OrbatForm, 1);

  self->date = g_strdup ("");
  self->points = points;
  self->scenario = g_strdup (scenario);
  self->region = g_strdup ("");
  self->winner = ORBAT_FORM_NO_WINNER;
  self->territory_dice = make_dice ();
  self->parties = g_ptr_array_new_with_free_func (free_party);
  self->benched = g_ptr_array_new_with_free_func (free_party);
  self->units = g_hash_table_new_full (NULL, NULL, NULL, free_unit);
  return self;
}

int
orbat_form_count_side (const OrbatForm *self, int side)
{
  int count = 0;

  for (guint i = 0; i < self->parties->len; i++)
    count += ((const OrbatFormParty *) self->parties->pdata[i])->side == side;
  return count;
}

static int
find_end_of_side (const OrbatForm *self, int side)
{
  return side == 1 ? orbat_form_count_side (self, 1) : (int) self->parties->len;
}

OrbatFormParty *
orbat_form_add_party (OrbatForm *self, int side)
{
  OrbatFormParty *party = g_new0 (OrbatFormParty, 1);

  party->side = side;
  party->is_ally = orbat_form_count_side (self, side) > 0;
  party->points_destroyed = ORBAT_FORM_UNSAID;
  party->guest = g_strdup ("");
  party->mission_dice = g_strdup ("");
  party->units = g_ptr_array_new ();
  party->loans = g_ptr_array_new_with_free_func (free_unit);
  party->platoons = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_insert (self->parties, find_end_of_side (self, side), party);
  return party;
}

static void
add_ally (OrbatForm *self, int side)
{
  for (guint i = self->benched->len; i-- > 0;) {
    if (((const OrbatFormParty *) self->benched->pdata[i])->side == side) {
      g_ptr_array_insert (self->parties, find_end_of_side (self, side),
                          g_ptr_array_steal_index (self->benched, i));
      return;
    }
  }
  orbat_form_add_party (self, side);
}

void
orbat_form_resize_side (OrbatForm *self, int side, int size)
{
  while (orbat_form_count_side (self, side) < size)
    add_ally (self, side);
  while (orbat_form_count_side (self, side) > size)
    g_ptr_array_add (self->benched,
                     g_ptr_array_steal_index (self->parties, find_end_of_side (self, side) - 1));
}

int
orbat_form_party_get_seat (const OrbatFormParty *self)
{
  return (self->is_ally ? 2 : 0) + (self->side == 2);
}

void
orbat_form_set_week (OrbatForm *self, const OrbatCampaign *campaign, int week)
{
  const OrbatWeek *from =
    orbat_campaign_get_week (campaign, self->week ? self->week : campaign->week);
  const OrbatWeek *to = orbat_campaign_get_week (campaign, week);

  self->week = week;
  if (self->plan == 0 && self->points == from->points)
    self->points = to->points;
  if (self->plan == 0 && g_str_equal (self->scenario, from->scenario))
    orbat_set_text (&self->scenario, to->scenario);
  if (*to->date != '\0' && (*self->date == '\0' || g_str_equal (self->date, from->date)))
    orbat_set_text (&self->date, to->date);
}

static OrbatFormUnit *
line_new (int unit, gboolean fought)
{
  OrbatFormUnit *line = g_new0 (OrbatFormUnit, 1);

  line->unit = unit;
  line->fought = fought;
  line->deeds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  line->survival_dice = make_dice ();
  line->crew_dice = make_dice ();
  return line;
}

OrbatFormUnit *
orbat_form_party_add_loan (OrbatFormParty *self, JsonObject *item)
{
  OrbatFormUnit *line = line_new (0, TRUE);

  line->loan = item;
  g_ptr_array_add (self->loans, line);
  return line;
}

void
orbat_form_party_set_platoons (OrbatFormParty *self, const char *lines)
{
  g_auto (GStrv) ids = g_strsplit (lines, "\n", ORBAT_MAX_PLATOONS);

  g_ptr_array_set_size (self->platoons, 0);
  for (GStrv id = ids; *id != NULL; id++)
    g_ptr_array_add (self->platoons, g_strdup (*id));
}

OrbatFormUnit *
orbat_form_ensure_unit (OrbatForm *self, const OrbatUnit *unit)
{
  OrbatFormUnit *line = g_hash_table_lookup (self->units, GINT_TO_POINTER (unit->id));

  if (line == NULL) {
    line = line_new (unit->id, !unit->waiting);
    g_hash_table_insert (self->units, GINT_TO_POINTER (unit->id), line);
  }
  return line;
}

void
orbat_form_set_force (OrbatForm *self, OrbatFormParty *party, const OrbatForce *force)
{
  g_autoptr (GPtrArray) units = force ? orbat_force_list_units (force, NULL) : g_ptr_array_new ();

  if (party->force != 0 && (force == NULL || force->id != party->force)) {
    g_ptr_array_set_size (party->loans, 0);
    g_ptr_array_set_size (party->platoons, 0);
    g_clear_pointer (&party->story, g_free);
  }
  if (force != NULL && force->id != party->force)
    party->musters_later = TRUE;
  party->force = force ? force->id : 0;
  g_ptr_array_set_size (party->units, 0);
  for (guint i = 0; i < units->len; i++)
    g_ptr_array_add (party->units, orbat_form_ensure_unit (self, units->pdata[i]));
}

void
orbat_form_follow (OrbatForm *self, const OrbatCampaign *campaign)
{
  self->untallied = !orbat_campaign_tallies_units (campaign);
  for (guint i = 0; i < self->parties->len; i++) {
    OrbatFormParty *party = self->parties->pdata[i];

    orbat_form_set_force (self, party, orbat_campaign_get_force (campaign, party->force));
  }
}

gboolean
orbat_form_has_forces (const OrbatForm *self)
{
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    if (party->is_guest ? *party->guest == '\0' : party->force == 0)
      return FALSE;
  }
  return TRUE;
}

GPtrArray *
orbat_form_party_list_mustered (const OrbatFormParty *self)
{
  GPtrArray *lines = g_ptr_array_new ();

  g_ptr_array_extend (lines, self->units, NULL, NULL);
  g_ptr_array_extend (lines, self->loans, NULL, NULL);
  for (guint i = lines->len; i-- > 0;) {
    if (!((const OrbatFormUnit *) lines->pdata[i])->fought)
      g_ptr_array_remove_index (lines, i);
  }
  return lines;
}

static void
sketch_muster (OrbatParty *sketch, const OrbatFormParty *party, const OrbatLibrary *library)
{
  g_autoptr (GPtrArray) lines = orbat_form_party_list_mustered (party);
  GString *platoons = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++) {
    const OrbatFormUnit *line = lines->pdata[i];
    OrbatContext context = { library };
    OrbatMuster *muster;

    /* A loan that the rules refuse still has its place; a preview says what is wrong with it. */
    if (line->loan == NULL || !orbat_party_borrow (sketch, line->loan, &context, NULL))
      orbat_set_text (&orbat_party_add_unit (sketch, line->unit)->borrowed,
                      orbat_json_get_text (line->loan, "name", ""));
    muster = sketch->muster->pdata[i];
    muster->arrival = line->arrival;
    muster->carrier = line->carrier;
  }
  for (guint i = 0; i < party->platoons->len; i++)
    g_string_append_printf (platoons, "%s%s", i > 0 ? "\n" : "",
                            (char *) party->platoons->pdata[i]);
  g_free (sketch->platoons);
  sketch->platoons = g_string_free (platoons, FALSE);
}

OrbatBattle *
orbat_form_sketch (const OrbatForm *self, const OrbatLibrary *library)
{
  OrbatBattle *battle = orbat_battle_new ();

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    if (party->is_guest)
      orbat_set_text (&battle->guests[party->side - 1], party->guest);
    else if (party->force != 0)
      sketch_muster (orbat_battle_add_party (battle, party->force, party->side), party, library);
  }
  return battle;
}

int
orbat_form_unit_get_deed (const OrbatFormUnit *self, const char *id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->deeds, id));
}

void
orbat_form_unit_set_deed (OrbatFormUnit *self, const char *id, int count)
{
  if (count == 0)
    g_hash_table_remove (self->deeds, id);
  else
    g_hash_table_insert (self->deeds, g_strdup (id), GINT_TO_POINTER (count));
}

static void
show_muster (OrbatFormParty *party, const OrbatCampaign *campaign, const OrbatParty *muster)
{
  party->musters_later = muster->muster->len == 0;
  for (guint i = 0; !party->musters_later && i < party->units->len; i++) {
    OrbatFormUnit *line = party->units->pdata[i];

    line->fought = orbat_party_find_unit (muster, line->unit) != NULL;
  }
  g_ptr_array_set_size (party->loans, 0);
  g_ptr_array_set_size (party->platoons, 0);
  orbat_form_party_read_line_up (party, campaign, NULL, muster);
}

void
orbat_form_party_take_kept_muster (OrbatFormParty *self, const OrbatCampaign *campaign)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);

  if (force != NULL && force->kept->muster->len > 0)
    show_muster (self, campaign, force->kept);
}

OrbatForm *
orbat_form_new (const OrbatCampaign *campaign)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, campaign->week);
  OrbatForm *self = orbat_form_new_empty (week ? week->points : 0, week ? week->scenario : "");

  self->untallied = !orbat_campaign_tallies_units (campaign);
  for (int side = 1; side <= 2; side++) {
    OrbatFormParty *party = orbat_form_add_party (self, side);

    /* With one or two forces there is nothing to choose. */
    if (campaign->forces->len < (guint) side)
      party->is_guest = side == 2;
    else if (campaign->forces->len <= 2)
      orbat_form_set_force (self, party, campaign->forces->pdata[side - 1]);
    orbat_form_party_take_kept_muster (party, campaign);
  }
  return self;
}

static void
add_planned_party (OrbatForm *self, const OrbatCampaign *campaign, const OrbatParty *planned)
{
  OrbatFormParty *party = orbat_form_add_party (self, planned->side);

  party->fixed = TRUE;
  party->mission = planned->mission;
  orbat_form_set_force (self, party, orbat_campaign_get_force (campaign, planned->force));
  show_muster (party, campaign, planned);
}

OrbatForm *
orbat_form_new_for_plan (const OrbatCampaign *campaign, const OrbatBattle *plan)
{
  OrbatForm *self = orbat_form_new_empty (plan->points, plan->scenario);

  self->plan = plan->id;
  orbat_set_text (&self->region, plan->region);
  self->attacker = plan->attacker;
  self->had_ground = *plan->region != '\0' || plan->attacker != 0;
  self->week = orbat_campaign_get_fixed_week (campaign, plan);
  self->untallied = !orbat_campaign_tallies_units (campaign);
  for (guint i = 0; i < plan->parties->len; i++)
    add_planned_party (self, campaign, plan->parties->pdata[i]);
  for (int side = 1; side <= 2; side++) {
    if (*plan->guests[side - 1] != '\0') {
      OrbatFormParty *party = orbat_form_add_party (self, side);

      party->fixed = party->is_guest = TRUE;
      orbat_set_text (&party->guest, plan->guests[side - 1]);
    }
  }
  return self;
}
