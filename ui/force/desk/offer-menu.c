/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/desk/offer-menu.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-offers.h"
#include "core/words/words.h"
#include "ui/session/button-guard.h"
#include "ui/widgets/widgets.h"

#define WIDTH 300
#define MAX_HEIGHT 340

struct _OrbatOfferMenu {
  GtkPopover parent_instance;

  GtkViewport *viewport;
  GtkWidget *items;
};

G_DEFINE_FINAL_TYPE (OrbatOfferMenu, orbat_offer_menu, GTK_TYPE_POPOVER)

static guint taken_signal;

static void
taken_cb (OrbatOfferMenu *self, OrbatChange *change)
{
  g_signal_emit (self, taken_signal, 0, change);
}

static GtkWidget *
add_item (OrbatOfferMenu *self, const char *title, const char *detail)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), orbat_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (box), orbat_label_new (detail, "caption"));
  orbat_set_accessible_name (button, title);
  gtk_box_append (GTK_BOX (self->items), button);
  return button;
}

/* The rule set's text for the skill that @offer teaches, or NULL. */
static const char *
get_skill_effect (const OrbatCampaign *campaign, const OrbatOffer *offer)
{
  const char *skill = orbat_json_get_text (offer->action, "skill", NULL);

  return skill ? orbat_translate (orbat_rule_set_get_skill_effect (campaign->rules, skill,
                                                                   offer->unit->profile->kind))
               : NULL;
}

static void
add_offer (OrbatOfferMenu *self, OrbatSession *session, const OrbatOffer *offer)
{
  g_autofree char *title = orbat_offer_describe (offer);
  g_autoptr (GString) terms = g_string_new (NULL);
  OrbatButtonGuard *guard = g_object_new (ORBAT_TYPE_BUTTON_GUARD, NULL);

  orbat_facts_take (terms, orbat_offer_describe_price (offer));
  orbat_facts_take (terms, orbat_offer_describe_catch (offer));
  orbat_facts_add (terms, get_skill_effect (orbat_session_get_campaign (session), offer));
  orbat_button_guard_set_up (guard, session, GTK_BUTTON (add_item (self, title, terms->str)),
                             _ ("Increase and Buy"));
  orbat_button_guard_set_action (guard, offer->action);
  g_signal_connect_object (guard, "taken", G_CALLBACK (taken_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->items), GTK_WIDGET (guard));
}

/* Those that can be had come first. */
void
orbat_offer_menu_fill (OrbatOfferMenu *self, OrbatSession *session, GPtrArray *offers)
{
  /* A new box, since GTK keeps the old size of one whose children change while it is hidden. */
  self->items = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  gtk_viewport_set_child (self->viewport, self->items);
  for (guint i = 0; i < offers->len; i++)
    if (!((OrbatOffer *) offers->pdata[i])->refusal)
      add_offer (self, session, offers->pdata[i]);
  for (guint i = 0; i < offers->len; i++)
    if (((OrbatOffer *) offers->pdata[i])->refusal)
      add_offer (self, session, offers->pdata[i]);
}

void
orbat_offer_menu_add_link (OrbatOfferMenu *self, const char *title, const char *detail,
                           const char *action)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add_item (self, title, detail)), action);
}

void
orbat_offer_menu_open (OrbatOfferMenu *self, GtkWidget *anchor)
{
  graphene_rect_t at;
  int height;

  /* Left to itself, a scrolled window takes the height of lines that have not wrapped. */
  gtk_widget_measure (self->items, GTK_ORIENTATION_VERTICAL, WIDTH, NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (gtk_popover_get_child (GTK_POPOVER (self)), WIDTH,
                               MIN (height, MAX_HEIGHT));
  if (gtk_widget_compute_bounds (anchor, gtk_widget_get_parent (GTK_WIDGET (self)), &at))
    gtk_popover_set_pointing_to (GTK_POPOVER (self),
                                 &(GdkRectangle){ (int) at.origin.x, (int) at.origin.y,
                                                  (int) at.size.width, (int) at.size.height });
  gtk_popover_popup (GTK_POPOVER (self));
}

/* A popover that is open when its window closes outlives it, and the items hold the campaign. */
static void
orbat_offer_menu_unroot (GtkWidget *widget)
{
  gtk_viewport_set_child (ORBAT_OFFER_MENU (widget)->viewport, NULL);

  GTK_WIDGET_CLASS (orbat_offer_menu_parent_class)->unroot (widget);
}

static void
orbat_offer_menu_class_init (OrbatOfferMenuClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unroot = orbat_offer_menu_unroot;
  taken_signal = g_signal_new ("taken", ORBAT_TYPE_OFFER_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
orbat_offer_menu_init (OrbatOfferMenu *self)
{
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
  gtk_popover_set_child (GTK_POPOVER (self),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->viewport,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "offer-menu");
}
