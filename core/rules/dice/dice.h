/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* A die is known by whom it is for, its purpose and its index, never by its place in a stream. */
typedef struct {
  int subject;         /* A unit's id; for a mission a force's; for territory 0. */
  const char *purpose; /* Interned. */
  int index;
  int face; /* 0: undecided. */
  gboolean typed;
} OrbatDie;

typedef struct OrbatDice OrbatDice;

/* Where the dice come from that nobody typed. */
struct OrbatDice {
  /* Sets the die's face, or leaves it 0 for undecided. */
  void (*roll) (OrbatDice *self, OrbatDie *die);

  /* Optional: sets the faces of @n dice of which only the number showing @need or more matters. */
  void (*roll_against) (OrbatDice *self, OrbatDie *dice, int n, int need);
};

/* A source that rolls nothing, for previews. */
OrbatDice *orbat_dice_none (void);

typedef struct {
  OrbatDice source;
  guint64 state;
} OrbatRandomDice;

/* Random dice. The same seed gives the same faces on every platform. */
void orbat_random_dice_init (OrbatRandomDice *self, guint64 seed);
guint64 orbat_random_seed (void);
int orbat_random_dice_pick (OrbatRandomDice *self, int n); /* From 0 to @n - 1. */

/* A bag is a GArray of OrbatDie. */
GArray *orbat_dice_bag_new (void);
const OrbatDie *orbat_dice_bag_find (GArray *bag, const OrbatDie *like);
