/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/support/desk.h"

/* A desk with a seeded season of 20 forces and 200 battles, or @times that, open on it.
 * The season is played once, and kept in the working folder. */
Desk *campaigns_open (int times);

/* The same with the file closed, for a window to open. With @times 0 it is the demo. */
Desk *campaigns_lay_out (int times);
