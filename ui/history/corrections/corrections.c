/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/corrections/corrections.h"

#include <glib/gi18n-lib.h>

#include "ui/battle/record/record-dialog.h"
#include "ui/history/corrections/late-purchase-dialog.h"
#include "ui/history/corrections/review-dialog.h"

static void
proposed_cb (OrbatSession *past, GtkWindow *parent, GPtrArray *corrections, OrbatSession *session)
{
  gtk_window_present (orbat_review_dialog_new (session, past, parent, corrections));
}

static OrbatSession *
go_back (OrbatSession *session, int entry, OrbatEntryKind kind)
{
  g_autoptr (GError) error = NULL;
  OrbatSession *past = orbat_session_new_before (session, entry, kind, &error);

  if (past)
    g_signal_connect_object (past, "proposed", G_CALLBACK (proposed_cb), session, 0);
  else
    orbat_session_toast (session, error->message);
  return past;
}

void
orbat_start_void (OrbatSession *session, GtkWindow *parent, int entry)
{
  g_autoptr (GPtrArray) corrections = orbat_action_list_new ();

  g_ptr_array_add (corrections, orbat_build_void (entry));
  gtk_window_present (orbat_review_dialog_new (session, NULL, parent, corrections));
}

void
orbat_start_amend (OrbatSession *session, GtkWindow *parent, int entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) action =
    orbat_document_dup_standing_action (orbat_session_get_document (session), entry, &error);
  g_autoptr (OrbatSession) past = NULL;

  if (!action)
    orbat_session_toast (session, error->message);
  else if (!g_str_equal (orbat_action_get_name (action), "battle"))
    orbat_session_toast (session, _ ("Only a battle that was fought can be reopened"));
  else
    past = go_back (session, entry, ORBAT_ENTRY_AMEND);

  if (past)
    gtk_window_present (orbat_record_dialog_new_for_action (past, parent, action));
}

void
orbat_start_late_battle (OrbatSession *session, GtkWindow *parent, int entry)
{
  g_autoptr (OrbatSession) past = go_back (session, entry, ORBAT_ENTRY_INSERT);

  if (past && orbat_session_get_campaign (past)->forces->len == 0)
    orbat_session_toast (session, _ ("No force had yet joined by then"));
  else if (past)
    gtk_window_present (orbat_record_dialog_new (past, parent, 0));
}

void
orbat_start_late_purchase (OrbatSession *session, GtkWindow *parent, int entry, int force)
{
  g_autoptr (OrbatSession) past = go_back (session, entry, ORBAT_ENTRY_INSERT);

  if (past && orbat_session_get_campaign (past)->forces->len == 0)
    orbat_session_toast (session, _ ("No force had yet joined by then"));
  else if (past)
    gtk_window_present (orbat_late_purchase_dialog_new (past, parent, entry, force));
}
