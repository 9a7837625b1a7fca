/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/plan/platoon-bar.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/words-line-up.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "ui/battle/form/line-up-parts.h"
#include "ui/battle/plan/loan-dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

struct _OrbatPlatoonBar {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *platoons;
  GtkMenuButton *add;
  GtkToggleButton *arrivals;

  /* Borrowed */
  OrbatSession *session;
  OrbatFormParty *party;

  int n_craft;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (OrbatPlatoonBar, orbat_platoon_bar, GTK_TYPE_BOX)

static guint changed_signal;
static guint borrowed_signal;

static void
changed_cb (OrbatPlatoonBar *self)
{
  if (!self->filling)
    g_signal_emit (self, changed_signal, 0);
}

static void
append_amount (GString *text, const OrbatSlot *slot)
{
  if (slot->min == slot->max)
    g_string_append_printf (text, "%d", slot->min);
  else
    g_string_append_printf (text, "%d–%d", slot->min, slot->max);
}

/* What the platoon may hold, for whoever has not the book to hand. */
static char *
describe_slots (const OrbatSelector *selector)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < selector->slots->len; i++) {
    const OrbatSlot *slot = selector->slots->pdata[i];
    const char *name = orbat_translate (slot->name);

    g_string_append (text, i > 0 ? "\n" : "");
    append_amount (text, slot);
    g_string_append (text, " × ");
    if (slot->per->len > 0)
      g_string_append_printf (text, _ ("%s, for each unit that can use one"), name);
    else
      g_string_append (text, name);
  }
  return g_string_free (text, FALSE);
}

static GtkWidget *
platoon_new (const OrbatSelector *selector, const char *id, int position)
{
  const char *name = selector ? orbat_translate (selector->name) : id;
  g_autofree char *removal = g_strdup_printf (_ ("Remove %s"), name);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = orbat_icon_button_new ("window-close-symbolic", removal);

  gtk_box_append (GTK_BOX (words), orbat_label_new (name, "heading"));
  if (selector != NULL) {
    g_autofree char *slots = describe_slots (selector);

    orbat_set_tooltip (words, slots);
    if (*selector->note != '\0')
      gtk_box_append (GTK_BOX (words),
                      orbat_label_new (orbat_translate (selector->note), "caption dim-label"));
  }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "platoon.remove");
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

static void
show_platoons (OrbatPlatoonBar *self)
{
  g_autoptr (GError) error = NULL;
  const OrbatSelectorSet *set = orbat_selector_set_get (&error);
  GPtrArray *ids = self->party->platoons;

  orbat_clear (GTK_WIDGET (self->platoons));
  for (guint i = 0; i < ids->len; i++)
    gtk_box_append (self->platoons, platoon_new (orbat_selector_set_find (set, ids->pdata[i]),
                                                 ids->pdata[i], (int) i));
  if (error != NULL) {
    g_autofree char *words = g_strdup_printf (
      _ ("The built-in platoons are in use, as yours could not be read. %s"), error->message);

    gtk_box_append (self->platoons, orbat_warning_line_new (words));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->platoons), ids->len > 0 || error != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "platoon.add", ids->len < ORBAT_MAX_PLATOONS);
}

static void
add_cb (GtkWidget *widget, const char *name, GVariant *id)
{
  OrbatPlatoonBar *self = ORBAT_PLATOON_BAR (widget);

  g_ptr_array_add (self->party->platoons, g_variant_dup_string (id, NULL));
  show_platoons (self);
  changed_cb (self);
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *position)
{
  OrbatPlatoonBar *self = ORBAT_PLATOON_BAR (widget);

  g_ptr_array_remove_index (self->party->platoons, g_variant_get_int32 (position));
  gtk_widget_grab_focus (GTK_WIDGET (self->add));
  show_platoons (self);
  changed_cb (self);
}

static void
edit_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = orbat_selector_set_ensure_user_file (&error);
  g_autofree char *body =
    path ? g_strdup_printf (
             _ ("Change %s in a text editor, then restart Orbat. It says what each platoon holds. "
                "Delete it to go back to the built-in rules."),
             path)
         : NULL;

  orbat_tell (widget, _ ("Your Own Platoon Rules"), path ? body : error->message);
}

static void
loan_chosen_cb (OrbatPlatoonBar *self, JsonObject *item)
{
  orbat_form_party_add_loan (self->party, json_object_ref (item));
  g_signal_emit (self, borrowed_signal, 0);
}

