/* SPDX-License-Identifier: GPL-3.0-or-later */
/* libFuzzer's entry points. build-aux/fuzz says how to run it. */

#include <locale.h>
#include <signal.h>
#include <sys/time.h>
#include <time.h>

#include "tests/fuzz/club.h"
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/targets.h"

/* Time is the processor's, so that a busy machine neither shortens a run nor looks like a hang. */
#define HANG_SECONDS 20
#define THOROUGH_ONE_IN 200

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t room);
void __lsan_do_leak_check (void); /* NOLINT: the sanitiser's own name. */

static const FuzzTarget *target = fuzz_targets;
static GStrv words;
static gint64 seconds;

static void
report_hang (int signal_number)
{
  g_error ("One input has taken %d seconds.", HANG_SECONDS);
}

/* libFuzzer saves the input after an abort, but not after GLib's usual breakpoint. */
static void
abort_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) {
    g_printerr ("ERROR: %s\n", message);
    abort ();
  }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_autofree char *text = NULL;

  while (g_strcmp0 (target->name, g_getenv ("FUZZ_TARGET")) != 0 && target->name != NULL)
    target++;
  g_assert_nonnull (target->name);
  g_assert_true (g_file_get_contents (g_getenv ("FUZZ_WORDS"), &text, NULL, NULL));
  words = g_strsplit (g_strchomp (text), "\n", 0);
  seconds = g_ascii_strtoll (g_getenv ("FUZZ_SECONDS"), NULL, 10);

  setlocale (LC_ALL, "");
  g_log_set_default_handler (abort_cb, NULL);
  signal (SIGVTALRM, report_hang);
  club_open (g_getenv ("FUZZ_SOURCE"));
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ .it_value.tv_sec = HANG_SECONDS }, NULL);
  target->run (input, g_bytes_hash (input) % THOROUGH_ONE_IN == 0);
  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ 0 }, NULL);

  /* That signal asks libFuzzer to give its figures and stop. */
  if (clock () / CLOCKS_PER_SEC >= seconds) {
    seconds = G_MAXINT64;
    __lsan_do_leak_check ();
    raise (SIGUSR1);
  }
  return 0;
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed)
{
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);

  if (seed % 4 == 0 || !mutate (text, words, seed) || text->len > room)
    return LLVMFuzzerMutate (data, size, room);

  memcpy (data, text->str, text->len);
  return text->len;
}
