/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/lists/library.h"
#include "core/output/paper/strip.h"
#include "core/output/sheets/dispatch.h"
#include "core/output/site/album.h"
#include "core/output/site/folder.h"
#include "core/output/site/orders-form.h"

/* In the time that one page takes. */
#define PDF_COST 40
#define WRITING_SHARE 0.1

/* One page of the site. */
typedef struct {
  OrbatTab tab;
  int id;
} Place;

typedef struct {
  OrbatSite *site;
  GBytes *style;
  GHashTable *files;
  OrbatPaper paper;
  OrbatProgressFunc progress;
  gpointer data;
} Publication;

static void
add_to_record (OrbatSite *self, int unit, OrbatAccount *account)
{
  GPtrArray *record = g_hash_table_lookup (self->records, GINT_TO_POINTER (unit));

  if (record == NULL) {
    record = g_ptr_array_new ();
    g_hash_table_insert (self->records, GINT_TO_POINTER (unit), record);
  }
  if (record->len == 0 || record->pdata[record->len - 1] != account)
    g_ptr_array_add (record, account);
}

static void
index_account (OrbatSite *self, OrbatAccount *account)
{
  const OrbatBattle *battle = g_hash_table_lookup (self->battles, GINT_TO_POINTER (account->entry));

  g_hash_table_insert (self->effects, GINT_TO_POINTER (account->entry), account->effects);
  for (guint i = 0; i < account->effects->len; i++)
    add_to_record (self, ((const OrbatEffect *) account->effects->pdata[i])->unit, account);

  for (guint i = 0; battle != NULL && i < battle->parties->len; i++) {
    GPtrArray *muster = ((const OrbatParty *) battle->parties->pdata[i])->muster;

    for (guint j = 0; j < muster->len; j++)
      add_to_record (self, ((const OrbatMuster *) muster->pdata[j])->unit, account);
  }
}

static void
index_entries (OrbatSite *self, GPtrArray *entries)
{
  self->amended = g_hash_table_new (NULL, NULL);
  self->edition = (int) entries->len;
  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = entries->pdata[i];

    if (entry->amended_by != 0)
      g_hash_table_add (self->amended, GINT_TO_POINTER (entry->number));
    if (i == entries->len - 1)
      self->changed = g_date_time_new_from_iso8601 (entry->time, NULL);
  }
}

static void
index_history (OrbatSite *self, GPtrArray *counting)
{
  g_autoptr (GHashTable) accounts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->campaign->battles->len; i++) {
    OrbatBattle *battle = self->campaign->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_FOUGHT)
      g_hash_table_insert (self->battles, GINT_TO_POINTER (battle->entry), battle);
  }
  for (guint i = 0; i < self->accounts->len; i++) {
    OrbatAccount *account = self->accounts->pdata[i];

    g_hash_table_insert (accounts, GINT_TO_POINTER (account->entry), account);
  }
  for (guint i = 0; i < counting->len; i++) {
    const OrbatEntry *entry = counting->pdata[i];
    OrbatAccount *account = g_hash_table_lookup (accounts, GINT_TO_POINTER (entry->number));

    if (account != NULL)
      index_account (self, account);
  }
}

/* The library is read now, since the pages may be written on another thread. */
static GHashTable *
list_profiles (const OrbatCampaign *campaign)
{
  GHashTable *profiles =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    g_hash_table_insert (profiles, GINT_TO_POINTER (force->id),
                         orbat_library_list_profiles (campaign, force));
  }
  return profiles;
}

