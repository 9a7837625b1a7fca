/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/site/page.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/queries.h"

/* What a new player has to do, in the order that they will do it. */

static void
append_step (OrbatPage *self, const char *title, const char *text, OrbatTab tab, const char *link)
{
  orbat_html_append (self->html, "<h2>%s</h2>\n<div class=\"panel\"><p>%s</p>", title, text);
  if (link != NULL) {
    orbat_page_open_link (self, "onward", tab, 0);
    orbat_html_append (self->html, "%s</a>", link);
  }
  g_string_append (self->html, "</div>\n");
}

void
orbat_page_write_start (OrbatPage *self)
{
  const OrbatCampaign *campaign = self->campaign;
  gboolean rosters = orbat_campaign_needs_rosters (campaign);

  orbat_page_append_masthead (self, _ ("How to Take Part"),
                              _ ("You need no app and no account: only this site and the club’s "
                                 "chat."));
  g_string_append (self->html, "<div class=\"manual\">\n");
  append_step (self, _ ("Join"),
               rosters ? _ ("Send the organiser your army list: a list builder’s file, or a "
                            "message with one unit and its points on each line.")
                       : _ ("Give the organiser your name. You need not hand in an army list."),
               ORBAT_TAB_RULES, _ ("Read the rules in force"));
  if (rosters)
    append_step (self, _ ("Before a Game"),
                 _ ("Open the orders form on your force’s page. Pick what to buy and which units "
                    "will fight, press Copy, and paste the message into the chat. Nothing changes "
                    "until the organiser replies."),
                 ORBAT_TAB_FORCES, _ ("Find your force"));
  if (orbat_campaign_has_map (campaign))
    append_step (self, _ ("Choose Your Ground"),
                 _ ("The orders form on your force’s page offers the regions in reach. Attack one, "
                    "and it is yours if you win."),
                 ORBAT_TAB_STANDINGS, _ ("See the map"));
  append_step (self, _ ("After a Game"),
               _ ("Open your game and fill in its report. Press Copy, and paste the whole message "
                  "into the chat without changing it. If you made a mistake, send a new one."),
               ORBAT_TAB_BATTLES, _ ("Find your game"));
  append_step (self, _ ("If a Form Is Missing"),
               _ ("Some chat apps only preview a page. Open it in a browser instead."),
               ORBAT_TAB_START, NULL);
  g_string_append (self->html, "</div>\n");
}
