/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/site/album.h"

#include <glib/gi18n-lib.h>

#include "core/images/image.h"
#include "core/rules/model/photo.h"

/* In pixels. A file with more than a FEW pictures has them smaller, to hold more. */
#define COPY_SIDE 720
#define SMALL_COPY_SIDE 420
#define FEW 40

#define MARKUP_BYTES 400 /* The most that showing a picture or a notice adds, less its words. */

struct OrbatAlbum {
  GHashTable *copies; /* From a hash to its OrbatImage of COPY_SIDE, or NULL. */
  GHashTable *wanted; /* From a hash to how often the one file shows it. */
  GHashTable *chosen; /* From a hash to the OrbatImage that it holds, or NULL for want of room. */
  gboolean choosing;
  int left_out;
};

static void
image_free (gpointer image)
{
  if (image != NULL)
    orbat_image_unref (image);
}

OrbatAlbum *
orbat_album_new (void)
{
  OrbatAlbum *self = g_new0 (OrbatAlbum, 1);

  self->copies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, image_free);
  self->wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, image_free);
  return self;
}

void
orbat_album_free (OrbatAlbum *self)
{
  g_hash_table_unref (self->copies);
  g_hash_table_unref (self->wanted);
  g_hash_table_unref (self->chosen);
  g_free (self);
}

void
orbat_album_start (OrbatAlbum *self)
{
  g_hash_table_remove_all (self->wanted);
  g_hash_table_remove_all (self->chosen);
  self->choosing = TRUE;
  self->left_out = 0;
}

static char *
describe_left_out (int count)
{
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE,
                 "%d picture is left out of the single file, to keep it under 8 MB.",
                 "%d pictures are left out of the single file, to keep it under 8 MB.", count),
    count);
}

char *
orbat_site_dup_notice (const OrbatSite *self)
{
  return self->album->left_out > 0 ? describe_left_out (self->album->left_out) : NULL;
}

static void
choose (OrbatAlbum *self, const char *hash, gssize *room)
{
  int times = GPOINTER_TO_INT (g_hash_table_lookup (self->wanted, hash));
  int side = g_hash_table_size (self->wanted) > FEW ? SMALL_COPY_SIDE : COPY_SIDE;
  g_autoptr (OrbatImage) image = NULL;
  g_autoptr (OrbatImage) copy = NULL;

  if (times == 0 || g_hash_table_contains (self->chosen, hash))
    return;
  image = orbat_image_find (hash);
  copy = image != NULL && *room > 0 ? orbat_image_shrink (image, side) : NULL;
  if (copy == NULL && (image == NULL || *room > 0))
    return; /* It is missing or damaged, and so on no page. */

  if (copy != NULL)
    *room -= times * (gssize) ((g_bytes_get_size (copy->bytes) / 3 + 1) * 4);
  self->left_out += *room <= 0;
  g_hash_table_insert (self->chosen, g_strdup (hash), *room > 0 ? g_steal_pointer (&copy) : NULL);
}

gboolean
orbat_album_choose (OrbatAlbum *self, const OrbatCampaign *campaign, gsize taken)
{
  g_autoptr (GPtrArray) photos =
    orbat_campaign_list_photos (campaign, ORBAT_ANY, ORBAT_ANY, ORBAT_ANY);
  g_autoptr (GList) hashes =
    g_list_sort (g_hash_table_get_keys (self->wanted), (GCompareFunc) strcmp);
  g_autoptr (GHashTable) in_gallery = g_hash_table_new (g_str_hash, g_str_equal);
  gssize room = ORBAT_SITE_MAX_ONE_FILE - (gssize) taken;

  self->choosing = FALSE;
  for (guint i = 0; i < photos->len; i++)
    g_hash_table_add (in_gallery, ((OrbatPhoto *) photos->pdata[i])->hash);
  for (GList *hash = hashes; hash != NULL; hash = hash->next)
    room -=
      (gssize) MARKUP_BYTES * GPOINTER_TO_INT (g_hash_table_lookup (self->wanted, hash->data));

  /* A scenario's table is needed for play, and so comes before any photo. */
  for (GList *hash = hashes; hash != NULL; hash = hash->next) {
    if (!g_hash_table_contains (in_gallery, hash->data))
      choose (self, hash->data, &room);
  }
  for (guint i = photos->len; i-- > 0;)
    choose (self, ((const OrbatPhoto *) photos->pdata[i])->hash, &room);
  return hashes != NULL;
}

