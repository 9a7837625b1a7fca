/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/changes.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/language.h"
#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/widgets/dialogs.h"

typedef struct {
  char *id;
  OrbatArmyList *own; /* NULL if the organiser had no such list. */
} Before;

static void
free_before (gpointer data, GClosure *closure)
{
  Before *before = data;

  g_free (before->id);
  g_clear_pointer (&before->own, orbat_army_list_unref);
  g_free (before);
}

static gboolean
store (const char *id, const OrbatArmyList *list, GError **error)
{
  return list ? orbat_library_save (list, error) : orbat_library_remove (id, error);
}

static GtkWidget *
find_active_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next)
    if (gtk_window_is_active (link->data) || !link->next)
      return link->data;
  return NULL;
}

static void
undo_cb (AdwToast *toast, Before *before)
{
  g_autoptr (GError) error = NULL;

  if (!store (before->id, before->own, &error))
    orbat_tell (find_active_window (), _ ("Cannot Undo the Change"), error->message);
}

guint
orbat_list_saved_signal_new (gpointer klass)
{
  return g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, ADW_TYPE_TOAST);
}

const OrbatArmyList *
orbat_list_get_latest (const char *id, GError **error)
{
  const OrbatArmyList *list;

  orbat_library_refresh ();
  list = orbat_library_find_list (id);
  if (!list)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                _ ("The list’s file is gone, or can no longer be read."));
  return list;
}

gboolean
orbat_list_commit (GtkWidget *widget, const char *id, const OrbatArmyList *list, const char *done,
                   GError **error)
{
  g_autoptr (OrbatArmyList) old =
    orbat_library_is_own (id) ? orbat_army_list_ref (orbat_library_find_list (id)) : NULL;
  g_autofree char *markup = g_markup_escape_text (done, -1);
  g_autoptr (AdwToast) toast = NULL;
  Before *before;

  if (!store (id, list, error))
    return FALSE;

  before = g_new (Before, 1);
  before->id = g_strdup (id);
  before->own = g_steal_pointer (&old);
  toast = adw_toast_new (markup);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (undo_cb), before, free_before, 0);
  g_signal_emit_by_name (widget, "saved", toast);
  return TRUE;
}

char *
orbat_list_summarise (const OrbatArmyList *list)
{
  GString *line = g_string_new (*list->nation ? orbat_translate (list->nation) : _ ("Any nation"));
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u entry", "%u entries", list->entries->len), list->entries->len);

  orbat_facts_add (line, count);
  return g_string_free (line, FALSE);
}
