/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* Runs the real program as a script would: under LC_ALL=C, with no display, in a scratch folder
 * that each test has to itself. */

/* The campaign that program_start_club() makes. */
#define CLUB "club.orbat"

typedef struct {
  const char *input;    /* Its standard input, in which ' stands for ". */
  const char *output;   /* A path for its standard output, which is otherwise kept. */
  const char *language; /* From po/LINGUAS, in place of LC_ALL=C. */
  const char *fonts;    /* A configuration for fontconfig, in place of the system's. */
  int status;           /* The exit status that it must give. */
  gboolean in_part;     /* It fails, but has results for what did not. */
} ProgramSetup;

/* What it wrote, as UTF-8. Valid until the next run. */
typedef struct {
  char *out;
  char *err;
} ProgramRun;

/* In place of g_test_init(). The test's one argument is the program's path. */
void program_init (int *argc, char ***argv);

/* A run that fails must also say why, on standard error alone. */
const ProgramRun *program_run (ProgramSetup setup, ...) G_GNUC_NULL_TERMINATED;

/* The standard output of a run that succeeds, and the standard error of one that does not. */
#define succeeds(...) program_run ((ProgramSetup){ 0 }, __VA_ARGS__, NULL)->out
#define is_refused(...) program_run ((ProgramSetup){ .status = 1 }, __VA_ARGS__, NULL)->err
#define is_misused(...) program_run ((ProgramSetup){ .status = 2 }, __VA_ARGS__, NULL)->err

/* Whether an argument may be empty, or other than UTF-8. If not, it marks the test as skipped. */
gboolean program_takes_any_argument (void);

const char *program_applies (const char *actions);
const char *program_refuses (const char *actions);

/* Makes CLUB. "Süd" (id 10) has "Rifles" (11): five inexperienced men for 35 points. "Able" (20)
 * has "Scouts" (21), the same. */
void program_start_club (void);

/* Battle 30, which Süd wins with a typed territory die of 5. Scouts lose two men, whose dice are
 * left to Orbat. */
extern const char program_battle[];

/* Files in the scratch folder. */
char *program_path (const char *name);
void program_write (const char *name, const char *text);
GBytes *program_read (const char *name);
guint program_count_files (void);

void assert_contains (const char *text, const char *part);
void assert_unchanged (const char *name, GBytes *before);

/* Checks all that the JSONPath @path finds in @json, as compact JSON with ' for ", joined by
 * commas. */
void assert_json (const char *json, const char *path, const char *expected);

/* The state of CLUB, to give to assert_json(). Valid until the next run. */
const char *program_state (void);
