/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/list-choice.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words.h"

#define IDS "orbat-list-ids"

void
orbat_list_choice_fill (AdwComboRow *row, const OrbatCampaign *campaign, const char *nation,
                        const char *id)
{
  const OrbatArmyList *chosen = *id ? orbat_library_find_list (id) : NULL;
  g_autofree char *usual = g_strdup_printf (
    _ ("Automatic: %s"), orbat_translate (orbat_library_get_usual_list (campaign, nation)->name));
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ usual, NULL });
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *lists = orbat_library_get_lists ();
  guint selected = 0;

  g_ptr_array_add (ids, g_strdup (""));
  for (guint i = 0; i < lists->len; i++) {
    const OrbatArmyList *list = g_ptr_array_index (lists, i);

    if (!(list == chosen ? orbat_army_list_suits (list, nation)
                         : orbat_library_offers_list (campaign, list, nation)) ||
        g_str_equal (list->id, ORBAT_CRAFT_LIST))
      continue;
    if (list == chosen)
      selected = ids->len;
    gtk_string_list_append (names, orbat_translate (list->name));
    g_ptr_array_add (ids, g_strdup (list == chosen ? id : list->id));
  }
  if (*id && !chosen) {
    selected = ids->len;
    gtk_string_list_take (names, g_strdup_printf (_ ("%s (not on this computer)"), id));
    g_ptr_array_add (ids, g_strdup (id));
  }

  g_object_set_data_full (G_OBJECT (row), IDS, ids, (GDestroyNotify) g_ptr_array_unref);
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, selected);
}

const char *
orbat_list_choice_get (AdwComboRow *row)
{
  GPtrArray *ids = g_object_get_data (G_OBJECT (row), IDS);
  guint selected = adw_combo_row_get_selected (row);

  return ids && selected < ids->len ? g_ptr_array_index (ids, selected) : "";
}
