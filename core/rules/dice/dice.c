/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/dice/dice.h"

static void
roll_nothing (OrbatDice *self, OrbatDie *die)
{
}

OrbatDice *
orbat_dice_none (void)
{
  static OrbatDice none = { roll_nothing };

  return &none;
}

/* SplitMix64. GRand's sequence can be changed from the environment, so it would not replay. */
static guint64
next (OrbatRandomDice *self)
{
  guint64 z = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

static void
roll_at_random (OrbatDice *source, OrbatDie *die)
{
  do
    die->face = (int) (next ((OrbatRandomDice *) source) >> 61);
  while (die->face < 1 || die->face > 6);
}

void
orbat_random_dice_init (OrbatRandomDice *self, guint64 seed)
{
  *self = (OrbatRandomDice){ { roll_at_random }, seed };
}

int
orbat_random_dice_pick (OrbatRandomDice *self, int n)
{
  return (int) (next (self) % (guint64) n);
}

guint64
orbat_random_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

GArray *
orbat_dice_bag_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (OrbatDie));
}

const OrbatDie *
orbat_dice_bag_find (GArray *bag, const OrbatDie *like)
{
  for (guint i = 0; i < bag->len; i++) {
    const OrbatDie *die = &g_array_index (bag, OrbatDie, i);

    if (die->subject == like->subject && die->index == like->index &&
        g_str_equal (die->purpose, like->purpose))
      return die;
  }
  return NULL;
}
