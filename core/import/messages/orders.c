/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/orders.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/known-names.h"
#include "core/import/messages/order-actions.h"
#include "core/lists/library.h"
#include "core/rules/model/round.h"
#include "core/words/words.h"

#define ORDER(verdict, i) (&g_array_index ((verdict)->orders, OrbatOrderVerdict, i))

static void
clear_order (gpointer data)
{
  OrbatOrderVerdict *order = data;

  g_free (order->text);
  g_ptr_array_unref (order->effects);
  g_free (order->problem);
  g_free (order->mended);
}

static OrbatVerdict *
verdict_new (const OrbatOrderSet *set, const OrbatCampaign *campaign)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, set->force);
  OrbatVerdict *self = g_new0 (OrbatVerdict, 1);

  self->force = force ? force->id : 0;
  self->title = g_strdup (force        ? force->name
                          : *set->name ? set->name + strspn (set->name, ": ")
                                       : set->speaker);
  self->orders = g_array_new (FALSE, TRUE, sizeof (OrbatOrderVerdict));
  g_array_set_clear_func (self->orders, clear_order);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->actions = orbat_action_list_new ();
  self->after = orbat_campaign_ref (campaign);
  return self;
}

void
orbat_verdict_free (OrbatVerdict *self)
{
  g_free (self->title);
  g_free (self->problem);
  g_free (self->mended);
  g_array_unref (self->orders);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->actions);
  orbat_campaign_unref (self->after);
  g_free (self);
}

static void
move_to (OrbatVerdict *self, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatCampaign) old = self->after;

  self->after = orbat_campaign_ref (campaign);
}

static void
copy_effects (GPtrArray *to, GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    orbat_effect_list_add (to, from->pdata[i]);
}

/* The completed action is kept: it holds the id of a new unit, by which later lines name it. */
static gboolean
try_action (OrbatVerdict *self, JsonObject *action, OrbatDice *dice, GPtrArray *effects,
            GError **error)
{
  OrbatContext context = { .library = orbat_library_get (), .dice = dice };
  g_autoptr (OrbatOutcome) outcome = orbat_apply (self->after, action, &context, error);

  if (!outcome)
    return FALSE;
  move_to (self, outcome->campaign);
  g_ptr_array_add (self->actions, json_object_ref (outcome->action));
  if (effects)
    copy_effects (effects, outcome->effects);
  return TRUE;
}

/* That a new unit is outside the muster is no longer so once a later line has mustered again. */
static void
drop_outdated_warnings (OrbatVerdict *self)
{
  gboolean mustered = FALSE;

  for (guint i = self->orders->len; i-- > 0;) {
    GPtrArray *effects = ORDER (self, i)->effects;

    if (mustered)
      g_ptr_array_remove (effects,
                          (gpointer) orbat_effect_list_find (effects, ORBAT_EFFECT_NOT_MUSTERED));
    mustered |= orbat_effect_list_find (effects, ORBAT_EFFECT_MUSTERED) != NULL;
  }
}

/* Every line is tried, even after one has failed, so that the player hears of them all at once. */
static OrbatVerdict *
try_set (const OrbatOrderSet *set, const OrbatCampaign *campaign, OrbatDice *dice)
{
  OrbatVerdict *self = verdict_new (set, campaign);
  g_autoptr (JsonObject) receipt =
    orbat_build_orders (set->force, set->week, orbat_order_set_get_mark (set));

  self->good = try_action (self, receipt, dice, NULL, NULL);
  for (guint i = 0; i < set->orders->len; i++) {
    const OrbatOrder *order = &g_array_index (set->orders, OrbatOrder, i);
    OrbatOrderVerdict line = { order->line, g_strdup (order->text), orbat_effect_list_new () };
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) actions = orbat_order_to_actions (
      order->text, self->after, orbat_campaign_get_force (self->after, set->force), &line.mended,
      &error);

    while (actions && line.n_actions < actions->len &&
           try_action (self, actions->pdata[line.n_actions], dice, line.effects, &error))
      line.n_actions++;
    line.problem = error ? g_strdup (error->message) : NULL;
    self->good &= !error;
    g_array_append_val (self->orders, line);
  }
  drop_outdated_warnings (self);
  return self;
}

