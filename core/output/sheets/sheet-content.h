/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/pictures/picture.h"
#include "core/output/sheets/sheet.h"

/* What a sheet says, with nothing of how it looks. All text is plain, translated and never NULL.
 * Only a paragraph or prose keeps line breaks; no text holds any other control character. */

/* A few words that stand out, then ordinary ones. Either may be empty. */
typedef struct {
  char *label;
  char *text;
  int subject; /* The id of the force or battle that a table's cell names, or 0. */
} OrbatPhrase;

void orbat_phrase_free (gpointer data);

#define ORBAT_OPEN_TALLY 0 /* In place of a number of boxes: one space to write in. */

/* Boxes to tick. */
typedef struct {
  char *label;
  int boxes;
  int marked;
  gboolean wide; /* It gets the room of two. */
} OrbatTally;

typedef struct {
  char *title;
  int share; /* Its part of the table's width. */
  gboolean numeric;
} OrbatColumn;

typedef enum {
  ORBAT_BLOCK_HEADING,   /* title. A prominent one starts a chapter; a dense one is a byline. */
  ORBAT_BLOCK_PARAGRAPH, /* phrases, which run on */
  ORBAT_BLOCK_PROSE,     /* one phrase, whose text is Markdown */
  ORBAT_BLOCK_FIGURES,   /* phrases: each labels a number */
  ORBAT_BLOCK_TALLIES,   /* title, tallies */
  ORBAT_BLOCK_TABLE,     /* columns, and phrases for its cells, row by row */
  ORBAT_BLOCK_CARD,      /* title, subtitle, insignia, phrases (figures) or tallies, and blocks */
  ORBAT_BLOCK_BATTLE,    /* title, subtitle, campaign, battle: it heads a battle's story */
  ORBAT_BLOCK_PHOTOS,    /* phrases: each is the hash of a stored picture, and its caption */
  ORBAT_BLOCK_PICTURE,   /* picture, campaign */
} OrbatBlockKind;

#define ORBAT_NO_INSIGNIA (-1)

typedef struct {
  OrbatBlockKind kind;
  char *title;
  char *subtitle;
  int unit; /* The id of the unit that a card is about, or 0. */
  int battle;
  gboolean for_pen;   /* It makes sense only on paper, where it can be written on. */
  int symbol;         /* An OrbatKind, or ORBAT_NO_INSIGNIA. */
  int chevrons;       /* An OrbatQuality, or ORBAT_NO_INSIGNIA. */
  gboolean prominent; /* A table, paragraph or picture that is the point of its page. */
  gboolean optional;  /* A card with a box to tick. */
  gboolean dense;     /* A table whose cells each keep to one line where they can. */
  int
    share; /* For a heading: the percentage of the width that its blocks can make do with, or 0. */
  OrbatPictureKind picture;
  int week; /* For the map of regions: as in OrbatFrontOptions. */
  OrbatCampaign *campaign;
  GPtrArray *phrases; /* OrbatPhrase */
  GPtrArray *tallies; /* OrbatTally */
  GPtrArray *columns; /* OrbatColumn */
  GPtrArray *blocks;  /* OrbatBlock */
} OrbatBlock;

/* What one person is handed. It starts a page, and its pages are numbered from 1. */
typedef struct {
  char *header; /* On every page. */
  char *label;  /* What kind of sheet it is. */
  char *title;
  char *subtitle;
  gboolean one_page;    /* Worth smaller type, if that saves turning over. */
  gboolean untitled;    /* Its blocks have their own headings. */
  gboolean continues;   /* It goes to whoever has the one before, so may be on its back. */
  OrbatCampaign *cover; /* The campaign whose book's cover it is, or NULL. */
  GPtrArray *blocks;    /* OrbatBlock */
} OrbatSection;

struct OrbatSheet {
  char *title;
  GPtrArray *sections; /* OrbatSection */
  gboolean poster;    /* Its one block is the map of regions, which fills a page turned sideways. */
  gboolean bound;     /* A book, which has wider margins and type with serifs. */
  gboolean two_sided; /* Blank pages keep each section off the back of someone else's. */
};

/* Each builder copies its text, and returns what its parent then owns. */
OrbatSheet *orbat_sheet_new (const char *title);

/* The header names @campaign and @force, unless they are NULL, and @week, unless it is 0. */
OrbatSection *orbat_sheet_add_section (OrbatSheet *self, const OrbatCampaign *campaign,
                                       const OrbatForce *force, int week, const char *label,
                                       const char *subtitle);
void orbat_section_set_title (OrbatSection *self, const char *title);

OrbatBlock *orbat_blocks_add (GPtrArray *blocks, OrbatBlockKind kind, const char *title);
OrbatBlock *orbat_blocks_add_card (GPtrArray *blocks, const char *title, const char *subtitle);

OrbatBlock *orbat_blocks_add_picture (GPtrArray *blocks, OrbatPictureKind kind,
                                      const OrbatCampaign *campaign);

/* Adds a stored picture. Those that follow one another stand side by side, unless they are @large.
 * One whose bytes are not to be had when the sheet is drawn is left out, as is an empty @hash. */
void orbat_blocks_add_photo (GPtrArray *blocks, const char *hash, const char *caption,
                             gboolean large);

/* Adds nothing if @text is empty. */
void orbat_blocks_add_paragraph (GPtrArray *blocks, const char *label, const char *text);

/* What someone wrote, in the Markdown of markdown.h. It adds nothing if @text is empty. */
void orbat_blocks_add_prose (GPtrArray *blocks, const char *text);
const char *orbat_block_get_prose (const OrbatBlock *self);

OrbatPhrase *orbat_block_add_phrase (OrbatBlock *self, const char *label, const char *text);
void orbat_block_add_printf (OrbatBlock *self, const char *label, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
void orbat_block_add_column (OrbatBlock *self, const char *title, int share, gboolean numeric);
OrbatTally *orbat_block_add_tally (OrbatBlock *self, const char *label, int boxes, int marked);

/* Joins those of its arguments that are not empty with middle dots. */
char *orbat_join_details (const char *first, ...) G_GNUC_NULL_TERMINATED;
