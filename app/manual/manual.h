/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "app/commands/command.h"

/* Each describes every command in the table of commands, in English. */
void orbat_write_man_page (GString *out);
void orbat_write_bash_completion (GString *out);
void orbat_write_zsh_completion (GString *out);
void orbat_write_fish_completion (GString *out);
