/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/season/next-muster.h"
#include "ui/force/desk/desk-dialog.h"
#include "ui/force/desk/desk-row.h"
#include "ui/force/desk/offer-menu.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatDeskDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwBin *chooser;
  OrbatWrapBox *figures;
  GtkScrolledWindow *headings;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  GtkWidget *empty;
  GtkWidget *outcome;
  OrbatWrapBox *keys;
  OrbatOfferMenu *menu;

  /* Borrowed */
  GtkButton *supply;
  GtkWidget *everyone;
  GtkWidget *add;
  GtkWidget *target;

  OrbatSession *session;
  int force;
  guint n_forces;
  int earlier_step; /* The last before the dialog opened, which is not the player's to undo. */
  gboolean narrow;
  gboolean choosing; /* The target is being shown or declared, so its list must stay as it is. */
  guint held_key;    /* Down, and already acted on. */
};

static inline const OrbatCampaign *
get_campaign (OrbatDeskDialog *self)
{
  return orbat_session_get_campaign (self->session);
}

static inline const OrbatForce *
get_force (OrbatDeskDialog *self)
{
  return orbat_campaign_get_force (get_campaign (self), self->force);
}

static inline const OrbatParty *
get_muster (OrbatDeskDialog *self)
{
  return orbat_campaign_get_next_muster (get_campaign (self), get_force (self)).party;
}

/* NULL if the force has no units. */
static inline OrbatDeskRow *
get_row (OrbatDeskDialog *self)
{
  return ORBAT_DESK_ROW (gtk_list_box_get_selected_row (self->rows));
}

/* desk-table.c */

void orbat_desk_show_rows (OrbatDeskDialog *self);
void orbat_desk_go_to_row (OrbatDeskDialog *self, gpointer row); /* It may be NULL. */
void orbat_desk_realize_cb (OrbatDeskDialog *self);

/* desk-dialog.c */

void orbat_desk_ticked_cb (OrbatDeskDialog *self, OrbatDeskRow *row);
void orbat_desk_chosen_cb (OrbatDeskDialog *self, OrbatOfferCell *cell, OrbatDeskRow *row);