OrbatSite *
orbat_site_new (OrbatDocument *document, GError **error)
{
  GPtrArray *accounts =
    orbat_check_fonts (error) ? orbat_document_load_accounts (document, 0, 0, error) : NULL;
  g_autoptr (GPtrArray) counting = NULL;
  OrbatSite *self;

  if (accounts == NULL)
    return NULL;

  self = g_new0 (OrbatSite, 1);
  self->campaign = orbat_campaign_ref (orbat_document_get_campaign (document));
  self->accounts = accounts;
  self->effects = g_hash_table_new (NULL, NULL);
  self->records = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->battles = g_hash_table_new (NULL, NULL);
  self->orders = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->types = orbat_type_figures_list_new ();
  self->profiles = list_profiles (self->campaign);
  counting = orbat_document_list_counting (document);
  self->promotions = orbat_list_promotions (accounts, counting);
  self->album = orbat_album_new ();
  index_history (self, counting);
  index_entries (self, orbat_document_get_entries (document));
  return self;
}

void
orbat_site_free (OrbatSite *self)
{
  for (int kind = 0; kind < ORBAT_N_PICTURES; kind++) {
    g_clear_pointer (&self->pictures[kind][FALSE], g_bytes_unref);
    g_clear_pointer (&self->pictures[kind][TRUE], g_bytes_unref);
  }
  orbat_album_free (self->album);
  g_ptr_array_unref (self->promotions);
  g_ptr_array_unref (self->types);
  g_hash_table_unref (self->orders);
  g_hash_table_unref (self->profiles);
  g_hash_table_unref (self->battles);
  g_hash_table_unref (self->records);
  g_hash_table_unref (self->effects);
  g_ptr_array_unref (self->accounts);
  orbat_campaign_unref (self->campaign);
  g_hash_table_unref (self->amended);
  g_clear_pointer (&self->changed, g_date_time_unref);
  g_free (self);
}

static void
add_place (GArray *places, OrbatTab tab, int id)
{
  Place place = { tab, id };

  g_array_append_val (places, place);
}

static GArray *
list_places (const OrbatCampaign *campaign)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));

  for (OrbatTab tab = 0; tab < ORBAT_N_TABS; tab++)
    add_place (places, tab, 0);
  for (guint i = 0; i < campaign->forces->len; i++)
    add_place (places, ORBAT_TAB_FORCES, ((const OrbatForce *) campaign->forces->pdata[i])->id);
  for (guint i = 0; i < campaign->battles->len; i++)
    add_place (places, ORBAT_TAB_BATTLES, ((const OrbatBattle *) campaign->battles->pdata[i])->id);
  return places;
}

static void
write_page (OrbatPage *page, Place place)
{
  static void (*const writers[ORBAT_N_TABS]) (OrbatPage * page) = {
    [ORBAT_TAB_STANDINGS] = orbat_page_write_home, [ORBAT_TAB_BATTLES] = orbat_page_write_battles,
    [ORBAT_TAB_FORCES] = orbat_page_write_forces,  [ORBAT_TAB_HONOURS] = orbat_page_write_honours,
    [ORBAT_TAB_RULES] = orbat_page_write_rules,    [ORBAT_TAB_START] = orbat_page_write_start,
  };
  g_autofree char *name = orbat_page_make_name (place.tab, place.id);

  page->tab = place.tab;
  orbat_html_append (page->html, "<div class=\"page\" id=\"%s\">\n", name);
  if (place.id == 0)
    writers[place.tab](page);
  else if (place.tab == ORBAT_TAB_FORCES)
    orbat_page_write_force (page, orbat_campaign_get_force (page->campaign, place.id));
  else
    orbat_page_write_battle (page, orbat_campaign_get_battle (page->campaign, place.id));
  orbat_page_append_foot (page);
  g_string_append (page->html, "</div>\n");
}

/* The style sheet shows the page that the address names, or else the first. */
static GBytes *
join_pages (OrbatSite *self, GBytes *style)
{
  g_autoptr (GArray) places = list_places (self->campaign);
  g_autoptr (GString) html = g_string_new (NULL);
  g_autoptr (GHashTable) figures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  OrbatPage page = { self, self->campaign, html, NULL, figures };

  for (guint i = 0; i < places->len; i++)
    write_page (&page, g_array_index (places, Place, i));
  g_clear_pointer (&page.title, g_free);
  return orbat_page_to_document (&page, style);
}

