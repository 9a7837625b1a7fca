/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The inbox: a card for each thing that players have sent. */

#define ORBAT_TYPE_INBOX_PAGE (orbat_inbox_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatInboxPage, orbat_inbox_page, ORBAT, INBOX_PAGE, AdwBin)

GtkWidget *orbat_inbox_page_new (OrbatSession *session);
