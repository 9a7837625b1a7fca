/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/job.h"
#include "tests/store/safety.h"
#include "tests/support/disk.h"

/* Work on the history that is done through a connection of its own. */

static OrbatJob *
begin_voiding (Desk *desk, OrbatJobKind kind, int entry)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  g_ptr_array_add (actions, story_action ("'do': 'void', 'entry': %d", entry));
  return orbat_job_begin (desk->document, kind, actions);
}

static gpointer
work_cb (gpointer job)
{
  orbat_job_work (job);
  return NULL;
}

static OrbatChange *
see_through (OrbatJob *job, GError **error)
{
  g_thread_join (g_thread_new ("job", work_cb, job));
  return orbat_job_finish (job, error);
}

static void
count (int *counter)
{
  ++*counter;
}

static void
test_a_job_previews_corrects_and_undoes (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  int battle = desk_do (desk, BATTLE);
  g_autofree char *before = desk_snapshot (desk);
  g_autoptr (OrbatChange) preview = NULL;
  int changes = 0;

  g_signal_connect_swapped (desk->document, "changed", G_CALLBACK (count), &changes);
  preview = see_through (begin_voiding (desk, ORBAT_JOB_PREVIEW, battle), NULL);
  g_assert_cmpuint (preview->after->battles->len, ==, 0);
  desk_assert_snapshot (desk, before);
  g_assert_cmpint (changes, ==, 0);

  orbat_change_free (see_through (begin_voiding (desk, ORBAT_JOB_APPLY, battle), NULL));
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 0);
  g_assert_cmpint (changes, ==, 1);

  orbat_change_free (see_through (orbat_job_begin (desk->document, ORBAT_JOB_UNDO, NULL), NULL));
  desk_assert_snapshot (desk, before);
  g_assert_cmpint (changes, ==, 2);
  desk_check (desk);
}

static void
test_a_step_before_the_work_refuses_the_job (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  OrbatJob *undo = orbat_job_begin (desk->document, ORBAT_JOB_UNDO, NULL);
  g_autoptr (GError) error = NULL;

  desk_do (desk, BATTLE);
  g_assert_null (see_through (undo, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_REFUSED);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 4);
  desk_check (desk);
}

static void
test_a_step_after_the_work_is_kept (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  OrbatJob *job = begin_voiding (desk, ORBAT_JOB_APPLY, desk_do (desk, BATTLE));

  orbat_job_work (job);
  desk_do (desk, RED_WINS ("") ", 'dice': {'territory': 1}");
  orbat_change_free (orbat_job_finish (job, NULL));
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 1);
  desk_check (desk);
}

static void
test_a_job_on_a_full_disk_can_be_tried_again (void)
{
  g_autoptr (Desk) desk = safety_desk_new ();
  int battle = desk_do (desk, BATTLE);
  g_autofree char *before = desk_snapshot (desk);
  g_autoptr (GError) error = NULL;

  disk_break (DISK_FULL, 0);
  g_assert_null (see_through (begin_voiding (desk, ORBAT_JOB_APPLY, battle), &error));
  g_assert_true (disk_mend ());
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_IO);
  desk_assert_snapshot (desk, before);

  desk_do (desk, "'do': 'void', 'entry': %d", battle);
  g_assert_cmpint (desk_count_entries (desk), ==, battle + 1);
  desk_check (desk);
}

void
add_job_tests (void)
{
  ADD_TEST ("/store/jobs", test_a_job_previews_corrects_and_undoes);
  ADD_TEST ("/store/jobs", test_a_step_before_the_work_refuses_the_job);
  ADD_TEST ("/store/jobs", test_a_step_after_the_work_is_kept);
  ADD_TEST ("/store/jobs", test_a_job_on_a_full_disk_can_be_tried_again);
}
