/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/support/story.h"

/* Adds a test that is compiled only on Unix. Elsewhere it is skipped, and says @why. */
#ifdef G_OS_UNIX
#define ADD_UNIX_TEST(suite, function, why) ADD_TEST (suite, function)
#else
#define ADD_UNIX_TEST(suite, function, why)                                                        \
  g_test_add_data_func (suite "/" #function, why, (GTestDataFunc) g_test_skip)
#endif

#define NEEDS_LINKS "Windows lets only an administrator make a symbolic link."
#define NEEDS_FILE_LIMIT "Windows cannot limit the size of a process’s files."
