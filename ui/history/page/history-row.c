/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/page/history-row.h"

#include <glib/gi18n-lib.h>

#include "ui/history/corrections/corrections.h"
#include "ui/history/page/entry-marks.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define MOST_LINES 4

struct _OrbatHistoryRow {
  GtkBox parent_instance;

  AdwBin *emblem;
  GtkWidget *lines;
  OrbatWrapBox *marks;
  GtkBox *note;
  GtkMenuButton *menu;
  GtkButton *expander;

  OrbatSession *session;
  OrbatHistoryFilter *filter;
  OrbatHistoryItem *item;
};

G_DEFINE_FINAL_TYPE (OrbatHistoryRow, orbat_history_row, GTK_TYPE_BOX)

static const char *
choose_icon (const OrbatEffect *headline)
{
  switch (headline->code) {
  case ORBAT_EFFECT_FOUGHT:
    return "orbat-battle-symbolic";
  case ORBAT_EFFECT_PLANNED:
  case ORBAT_EFFECT_REPLANNED:
  case ORBAT_EFFECT_PLAN_CANCELLED:
    return "orbat-die-symbolic";
  case ORBAT_EFFECT_WEEK_STARTED:
  case ORBAT_EFFECT_CAMPAIGN_NAMED:
    return "orbat-flag-symbolic";
  case ORBAT_EFFECT_RULES_ADOPTED:
  case ORBAT_EFFECT_SETTING_CHANGED:
    return "orbat-rules-symbolic";
  case ORBAT_EFFECT_UNDONE:
    return "edit-undo-symbolic";
  case ORBAT_EFFECT_REDONE:
    return "edit-redo-symbolic";
  case ORBAT_EFFECT_VOIDED:
  case ORBAT_EFFECT_AMENDED:
    return "document-edit-symbolic";
  default:
    return "orbat-history-symbolic";
  }
}

static GtkWidget *
emblem_new (const OrbatCampaign *campaign, const OrbatEffect *headline)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, headline->force);

  if (force)
    return orbat_badge_new (force, 30);
  return orbat_ornament_new (choose_icon (headline));
}

static void
name_button (gpointer button, const char *name)
{
  orbat_set_tooltip (button, name);
  orbat_set_accessible_name (button, name);
}

static void
add_lines (OrbatHistoryRow *self, GPtrArray *effects, gboolean whole)
{
  gboolean picking = orbat_history_filter_is_active (self->filter);
  guint shown = 0;

  /* That it came late is told in its note. */
  for (guint i = 1;
       i < effects->len && ((OrbatEffect *) effects->pdata[i])->code != ORBAT_EFFECT_INSERTED; i++)
    if (whole || (picking && shown < MOST_LINES &&
                  orbat_history_filter_picks (self->filter, effects->pdata[i]))) {
      gtk_box_append (GTK_BOX (self->lines), orbat_effect_line_new (effects->pdata[i]));
      shown++;
    }
}

static void
show_effects (OrbatHistoryRow *self, GPtrArray *effects)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  gboolean expanded = orbat_history_item_get_expanded (self->item);
  gboolean brief = effects->len <= MOST_LINES;
  const char *hint = expanded ? _ ("Hide Details") : _ ("Show Details");
  GtkWidget *headline = orbat_effect_line_new (effects->pdata[0]);

  gtk_widget_add_css_class (headline, "headline");
  gtk_box_append (GTK_BOX (self->lines), headline);
  add_lines (self, effects, brief || expanded);
  adw_bin_set_child (self->emblem, emblem_new (campaign, effects->pdata[0]));

  gtk_widget_set_visible (GTK_WIDGET (self->expander), !brief);
  gtk_button_set_icon_name (self->expander, expanded ? "pan-up-symbolic" : "pan-down-symbolic");
  name_button (self->expander, hint);
}

static void
offer_corrections (OrbatHistoryRow *self, const OrbatEntry *entry, GPtrArray *effects)
{
  g_autofree char *name = g_strdup_printf (_ ("Correct Entry %d"), entry->number);

  gtk_widget_set_visible (
    GTK_WIDGET (self->menu),
    entry->status == ORBAT_STATUS_COUNTS && entry->number > 1 &&
      orbat_entry_can_be_corrected (entry) &&
      !orbat_document_is_read_only (orbat_session_get_document (self->session)));
  name_button (self->menu, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.amend",
                                 orbat_effect_list_find (effects, ORBAT_EFFECT_FOUGHT) != NULL);
}

