/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/orders-reader.h"
#include "core/store/document.h"

/* Judging a set of orders, taking it, and answering its player. */

typedef struct {
  int line;
  char *text;
  GPtrArray *effects; /* OrbatEffect: what it does, or did. */
  char *problem;      /* Why it is refused or passed over, or NULL. */
  char *mended;       /* The line with a near miss put right, or NULL. It is only ever offered. */
  gboolean doubtful;  /* Its problem hangs on the set's own dice, so it holds up no other line. */
  guint n_actions;
} OrbatOrderVerdict;

typedef struct {
  int force;     /* Or 0. */
  char *title;   /* The force's name, or what the heading has in its place. */
  gboolean good; /* The set can be taken, or was. */
  gboolean taken;
  gboolean repeated;   /* It is refused only because it was accepted before. */
  char *problem;       /* What is wrong with the set as a whole, or NULL. */
  char *mended;        /* The heading with a near miss put right, or NULL. */
  GArray *orders;      /* OrbatOrderVerdict, one for each of the set's orders that was tried. */
  GPtrArray *warnings; /* Sentences. */
  GPtrArray *actions;
  OrbatCampaign
    *after; /* Unchanged unless the set is good. Unless taken, as if its dice were kind. */
} OrbatVerdict;

/* What @set would do. It rolls nothing. With @again, a set that was accepted before is no fault. */
OrbatVerdict *orbat_orders_judge (const OrbatOrderSet *set, const OrbatCampaign *campaign,
                                  gboolean again);

/* Whether @force has had @set accepted already, for the same week. */
gboolean orbat_orders_are_repeated (const OrbatOrderSet *set, const OrbatCampaign *campaign,
                                    const OrbatForce *force);

/* Applies @set as one step if it is good. It fails only if the file does. */
OrbatVerdict *orbat_orders_take (const OrbatOrderSet *set, OrbatDocument *document, gboolean again,
                                 GError **error);
void orbat_verdict_free (OrbatVerdict *self);

/* Whether @effect says that an attack is out of reach or on the force's own ground. A verdict gives
 * those among its warnings, and not with what the set does. */
gboolean orbat_effect_doubts_attack (const OrbatEffect *effect);

/* A sentence for each thing that was refused or passed over, with its line. */
GPtrArray *orbat_verdict_list_problems (const OrbatVerdict *self);

/* Of a good set: a bulleted line for each thing that it does; and what the force has left. */
char *orbat_verdict_describe (const OrbatVerdict *self);
char *orbat_verdict_describe_left (const OrbatVerdict *self);

/* For the chat: what was bought, the dice, what is left, and what was refused and why. */
char *orbat_verdict_to_reply (const OrbatVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatVerdict, orbat_verdict_free)
