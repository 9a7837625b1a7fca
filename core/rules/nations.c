/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/nations.h"
#include "core/rules/json.h"

static const char *const nations[][10] = {
  { "United States", "US", "USA", "U.S.", "U.S.A.", "America", "American",
    "United States of America" },
  { "Great Britain", "Britain", "British", "UK", "United Kingdom", "GB", "England", "Commonwealth",
    "British Empire" },
  { "Germany", "German", "Deutschland", "Imperial Germany", "German Empire" },
  { "Soviet Union", "USSR", "Soviet", "Soviets", "Russia", "Russian" },
  { "France", "French" },
  { "Italy", "Italian" },
  { "Japan", "Japanese", "Imperial Japan" },
  { "Poland", "Polish" },
  { "Finland", "Finnish" },
  { "Hungary", "Hungarian" },
  { "Romania", "Romanian" },
  { "Bulgaria", "Bulgarian" },
  { "Belgium", "Belgian" },
  { "Netherlands", "Holland", "Dutch" },
  { "Norway", "Norwegian" },
  { "Greece", "Greek" },
  { "China", "Chinese" },
  { "Australia", "Australian" },
  { "Canada", "Canadian" },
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