static void
update (OrbatHistoryRow *self)
{
  OrbatDocument *document = orbat_session_get_document (self->session);
  const OrbatEntry *entry = orbat_history_item_get_entry (self->item);
  GPtrArray *effects = orbat_history_item_get_effects (self->item);

  orbat_entry_fill_marks (self->marks, orbat_session_get_campaign (self->session), entry, effects);
  orbat_entry_fill_note (self->note, document, entry, effects,
                         orbat_history_item_get_expanded (self->item));
  offer_corrections (self, entry, effects);
  orbat_set_style (GTK_WIDGET (self), "sought", orbat_history_item_get_sought (self->item));
  orbat_set_style (self->lines, "struck", entry->status != ORBAT_STATUS_COUNTS);

  orbat_clear (self->lines);
  if (effects->len > 0) {
    show_effects (self, effects);
    return;
  }

  gtk_box_append (GTK_BOX (self->lines), orbat_label_new (_ ("No details"), "dim-label"));
  adw_bin_set_child (self->emblem, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->expander), FALSE);
}

static void
fill_cb (GtkWidget *widget, gpointer data)
{
  update (ORBAT_HISTORY_ROW (widget));
}

static void
filter_changed_cb (OrbatHistoryRow *self)
{
  orbat_fill_in_sight (GTK_WIDGET (self), -1, fill_cb, NULL);
}

static void
toggle_cb (OrbatHistoryRow *self)
{
  orbat_history_item_set_expanded (self->item, !orbat_history_item_get_expanded (self->item));
}

/* There are hundreds of rows, so a menu is built only when it is wanted. */
static void
build_menu_cb (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button))
    return;
  builder = gtk_builder_new_from_resource ("/org/orbat/Orbat/ui/history/page/entry-menu.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

/* The force that the reader is most likely thinking of. */
static int
guess_force (OrbatHistoryRow *self)
{
  GPtrArray *effects = orbat_history_item_get_effects (self->item);
  int force = orbat_history_filter_get_force (self->filter);

  for (guint i = 0; !force && i < effects->len; i++)
    force = ((const OrbatEffect *) effects->pdata[i])->force;
  return force;
}

static void
correct_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatHistoryRow *self = ORBAT_HISTORY_ROW (widget);
  GtkWindow *window = orbat_get_window (widget);
  int entry = orbat_history_item_get_entry (self->item)->number;

  if (g_str_equal (name, "entry.void"))
    orbat_start_void (self->session, window, entry);
  else if (g_str_equal (name, "entry.amend"))
    orbat_start_amend (self->session, window, entry);
  else if (g_str_equal (name, "entry.late-battle"))
    orbat_start_late_battle (self->session, window, entry);
  else
    orbat_start_late_purchase (self->session, window, entry, guess_force (self));
}

static void
orbat_history_row_finalize (GObject *object)
{
  OrbatHistoryRow *self = ORBAT_HISTORY_ROW (object);

  g_clear_object (&self->item);
  g_clear_object (&self->filter);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_history_row_parent_class)->finalize (object);
}

static void
orbat_history_row_class_init (OrbatHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_history_row_finalize;
  gtk_widget_class_install_action (widget_class, "entry.void", NULL, correct_cb);
  gtk_widget_class_install_action (widget_class, "entry.amend", NULL, correct_cb);
  gtk_widget_class_install_action (widget_class, "entry.late-battle", NULL, correct_cb);
  gtk_widget_class_install_action (widget_class, "entry.late-purchase", NULL, correct_cb);

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/history/page/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, lines);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, marks);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, note);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, menu);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, expander);
  gtk_widget_class_bind_template_callback (widget_class, toggle_cb);
}

static void
orbat_history_row_init (OrbatHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, build_menu_cb, NULL, NULL);
}

GtkWidget *
orbat_history_row_new (OrbatSession *session, OrbatHistoryFilter *filter, OrbatHistoryItem *item)
{
  OrbatHistoryRow *self = g_object_new (ORBAT_TYPE_HISTORY_ROW, NULL);

  self->session = g_object_ref (session);
  self->filter = g_object_ref (filter);
  g_signal_connect_object (filter, "changed", G_CALLBACK (filter_changed_cb), self,
                           G_CONNECT_SWAPPED);
  self->item = g_object_ref (item);
  g_signal_connect_object (item, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
