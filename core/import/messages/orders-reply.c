/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/orders.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-offers.h"
#include "core/words/words.h"

#define LONGEST_QUOTE 80 /* Characters. */

static char *
describe_problem (const OrbatVerdict *self, const OrbatOrderVerdict *order)
{
  g_autofree char *start =
    g_utf8_substring (order->text, 0, MIN (g_utf8_strlen (order->text, -1), LONGEST_QUOTE));
  g_autofree char *quote = g_strconcat (start, g_str_equal (start, order->text) ? "" : "…", NULL);

  if (!order->doubtful)
    return g_strdup_printf (_ ("Line %d, “%s”: %s"), order->line, quote, order->problem);
  return g_strdup_printf (self->taken
                            ? _ ("Line %d, “%s”, was passed over after the dice: %s")
                            : _ ("Line %d, “%s”, will be passed over unless the dice allow it: %s"),
                          order->line, quote, order->problem);
}

GPtrArray *
orbat_verdict_list_problems (const OrbatVerdict *self)
{
  GPtrArray *problems = g_ptr_array_new_with_free_func (g_free);

  if (self->problem)
    g_ptr_array_add (problems, g_strdup (self->problem));
  for (guint i = 0; i < self->orders->len; i++) {
    const OrbatOrderVerdict *order = &g_array_index (self->orders, OrbatOrderVerdict, i);

    if (order->problem && (self->good || !order->doubtful))
      g_ptr_array_add (problems, describe_problem (self, order));
  }
  return problems;
}

/* RP is given once, at the end. A new price joins the line of what caused it. */
static void
append_effects (GString *reply, GPtrArray *effects)
{
  int supply = 0;
  int limit = 0;

  for (guint i = 0; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];
    g_autofree char *sentence = orbat_effect_describe (effect);
    g_autofree char *dice = orbat_effect_describe_dice (effect);

    if (effect->code == ORBAT_EFFECT_SUPPLY_RAISED) {
      supply += effect->change;
      limit = effect->total;
    } else if (effect->code == ORBAT_EFFECT_REPRICED) {
      g_string_append (reply, " · ");
      g_string_append_printf (reply,
                              effect->undecided
                                ? ngettext ("up to %d point", "up to %d points", effect->points)
                                : ngettext ("now %d point", "now %d points", effect->points),
                              effect->points);
    } else if (effect->code != ORBAT_EFFECT_RP_CHANGED && !orbat_effect_doubts_attack (effect)) {
      g_string_append_printf (reply, "\n• %s", sentence);
      if (*dice)
        g_string_append_printf (reply, " (%s)", dice);
    }
  }
  if (limit) {
    g_string_append (reply, "\n• ");
    g_string_append_printf (reply, _ ("The supply limit rose by %d to %d"), supply, limit);
  }
}

char *
orbat_verdict_describe (const OrbatVerdict *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->orders->len; i++)
    append_effects (text, g_array_index (self->orders, OrbatOrderVerdict, i).effects);
  return g_strdup (text->str + (*text->str == '\n'));
}

char *
orbat_verdict_describe_left (const OrbatVerdict *self)
{
  const OrbatForce *force = orbat_campaign_get_force (self->after, self->force);
  GString *reply = g_string_new (NULL);
  g_autofree char *means = orbat_force_describe_means (self->after, force);
  g_autoptr (GString) xp = g_string_new (NULL);

  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (unit->xp && ORBAT_USES (self->after, EXPERIENCE))
      g_string_append_printf (xp, "%s%s (%d)", xp->len ? ", " : "", unit->name, unit->xp);
  }
  g_string_append_printf (reply, _ ("Left: %s"), means);
  if (xp->len) {
    g_string_append (reply, " · ");
    g_string_append_printf (reply, _ ("XP: %s"), xp->str);
  }
  return g_string_free (reply, FALSE);
}

char *
orbat_verdict_to_reply (const OrbatVerdict *self)
{
  g_autoptr (GPtrArray) problems = orbat_verdict_list_problems (self);
  g_autoptr (GString) reply = g_string_new (NULL);
  g_autofree char *left = self->good ? orbat_verdict_describe_left (self) : NULL;
  const char *title = *self->title ? self->title : _ ("Unknown force");

  g_string_printf (reply,
                   self->taken  ? _ ("%s: accepted")
                   : self->good ? _ ("%s: not taken yet")
                                : _ ("%s: refused, and nothing was changed"),
                   title);
  for (guint i = 0; self->good && i < self->orders->len; i++)
    append_effects (reply, g_array_index (self->orders, OrbatOrderVerdict, i).effects);
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (reply, "\n✗ %s", (const char *) problems->pdata[i]);
  for (guint i = 0; i < self->warnings->len; i++)
    g_string_append_printf (reply, "\n! %s", (const char *) self->warnings->pdata[i]);
  if (left)
    g_string_append_printf (reply, "\n%s", left);
  return orbat_dup_printable (reply->str, TRUE);
}
