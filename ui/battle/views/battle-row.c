/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/battle-row.h"

#include "ui/battle/views/summary.h"

GtkWidget *
orbat_battle_row_new (OrbatSession *session, int battle)
{
  GtkWidget *row = gtk_list_box_row_new ();

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), orbat_summary_new (session, battle, TRUE));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", battle);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.show-battle");
  return row;
}
