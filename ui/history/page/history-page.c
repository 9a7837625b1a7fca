/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/page/history-page.h"

#include <glib/gi18n-lib.h>

#include "ui/history/page/history-row.h"
#include "ui/session/follow.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/widgets.h"

#define ROW_HEIGHT 56

struct _OrbatHistoryPage {
  AdwBin parent_instance;

  GtkEditable *search;
  GtkBox *filters;
  GtkWidget *forces;
  GtkWidget *units;
  GtkStack *stack;
  GtkListView *list;
  GtkProgressBar *progress;
  gboolean offering; /* The choices are being refilled, not chosen from. */

  OrbatSession *session;
  OrbatHistoryFilter *filter;
  GListStore *items; /* An OrbatHistoryItem for each entry, newest first. */
  GtkFilterListModel *matches;
  OrbatHistoryItem *sought;
};

G_DEFINE_FINAL_TYPE (OrbatHistoryPage, orbat_history_page, ADW_TYPE_BIN)

static void
scroll_to_top (OrbatHistoryPage *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->matches)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

static void
progress_cb (OrbatHistoryPage *self)
{
  guint pending = gtk_filter_list_model_get_pending (self->matches);
  guint all = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  gboolean none = pending == 0 && g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0;

  gtk_stack_set_visible_child_name (self->stack, none ? "none" : "list");
  gtk_progress_bar_set_fraction (self->progress, 1 - (double) pending / MAX (all, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), pending > 0);
}

static void
filter_cb (OrbatHistoryPage *self)
{
  if (self->offering)
    return;
  orbat_history_filter_set (self->filter, orbat_choice_get (self->forces),
                            orbat_choice_get (self->units), gtk_editable_get_text (self->search));
}

static void
stop_search_cb (OrbatHistoryPage *self)
{
  gtk_editable_set_text (self->search, "");
}

/* A text field keeps Undo and Redo for its own text. While it is empty they are the campaign's. */
static gboolean
pass_on_cb (GtkWidget *search, GVariant *arguments, gpointer action)
{
  return !*gtk_editable_get_text (GTK_EDITABLE (search)) &&
         gtk_widget_activate_action (search, action, NULL);
}

static void
pass_on (GtkWidget *search, const char *keys, const char *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (controller),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                      gtk_callback_action_new (pass_on_cb, (gpointer) action, NULL)));
  gtk_widget_add_controller (search, controller);
}

static void
offer_units (OrbatHistoryPage *self, GPtrArray *units)
{
  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];

    orbat_choice_add (self->units, unit->id, unit->name);
  }
}

static void
force_chosen_cb (OrbatHistoryPage *self)
{
  const OrbatForce *force = orbat_campaign_get_force (orbat_session_get_campaign (self->session),
                                                      orbat_choice_get (self->forces));
  int unit = orbat_choice_get (self->units);

  if (self->offering)
    return;

  self->offering = TRUE;
  orbat_choice_clear (self->units);
  if (force) {
    g_autoptr (GPtrArray) living = orbat_force_list_units (force, NULL);

    offer_units (self, living);
    offer_units (self, force->fallen);
  }
  orbat_choice_set (self->units, unit);
  self->offering = FALSE;
  gtk_widget_set_sensitive (self->units, force != NULL);
  filter_cb (self);
}

static void
offer_forces (OrbatHistoryPage *self)
{
  GPtrArray *forces = orbat_session_get_campaign (self->session)->forces;
  int chosen = orbat_choice_get (self->forces);
  g_autoptr (GString) summary = g_string_new (NULL);

  for (guint i = 0; i < forces->len; i++) {
    const OrbatForce *force = forces->pdata[i];

    g_string_append_printf (summary, "%d %s\n", force->id, force->name);
  }
  if (!orbat_is_outdated (self->forces, summary->str))
    return;

  self->offering = TRUE;
  orbat_choice_clear (self->forces);
  for (guint i = 0; i < forces->len; i++) {
    const OrbatForce *force = forces->pdata[i];

    orbat_choice_add (self->forces, force->id, force->name);
  }
  orbat_choice_set (self->forces, chosen);
  self->offering = FALSE;
}

/* Items that still read the same stay, which keeps the scroll position and what is expanded. */
static void
update_items (OrbatHistoryPage *self)
{
  OrbatDocument *document = orbat_session_get_document (self->session);
  GPtrArray *entries = orbat_document_get_entries (document);
  guint had = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  guint kept = MIN (had, entries->len);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = entries->len; i > kept; i--)
    g_ptr_array_add (added, orbat_history_item_new (document, entries->pdata[i - 1]));
  g_list_store_splice (self->items, 0, had - kept, added->pdata, added->len);

  for (guint i = 0; i < kept; i++) {
    guint position = entries->len - 1 - i;
    g_autoptr (OrbatHistoryItem) old = g_list_model_get_item (G_LIST_MODEL (self->items), position);

    if (!orbat_history_item_is_current (old, entries->pdata[i])) {
      g_autoptr (OrbatHistoryItem) item = orbat_history_item_new (document, entries->pdata[i]);

      orbat_history_item_set_expanded (item, orbat_history_item_get_expanded (old));
      g_list_store_splice (self->items, position, 1, (gpointer *) &item, 1);
    }
  }
}

