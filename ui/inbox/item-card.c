/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/inbox/item-card.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/reports/receiving.h"
#include "ui/force/import/import-dialog.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define BADGE_SIZE 32
#define SECTION_WIDTH 280

struct _OrbatItemCard {
  AdwBin parent_instance;

  /* Template children */
  AdwBin *emblem;
  GtkLabel *title;
  GtkLabel *caption;
  GtkButton *accept;
  GtkToggleButton *edit;
  GtkWidget *open;
  GtkWidget *aside;
  GtkWidget *again;
  GtkWidget *back;
  GtkTextView *editor;
  GtkBox *owner_box;
  GtkBox *body;
  GtkWidget *owner;

  /* Borrowed */
  OrbatInbox *inbox;
  const OrbatItem *item;

  /* Owned */
  OrbatSession *session;
  gboolean filling; /* The card is setting its own controls. */
};

G_DEFINE_FINAL_TYPE (OrbatItemCard, orbat_item_card, ADW_TYPE_BIN)

/* What the buttons do */

static void
imported_cb (GtkWindow *dialog)
{
  OrbatItemCard *self = g_object_get_data (G_OBJECT (dialog), "orbat-item-card");

  orbat_inbox_mark_imported (self->inbox, self->item);
}

static void
open_roster (OrbatItemCard *self)
{
  g_autoptr (GBytes) bytes = g_bytes_new (self->item->text, strlen (self->item->text));
  g_autoptr (GError) error = NULL;
  GtkWindow *dialog = orbat_import_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)),
                                               bytes, self->item->force, &error);

  if (!dialog) {
    orbat_session_toast (self->session, error->message);
    return;
  }

  /* The dialog is modal, so a change while it is open is its import. */
  g_object_set_data_full (G_OBJECT (dialog), "orbat-item-card", g_object_ref (self),
                          g_object_unref);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (imported_cb), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
open_clicked_cb (OrbatItemCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.record-battle", "i", self->item->battle);
}

static void
accept_clicked_cb (OrbatItemCard *self)
{
  g_autoptr (GError) error = NULL;

  if (self->item->kind == ORBAT_ITEM_ROSTER)
    open_roster (self);
  else if (self->item->state == ORBAT_ITEM_FAULTY)
    open_clicked_cb (self);
  else if (!orbat_inbox_accept (self->inbox, self->item, &error))
    orbat_session_toast (self->session, error->message);
}

static void
again_clicked_cb (OrbatItemCard *self)
{
  g_autoptr (GError) error = NULL;

  if (!orbat_inbox_take_again (self->inbox, self->item, &error))
    orbat_session_toast (self->session, error->message);
}

static void
aside_clicked_cb (OrbatItemCard *self)
{
  orbat_inbox_set_aside (self->inbox, self->item, self->item->state != ORBAT_ITEM_ASIDE);
}

static void
edit_toggled_cb (OrbatItemCard *self)
{
  if (gtk_toggle_button_get_active (self->edit))
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static char *
read_editor (OrbatItemCard *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->editor), "text", &text, NULL);
  return text;
}

static void
text_changed_cb (OrbatItemCard *self)
{
  g_autofree char *text = read_editor (self);

  if (!self->filling)
    orbat_inbox_edit (self->inbox, self->item, text);
}

static void
owner_chosen_cb (OrbatItemCard *self)
{
  if (!self->filling)
    orbat_inbox_choose_force (self->inbox, self->item, orbat_choice_get (self->owner));
}

static void
mend_cb (GtkWidget *widget, const char *action, GVariant *index)
{
  OrbatItemCard *self = ORBAT_ITEM_CARD (widget);

  orbat_inbox_mend (self->inbox, self->item, g_variant_get_int32 (index));
}

static void
choose_force_cb (GtkWidget *widget, const char *action, GVariant *force)
{
  OrbatItemCard *self = ORBAT_ITEM_CARD (widget);

  orbat_inbox_choose_force (self->inbox, self->item, g_variant_get_int32 (force));
}

/* Showing the item */

static const OrbatForce *
get_force (OrbatItemCard *self, int id)
{
  return orbat_campaign_get_force (orbat_session_get_campaign (self->session), id);
}

