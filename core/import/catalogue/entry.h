/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/book.h"

/* One of a catalogue's top-level entries with all that it holds, every link followed. */

typedef struct {
  const char *id;
  gboolean is_max;
  double value;
} CatLimit;

typedef struct CatEntry CatEntry;
struct CatEntry {
  xmlNode *node;
  xmlNode *link; /* Or NULL. */
  const char *id;
  const char *link_id;
  char *name;
  guint index; /* In the tree's entries. What it holds follows it, up to but not including end. */
  guint end;
  CatEntry *parent;
  CatEntry *owner; /* The nearest ancestor that is not a group. */
  gboolean is_group;
  gboolean is_model;
  gboolean is_man;
  gboolean is_specialist; /* A man of whom a squad may have few, beside a sort that can fill it. */
  gboolean is_hidden;
  gboolean is_overruled; /* A choice of qualities that gives way to its variants' own. */
  int quality;           /* If this is one of a choice of qualities; otherwise -1. */
  int amount;            /* Taken by default. */
  double cost;
  GArray *limits;        /* CatLimit */
  GPtrArray *modifiers;  /* xmlNode, in the order that they run. */
  GPtrArray *categories; /* Ids. */
  GPtrArray *children;
};

typedef struct {
  CatBook *book;
  GPtrArray *entries; /* CatEntry; the first is the root. */
  GPtrArray *doubts;  /* Sentences that say why its prices may be wrong. */
} CatTree;

CatTree *cat_tree_new (CatBook *book, xmlNode *root, GError **error);
void cat_tree_free (CatTree *self);

/* Each reason is kept once. */
void cat_tree_doubt (CatTree *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Appends the modifiers of @node, those in groups included. */
void cat_collect_modifiers (const xmlNode *node, GPtrArray *modifiers);

gboolean cat_entry_holds (const CatEntry *self, const CatEntry *other);

/* The group from which @self's own quality is chosen, or NULL. */
CatEntry *cat_entry_find_qualities (const CatEntry *self);

/* A limit before any modifier: 0 or G_MAXINT if there is none. */
int cat_entry_get_limit (const CatEntry *self, gboolean is_max);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CatTree, cat_tree_free)
