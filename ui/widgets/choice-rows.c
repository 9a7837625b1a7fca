/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/choice-rows.h"

#include "ui/widgets/widgets.h"

static GtkCheckButton *
get_button (GtkListBox *list, int place)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, place);

  return row ? GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row)))
             : NULL;
}

void
orbat_choice_rows_add (GtkListBox *list, const char *title, const char *sentence, GCallback chosen,
                       gpointer object)
{
  GtkCheckButton *first = get_button (list, 0);
  GtkWidget *row = orbat_row_new (title, sentence);
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "active", !first,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  orbat_set_accessible_name (button, title);
  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_append (list, row);
  g_signal_connect_object (button, "toggled", chosen, object, G_CONNECT_SWAPPED);
}

int
orbat_choice_rows_get (GtkListBox *list)
{
  for (int place = 0; get_button (list, place); place++)
    if (gtk_check_button_get_active (get_button (list, place)))
      return place;
  return 0;
}

void
orbat_choice_rows_set (GtkListBox *list, int place)
{
  gtk_check_button_set_active (get_button (list, place), TRUE);
}