static void
show_heading (OrbatItemCard *self)
{
  const char *const kinds[] = { _ ("Battle report"), _ ("Roster"), _ ("Orders") };
  const char *const icons[] = { "orbat-battle-symbolic", "view-list-symbolic",
                                "dialog-question-symbolic" };
  const OrbatItem *item = self->item;
  const OrbatForce *force = get_force (self, item->force);
  g_autoptr (GString) caption = g_string_new (kinds[item->kind]);

  if (g_strcmp0 (item->sender, item->title) != 0)
    orbat_facts_add (caption, item->sender);
  orbat_facts_add (caption, item->state == ORBAT_ITEM_ASIDE  ? _ ("Set aside")
                            : item->state == ORBAT_ITEM_DONE ? _ ("Done")
                                                             : NULL);
  gtk_label_set_text (self->title, item->title);
  gtk_label_set_text (self->caption, caption->str);
  orbat_set_accessible_name (GTK_WIDGET (self), item->title);
  adw_bin_set_child (self->emblem, force ? orbat_badge_new (force, BADGE_SIZE)
                                         : orbat_ornament_new (icons[item->kind]));
  orbat_set_style (GTK_WIDGET (self), "queried", item->state == ORBAT_ITEM_QUERIED);
  orbat_set_style (GTK_WIDGET (self), "faulty", item->state == ORBAT_ITEM_FAULTY);
}

static void
show_buttons (OrbatItemCard *self)
{
  const OrbatItem *item = self->item;
  const OrbatBattle *battle =
    orbat_campaign_get_battle (orbat_session_get_campaign (self->session), item->battle);
  gboolean orders = item->kind == ORBAT_ITEM_ORDERS;
  gboolean faulty = item->state == ORBAT_ITEM_FAULTY;
  gboolean waiting = item->state < ORBAT_ITEM_TAKEN;
  gboolean opens = waiting && battle && orbat_battle_is_open (battle);

  gtk_button_set_label (self->accept, item->kind == ORBAT_ITEM_ROSTER     ? _ ("Import…")
                                      : faulty && opens                   ? _ ("Settle…")
                                      : item->state == ORBAT_ITEM_QUERIED ? _ ("Accept Anyway")
                                                                          : _ ("Accept"));
  gtk_widget_set_visible (GTK_WIDGET (self->accept), waiting && (!faulty || opens));
  gtk_widget_set_visible (self->open, opens && !faulty);
  gtk_widget_set_visible (GTK_WIDGET (self->edit), waiting && orders);
  gtk_widget_set_visible (self->aside, waiting);
  gtk_widget_set_visible (self->again, orders && item->state == ORBAT_ITEM_DONE);
  gtk_widget_set_visible (self->back, item->state == ORBAT_ITEM_ASIDE);
  if (!waiting)
    gtk_toggle_button_set_active (self->edit, FALSE);
}

static void
show_controls (OrbatItemCard *self)
{
  GPtrArray *forces = orbat_session_get_campaign (self->session)->forces;
  gboolean asks = self->item->unowned && self->item->state < ORBAT_ITEM_TAKEN;
  g_autofree char *text = read_editor (self);

  self->filling = TRUE;
  if (self->item->kind == ORBAT_ITEM_ORDERS && !g_str_equal (text, self->item->text))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->editor), self->item->text, -1);
  if (asks && !self->owner) {
    self->owner = orbat_choice_new (_ ("Whose orders are these?"), _ ("Choose a Force"));
    for (guint i = 0; i < forces->len; i++)
      orbat_choice_add (self->owner, ((const OrbatForce *) forces->pdata[i])->id,
                        ((const OrbatForce *) forces->pdata[i])->name);
    g_signal_connect_object (self->owner, "notify::selected", G_CALLBACK (owner_chosen_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (self->owner_box, self->owner);
  }
  if (asks)
    orbat_choice_set (self->owner, self->item->force);
  gtk_widget_set_visible (GTK_WIDGET (self->owner_box), asks);
  self->filling = FALSE;
}

static void
add_remarks (OrbatItemCard *self, GPtrArray *remarks, const char *icon, const char *tone)
{
  for (guint i = 0; i < remarks->len; i++) {
    GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *image = orbat_ornament_new (icon);

    g_object_set (image, "valign", GTK_ALIGN_START, "margin-top", 2, NULL);
    gtk_widget_add_css_class (image, tone);
    gtk_box_append (GTK_BOX (line), image);
    gtk_box_append (GTK_BOX (line), orbat_label_new (remarks->pdata[i], ""));
    gtk_box_append (self->body, line);
  }
}

/* Takes over @label. */
static void
add_remedy (OrbatItemCard *self, char *label, const char *action, int target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", orbat_label_new (label, ""), "halign",
                                    GTK_ALIGN_START, NULL);

  orbat_set_accessible_name (button, label);
  gtk_widget_add_css_class (button, "remedy");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (self->body, button);
  g_free (label);
}

/* @text is a force's name, and then its lines. */
static GtkWidget *
section_new (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "\n", 2);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (guint i = 0; parts[i]; i++)
    gtk_box_append (GTK_BOX (box), orbat_label_new (parts[i], i == 0 ? "caption-heading" : ""));
  gtk_widget_set_size_request (box, SECTION_WIDTH, -1);
  gtk_widget_set_hexpand (box, TRUE);
  return box;
}

