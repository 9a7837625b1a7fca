/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/inbox/inbox-page.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/reports/receiving.h"
#include "ui/inbox/item-card.h"
#include "ui/share/exports.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatInboxPage {
  AdwBin parent_instance;

  /* Template children */
  GtkStack *stack;
  GtkLabel *headline;
  GtkLabel *tally;
  GtkWidget *accept_all;
  GtkButton *copy;
  GtkWidget *paste;
  GtkScrolledWindow *scroller;
  GtkBox *waiting;
  GtkBox *taken;
  GtkWidget *taken_group;
  GtkExpander *folded_group;
  GtkBox *folded;

  /* Borrowed */
  OrbatInbox *inbox;

  /* Owned */
  OrbatSession *session;
  GHashTable *cards; /* By item. A card is kept, so that nothing typed in it is disturbed. */
};

G_DEFINE_FINAL_TYPE (OrbatInboxPage, orbat_inbox_page, ADW_TYPE_BIN)

static GtkBox *
choose_box (OrbatInboxPage *self, const OrbatItem *item)
{
  if (item->state < ORBAT_ITEM_TAKEN)
    return self->waiting;
  if (item->state == ORBAT_ITEM_TAKEN)
    return self->taken;
  return gtk_expander_get_expanded (self->folded_group) ? self->folded : NULL;
}

static void
fill_box (OrbatInboxPage *self, GtkBox *box)
{
  GPtrArray *items = orbat_inbox_get_items (self->inbox);
  GtkWidget *previous = NULL;

  for (guint i = 0; i < items->len; i++) {
    const OrbatItem *item = items->pdata[i];
    GtkWidget *card = g_hash_table_lookup (self->cards, item);
    GtkWidget *parent = card ? gtk_widget_get_parent (card) : NULL;

    if (parent && parent != GTK_WIDGET (choose_box (self, item))) {
      gtk_box_remove (GTK_BOX (parent), card);
      parent = NULL;
    }
    if (choose_box (self, item) != box)
      continue;

    if (!card) {
      card = g_object_ref_sink (orbat_item_card_new (self->session, item));
      g_hash_table_insert (self->cards, (gpointer) item, card);
    }
    if (!parent)
      gtk_box_insert_child_after (box, card, previous);
    orbat_item_card_refresh (ORBAT_ITEM_CARD (card));
    previous = card;
  }
}

static void
show_tally (OrbatInboxPage *self)
{
  int ready = orbat_inbox_count (self->inbox, ORBAT_ITEM_READY);
  int stuck = orbat_inbox_count (self->inbox, ORBAT_ITEM_QUERIED) +
              orbat_inbox_count (self->inbox, ORBAT_ITEM_FAULTY);
  int taken = orbat_inbox_count (self->inbox, ORBAT_ITEM_TAKEN);
  int folded = (int) orbat_inbox_get_items (self->inbox)->len - ready - stuck - taken;
  int replies = orbat_inbox_count_replies (self->inbox);
  g_autoptr (GString) tally = g_string_new (NULL);
  g_autofree char *waiting = g_strdup_printf (
    ngettext ("%d Item Waiting", "%d Items Waiting", ready + stuck), ready + stuck);
  g_autofree char *fold = g_strdup_printf (_ ("Done or Set Aside (%d)"), folded);

  if (ready)
    orbat_facts_take (tally,
                      g_strdup_printf (ngettext ("%d is ready", "%d are ready", ready), ready));
  if (stuck)
    orbat_facts_take (tally,
                      g_strdup_printf (ngettext ("%d needs you", "%d need you", stuck), stuck));
  if (replies && !ready)
    orbat_facts_take (
      tally,
      g_strdup_printf (ngettext ("%d reply to send", "%d replies to send", replies), replies));
  gtk_label_set_text (self->headline, ready + stuck ? waiting : _ ("Nothing Waiting"));
  gtk_label_set_text (self->tally, tally->len ? tally->str : _ ("Paste more with Ctrl+V"));

  gtk_widget_set_visible (self->accept_all, ready > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->copy),
                          replies ? !ready || taken : orbat_inbox_has_sent_replies (self->inbox));
  gtk_button_set_label (self->copy, replies ? _ ("_Copy Replies") : _ ("_Copy Replies Again"));
  orbat_set_style (GTK_WIDGET (self->copy), "suggested-action", replies && !ready);
  gtk_widget_set_visible (GTK_WIDGET (self->waiting), ready + stuck > 0);
  gtk_widget_set_visible (self->taken_group, taken > 0);
  gtk_expander_set_label (self->folded_group, fold);
  gtk_widget_set_visible (GTK_WIDGET (self->folded_group), folded > 0);
}