static void
borrow_clicked_cb (OrbatPlatoonBar *self)
{
  GtkWindow *dialog =
    orbat_loan_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)), self->party);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (loan_chosen_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
add_item (GMenu *menu, const OrbatSelector *selector)
{
  g_autoptr (GString) label = g_string_new (orbat_translate (selector->name));
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "platoon.add", "s", selector->id);
  g_menu_append_item (menu, item);
}

static OrbatAddOn
get_add_on (const OrbatSelector *selector)
{
  if (selector->arrival != ORBAT_ARRIVAL_GROUND)
    return selector->arrival == ORBAT_ARRIVAL_CRAFT ? ORBAT_ADD_ON_AMPHIBIOUS
                                                    : ORBAT_ADD_ON_AIRBORNE;
  return selector->editions == 1U << ORBAT_EDITION_GREAT_WAR ? ORBAT_ADD_ON_GREAT_WAR
                                                             : ORBAT_NO_ADD_ON;
}

/* The menu is made only when it is asked for. Nations have exceptions, so it has theirs too. */
static void
make_menu_cb (GtkMenuButton *button, gpointer data)
{
  OrbatPlatoonBar *self = data;
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->party->force);
  const OrbatArmyList *list = orbat_library_get_force_list (campaign, force);
  const OrbatSelectorSet *set = orbat_selector_set_get (NULL);
  g_autoptr (GPtrArray) suited = orbat_selector_set_list (
    set, campaign->settings[ORBAT_SETTING_EDITION], *list->nation ? list->nation : force->nation);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  for (guint i = 0; i < set->selectors->len; i++)
    if (orbat_campaign_plays (campaign, get_add_on (set->selectors->pdata[i])))
      add_item (g_ptr_array_find (suited, set->selectors->pdata[i], NULL) ? menu : others,
                set->selectors->pdata[i]);
  g_menu_append_submenu (rest, _ ("_Other Platoons"), G_MENU_MODEL (others));
  g_menu_append (rest, _ ("_Edit Platoon Rules"), "platoon.edit");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
set_asks_arrivals (OrbatPlatoonBar *self, gboolean asks)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  self->filling = TRUE;
  gtk_toggle_button_set_active (self->arrivals, asks);
  gtk_widget_set_visible (GTK_WIDGET (self->arrivals),
                          asks || orbat_campaign_plays (campaign, ORBAT_ADD_ON_AIRBORNE) ||
                            orbat_campaign_plays (campaign, ORBAT_ADD_ON_AMPHIBIOUS));
  self->filling = FALSE;
}

void
orbat_platoon_bar_reset (OrbatPlatoonBar *self, OrbatSession *session, OrbatFormParty *party)
{
  g_autoptr (GPtrArray) lines = orbat_form_party_list_mustered (party);
  gboolean marked = FALSE;

  self->session = session;
  self->party = party;
  self->n_craft = 0;
  for (guint i = 0; i < lines->len; i++)
    marked |= ((const OrbatFormUnit *) lines->pdata[i])->arrival != ORBAT_ARRIVAL_GROUND;
  set_asks_arrivals (self, marked);
  show_platoons (self);
}

/* Whoever musters a landing craft wants next to say who is in it. */
void
orbat_platoon_bar_show (OrbatPlatoonBar *self, const OrbatLineUp *line_up)
{
  int n_craft = 0;

  for (guint i = 0; i < line_up->placings->len; i++)
    n_craft += orbat_line_up_get (line_up, i)->craft != NULL;
  if (n_craft > self->n_craft)
    set_asks_arrivals (self, TRUE);
  self->n_craft = n_craft;
}

gboolean
orbat_platoon_bar_asks_arrivals (OrbatPlatoonBar *self)
{
  return gtk_toggle_button_get_active (self->arrivals);
}

static void
orbat_platoon_bar_class_init (OrbatPlatoonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  borrowed_signal = g_signal_new ("borrowed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "platoon.add", "s", add_cb);
  gtk_widget_class_install_action (widget_class, "platoon.remove", "i", remove_cb);
  gtk_widget_class_install_action (widget_class, "platoon.edit", NULL, edit_cb);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/plan/platoon-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPlatoonBar, platoons);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlatoonBar, add);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlatoonBar, arrivals);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, borrow_clicked_cb);
}

static void
orbat_platoon_bar_init (OrbatPlatoonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add, make_menu_cb, self, NULL);
}
