/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/nations.h"

#include <glib/gi18n-lib.h>

#include "core/base/json.h"
#include "core/base/language.h"

static const char *const nations[][10] = {
  { N_ ("United States"), "US", "USA", "U.S.", "U.S.A.", "America", "American",
    "United States of America" },
  { N_ ("Great Britain"), "Britain", "British", "UK", "United Kingdom", "GB", "England",
    "Commonwealth", "British Empire" },
  { N_ ("Germany"), "German", "Deutschland", "Imperial Germany", "German Empire" },
  { N_ ("Soviet Union"), "USSR", "Soviet", "Soviets", "Russia", "Russian" },
  { N_ ("France"), "French" },
  { N_ ("Italy"), "Italian" },
  { N_ ("Japan"), "Japanese", "Imperial Japan" },
  { N_ ("Poland"), "Polish" },
  { N_ ("Finland"), "Finnish" },
  { N_ ("Hungary"), "Hungarian" },
  { N_ ("Romania"), "Romanian" },
  { N_ ("Bulgaria"), "Bulgarian" },
  { N_ ("Belgium"), "Belgian" },
  { N_ ("Netherlands"), "Holland", "Dutch" },
  { N_ ("Norway"), "Norwegian" },
  { N_ ("Greece"), "Greek" },
  { N_ ("China"), "Chinese" },
  { N_ ("Australia"), "Australian" },
  { N_ ("Canada"), "Canadian" },
};

static const char *
usual_name (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (nations); i++)
    for (guint j = 0; nations[i][j]; j++)
      if (orbat_same_name (nations[i][j], name))
        return nations[i][0];
  return name;
}

gboolean
orbat_same_nation (const char *a, const char *b)
{
  return orbat_same_name (a, b) || orbat_same_name (usual_name (a), usual_name (b));
}

const char *
orbat_nation_to_english (const char *typed)
{
  for (guint i = 0; i < G_N_ELEMENTS (nations); i++) {
    const char *shown = orbat_translate (nations[i][0]);

    if (!g_str_equal (shown, nations[i][0]) && orbat_same_name (shown, typed))
      return nations[i][0];
  }
  return typed;
}