static void
refresh (OrbatInboxPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *holder = root ? gtk_root_get_focus (root) : NULL;
  g_autoptr (GtkWidget) focus =
    holder && gtk_widget_is_ancestor (holder, GTK_WIDGET (self)) ? g_object_ref (holder) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* GTK 4.8 leaks a focused widget that is hidden or moved twice in one frame. */
  if (focus && !GTK_IS_TEXT_VIEW (focus))
    gtk_root_set_focus (root, NULL);

  gtk_stack_set_visible_child_name (self->stack,
                                    orbat_inbox_get_items (self->inbox)->len ? "items" : "empty");
  fill_box (self, self->waiting);
  fill_box (self, self->taken);
  fill_box (self, self->folded);
  show_tally (self);
  orbat_text_layout_use (GTK_WIDGET (self));

  /* If its control has gone, the keyboard goes on to the next thing to do. */
  if (focus && gtk_widget_get_root (focus) && gtk_widget_is_visible (focus))
    gtk_root_set_focus (root, focus);
  else if (focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
accept_all_clicked_cb (OrbatInboxPage *self)
{
  g_autoptr (GError) error = NULL;

  if (!orbat_inbox_accept_all (self->inbox, &error))
    orbat_session_toast (self->session, error->message);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
copy_clicked_cb (OrbatInboxPage *self)
{
  g_autofree char *replies = orbat_inbox_send_replies (self->inbox);

  orbat_copy_for_chat (self->session, GTK_WIDGET (self), replies);
}

static gboolean
orbat_inbox_page_grab_focus (GtkWidget *widget)
{
  OrbatInboxPage *self = ORBAT_INBOX_PAGE (widget);

  if (orbat_inbox_get_items (self->inbox)->len == 0)
    return gtk_widget_grab_focus (self->paste);
  if (gtk_widget_get_visible (self->accept_all))
    return gtk_widget_grab_focus (self->accept_all);
  return gtk_widget_get_visible (GTK_WIDGET (self->copy)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->copy));
}

static void
orbat_inbox_page_dispose (GObject *object)
{
  OrbatInboxPage *self = ORBAT_INBOX_PAGE (object);

  G_OBJECT_CLASS (orbat_inbox_page_parent_class)->dispose (object);
  g_clear_pointer (&self->cards, g_hash_table_unref);
  g_clear_object (&self->session);
}

static void
orbat_inbox_page_class_init (OrbatInboxPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_inbox_page_dispose;
  widget_class->grab_focus = orbat_inbox_page_grab_focus;

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/inbox/inbox-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, headline);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, tally);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, accept_all);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, copy);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, paste);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, taken);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, taken_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, folded_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatInboxPage, folded);
  gtk_widget_class_bind_template_callback (widget_class, accept_all_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
orbat_inbox_page_init (OrbatInboxPage *self)
{
  self->cards = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_inbox_page_new (OrbatSession *session)
{
  OrbatInboxPage *self = g_object_new (ORBAT_TYPE_INBOX_PAGE, NULL);

  self->session = g_object_ref (session);
  self->inbox = orbat_session_get_inbox (session);
  g_signal_connect_object (self->inbox, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
