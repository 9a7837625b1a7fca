/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"
#include "core/output/site/html.h"
#include "core/output/site/site.h"
#include "core/rules/model/effect.h"

#define ORBAT_N_PICTURES 2

typedef struct OrbatAlbum OrbatAlbum;

struct OrbatSite {
  OrbatCampaign *campaign;
  GPtrArray *accounts;   /* OrbatAccount: every entry's. */
  GHashTable *effects;   /* From an entry that counts to its effects. */
  GHashTable *records;   /* From a unit's id to the accounts that concern it, oldest first. */
  GHashTable *battles;   /* From an entry to the battle that it recorded as fought. */
  GHashTable *profiles;  /* From a force's id to each OrbatProfile that it may add. */
  GHashTable *orders;    /* From a force's id to its form's HTML, which the one file needs again. */
  GPtrArray *promotions; /* From orbat_list_promotions(). */
  OrbatAlbum *album;
  GPtrArray *types;                      /* OrbatTypeFigures */
  GBytes *pictures[ORBAT_N_PICTURES][2]; /* By kind, light then dark. Drawn on first need. */

  GHashTable *amended; /* The set of entries that have been amended. */
  int edition;         /* How many entries there are. */
  GDateTime *changed;  /* When the last was made, or NULL. */
};

typedef enum {
  ORBAT_TAB_STANDINGS,
  ORBAT_TAB_BATTLES,
  ORBAT_TAB_FORCES,
  ORBAT_TAB_HONOURS,
  ORBAT_TAB_RULES,
  ORBAT_TAB_START, /* Linked from the home page. It has no place in the bar. */
  ORBAT_N_TABS
} OrbatTab;

/* A page, while it is being written. */
typedef struct {
  OrbatSite *site;
  const OrbatCampaign *campaign;
  GString *html;
  GHashTable *files;   /* The folder's other files; NULL where all is in one file. */
  GHashTable *figures; /* The ids of the orders forms' figures that the document holds. */
  OrbatTab tab;
  char *title;
  gboolean has_form;
} OrbatPage;

/* frame.c: what surrounds every page. A page is known by its tab, and the @id of its force or
 * battle; with an @id of 0 it is the tab's own page. */

char *orbat_page_make_name (OrbatTab tab, int id);
void orbat_page_open_link (OrbatPage *self, const char *classes, OrbatTab tab, int id);

/* Appends the address of a file that is the same on every page. Its name is made from its content,
 * so that no browser keeps an old one. */
void orbat_page_append_asset (OrbatPage *self, const char *stem, const char *extension,
                              GBytes *content);

/* Starts the masthead, tinted for @force unless that is NULL. Ending it starts the page's body. */
void orbat_page_open_masthead (OrbatPage *self, const OrbatForce *force, const char *title);
void orbat_page_close_masthead (OrbatPage *self);

/* A masthead that holds only words. @subtitle may be empty. */
void orbat_page_append_masthead (OrbatPage *self, const char *title, const char *subtitle);
void orbat_page_append_foot (OrbatPage *self);

/* The whole document, around what the page holds. */
GBytes *orbat_page_to_document (OrbatPage *self, GBytes *style);

/* art.c: cairo's drawings as SVG. */

GBytes *orbat_site_make_style (const OrbatCampaign *campaign);
void orbat_page_append_picture (OrbatPage *self, OrbatPictureKind kind);
void orbat_page_append_front (OrbatPage *self, int week); /* 0 for now. */

/* parts.c: what several pages show. */

void orbat_page_append_badge (OrbatPage *self, const OrbatForce *force); /* NULL for a guest. */
void orbat_page_append_insignia (OrbatPage *self, int symbol, int chevrons);
void orbat_page_append_effect (OrbatPage *self, const OrbatEffect *effect);
void orbat_page_append_sides (OrbatPage *self, const OrbatBattle *battle, gboolean linked);
void orbat_page_append_fixture (OrbatPage *self, const OrbatBattle *battle);
void orbat_page_append_pdf_link (OrbatPage *self, OrbatTab tab, int id, const char *label);
char *orbat_battle_describe_terms (const OrbatCampaign *campaign, const OrbatBattle *battle);
void orbat_page_append_byes (OrbatPage *self,
                             const OrbatForce *only); /* This week's; NULL for all. */
gboolean orbat_site_was_corrected (const OrbatSite *self, const OrbatBattle *battle);
char *orbat_site_describe_edition (const OrbatSite *self);

/* blocks.c: a sheet's content as HTML. */

typedef void (*OrbatCardFunc) (OrbatPage *page, int unit, gconstpointer data);

void orbat_page_append_block (OrbatPage *self, const OrbatBlock *block);

/* @finish_card, which may be NULL, adds to the foot of each unit's card. */
void orbat_page_append_blocks (OrbatPage *self, GPtrArray *blocks, OrbatCardFunc finish_card,
                               gconstpointer data);

/* Articles of the reference, folded away under a @title. */
void orbat_page_append_rules (OrbatPage *self, const char *title, const char *summary,
                              GPtrArray *blocks);

/* page-story.c: accounts and photos. A dispatch is in two parts, its map and then its news. */

void orbat_page_append_dispatch (OrbatPage *self, int week);
void orbat_page_append_news (OrbatPage *self, int week);
void orbat_page_append_battle_story (OrbatPage *self, const OrbatBattle *battle);
void orbat_page_append_force_story (OrbatPage *self, const OrbatForce *force);

/* The pages. */

void orbat_page_write_home (OrbatPage *self);
void orbat_page_write_battles (OrbatPage *self);
void orbat_page_write_battle (OrbatPage *self, const OrbatBattle *battle);
void orbat_page_write_forces (OrbatPage *self);
void orbat_page_write_force (OrbatPage *self, const OrbatForce *force);
void orbat_page_write_honours (OrbatPage *self);
void orbat_page_write_rules (OrbatPage *self);
void orbat_page_write_start (OrbatPage *self);