static GBytes *
make_one_file (OrbatSite *self, GBytes *style)
{
  g_autoptr (GBytes) bare = NULL;

  orbat_album_start (self->album);
  bare = join_pages (self, style);
  if (orbat_album_choose (self->album, self->campaign, g_bytes_get_size (bare)))
    return join_pages (self, style);
  return g_steal_pointer (&bare);
}

gboolean
orbat_site_write_one_file (OrbatSite *self, const char *path, GError **error)
{
  g_autoptr (GBytes) style = orbat_site_make_style (self->campaign);
  g_autoptr (GBytes) file = make_one_file (self, style);

  return orbat_write_output (path, g_bytes_get_data (file, NULL), g_bytes_get_size (file), error);
}

static void
add_file (Publication *self, Place place, const char *extension, GBytes *content)
{
  g_autofree char *name = orbat_page_make_name (place.tab, place.id);

  g_hash_table_insert (self->files, g_strconcat (name, ".", extension, NULL), content);
}

static void
add_page (Publication *self, Place place)
{
  g_autoptr (GString) html = g_string_new (NULL);
  g_autoptr (GHashTable) figures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  OrbatPage page = { self->site, self->site->campaign, html, self->files, figures };

  write_page (&page, place);
  add_file (self, place, "html", orbat_page_to_document (&page, self->style));
  g_free (page.title);
}

static gboolean
has_pdf (const OrbatCampaign *campaign, Place place)
{
  if (place.tab == ORBAT_TAB_BATTLES && place.id != 0)
    return orbat_battle_is_open (orbat_campaign_get_battle (campaign, place.id));
  return place.id != 0;
}

static gboolean
add_pdf (Publication *self, Place place, GError **error)
{
  const OrbatCampaign *campaign = self->site->campaign;
  GPtrArray *profiles = g_hash_table_lookup (self->site->profiles, GINT_TO_POINTER (place.id));
  g_autoptr (OrbatSheet) sheet = place.tab == ORBAT_TAB_FORCES
                                   ? orbat_sheet_new_roster_offering (campaign, place.id, profiles)
                                   : orbat_sheet_new_public_battle (campaign, place.id);
  GBytes *pdf = orbat_sheet_to_pdf (sheet, self->paper, error);

  if (pdf != NULL)
    add_file (self, place, "pdf", pdf);
  return pdf != NULL;
}

static void
report (Publication *self, double fraction)
{
  if (self->progress != NULL)
    self->progress (fraction, self->data);
}

static void
file_written_cb (double fraction, gpointer self)
{
  report (self, 1 - WRITING_SHARE * (1 - fraction));
}

static gboolean
add_places (Publication *self, GCancellable *cancellable, GError **error)
{
  const OrbatCampaign *campaign = self->site->campaign;
  g_autoptr (GArray) places = list_places (campaign);
  double total = 2.0 * places->len; /* The one file has every page again. */
  double done = 0;

  for (guint i = 0; i < places->len; i++)
    total += has_pdf (campaign, g_array_index (places, Place, i)) * PDF_COST;

  for (guint i = 0; i < places->len; i++) {
    Place place = g_array_index (places, Place, i);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    add_page (self, place);
    if (has_pdf (campaign, place) && !add_pdf (self, place, error))
      return FALSE;
    done += 1 + has_pdf (campaign, place) * PDF_COST;
    report (self, (1 - WRITING_SHARE) * done / total);
  }
  return TRUE;
}

gboolean
orbat_site_publish (OrbatSite *self, const char *folder, OrbatPaper paper,
                    OrbatProgressFunc progress, gpointer data, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GHashTable) files = orbat_folder_content_new ();
  g_autoptr (GBytes) style = orbat_site_make_style (self->campaign);
  Publication publication = { self, style, files, paper, progress, data };

  if (!add_places (&publication, cancellable, error))
    return FALSE;
  g_hash_table_insert (files, g_strdup (ORBAT_SITE_ONE_FILE), make_one_file (self, style));
  return orbat_folder_update (folder, files, file_written_cb, &publication, cancellable, error);
}
