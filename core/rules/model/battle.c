/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/battle.h"

static void
free_deed (gpointer data)
{
  OrbatDeedCount *deed = data;

  g_free (deed->id);
  g_free (deed);
}

static void
free_muster (gpointer data)
{
  OrbatMuster *muster = data;

  g_free (muster->borrowed);
  g_free (muster->loan);
  g_ptr_array_unref (muster->deeds);
  g_free (muster);
}

OrbatParty *
orbat_party_new (int force, int side)
{
  OrbatParty *self = g_new0 (OrbatParty, 1);

  self->force = force;
  self->side = side;
  self->points_destroyed = -1;
  self->platoons = g_strdup ("");
  self->muster = g_ptr_array_new_with_free_func (free_muster);
  return self;
}

void
orbat_party_free (OrbatParty *self)
{
  g_free (self->platoons);
  g_ptr_array_unref (self->muster);
  g_free (self);
}

static void
free_tale (gpointer data)
{
  g_free (((OrbatTale *) data)->text);
  g_free (data);
}

static gpointer
copy_tale (gconstpointer data, gpointer unused)
{
  OrbatTale *copy = g_memdup2 (data, sizeof *copy);

  copy->text = g_strdup (copy->text);
  return copy;
}

OrbatBattle *
orbat_battle_new (void)
{
  OrbatBattle *self = g_atomic_rc_box_new0 (OrbatBattle);

  self->date = g_strdup ("");
  self->scenario = g_strdup ("");
  self->add_ons = g_strdup ("");
  self->region = g_strdup ("");
  self->guests[0] = g_strdup ("");
  self->guests[1] = g_strdup ("");
  self->tales = g_ptr_array_new_with_free_func (free_tale);
  self->parties = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_party_free);
  return self;
}

static gpointer
copy_deed (gconstpointer data, gpointer unused)
{
  OrbatDeedCount *copy = g_memdup2 (data, sizeof *copy);

  copy->id = g_strdup (copy->id);
  return copy;
}

static gpointer
copy_muster (gconstpointer data, gpointer unused)
{
  OrbatMuster *copy = g_memdup2 (data, sizeof *copy);

  copy->borrowed = g_strdup (copy->borrowed);
  copy->loan = g_strdup (copy->loan);
  copy->deeds = g_ptr_array_copy (copy->deeds, copy_deed, NULL);
  return copy;
}

static gpointer
copy_party (gconstpointer data, gpointer unused)
{
  OrbatParty *copy = g_memdup2 (data, sizeof *copy);

  copy->platoons = g_strdup (copy->platoons);
  copy->muster = g_ptr_array_copy (copy->muster, copy_muster, NULL);
  return copy;
}

OrbatParty *
orbat_party_copy (const OrbatParty *self)
{
  return copy_party (self, NULL);
}

OrbatBattle *
orbat_battle_copy (const OrbatBattle *self)
{
  OrbatBattle *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->date = g_strdup (self->date);
  copy->scenario = g_strdup (self->scenario);
  copy->add_ons = g_strdup (self->add_ons);
  copy->region = g_strdup (self->region);
  copy->guests[0] = g_strdup (self->guests[0]);
  copy->guests[1] = g_strdup (self->guests[1]);
  copy->tales = g_ptr_array_copy (self->tales, copy_tale, NULL);
  copy->parties = g_ptr_array_copy (self->parties, copy_party, NULL);
  return copy;
}

OrbatBattle *
orbat_battle_ref (const OrbatBattle *self)
{
  return g_atomic_rc_box_acquire ((OrbatBattle *) self);
}

static void
clear_battle (gpointer data)
{
  OrbatBattle *self = data;

  g_free (self->date);
  g_free (self->scenario);
  g_free (self->add_ons);
  g_free (self->region);
  g_free (self->guests[0]);
  g_free (self->guests[1]);
  g_ptr_array_unref (self->tales);
  g_ptr_array_unref (self->parties);
}

