/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/choose-map-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/import/map-file.h"
#include "core/output/front/front.h"
#include "core/rules/maps/generate.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/background.h"
#include "ui/widgets/choice-rows.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#define TEXT_SIZE 10.5

/* The rows are the generated map, each stock map, and the club's own file. */
#define GENERATED_ROW 0

typedef struct {
  OrbatMap *map;
  OrbatImage *picture;
} OwnMap;

struct _OrbatChooseMapDialog {
  AdwWindow parent_instance;

  GtkButton *use_button;
  OrbatColumns *columns;
  GtkListBox *sources;
  GtkWidget *options;
  GtkWidget *sides_row;
  GtkSwitch *sides;
  GtkWidget *scored_row;
  GtkSwitch *scored;
  GtkDrawingArea *preview;
  GtkWidget *file_button;
  GtkWidget *shuffle_button;
  GtkLabel *status;
  GtkLabel *warning;

  OrbatSession *session;
  guint32 seed;
  OwnMap *own;         /* Or NULL. */
  GPtrArray *actions;  /* The step that takes the chosen map, or NULL. */
  OrbatChange *change; /* Its preview, or NULL. */
};

G_DEFINE_FINAL_TYPE (OrbatChooseMapDialog, orbat_choose_map_dialog, ADW_TYPE_WINDOW)

static void
own_map_free (gpointer data)
{
  OwnMap *own = data;

  g_clear_pointer (&own->map, orbat_map_unref);
  g_clear_pointer (&own->picture, orbat_image_unref);
  g_free (own);
}

static gboolean
is_own_chosen (OrbatChooseMapDialog *self)
{
  int row = orbat_choice_rows_get (self->sources);

  return row != GENERATED_ROW && !orbat_stock_maps[row - 1].id;
}

/* A picture on its own, whose regions are still to be placed. */
static gboolean
is_bare_picture (OrbatChooseMapDialog *self)
{
  return is_own_chosen (self) && self->own && self->own->map->regions->len == 0;
}

static OrbatMap *
make_map (OrbatChooseMapDialog *self, OrbatHeldBy held_by, GArray *holders)
{
  int row = orbat_choice_rows_get (self->sources);
  OrbatMap *map;

  if (row == GENERATED_ROW)
    return orbat_map_generate (orbat_session_get_campaign (self->session), held_by, self->seed);
  if (is_own_chosen (self) && !self->own)
    return NULL;

  map = is_own_chosen (self) ? orbat_map_copy (self->own->map)
                             : orbat_stock_map_load (orbat_stock_maps[row - 1].id);
  if (is_bare_picture (self))
    orbat_map_add_region (map, _ ("First Region"));
  orbat_map_deal (map, holders, self->seed);
  return map;
}

static char *
describe (OrbatChooseMapDialog *self, const OrbatMap *map, GArray *holders)
{
  if (!map)
    return g_strdup (_ ("Open a map saved from another campaign, or a JPEG or PNG of your own."));
  if (is_bare_picture (self))
    return g_strdup (_ ("Next, click on the picture to place its regions."));
  return orbat_map_describe_deal (map, holders);
}

