/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/output/sheets/sheet-content.h"
#include "core/words/words.h"

#define MAX_TALLY_BOXES 20

static char *
dup_line (const char *text)
{
  return orbat_dup_printable (text, FALSE);
}

void
orbat_phrase_free (gpointer data)
{
  OrbatPhrase *self = data;

  g_free (self->label);
  g_free (self->text);
  g_free (self);
}

static void
tally_free (gpointer data)
{
  OrbatTally *self = data;

  g_free (self->label);
  g_free (self);
}

static void
column_free (gpointer data)
{
  OrbatColumn *self = data;

  g_free (self->title);
  g_free (self);
}

static void
block_free (gpointer data)
{
  OrbatBlock *self = data;

  g_free (self->title);
  g_free (self->subtitle);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_ptr_array_unref (self->phrases);
  g_ptr_array_unref (self->tallies);
  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->blocks);
  g_free (self);
}

static void
section_free (gpointer data)
{
  OrbatSection *self = data;

  g_clear_pointer (&self->cover, orbat_campaign_unref);
  g_free (self->header);
  g_free (self->label);
  g_free (self->title);
  g_free (self->subtitle);
  g_ptr_array_unref (self->blocks);
  g_free (self);
}

OrbatSheet *
orbat_sheet_new (const char *title)
{
  OrbatSheet *self = g_new0 (OrbatSheet, 1);

  self->title = dup_line (title);
  self->sections = g_ptr_array_new_with_free_func (section_free);
  return self;
}

void
orbat_sheet_free (OrbatSheet *self)
{
  if (self == NULL)
    return;

  g_free (self->title);
  g_ptr_array_unref (self->sections);
  g_free (self);
}

const char *
orbat_sheet_get_title (const OrbatSheet *self)
{
  return self->title;
}

char *
orbat_sheet_dup_file_name (const OrbatSheet *self, const char *extension)
{
  return orbat_make_file_name (self->title, extension);
}

OrbatSection *
orbat_sheet_add_section (OrbatSheet *self, const OrbatCampaign *campaign, const OrbatForce *force,
                         int week, const char *label, const char *subtitle)
{
  OrbatSection *section = g_new0 (OrbatSection, 1);
  const char *name = campaign != NULL ? campaign->name : _ ("Orbat");
  g_autofree char *when = orbat_round_describe (campaign, week);
  g_autofree char *header =
    orbat_join_details (name, force != NULL ? force->name : "", week > 0 ? when : "", NULL);

  section->header = dup_line (header);
  section->label = dup_line (label);
  section->title = dup_line (force != NULL ? force->name : name);
  section->subtitle = dup_line (subtitle);
  section->blocks = g_ptr_array_new_with_free_func (block_free);
  g_ptr_array_add (self->sections, section);
  return section;
}

void
orbat_sheet_mark_as_past (OrbatSheet *self, const OrbatCampaign *campaign)
{
  g_autofree char *notice = g_strdup_printf (
    orbat_round_text (campaign, _ ("As it stood at the end of week %d")), campaign->week);

  for (guint i = 0; i < self->sections->len; i++) {
    OrbatSection *section = self->sections->pdata[i];
    gboolean repeats = g_str_has_suffix (section->header, section->subtitle);
    char *subtitle = orbat_join_details (notice, repeats ? "" : section->subtitle, NULL);

    g_free (section->subtitle);
    section->subtitle = subtitle;
  }
}

void
orbat_section_set_title (OrbatSection *self, const char *title)
{
  g_free (self->title);
  self->title = dup_line (title);
}

OrbatBlock *
orbat_blocks_add (GPtrArray *blocks, OrbatBlockKind kind, const char *title)
{
  OrbatBlock *block = g_new0 (OrbatBlock, 1);

  block->kind = kind;
  block->title = dup_line (title);
  block->subtitle = g_strdup ("");
  block->symbol = ORBAT_NO_INSIGNIA;
  block->chevrons = ORBAT_NO_INSIGNIA;
  block->phrases = g_ptr_array_new_with_free_func (orbat_phrase_free);
  block->tallies = g_ptr_array_new_with_free_func (tally_free);
  block->columns = g_ptr_array_new_with_free_func (column_free);
  block->blocks = g_ptr_array_new_with_free_func (block_free);
  g_ptr_array_add (blocks, block);
  return block;
}