void
orbat_battle_unref (OrbatBattle *self)
{
  g_atomic_rc_box_release_full (self, clear_battle);
}

OrbatParty *
orbat_battle_add_party (OrbatBattle *self, int force, int side)
{
  OrbatParty *party = orbat_party_new (force, side);

  g_ptr_array_add (self->parties, party);
  return party;
}

OrbatMuster *
orbat_party_add_unit (OrbatParty *self, int unit)
{
  OrbatMuster *muster = g_new0 (OrbatMuster, 1);

  muster->unit = unit;
  muster->borrowed = g_strdup ("");
  muster->loan = g_strdup ("");
  muster->deeds = g_ptr_array_new_with_free_func (free_deed);
  g_ptr_array_add (self->muster, muster);
  return muster;
}

void
orbat_muster_add_deed (OrbatMuster *self, const char *id, int count)
{
  g_ptr_array_add (self->deeds, copy_deed (&(OrbatDeedCount){ (char *) id, count }, NULL));
}

const char *
orbat_battle_get_tale (const OrbatBattle *self, int force)
{
  for (guint i = 0; i < self->tales->len; i++) {
    const OrbatTale *tale = self->tales->pdata[i];

    if (tale->force == force)
      return tale->text;
  }
  return "";
}

void
orbat_battle_set_tale (OrbatBattle *self, int force, const char *text)
{
  guint place = 0;

  while (place < self->tales->len && ((const OrbatTale *) self->tales->pdata[place])->force < force)
    place++;
  if (*orbat_battle_get_tale (self, force))
    g_ptr_array_remove_index (self->tales, place);
  if (text[strspn (text, " \t\r\n")])
    g_ptr_array_insert (self->tales, (int) place,
                        copy_tale (&(OrbatTale){ force, (char *) text }, NULL));
}

const OrbatParty *
orbat_battle_find_party (const OrbatBattle *self, int force)
{
  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatParty *party = self->parties->pdata[i];

    if (party->force == force)
      return party;
  }
  return NULL;
}

const OrbatMuster *
orbat_party_find_unit (const OrbatParty *self, int unit)
{
  for (guint i = 0; i < self->muster->len; i++) {
    const OrbatMuster *muster = self->muster->pdata[i];

    if (muster->unit == unit)
      return muster;
  }
  return NULL;
}

int
orbat_muster_count_deed (const OrbatMuster *self, const char *id)
{
  for (guint i = 0; i < self->deeds->len; i++) {
    const OrbatDeedCount *deed = self->deeds->pdata[i];

    if (g_str_equal (deed->id, id))
      return deed->count;
  }
  return 0;
}

gboolean
orbat_battle_is_open (const OrbatBattle *self)
{
  return self->state == ORBAT_BATTLE_PLANNED || self->state == ORBAT_BATTLE_POSTPONED;
}

gboolean
orbat_battle_is_settled (const OrbatBattle *self)
{
  return !orbat_battle_is_open (self) && self->state != ORBAT_BATTLE_CANCELLED;
}

const char *
orbat_battle_state_to_id (OrbatBattleState state)
{
  static const char *const ids[] = {
    "planned", "fought", "postponed", "cancelled", "no-show", "bye"
  };

  return ids[state];
}

const char *
orbat_arrival_to_id (OrbatArrival arrival)
{
  static const char *const ids[] = { "ground", "parachute", "glider", "craft" };

  return ids[arrival];
}

gboolean
orbat_arrival_from_id (const char *id, OrbatArrival *arrival)
{
  for (int i = 0; i < ORBAT_N_ARRIVALS; i++) {
    if (g_str_equal (orbat_arrival_to_id (i), id)) {
      *arrival = i;
      return TRUE;
    }
  }
  return FALSE;
}

int
orbat_result_after_missions (int winner, gboolean side_1_done, gboolean side_2_done)
{
  int side = side_1_done ? 1 : 2;

  if (!side_1_done == !side_2_done || winner == side)
    return winner;
  return winner == 0 ? side : 0;
}