static void
update_cb (OrbatChooseMapDialog *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  OrbatHeldBy held_by =
    gtk_switch_get_active (self->sides) ? ORBAT_HELD_BY_SIDES : ORBAT_HELD_BY_FORCES;
  g_autoptr (GArray) holders = orbat_campaign_list_contenders (campaign, held_by);
  g_autoptr (OrbatMap) map = make_map (self, held_by, holders);
  g_autofree char *deal = describe (self, map, holders);
  g_autofree char *words = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_pointer (&self->change, orbat_change_free);
  if (map) {
    self->actions = orbat_map_to_actions (map, campaign, gtk_switch_get_active (self->scored));
    self->change = orbat_session_preview_all (self->session, self->actions, &error);
  }

  words = self->change ? orbat_front_describe (self->change->after, 0) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->preview),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  orbat_status_show (self->status, error ? error->message : deal, error ? "error" : "dim-label");
  gtk_widget_set_visible (GTK_WIDGET (self->preview), self->change != NULL);
  gtk_widget_set_visible (self->file_button, is_own_chosen (self));
  gtk_widget_set_visible (self->shuffle_button, map && !is_bare_picture (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->use_button), self->change != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

/* The button that is let go says so too, before the next is pressed. */
static void
source_chosen_cb (OrbatChooseMapDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    update_cb (self);
}

static void
shuffle_cb (OrbatChooseMapDialog *self)
{
  self->seed++;
  update_cb (self);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  OrbatChooseMapDialog *self = data;
  OrbatFrontOptions options = { .width = width, .height = height, .text_size = TEXT_SIZE };
  g_autoptr (OrbatFront) front = NULL;

  if (!self->change)
    return;
  front = orbat_front_new (self->change->after, gtk_widget_get_pango_context (GTK_WIDGET (area)),
                           &options);
  orbat_front_draw (front, cr, adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
read_in_thread (GTask *task, gpointer dialog, gpointer path, GCancellable *cancellable)
{
  OwnMap *own = g_new0 (OwnMap, 1);
  GError *error = NULL;

  own->map = orbat_map_file_load (path, &own->picture, &error);
  if (own->map) {
    g_task_return_pointer (task, own, own_map_free);
  } else {
    own_map_free (own);
    g_task_return_error (task, error);
  }
}

static void
read_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  OrbatChooseMapDialog *self = ORBAT_CHOOSE_MAP_DIALOG (dialog);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->own, own_map_free);
  self->own = g_task_propagate_pointer (G_TASK (result), &error);
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  update_cb (self);
  if (error)
    orbat_status_show (self->status, error->message, "error");
}

void
orbat_choose_map_dialog_use_file (GtkWidget *dialog, const char *path, gpointer data)
{
  OrbatChooseMapDialog *self = ORBAT_CHOOSE_MAP_DIALOG (dialog);
  g_autoptr (GTask) task = g_task_new (self, NULL, read_cb, NULL);
  int row = 1;

  while (orbat_stock_maps[row - 1].id)
    row++;
  orbat_choice_rows_set (self->sources, row);
  orbat_status_show (self->status, _ ("Reading…"), "dim-label");
  gtk_widget_set_sensitive (GTK_WIDGET (self->use_button), FALSE);
  g_task_set_task_data (task, g_strdup (path), g_free);
  orbat_run_in_background (task, read_in_thread);
}

static void
choose_file_cb (OrbatChooseMapDialog *self)
{
  orbat_choose_file (GTK_WIDGET (self), _ ("Open a Map or a Picture"), _ ("Maps and Pictures"),
                     ORBAT_MAP_EXTENSION " json jpg jpeg png", orbat_choose_map_dialog_use_file,
                     NULL);
}

static gboolean
drop_cb (OrbatChooseMapDialog *self, const GValue *value)
{
  g_autofree char *path = g_file_get_path (g_value_get_object (value));

  if (path)
    orbat_choose_map_dialog_use_file (GTK_WIDGET (self), path, NULL);
  return path != NULL;
}

static void
use_cb (OrbatChooseMapDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = NULL;

  if (!self->change)
    return;

  change = orbat_session_apply_all (self->session, self->actions, &error);
  if (change)
    orbat_dialog_hand_over (GTK_WINDOW (self),
                            is_bare_picture (self) ? "win.edit-map" : "win.show-map", NULL);
  else
    orbat_status_show (self->status, error->message, "error");
}

static void
orbat_choose_map_dialog_finalize (GObject *object)
{
  OrbatChooseMapDialog *self = ORBAT_CHOOSE_MAP_DIALOG (object);

  g_clear_pointer (&self->own, own_map_free);
  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_pointer (&self->change, orbat_change_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_choose_map_dialog_parent_class)->finalize (object);
}

static void
orbat_choose_map_dialog_class_init (OrbatChooseMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_choose_map_dialog_finalize;
  g_type_ensure (ORBAT_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/map/choose-map-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, use_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, sources);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, options);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, sides_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, scored_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, scored);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, file_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, shuffle_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatChooseMapDialog, warning);
  gtk_widget_class_bind_template_callback (widget_class, choose_file_cb);
  gtk_widget_class_bind_template_callback (widget_class, shuffle_cb);
  gtk_widget_class_bind_template_callback (widget_class, use_cb);
}

static void
orbat_choose_map_dialog_init (OrbatChooseMapDialog *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  self->seed = g_random_int ();
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_columns_set_side_width (self->columns, orbat_scale_with_text (320));
  gtk_drawing_area_set_draw_func (self->preview, draw_cb, self, NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  orbat_choice_rows_add (self->sources, _ ("A New Map"), _ ("Invented to suit your forces."),
                         G_CALLBACK (source_chosen_cb), self);
  for (const OrbatStockMap *stock = orbat_stock_maps; stock->id; stock++)
    orbat_choice_rows_add (self->sources, stock->name, _ (stock->sentence),
                           G_CALLBACK (source_chosen_cb), self);
  orbat_choice_rows_add (self->sources, C_ ("map", "Your Own"),
                         _ ("A picture, or another club’s map."), G_CALLBACK (source_chosen_cb),
                         self);
}

/* Only what there is a choice about is offered. */
static void
offer_options (OrbatChooseMapDialog *self, const OrbatCampaign *campaign)
{
  gboolean has_sides = FALSE;
  gboolean is_scored = orbat_campaign_is_scored_by_map (campaign);

  for (guint i = 0; i < campaign->forces->len; i++)
    has_sides = has_sides || *((const OrbatForce *) campaign->forces->pdata[i])->alliance;

  gtk_switch_set_active (self->sides,
                         orbat_campaign_suggest_held_by (campaign) == ORBAT_HELD_BY_SIDES);
  /* A season that has results keeps its scoring unless the organiser says otherwise. */
  gtk_switch_set_active (self->scored, campaign->decided_battles == 0);
  gtk_widget_set_visible (self->sides_row, has_sides);
  gtk_widget_set_visible (self->scored_row, !is_scored);
  gtk_widget_set_visible (self->options, has_sides || !is_scored);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), orbat_campaign_has_map (campaign));
}

GtkWindow *
orbat_choose_map_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatChooseMapDialog *self = g_object_new (ORBAT_TYPE_CHOOSE_MAP_DIALOG, NULL);

  self->session = g_object_ref (session);
  offer_options (self, orbat_session_get_campaign (session));
  g_signal_connect_object (self->sides, "notify::active", G_CALLBACK (update_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scored, "notify::active", G_CALLBACK (update_cb), self,
                           G_CONNECT_SWAPPED);
  update_cb (self);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 1100, 640);
  return GTK_WINDOW (self);
}