OrbatBlock *
orbat_blocks_add_card (GPtrArray *blocks, const char *title, const char *subtitle)
{
  OrbatBlock *card = orbat_blocks_add (blocks, ORBAT_BLOCK_CARD, title);

  g_free (card->subtitle);
  card->subtitle = dup_line (subtitle);
  return card;
}

OrbatBlock *
orbat_blocks_add_picture (GPtrArray *blocks, OrbatPictureKind kind, const OrbatCampaign *campaign)
{
  OrbatBlock *block = orbat_blocks_add (blocks, ORBAT_BLOCK_PICTURE, "");

  block->picture = kind;
  block->campaign = orbat_campaign_ref (campaign);
  return block;
}

void
orbat_blocks_add_photo (GPtrArray *blocks, const char *hash, const char *caption, gboolean large)
{
  OrbatBlock *block = blocks->len > 0 ? blocks->pdata[blocks->len - 1] : NULL;

  if (*hash == '\0')
    return;
  if (block == NULL || block->kind != ORBAT_BLOCK_PHOTOS || block->prominent != large)
    block = orbat_blocks_add (blocks, ORBAT_BLOCK_PHOTOS, "");
  block->prominent = large;
  orbat_block_add_phrase (block, hash, caption);
}

void
orbat_blocks_add_paragraph (GPtrArray *blocks, const char *label, const char *text)
{
  if (*text != '\0')
    orbat_block_add_phrase (orbat_blocks_add (blocks, ORBAT_BLOCK_PARAGRAPH, ""), label, text);
}

void
orbat_blocks_add_prose (GPtrArray *blocks, const char *text)
{
  if (*text != '\0')
    orbat_block_add_phrase (orbat_blocks_add (blocks, ORBAT_BLOCK_PROSE, ""), "", text);
}

const char *
orbat_block_get_prose (const OrbatBlock *self)
{
  return ((const OrbatPhrase *) self->phrases->pdata[0])->text;
}

OrbatPhrase *
orbat_block_add_phrase (OrbatBlock *self, const char *label, const char *text)
{
  OrbatPhrase *phrase = g_new0 (OrbatPhrase, 1);

  phrase->label = dup_line (label);
  phrase->text = orbat_dup_printable (text, self->kind == ORBAT_BLOCK_PARAGRAPH ||
                                              self->kind == ORBAT_BLOCK_PROSE);
  g_ptr_array_add (self->phrases, phrase);
  return phrase;
}

void
orbat_block_add_printf (OrbatBlock *self, const char *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  orbat_block_add_phrase (self, label, text);
}

void
orbat_block_add_column (OrbatBlock *self, const char *title, int share, gboolean numeric)
{
  OrbatColumn *column = g_new0 (OrbatColumn, 1);

  column->title = dup_line (title);
  column->share = share;
  column->numeric = numeric;
  g_ptr_array_add (self->columns, column);
}

OrbatTally *
orbat_block_add_tally (OrbatBlock *self, const char *label, int boxes, int marked)
{
  OrbatTally *tally = g_new0 (OrbatTally, 1);

  tally->label = dup_line (label);
  tally->boxes = boxes > MAX_TALLY_BOXES || marked > boxes ? ORBAT_OPEN_TALLY : boxes;
  tally->marked = marked;
  g_ptr_array_add (self->tallies, tally);
  return tally;
}

char *
orbat_join_details (const char *first, ...)
{
  GString *joined = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, first);
  for (const char *part = first; part != NULL; part = va_arg (arguments, const char *))
    orbat_facts_add (joined, part);
  va_end (arguments);
  return g_string_free (joined, FALSE);
}