/* No recruit comes, which leaves the most supply. Other dice stay undecided. */
static void
roll_no_recruits (OrbatDice *self, OrbatDie *die)
{
  die->face = g_str_equal (die->purpose, "recruits") ? 1 : 0;
}

/* A preview takes it that every recruit comes. What fits only if some do not is left to the dice.
 */
static void
leave_to_dice (OrbatVerdict *self, const OrbatOrderSet *set, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatVerdict) thrifty = try_set (set, campaign, &(OrbatDice){ roll_no_recruits });

  for (guint i = 0; i < self->orders->len; i++) {
    ORDER (self, i)->doubtful = ORDER (self, i)->problem && !ORDER (thrifty, i)->problem;
    ORDER (self, i)->n_actions = ORDER (thrifty, i)->n_actions;
  }
  self->good = thrifty->good;
  g_ptr_array_unref (self->actions);
  self->actions = g_ptr_array_ref (thrifty->actions);
}

static char *
describe_stranger (OrbatVerdict *self, const OrbatOrderSet *set, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) forces = orbat_orders_list_force_names (campaign);
  const char *meant;
  g_autofree char *typed = orbat_known_names_dup_miss (forces, set->name, &meant);

  if (!*set->name)
    return g_strdup (_ ("These orders do not say whose they are."));
  self->mended = orbat_order_mend (set->heading, typed, meant);
  return meant
           ? g_strdup_printf (_ ("There is no force called “%s”. Did you mean “%s”?"), typed, meant)
           : g_strdup_printf (_ ("There is no force called “%s”."), typed);
}

/* The week in which @force last had these same orders accepted, or 0. @repeated says whether that
 * was for the same week as now. */
static int
find_receipt (const OrbatOrderSet *set, const OrbatCampaign *campaign, int force,
              gboolean *repeated)
{
  GArray *receipts = orbat_campaign_get_force (campaign, force)->receipts;
  int mark = orbat_order_set_get_mark (set);
  int week = 0;

  *repeated = FALSE;
  for (guint i = 0; i < receipts->len; i++) {
    const OrbatReceipt *receipt = &g_array_index (receipts, OrbatReceipt, i);

    if (receipt->mark != mark)
      continue;
    week = receipt->week;
    *repeated |= receipt->for_week == (set->week ? set->week : campaign->week) ||
                 (!set->week && receipt->week == campaign->week);
  }
  return week;
}

gboolean
orbat_orders_are_repeated (const OrbatOrderSet *set, const OrbatCampaign *campaign,
                           const OrbatForce *force)
{
  gboolean repeated;

  find_receipt (set, campaign, force->id, &repeated);
  return repeated;
}

static char *
find_problem (OrbatVerdict *self, const OrbatOrderSet *set, gboolean again)
{
  int held = (int) set->orders->len;
  gboolean repeated;

  if (!self->force)
    return describe_stranger (self, set, self->after);
  if (held > ORBAT_MAX_ORDERS)
    return g_strdup_printf (_ ("A set can hold at most %d orders."), ORBAT_MAX_ORDERS);
  if (set->week > ORBAT_MAX_WEEKS)
    return g_strdup_printf (orbat_round_text (self->after, _ ("There is no week %d.")), set->week);
  if (held < set->count)
    return g_strdup_printf (ngettext ("The message was cut short: it holds %d of its %d order.",
                                      "The message was cut short: it holds %d of its %d orders.",
                                      set->count),
                            held, set->count);
  if (held == 0)
    return g_strdup (_ ("No orders follow this heading."));

  find_receipt (set, self->after, set->force, &repeated);
  self->repeated = repeated && !again;
  return self->repeated ? g_strdup (_ ("These orders were already accepted.")) : NULL;
}

