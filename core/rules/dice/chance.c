/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/dice/chance.h"

typedef struct {
  int taken;
  int branches;
} Fork;

static guint64
gcd (guint64 a, guint64 b)
{
  return b ? gcd (b, a % b) : MAX (a, 1);
}

OrbatChance
orbat_chance_new (guint64 numerator, guint64 denominator)
{
  guint64 common = gcd (numerator, denominator);

  return (OrbatChance){ numerator / common, denominator / common,
                        (double) numerator / (double) denominator };
}

OrbatChance
orbat_chance_add (OrbatChance a, OrbatChance b)
{
  guint64 common = gcd (a.denominator, b.denominator);
  guint64 left, right, denominator;

  if (a.denominator && b.denominator &&
      g_uint64_checked_mul (&left, a.numerator, b.denominator / common) &&
      g_uint64_checked_mul (&right, b.numerator, a.denominator / common) &&
      g_uint64_checked_add (&left, left, right) &&
      g_uint64_checked_mul (&denominator, a.denominator / common, b.denominator))
    return orbat_chance_new (left, denominator);
  return (OrbatChance){ .value = a.value + b.value };
}

OrbatChance
orbat_chance_multiply (OrbatChance a, OrbatChance b)
{
  guint64 first = gcd (a.numerator, b.denominator);
  guint64 second = gcd (b.numerator, a.denominator);
  guint64 numerator, denominator;

  if (a.denominator && b.denominator &&
      g_uint64_checked_mul (&numerator, a.numerator / first, b.numerator / second) &&
      g_uint64_checked_mul (&denominator, a.denominator / second, b.denominator / first))
    return orbat_chance_new (numerator, denominator);
  return (OrbatChance){ .value = a.value * b.value };
}

static int
take_fork (OrbatWalker *self, int branches)
{
  Fork fork = { 0, branches };

  if (self->depth == self->path->len)
    g_array_append_val (self->path, fork);
  return g_array_index (self->path, Fork, self->depth++).taken;
}

static void
walk_faces (OrbatDice *source, OrbatDie *die)
{
  OrbatWalker *self = (OrbatWalker *) source;

  die->face = take_fork (self, 6) + 1;
  self->chance = orbat_chance_multiply (self->chance, orbat_chance_new (1, 6));
}

/* Only how many dice pass matters, so @n of them fork n + 1 ways. */
static void
walk_passes (OrbatDice *source, OrbatDie *dice, int n, int need)
{
  OrbatWalker *self = (OrbatWalker *) source;
  int faces = CLAMP (7 - need, 0, 6);
  int passes = faces % 6 ? take_fork (self, n + 1) : n * faces / 6;

  for (int i = 0; i < n; i++) {
    gboolean passed = i < passes;

    dice[i].face = passed ? 6 : 1;
    self->chance = orbat_chance_multiply (
      self->chance, passed ? orbat_chance_new ((guint64) faces * (n - i), 6 * ((guint64) i + 1))
                           : orbat_chance_new (6 - faces, 6));
  }
}

void
orbat_walker_init (OrbatWalker *self)
{
  *self = (OrbatWalker){ { walk_faces, walk_passes },
                         orbat_chance_new (1, 1),
                         g_array_new (FALSE, FALSE, sizeof (Fork)) };
}

gboolean
orbat_walker_advance (OrbatWalker *self)
{
  self->depth = 0;
  self->chance = orbat_chance_new (1, 1);

  while (self->path->len) {
    Fork *last = &g_array_index (self->path, Fork, self->path->len - 1);

    if (++last->taken < last->branches)
      return TRUE;
    g_array_set_size (self->path, self->path->len - 1);
  }
  return FALSE;
}

void
orbat_walker_clear (OrbatWalker *self)
{
  g_clear_pointer (&self->path, g_array_unref);
}
