/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/book.h"

#define CAT_MAX_UNITS 2000

/* Something that a player can add to a platoon. It is linked once for each slot that it can fill.
 */
typedef struct {
  const char *id;
  xmlNode *node; /* The plainest of those links. */
  char *name;
  GString *categories; /* Those of every link. */
  GPtrArray *links;
} CatRoot;

/* The CatRoot of all that @book offers. It stops once there are more than CAT_MAX_UNITS. */
GPtrArray *cat_list_roots (const CatBook *book);
