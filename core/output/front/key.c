/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The title, the key, and the index of regions that are shown by number. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/output/front/front-private.h"
#include "core/words/words.h"

/* In ems. */
#define ROW_HEIGHT 1.7
#define ENTRY_GAP 0.9
#define WIDEST_NAME 16
#define NUMBER_WIDTH 2.2

static void
add_entry (OrbatFront *self, OrbatSign sign, int power, OrbatCaption caption, double x, double y)
{
  OrbatKeyEntry entry = { sign, power, caption };

  entry.caption.box.x = x;
  entry.caption.box.y = y;
  g_array_append_val (self->key, entry);
}

double
orbat_front_add_title (OrbatFront *self, double y)
{
  const OrbatCampaign *campaign = self->situation->campaign;
  double em = self->options.text_size;
  double width = self->options.width;
  g_autofree char *name = g_utf8_strup (campaign->name, -1);
  g_autofree char *when = g_strdup_printf (
    orbat_round_text (campaign, _ ("The situation in week %d")), self->situation->week);
  OrbatCaption title = orbat_caption_new (self, name, 2.1 * em, TRUE, width, 2);
  OrbatCaption subtitle = orbat_caption_new (self, when, 1.2 * em, FALSE, width, 1);

  add_entry (self, ORBAT_SIGN_NONE, 0, title, (width - title.box.width) / 2, y);
  y += title.box.height + 0.2 * em;
  add_entry (self, ORBAT_SIGN_NONE, 0, subtitle, (width - subtitle.box.width) / 2, y);
  return y + subtitle.box.height + 0.8 * em;
}

/* Entries run on like words, from @pen. */
static void
flow (OrbatFront *self, OrbatMapPoint *pen, OrbatSign sign, int power, const char *text)
{
  double em = self->options.text_size;
  double indent = ORBAT_SIGN_WIDTH * em;
  OrbatCaption caption = orbat_caption_new (self, text, 0.92 * em, sign == ORBAT_SIGN_POWER,
                                            self->options.width - indent, 1);

  if (pen->x > 0 && pen->x + indent + caption.box.width > self->options.width)
    *pen = (OrbatMapPoint){ 0, pen->y + ROW_HEIGHT * em };
  add_entry (self, sign, power, caption, pen->x + indent,
             pen->y + (ROW_HEIGHT * em - caption.box.height) / 2);
  pen->x += indent + caption.box.width + ENTRY_GAP * em;
}

static gboolean
has_thrusts (const OrbatSituation *situation, int power, gboolean planned)
{
  for (guint i = 0; i < situation->thrusts->len; i++) {
    const OrbatThrust *thrust = &g_array_index (situation->thrusts, OrbatThrust, i);

    if (power == ORBAT_NO_POWER ? thrust->planned == planned : thrust->power == power)
      return TRUE;
  }
  return FALSE;
}

/* Whether there may be a route, or else a barrier. The window's key always lists
 * both, so that a drag never resizes the map. */
static gboolean
may_show (const OrbatFront *self, gboolean route)
{
  int count = self->situation->n_holdings;

  if (!(self->options.key_below || self->options.titled) || self->land == NULL ||
      self->background != NULL)
    return TRUE;
  for (int i = 0; i < count * count; i++)
    if (self->situation->links[i] == route && self->land->touching[i] != route)
      return TRUE;
  return FALSE;
}

double
orbat_front_add_key (OrbatFront *self, double y)
{
  const OrbatSituation *situation = self->situation;
  double row = ROW_HEIGHT * self->options.text_size;
  g_autofree char *taken = g_strdup_printf (
    orbat_round_text (situation->campaign, _ ("Changed hands in week %d")), situation->marked_week);
  OrbatMapPoint pen = { 0, y };
  int holders = 0;

  for (int i = 0; i < (int) situation->powers->len; i++) {
    const OrbatPower *power = orbat_situation_get_power (situation, i);
    g_autofree char *text = g_strdup_printf ("%s (%d)", power->name, power->regions);

    holders += power->regions > 0;
    if (power->regions > 0 || has_thrusts (situation, i, FALSE))
      flow (self, &pen, ORBAT_SIGN_POWER, i, text);
  }
  if (pen.x > 0)
    pen = (OrbatMapPoint){ 0, pen.y + row };

  if (situation->has_values)
    flow (self, &pen, ORBAT_SIGN_WORTH, 0, _ ("Worth"));
  if (holders > 1)
    flow (self, &pen, ORBAT_SIGN_FRONT, 0, _ ("Front line"));
  if (has_thrusts (situation, ORBAT_NO_POWER, TRUE))
    flow (self, &pen, ORBAT_SIGN_PLANNED, 0, C_ ("arrow on a map", "Attack"));
  if (has_thrusts (situation, ORBAT_NO_POWER, FALSE))
    flow (self, &pen, ORBAT_SIGN_DECLARED, 0, _ ("Declared attack"));
  if (situation->marked_week > 0)
    flow (self, &pen, ORBAT_SIGN_TAKEN, 0, taken);
  if (situation->has_links && may_show (self, TRUE))
    flow (self, &pen, ORBAT_SIGN_ROUTE, 0, _ ("Route"));
  if (situation->has_links && self->background == NULL && may_show (self, FALSE))
    flow (self, &pen, ORBAT_SIGN_BARRIER, 0, _ ("No way across"));
  return pen.x > 0 ? pen.y + row : pen.y;
}

double
orbat_front_add_index (OrbatFront *self, double y)
{
  double size = 0.85 * self->options.text_size;
  double width = 0;
  int count = 0;
  int columns;
  int rows;

  for (int i = 0; i < self->situation->n_holdings; i++) {
    const char *name = self->situation->holdings[i].region->name;

    if (self->stations[i].numbered) {
      OrbatCaption line = orbat_caption_new (self, name, size, FALSE, WIDEST_NAME * size, 1);

      width = fmax (width, line.box.width + NUMBER_WIDTH * size);
      g_object_unref (line.text);
      count++;
    }
  }
  columns = count > 0 ? MAX (1, (int) (self->options.width / width)) : 1;
  width = self->options.width / columns;
  rows = (count + columns - 1) / columns;

  for (int i = 0, place = 0; i < self->situation->n_holdings; i++) {
    g_autofree char *text =
      g_strdup_printf ("%d %s", i + 1, self->situation->holdings[i].region->name);
    int column = place / MAX (rows, 1);

    if (self->stations[i].numbered)
      add_entry (self, ORBAT_SIGN_NONE, 0, orbat_caption_new (self, text, size, FALSE, width, 1),
                 column * width, y + (0.5 + 1.3 * (place++ - column * rows)) * size);
  }
  return rows > 0 ? y + (0.5 + 1.3 * rows) * size : y;
}
