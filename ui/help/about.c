/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/help/about.h"

#include <glib/gi18n-lib.h>

#include "ui/compat/toolkit.h"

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
  const char *add_ons[] = {
    _ ("Airborne landings: Warlord Games"),
    _ ("Beach landings: Alessio Cavatore, for Warlord Games"),
    _ ("Stray shells: an unsigned article by Bolt Action players"),
    _ ("The Great War: GAJO Games"),
    NULL,
  };
  const char *lists[] = { _ ("The community’s BattleScribe catalogues"), NULL };
  GtkWindow *about = orbat_about_new (
    "transient-for", parent, "application-name", _ ("Orbat"), "application-icon", ORBAT_APP_ID,
    "version", ORBAT_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "developer-name",
    _ ("Unofficial, and not affiliated with Warlord Games"), "comments",
    _ (
      "Orbat runs a Bolt Action escalation campaign. It keeps each force’s Order of Battle, prints "
      "the sheets for each game, and works out casualties, experience and territory afterwards."),
    NULL);

  orbat_about_add_credits (about, _ ("Campaign Rules"), rules);
  orbat_about_add_credits (about, _ ("Add-On Rules"), add_ons);
  orbat_about_add_credits (about, _ ("Army List Figures"), lists);
  gtk_window_present (about);
}
