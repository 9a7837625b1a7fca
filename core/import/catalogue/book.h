/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/text.h"
#include "core/base/xml.h"

/* Another catalogue that one draws on. */
typedef struct {
  const xmlNode *node; /* The first link to it. */
  xmlDoc *document;    /* Or NULL, and then the error says why. */
  GError *error;
} CatLink;

/* A catalogue together with its game system and the catalogues that it links to. */
typedef struct {
  xmlDoc *catalogue;   /* A game system that is opened alone is its own catalogue. */
  xmlDoc *system;      /* NULL in that case. */
  GPtrArray *links;    /* CatLink, those of linked catalogues included. */
  GHashTable *targets; /* The ids of the entries that something links to. */
  GHashTable *ids;     /* To the xmlNode of everything that a link can name. */
  GPtrArray *weapons;  /* The xmlNode of every weapon's profile. */
  const char *points;  /* The id of the cost type. */
  const char *force;   /* The id of the first platoon, in which every unit is priced. */
  GHashTable *chosen;  /* The ids of the default theatre and period. */
  gint64 steps;        /* The work that is still allowed. */
} CatBook;

CatBook *cat_book_open (const char *path, OrbatEncoding *encoding, GCancellable *cancellable,
                        GError **error);
void cat_book_free (CatBook *self);
xmlNode *cat_book_find (const CatBook *self, const char *id);
const CatLink *cat_book_find_link (const CatBook *self, const char *id);

/* Counts @steps of work. FALSE once links or rules have multiplied beyond reason. */
gboolean cat_book_spend (CatBook *self, int steps);

/* An attribute, or the element's text if @name is NULL. Borrowed, and empty if it is absent. */
const char *cat_get (const xmlNode *node, const char *name);
gboolean cat_is (const xmlNode *node, const char *name, const char *value);
double cat_get_number (const xmlNode *node, const char *name);

/* Runs over the items of the list called @list in @parent, which may be NULL. */
#define CAT_FOREACH(item, parent, list)                                                            \
  for (xmlNode *item = orbat_xml_first (orbat_xml_first (parent, list), NULL); (item) != NULL;     \
       (item) = orbat_xml_next (item, NULL))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CatBook, cat_book_free)
