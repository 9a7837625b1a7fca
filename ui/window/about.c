/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/about.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

void
orbat_show_about (GtkWindow *parent)
{
  const char *rules[] = {
    _ ("The Woehammer escalation campaign"),
    _ ("Games Workshop’s Crusade, on which it draws"),
    _ ("The Chicago Dice campaign rules, on which it draws"),
    _ ("The Command Post’s missions, on which it draws"),
    NULL,
  };
  const char *lists[] = { _ ("The community’s BattleScribe catalogues"), NULL };
  AdwAboutWindow *about = g_object_new (
    ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _ ("Orbat"),
    "application-icon", ORBAT_APP_ID, "version", ORBAT_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
    "developer-name", _ ("Unofficial, and not affiliated with Warlord Games"), "comments",
    _ (
      "Orbat runs a Bolt Action escalation campaign. It keeps each force’s Order of Battle, prints "
      "the sheets for each game, and works out casualties, experience and territory afterwards."),
    NULL);

  adw_about_window_add_credit_section (about, _ ("Campaign Rules"), rules);
  adw_about_window_add_credit_section (about, _ ("Army List Figures"), lists);
  gtk_window_present (GTK_WINDOW (about));
}
