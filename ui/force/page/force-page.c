/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/force-page.h"

#include <glib/gi18n-lib.h>

#include "core/rules/season/season.h"
#include "core/words/words.h"
#include "ui/force/page/facts.h"
#include "ui/force/page/force-summary.h"
#include "ui/force/page/notes.h"
#include "ui/force/page/records.h"
#include "ui/force/page/unit-row.h"
#include "ui/gallery/gallery.h"
#include "ui/session/follow.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/widgets.h"

/* There is a section for each kind of unit, and then one for the roll of honour. */
#define FALLEN ORBAT_N_KINDS
#define N_SECTIONS (FALLEN + 1)

#define SCROLL_MARGIN 12
#define ROW_HEIGHT 60

struct _OrbatForcePage {
  AdwBin parent_instance;

  /* Template children */
  GtkScrolledWindow *scroller;
  GtkWidget *sheet;
  OrbatForceSummary *summary;
  GtkWidget *empty;
  GtkWidget *import;
  GtkBox *kinds;
  GtkListBox *rivalries;
  OrbatNotes *notes;
  GtkBox *honours;

  /* Borrowed */
  OrbatGallery *gallery;
  GtkWidget *sections[N_SECTIONS]; /* The card that holds each one's rows. */

  /* Owned */
  OrbatSession *session;
  GHashTable *rows; /* From a unit's id to its row's bin, which lasts while it stays in place. */

  int force;
  int scroll_to; /* A unit, or 0. */
  gboolean refreshing;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (OrbatForcePage, orbat_force_page, ADW_TYPE_BIN)

static GtkWidget *
get_section (OrbatForcePage *self, const OrbatUnit *unit)
{
  return self->sections[unit->fate == ORBAT_FATE_SERVING ? (int) unit->profile->kind : FALLEN];
}

static void
drop_old_rows (OrbatForcePage *self, const OrbatForce *force)
{
  GHashTableIter iter;
  gpointer id;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &id, &row)) {
    const OrbatUnit *unit = force ? orbat_force_get_unit (force, GPOINTER_TO_INT (id)) : NULL;
    GtkWidget *section = gtk_widget_get_parent (row);

    if (!unit || get_section (self, unit) != section) {
      g_hash_table_iter_remove (&iter);
      gtk_box_remove (GTK_BOX (section), row);
    }
  }
}

static void
fill_row_cb (GtkWidget *bin, gpointer id)
{
  OrbatForcePage *self = ORBAT_FORCE_PAGE (gtk_widget_get_ancestor (bin, ORBAT_TYPE_FORCE_PAGE));
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  GtkWidget *row = orbat_unit_row_new (self->session);

  orbat_unit_row_show (ORBAT_UNIT_ROW (row), campaign,
                       orbat_campaign_get_unit (campaign, GPOINTER_TO_INT (id)));
  adw_bin_set_child (ADW_BIN (bin), row);
}

/* NULL until it has been built. */
static OrbatUnitRow *
get_row (OrbatForcePage *self, int unit)
{
  AdwBin *bin = g_hash_table_lookup (self->rows, GINT_TO_POINTER (unit));

  return bin ? ORBAT_UNIT_ROW (adw_bin_get_child (bin)) : NULL;
}

static void
show_rivalries (OrbatForcePage *self, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) rivals = orbat_campaign_list_rivalries (campaign, self->force);

  if (orbat_session_is_correcting (self->session))
    g_array_set_size (rivals, 0);
  orbat_rivalries_show (self->rivalries, rivals);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->rivalries)), rivals->len > 0);
}

static void
show_rows (OrbatForcePage *self, const OrbatCampaign *campaign, GPtrArray *units)
{
  GtkWidget *previous = NULL;

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = g_ptr_array_index (units, i);
    GtkWidget *section = get_section (self, unit);
    GtkWidget *row = g_hash_table_lookup (self->rows, GINT_TO_POINTER (unit->id));

    if (!row) {
      row = adw_bin_new ();
      orbat_fill_in_sight (row, ROW_HEIGHT, fill_row_cb, GINT_TO_POINTER (unit->id));
      g_hash_table_insert (self->rows, GINT_TO_POINTER (unit->id), row);
      gtk_box_append (GTK_BOX (section), row);
    }
    if (previous && gtk_widget_get_parent (previous) != section)
      previous = NULL;
    gtk_box_reorder_child_after (GTK_BOX (section), row, previous);
    if (get_row (self, unit->id))
      orbat_unit_row_show (get_row (self, unit->id), campaign, unit);
    previous = row;
  }
}