static void
refresh (GtkWidget *widget)
{
  OrbatHistoryPage *self = ORBAT_HISTORY_PAGE (widget);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  gboolean at_top = gtk_adjustment_get_value (scroll) < 1;

  update_items (self);
  offer_forces (self);
  force_chosen_cb (self);
  if (at_top)
    scroll_to_top (self);
}

static void
fill_cb (GtkWidget *bin, gpointer item)
{
  OrbatHistoryPage *self =
    ORBAT_HISTORY_PAGE (gtk_widget_get_ancestor (bin, ORBAT_TYPE_HISTORY_PAGE));

  adw_bin_set_child (ADW_BIN (bin), orbat_history_row_new (self->session, self->filter, item));
}

/* A list view binds some 200 items, of which a dozen can be seen. */
static void
bind_cb (OrbatHistoryPage *self, GtkListItem *slot)
{
  GtkWidget *bin = adw_bin_new ();

  orbat_fill_in_sight (bin, ROW_HEIGHT, fill_cb, gtk_list_item_get_item (slot));
  gtk_list_item_set_child (slot, bin);
}

static void
activate_cb (OrbatHistoryPage *self, guint position)
{
  g_autoptr (OrbatHistoryItem) item =
    g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  orbat_history_item_set_expanded (item, !orbat_history_item_get_expanded (item));
}

/* Follows a link. The filter is dropped, since it may hide the entry. */
static void
show_entry_cb (GtkWidget *widget, const char *name, GVariant *number)
{
  OrbatHistoryPage *self = ORBAT_HISTORY_PAGE (widget);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  guint position = count - g_variant_get_int32 (number);

  gtk_editable_set_text (self->search, "");
  orbat_choice_set (self->forces, 0);
  filter_cb (self);

  if (self->sought)
    orbat_history_item_set_sought (self->sought, FALSE);
  g_clear_object (&self->sought);
  self->sought = g_list_model_get_item (G_LIST_MODEL (self->matches), position);
  if (!self->sought)
    return;

  orbat_history_item_set_sought (self->sought, TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
orbat_history_page_dispose (GObject *object)
{
  OrbatHistoryPage *self = ORBAT_HISTORY_PAGE (object);

  if (self->matches)
    g_signal_handlers_disconnect_by_data (self->matches, self);
  g_clear_object (&self->sought);
  g_clear_object (&self->filter);
  g_clear_object (&self->session);
  g_clear_object (&self->matches);
  g_clear_object (&self->items);

  G_OBJECT_CLASS (orbat_history_page_parent_class)->dispose (object);
}

static void
orbat_history_page_class_init (OrbatHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_history_page_dispose;

  gtk_widget_class_install_action (widget_class, "history.show-entry", "i", show_entry_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/history/page/history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryPage, search);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryPage, filters);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatHistoryPage, progress);
  gtk_widget_class_bind_template_callback (widget_class, filter_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static GtkWidget *
add_filter (OrbatHistoryPage *self, const char *name, const char *all, GCallback chosen_cb)
{
  GtkWidget *choice = orbat_choice_new (name, all);

  orbat_set_tooltip (choice, name);
  g_signal_connect_object (choice, "notify::selected", chosen_cb, self, G_CONNECT_SWAPPED);
  gtk_box_append (self->filters, choice);
  return choice;
}

static void
orbat_history_page_init (OrbatHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->forces =
    add_filter (self, _ ("Filter by Force"), _ ("All Forces"), G_CALLBACK (force_chosen_cb));
  self->units = add_filter (self, _ ("Filter by Unit"), _ ("All Units"), G_CALLBACK (filter_cb));
  pass_on (GTK_WIDGET (self->search), "<Control>z", "win.undo");
  pass_on (GTK_WIDGET (self->search), "<Control><Shift>z|<Control>y", "win.redo");
}

GtkWidget *
orbat_history_page_new (OrbatSession *session)
{
  OrbatHistoryPage *self = g_object_new (ORBAT_TYPE_HISTORY_PAGE, NULL);
  g_autoptr (GtkNoSelection) selection = NULL;

  self->session = g_object_ref (session);
  self->filter = g_object_new (ORBAT_TYPE_HISTORY_FILTER, NULL);
  self->items = g_list_store_new (ORBAT_TYPE_HISTORY_ITEM);
  self->matches = g_object_new (GTK_TYPE_FILTER_LIST_MODEL, "model", self->items, "filter",
                                self->filter, "incremental", TRUE, NULL);
  g_signal_connect_swapped (self->matches, "notify::pending", G_CALLBACK (progress_cb), self);
  g_signal_connect_swapped (self->matches, "items-changed", G_CALLBACK (progress_cb), self);
  g_signal_connect_object (self->filter, "changed", G_CALLBACK (scroll_to_top), self,
                           G_CONNECT_SWAPPED);
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->matches)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}

void
orbat_history_page_search (OrbatHistoryPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
