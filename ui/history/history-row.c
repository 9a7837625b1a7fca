/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/history-row.h"

#include <glib/gi18n-lib.h>

#include "ui/common/insignia.h"
#include "ui/common/widgets.h"

#define MOST_LINES 4

struct _OrbatHistoryRow {
  GtkBox parent_instance;

  AdwBin *emblem;
  GtkWidget *lines;
  GtkLabel *stamp;
  GtkLabel *status;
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
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", choose_icon (headline), "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static char *
describe_status (const OrbatEntry *entry)
{
  if (entry->status == ORBAT_STATUS_UNDONE)
    return g_strdup (_("Undone"));
  if (entry->status == ORBAT_STATUS_VOIDED)
    return g_strdup_printf (_("Voided by entry %d"), entry->voided_by);
  if (entry->kind == ORBAT_ENTRY_ATTEMPT)
    return g_strdup (_("Refused"));
  if (entry->amended_by)
    return g_strdup_printf (_("Amended by entry %d"), entry->amended_by);
  return NULL;
}

static char *
describe_stamp (const OrbatEntry *entry)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_iso8601 (entry->time, NULL);
  g_autoptr (GDateTime) local = utc ? g_date_time_to_local (utc) : NULL;
  /* Translators: a date and time, as for g_date_time_format(). */
  g_autofree char *time = local ? g_date_time_format (local, _("%-d %b %Y, %H:%M")) : NULL;

  return g_strdup_printf (_("Entry %d · %s"), entry->number, time ? time : entry->time);
}

static void
add_lines (OrbatHistoryRow *self, GPtrArray *effects, gboolean whole)
{
  gboolean picking = orbat_history_filter_is_active (self->filter);
  guint shown = 0;

  for (guint i = 1; i < effects->len; i++)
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
  const char *hint = expanded ? _("Hide Details") : _("Show Details");
  GtkWidget *headline = orbat_effect_line_new (effects->pdata[0]);

  gtk_widget_add_css_class (headline, "headline");
  gtk_box_append (GTK_BOX (self->lines), headline);
  add_lines (self, effects, brief || expanded);
  adw_bin_set_child (self->emblem, emblem_new (campaign, effects->pdata[0]));

  gtk_widget_set_visible (GTK_WIDGET (self->expander), !brief);
  gtk_button_set_icon_name (self->expander, expanded ? "pan-up-symbolic" : "pan-down-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->expander), hint);
  orbat_set_accessible_name (GTK_WIDGET (self->expander), hint);
}

static void
update (OrbatHistoryRow *self)
{
  g_autofree char *stamp = NULL;
  g_autofree char *status = NULL;
  const OrbatEntry *entry;
  GPtrArray *effects;

  if (!self->item)
    return;

  entry = orbat_history_item_get_entry (self->item);
  stamp = describe_stamp (entry);
  status = describe_status (entry);
  gtk_label_set_text (self->stamp, stamp);
  orbat_label_show (self->status, status);
  orbat_set_style (self->lines, "struck", entry->status != ORBAT_STATUS_COUNTS);

  orbat_clear (self->lines);
  effects = orbat_history_item_get_effects (self->item);
  if (effects->len > 0) {
    show_effects (self, effects);
    return;
  }

  gtk_box_append (GTK_BOX (self->lines), orbat_label_new (_("No details"), "dim-label"));
  adw_bin_set_child (self->emblem, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->expander), FALSE);
}

static void
toggle_cb (OrbatHistoryRow *self)
{
  orbat_history_item_set_expanded (self->item, !orbat_history_item_get_expanded (self->item));
}

static void
orbat_history_row_dispose (GObject *object)
{
  OrbatHistoryRow *self = ORBAT_HISTORY_ROW (object);

  orbat_history_row_set_item (self, NULL);
  g_clear_object (&self->filter);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_history_row_parent_class)->dispose (object);
}

static void
orbat_history_row_class_init (OrbatHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_history_row_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/history/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, lines);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, stamp);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryRow, expander);
  gtk_widget_class_bind_template_callback (widget_class, toggle_cb);
}

static void
orbat_history_row_init (OrbatHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_history_row_new (OrbatSession *session, OrbatHistoryFilter *filter)
{
  OrbatHistoryRow *self = g_object_new (ORBAT_TYPE_HISTORY_ROW, NULL);

  self->session = g_object_ref (session);
  self->filter = g_object_ref (filter);
  g_signal_connect_object (filter, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
orbat_history_row_set_item (OrbatHistoryRow *self, OrbatHistoryItem *item)
{
  if (self->item)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, item);
  if (item)
    g_signal_connect_object (item, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