static void
show_force (OrbatForcePage *self)
{
  g_autoptr (OrbatCampaign) campaign =
    orbat_campaign_ref (orbat_session_get_campaign (self->session));
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);
  g_autoptr (GPtrArray) units = NULL;

  drop_old_rows (self, force);
  gtk_widget_set_visible (self->sheet, force != NULL);
  if (!force)
    return;

  units = orbat_force_list_units (force, NULL);
  orbat_force_summary_show (self->summary, force);
  orbat_gallery_set_subject (self->gallery, (OrbatSubject){ .force = force->id });
  show_rows (self, campaign, units);
  show_rows (self, campaign, force->fallen);
  show_rivalries (self, campaign);
  orbat_notes_show (self->notes, self->session, force->id, 0);

  for (int i = 0; i < N_SECTIONS; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->sections[i]),
                            gtk_widget_get_first_child (self->sections[i]) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->honours), ORBAT_USES (campaign, CASUALTIES));
  gtk_widget_set_visible (self->empty, units->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), units->len > 0);
}

/* Taking a row away saves its notes, which is itself a change; that one waits its turn. */
static void
refresh (GtkWidget *widget)
{
  OrbatForcePage *self = ORBAT_FORCE_PAGE (widget);

  self->stale = TRUE;
  if (self->refreshing)
    return;

  self->refreshing = TRUE;
  while (self->stale) {
    self->stale = FALSE;
    show_force (self);
  }
  self->refreshing = FALSE;
}

void
orbat_force_page_set_force (OrbatForcePage *self, int force)
{
  if (self->force == force)
    return;

  orbat_notes_save (self->notes);
  self->force = force;
  refresh (GTK_WIDGET (self));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* A row has no place to scroll to until a frame has laid it out. */
static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  OrbatForcePage *self = ORBAT_FORCE_PAGE (widget);
  GtkWidget *row = GTK_WIDGET (get_row (self, self->scroll_to));
  graphene_rect_t bounds;

  if (!row || !gtk_widget_get_mapped (row))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (gtk_widget_get_last_child (row)) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (row, self->sheet, &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y - SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

void
orbat_force_page_show_unit (OrbatForcePage *self, int unit)
{
  const OrbatUnit *found =
    orbat_campaign_get_unit (orbat_session_get_campaign (self->session), unit);

  if (!found)
    return;

  orbat_force_page_set_force (self, found->force);
  refresh (GTK_WIDGET (self));
  orbat_fill_now (g_hash_table_lookup (self->rows, GINT_TO_POINTER (unit)));
  orbat_unit_row_open (get_row (self, unit));
  self->scroll_to = unit;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

static gboolean
orbat_force_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ORBAT_FORCE_PAGE (widget)->summary));
}

static void
orbat_force_page_finalize (GObject *object)
{
  OrbatForcePage *self = ORBAT_FORCE_PAGE (object);

  g_clear_object (&self->session);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (orbat_force_page_parent_class)->finalize (object);
}

static void
orbat_force_page_class_init (OrbatForcePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_force_page_finalize;
  widget_class->grab_focus = orbat_force_page_grab_focus;

  g_type_ensure (ORBAT_TYPE_FORCE_SUMMARY);
  g_type_ensure (ORBAT_TYPE_NOTES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/force-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, sheet);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, summary);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, empty);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, import);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, kinds);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, rivalries);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, notes);
  gtk_widget_class_bind_template_child (widget_class, OrbatForcePage, honours);
}

static void
orbat_force_page_init (OrbatForcePage *self)
{
  self->rows = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));

  for (OrbatKind kind = 0; kind < ORBAT_N_KINDS; kind++)
    self->sections[kind] = orbat_section_add (self->kinds, orbat_kind_get_heading (kind));
  self->sections[FALLEN] = orbat_section_add (self->honours, _ ("Roll of Honour"));
}

GtkWidget *
orbat_force_page_new (OrbatSession *session)
{
  OrbatForcePage *self = g_object_new (ORBAT_TYPE_FORCE_PAGE, NULL);

  self->session = g_object_ref (session);
  gtk_widget_set_visible (self->import, !orbat_session_is_correcting (session));
  orbat_force_summary_set_up (self->summary, session);
  self->gallery = orbat_gallery_new (session, (OrbatSubject){ 0 });
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->summary))),
                              GTK_WIDGET (self->gallery), GTK_WIDGET (self->summary));
  orbat_gallery_serve (self->gallery, GTK_WIDGET (self));
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
