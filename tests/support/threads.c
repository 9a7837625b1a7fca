/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells ThreadSanitizer about the ordering that GLib guarantees. It cannot see that for itself,
 * since GLib is built without it and locks with futexes. The linker sends Orbat's calls here.
 * Each function states one guarantee of GLib's manual, so an access that none covers is a race. */

#include <gio/gio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */

void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (gboolean, g_once_init_enter, void *location)
{
  gboolean first = __real_g_once_init_enter (location);

  __tsan_acquire (location);
  return first;
}

WRAP (void, g_once_init_leave, void *location, gsize result)
{
  __tsan_release (location);
  __real_g_once_init_leave (location, result);
}

/* Whoever drops the last reference comes after all who dropped one before. */

static _Thread_local GDestroyNotify clear_box;

static void
clear_last (gpointer box)
{
  __tsan_acquire (box);
  clear_box (box);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, clear ? clear_last : NULL);
}

/* A task's work comes after the call that starts it, and its callback comes after its work. */

static void
run_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc work = g_object_get_data (G_OBJECT (task), "work");

  __tsan_acquire (task);
  work (task, source, data, cancellable);
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), "work", work);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_work);
}

static void
run_callback (GObject *source, GAsyncResult *task, gpointer data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "callback");

  __tsan_acquire (task);
  if (callback)
    callback (source, task, data);
}

WRAP (GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
      gpointer data)
{
  GTask *task = __real_g_task_new (source, cancellable, run_callback, data);

  g_object_set_data (G_OBJECT (task), "callback", callback);
  return task;
}

/* NOLINTEND(bugprone-reserved-identifier) */
