/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"
#include "tests/support/story.h"

/* In every text here, ` stands for a double quotation mark. */

OrbatRoster *roster_from (const char *text);
const OrbatRosterUnit *roster_unit (const OrbatRoster *roster, guint index);

/* @expected has a line to a unit: "Name: squad regular? 7 70", with ? after each guess. */
void assert_units (const OrbatRoster *roster, const char *expected);
void assert_reads (const char *text, const char *expected);
void assert_unreadable (const char *text, const char *words);

/* @head, then @part @times over. */
char *repeat (const char *head, const char *part, int times);

void add_builder_tests (void);
void add_typed_tests (void);
void add_spreadsheet_tests (void);
void add_import_tests (void);