gboolean
orbat_effect_doubts_attack (const OrbatEffect *effect)
{
  return effect->code == ORBAT_EFFECT_OUT_OF_REACH || effect->code == ORBAT_EFFECT_OWN_GROUND;
}

static void
add_warnings (OrbatVerdict *self, const OrbatOrderSet *set, const OrbatCampaign *campaign)
{
  gboolean repeated;
  int accepted = find_receipt (set, campaign, set->force, &repeated);

  for (guint i = 0; self->good && i < self->orders->len; i++) {
    GPtrArray *effects = ORDER (self, i)->effects;

    for (guint j = 0; j < effects->len; j++)
      if (orbat_effect_doubts_attack (effects->pdata[j]))
        g_ptr_array_add (self->warnings, orbat_effect_describe (effects->pdata[j]));
  }
  if (set->week && set->week < campaign->week)
    g_ptr_array_add (
      self->warnings,
      g_strdup_printf (
        orbat_round_text (
          campaign, _ ("These orders are for an earlier week: week %d, and it is now week %d.")),
        set->week, campaign->week));
  if (accepted && !set->week && !repeated)
    g_ptr_array_add (
      self->warnings,
      g_strdup_printf (orbat_round_text (campaign, _ ("The same orders were accepted in week %d.")),
                       accepted));
  if (set->count && (guint) set->count < set->orders->len)
    g_ptr_array_add (
      self->warnings,
      g_strdup_printf (ngettext ("The heading counts %d order, but %d follow it.",
                                 "The heading counts %d orders, but %d follow it.", set->count),
                       set->count, (int) set->orders->len));
}

OrbatVerdict *
orbat_orders_judge (const OrbatOrderSet *set, const OrbatCampaign *campaign, gboolean again)
{
  OrbatVerdict *self = verdict_new (set, campaign);

  self->problem = find_problem (self, set, again);
  if (self->problem)
    return self;

  orbat_verdict_free (self);
  self = try_set (set, campaign, orbat_dice_none ());
  if (!self->good)
    leave_to_dice (self, set, campaign);
  if (!self->good)
    move_to (self, campaign);
  add_warnings (self, set, campaign);
  return self;
}

/* Gives each line the effects that its actions really had. The first action is the receipt. */
static void
record_change (OrbatVerdict *self, const OrbatChange *change)
{
  guint account = 1;
  int action = 1;

  for (guint i = 0; i < self->orders->len; i++) {
    OrbatOrderVerdict *order = ORDER (self, i);

    g_ptr_array_set_size (order->effects, 0);
    g_clear_pointer (&order->problem, g_free);
    g_clear_pointer (&order->mended, g_free);
    for (guint j = 0; j < order->n_actions; j++, action++) {
      const char *reason = g_hash_table_lookup (change->passed_over, GINT_TO_POINTER (action));

      if (reason)
        orbat_set_text (&order->problem, reason);
      else
        copy_effects (order->effects,
                      ((const OrbatAccount *) change->accounts->pdata[account++])->effects);
    }
    order->doubtful = order->problem != NULL;
  }
  drop_outdated_warnings (self);
  self->taken = TRUE;
  move_to (self, change->after);
}

OrbatVerdict *
orbat_orders_take (const OrbatOrderSet *set, OrbatDocument *document, gboolean again,
                   GError **error)
{
  g_autoptr (OrbatVerdict) self = NULL;
  g_autoptr (OrbatChange) change = NULL;

  if (!orbat_document_refresh (document, error))
    return NULL;

  self = orbat_orders_judge (set, orbat_document_get_campaign (document), again);
  if (!self->good)
    return g_steal_pointer (&self);

  change = orbat_document_apply (document, self->actions, NULL, error);
  if (!change)
    return NULL;
  record_change (self, change);
  return g_steal_pointer (&self);
}