/* What the picture is of, for one without a caption. */
static char *
describe (const OrbatCampaign *campaign, const OrbatPhrase *phrase)
{
  g_autoptr (GPtrArray) photos = NULL;

  if (*phrase->text != '\0')
    return g_strdup (phrase->text);

  photos = orbat_campaign_list_photos (campaign, ORBAT_ANY, ORBAT_ANY, ORBAT_ANY);
  for (guint i = 0; i < photos->len; i++) {
    if (g_str_equal (((const OrbatPhoto *) photos->pdata[i])->hash, phrase->label))
      return orbat_photo_describe (photos->pdata[i], campaign);
  }
  return g_strdup (_ ("Picture"));
}

/* @image is the whole picture, in a folder. While the one file is being measured @copy is NULL. */
static void
append_figure (OrbatPage *self, const OrbatPhrase *phrase, const OrbatImage *image,
               const OrbatImage *copy)
{
  g_autofree char *description = describe (self->campaign, phrase);

  g_string_append (self->html, "<figure>");
  if (image != NULL) {
    g_string_append (self->html, "<a href=\"");
    orbat_page_append_asset (self, "photo", orbat_image_get_extension (image), image->bytes);
    g_string_append (self->html, "\">");
  }
  orbat_html_append (self->html, "<img loading=\"lazy\" alt=\"%s\"", description);
  if (copy != NULL)
    orbat_html_append (self->html, " width=\"%d\" height=\"%d\" src=\"", copy->width, copy->height);
  if (image != NULL) {
    orbat_page_append_asset (self, "photo", orbat_image_get_extension (copy), copy->bytes);
  } else if (copy != NULL) {
    g_autofree char *data =
      g_base64_encode (g_bytes_get_data (copy->bytes, NULL), g_bytes_get_size (copy->bytes));

    g_string_append_printf (self->html, "data:%s;base64,%s", orbat_image_get_mime_type (copy),
                            data);
  }
  g_string_append (self->html, image != NULL ? "\"></a>" : "\">");
  if (*phrase->text != '\0')
    orbat_html_append (self->html, "<figcaption>%s</figcaption>", phrase->text);
  g_string_append (self->html, "</figure>\n");
}

static void
append_to_folder (OrbatPage *self, const OrbatPhrase *phrase)
{
  GHashTable *copies = self->site->album->copies;
  g_autoptr (OrbatImage) image = orbat_image_find (phrase->label);
  const OrbatImage *copy;

  if (image == NULL)
    return;
  if (!g_hash_table_contains (copies, image->hash))
    g_hash_table_insert (copies, g_strdup (image->hash), orbat_image_shrink (image, COPY_SIDE));
  copy = g_hash_table_lookup (copies, image->hash);
  if (copy != NULL)
    append_figure (self, phrase, image, copy);
}

void
orbat_page_append_photos (OrbatPage *self, const OrbatBlock *block)
{
  OrbatAlbum *album = self->site->album;
  int left_out = 0;

  orbat_html_append (self->html, "<div class=\"photos%s\">\n", block->prominent ? " large" : "");
  for (guint i = 0; i < block->phrases->len; i++) {
    const OrbatPhrase *phrase = block->phrases->pdata[i];
    const OrbatImage *copy = g_hash_table_lookup (album->chosen, phrase->label);
    int times = GPOINTER_TO_INT (g_hash_table_lookup (album->wanted, phrase->label));

    if (self->files != NULL) {
      append_to_folder (self, phrase);
    } else if (album->choosing) {
      g_hash_table_insert (album->wanted, g_strdup (phrase->label), GINT_TO_POINTER (times + 1));
      append_figure (self, phrase, NULL, NULL);
    } else if (copy != NULL) {
      append_figure (self, phrase, NULL, copy);
    } else {
      left_out += g_hash_table_contains (album->chosen, phrase->label);
    }
  }
  g_string_append (self->html, "</div>\n");
  if (left_out > 0) {
    g_autofree char *notice = describe_left_out (left_out);

    orbat_html_append (self->html, "<p class=\"empty\">%s</p>\n", notice);
  }
}
