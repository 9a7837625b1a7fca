/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/dice/dice.h"

/* An exact chance, as a reduced fraction. Where that outgrows 64 bits the denominator is 0, and
 * only the value holds. */
typedef struct {
  guint64 numerator;
  guint64 denominator;
  double value;
} OrbatChance;

#define ORBAT_NEVER ((OrbatChance){ 0, 1, 0 })

OrbatChance orbat_chance_new (guint64 numerator, guint64 denominator);
OrbatChance orbat_chance_add (OrbatChance a, OrbatChance b);
OrbatChance orbat_chance_multiply (OrbatChance a, OrbatChance b);

/* A dice source that takes, run by run, every way that the dice can fall:
 *
 *   do {
 *     if (some_rule (&walker.source))
 *       sum = orbat_chance_add (sum, walker.chance);
 *   } while (orbat_walker_advance (&walker));
 */
typedef struct {
  OrbatDice source;
  OrbatChance chance; /* Of the present run. */
  GArray *path;
  guint depth;
} OrbatWalker;

void orbat_walker_init (OrbatWalker *self);
gboolean orbat_walker_advance (OrbatWalker *self);
void orbat_walker_clear (OrbatWalker *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OrbatWalker, orbat_walker_clear)