/* A battle's forces stand side by side where there is room. */
static void
add_summary (OrbatItemCard *self)
{
  g_autofree char *text = g_strconcat ("\n", self->item->summary, NULL);
  g_auto (GStrv) parts = g_strsplit (text, "\n" ORBAT_ITEM_SECTION, -1);
  GtkWidget *sections;

  if (*parts[0])
    gtk_box_append (self->body, orbat_label_new (parts[0] + 1, ""));
  if (!parts[1])
    return;

  sections = orbat_wrap_box_new (18, 6);
  for (guint i = 1; parts[i]; i++)
    orbat_wrap_box_append (ORBAT_WRAP_BOX (sections), section_new (parts[i]));
  gtk_box_append (self->body, sections);
}

/* A misspelt name that is put right may already lead to @force. */
static gboolean
is_mended_to (const OrbatItem *item, const OrbatForce *force)
{
  return item->mends->len > 0 &&
         strstr (g_array_index (item->mends, OrbatMend, 0).text, force->name);
}

/* Orders that fit no force have no summary, and their words are what tells whose they are. */
static void
add_orders (OrbatItemCard *self)
{
  GtkWidget *label = orbat_label_new (self->item->text, "");

  g_object_bind_property (self->edit, "active", label, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (self->body, label);
}

static void
show_body (OrbatItemCard *self)
{
  const OrbatItem *item = self->item;
  const OrbatForce *likely = get_force (self, item->likely_force);
  gboolean waiting = item->state < ORBAT_ITEM_TAKEN;

  orbat_clear (GTK_WIDGET (self->body));
  if (item->kind == ORBAT_ITEM_ORDERS && !item->force)
    add_orders (self);
  add_remarks (self, item->problems, "dialog-error-symbolic", "error");
  add_remarks (self, item->notes, "dialog-warning-symbolic", "warning");
  for (guint i = 0; waiting && i < item->mends->len; i++)
    add_remedy (
      self, g_strdup_printf (_ ("Change to “%s”"), g_array_index (item->mends, OrbatMend, i).text),
      "card.mend", (int) i);
  if (waiting && item->unowned && !item->force && likely && !is_mended_to (item, likely))
    add_remedy (self, g_strdup_printf (_ ("They Are for %s"), likely->name), "card.choose-force",
                likely->id);
  if (*item->summary)
    add_summary (self);
  if (*item->left)
    gtk_box_append (self->body, orbat_label_new (item->left, "caption dim-label"));
  gtk_widget_set_visible (GTK_WIDGET (self->body),
                          gtk_widget_get_first_child (GTK_WIDGET (self->body)) != NULL);
}

static char *
summarise (const OrbatItem *item)
{
  GString *all = g_string_new (NULL);

  g_string_printf (all, "%d %d %s\n%s\n%s\n%s", item->state, item->force, item->title, item->text,
                   item->summary, item->left);
  for (guint i = 0; i < item->problems->len; i++)
    g_string_append (all, item->problems->pdata[i]);
  for (guint i = 0; i < item->notes->len; i++)
    g_string_append (all, item->notes->pdata[i]);
  return g_string_free (all, FALSE);
}

void
orbat_item_card_refresh (OrbatItemCard *self)
{
  g_autofree char *summary = summarise (self->item);

  if (!orbat_is_outdated (GTK_WIDGET (self), summary))
    return;
  show_heading (self);
  show_buttons (self);
  show_controls (self);
  show_body (self);
}

static void
orbat_item_card_dispose (GObject *object)
{
  G_OBJECT_CLASS (orbat_item_card_parent_class)->dispose (object);
  g_clear_object (&ORBAT_ITEM_CARD (object)->session);
}

static void
orbat_item_card_class_init (OrbatItemCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_item_card_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "card.mend", "i", mend_cb);
  gtk_widget_class_install_action (widget_class, "card.choose-force", "i", choose_force_cb);

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/inbox/item-card.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, emblem);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, title);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, caption);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, accept);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, edit);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, open);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, aside);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, again);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, back);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, editor);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, owner_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatItemCard, body);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, again_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, aside_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_toggled_cb);
}

static void
orbat_item_card_init (OrbatItemCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_text_view_get_buffer (self->editor), "changed",
                           G_CALLBACK (text_changed_cb), self, G_CONNECT_SWAPPED);
}

GtkWidget *
orbat_item_card_new (OrbatSession *session, const OrbatItem *item)
{
  OrbatItemCard *self = g_object_new (ORBAT_TYPE_ITEM_CARD, NULL);

  self->session = g_object_ref (session);
  self->inbox = orbat_session_get_inbox (session);
  self->item = item;
  return GTK_WIDGET (self);
}
