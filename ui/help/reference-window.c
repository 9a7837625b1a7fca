/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/help/reference-window.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-reference.h"
#include "core/rules/table/add-ons.h"
#include "ui/compat/toolkit.h"
#include "ui/help/article-card.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/widgets.h"

#define KEY "orbat-reference"
#define FIRST_RESULTS 20 /* Laying out every match at each keystroke would make typing lag. */

struct _OrbatReferenceWindow {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *back;
  AdwWindowTitle *heading;
  GtkEditable *search;
  GtkStack *stack;
  GtkOverlay *toasts;
  GtkScrolledWindow *scroller;
  GtkBox *page;

  /* Owned */
  OrbatCampaign *campaign; /* Or NULL. */
  GPtrArray *topics;
  GPtrArray *shown; /* OrbatArticle, borrowed; NULL at the contents. */
  char *words;
  int topic; /* An index, or -1. */
  gboolean all_results;
};

G_DEFINE_FINAL_TYPE (OrbatReferenceWindow, orbat_reference_window, ADW_TYPE_WINDOW)

static GtkListBox *
add_list (OrbatReferenceWindow *self, const char *heading)
{
  GtkWidget *list = gtk_list_box_new ();

  if (heading)
    gtk_box_append (self->page, orbat_label_new (heading, "heading"));
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (self->page, list);
  return GTK_LIST_BOX (list);
}

/* An add-on that the campaign does not play is shown only when it is asked for by name. */
static gboolean
is_listed (OrbatReferenceWindow *self, guint index)
{
  return !self->campaign || (int) index == self->topic ||
         ((const OrbatTopic *) self->topics->pdata[index])->in_force;
}

static void
show_contents (OrbatReferenceWindow *self)
{
  GtkListBox *rules = add_list (self, NULL);
  GtkListBox *add_ons = NULL;

  for (guint i = 0; i < self->topics->len; i++) {
    const OrbatTopic *topic = self->topics->pdata[i];
    gboolean is_add_on = topic->add_on != ORBAT_NO_ADD_ON;

    if (!is_listed (self, i))
      continue;
    if (is_add_on && !add_ons)
      add_ons = add_list (self, _ ("Add-ons"));
    gtk_list_box_append (
      is_add_on ? add_ons : rules,
      orbat_link_row_new (topic->title, topic->summary, "reference.topic", (int) i));
  }
}

static void
show_topic (OrbatReferenceWindow *self, const OrbatTopic *topic)
{
  GtkListBox *list;
  gboolean rulings = FALSE;

  gtk_box_append (self->page, orbat_label_new (topic->summary, "dim-label"));
  list = add_list (self, NULL);
  for (guint i = 0; i < topic->articles->len; i++) {
    const OrbatArticle *article = topic->articles->pdata[i];

    if (article->kind == ORBAT_ARTICLE_RULING && !rulings) {
      list = add_list (self, _ ("Rulings"));
      rulings = TRUE;
    }
    gtk_list_box_append (list, orbat_article_card_new (article, NULL));
  }
  self->shown = g_ptr_array_new ();
  g_ptr_array_extend (self->shown, topic->articles, NULL, NULL);
}

static void
show_results (OrbatReferenceWindow *self)
{
  g_auto (GStrv) terms = orbat_reference_dup_terms (self->words);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  g_autofree char *count = NULL;
  GtkListBox *list;
  guint total;

  for (guint i = 0; i < self->topics->len; i++)
    if (is_listed (self, i))
      g_ptr_array_add (listed, self->topics->pdata[i]);
  self->shown = orbat_reference_search (listed, self->words);
  total = self->shown->len;
  count = g_strdup_printf (ngettext ("%u match", "%u matches", total), total);
  gtk_box_append (self->page, orbat_label_new (count, "dim-label"));
  list = add_list (self, NULL);
  for (guint i = 0; i < total && (self->all_results || i < FIRST_RESULTS); i++)
    gtk_list_box_append (list, orbat_article_card_new (self->shown->pdata[i], terms));
  if (!self->all_results && total > FIRST_RESULTS)
    gtk_list_box_append (list,
                         orbat_link_row_new (_ ("Show All Matches"), NULL, "reference.all", 0));
}

static const char *
get_heading (OrbatReferenceWindow *self)
{
  return self->topic >= 0 && !*self->words
           ? ((const OrbatTopic *) self->topics->pdata[self->topic])->title
           : _ ("Rules Reference");
}

static void
refresh (OrbatReferenceWindow *self)
{
  gboolean empty;

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  orbat_clear (GTK_WIDGET (self->page));
  g_clear_pointer (&self->shown, g_ptr_array_unref);
  if (*self->words)
    show_results (self);
  else if (self->topic >= 0)
    show_topic (self, self->topics->pdata[self->topic]);
  else
    show_contents (self);

  empty = self->shown && self->shown->len == 0;
  gtk_stack_set_visible_child_name (self->stack, empty ? "empty" : "page");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "reference.save", !empty);
  gtk_widget_set_visible (self->back, self->shown != NULL);
  adw_window_title_set_title (self->heading, get_heading (self));
  adw_window_title_set_subtitle (self->heading, self->campaign ? self->campaign->name : "");
}

static void
go (OrbatReferenceWindow *self, int topic, const char *words)
{
  self->topic = topic;
  self->all_results = FALSE;
  orbat_set_text (&self->words, words);
  g_strstrip (self->words);
  if (!g_str_equal (gtk_editable_get_text (self->search), words))
    gtk_editable_set_text (self->search, words);
  refresh (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
search_changed_cb (OrbatReferenceWindow *self)
{
  const char *text = gtk_editable_get_text (self->search);
  g_autofree char *words = g_strstrip (g_strdup (text));

  if (self->topics && !g_str_equal (words, self->words))
    go (self, self->topic, text);
}

static void
back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatReferenceWindow *self = ORBAT_REFERENCE_WINDOW (widget);

  if (self->shown)
    go (self, *self->words ? self->topic : -1, "");
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
stop_search_cb (GtkWidget *self)
{
  back_cb (self, NULL, NULL);
}

static void
topic_cb (GtkWidget *widget, const char *name, GVariant *index)
{
  go (ORBAT_REFERENCE_WINDOW (widget), g_variant_get_int32 (index), "");
}

static void
all_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ORBAT_REFERENCE_WINDOW (widget)->all_results = TRUE;
  refresh (ORBAT_REFERENCE_WINDOW (widget));
}

static void
find_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (ORBAT_REFERENCE_WINDOW (widget)->search));
  gtk_editable_select_region (ORBAT_REFERENCE_WINDOW (widget)->search, 0, -1);
}

static OrbatSheet *
make_sheet (OrbatReferenceWindow *self)
{
  if (!self->shown)
    return orbat_sheet_new_rules (self->campaign);
  return orbat_sheet_new_articles (self->campaign, *self->words ? self->words : get_heading (self),
                                   self->shown);
}

static void
path_chosen_cb (GtkWidget *widget, const char *path, gpointer data)
{
  g_autoptr (OrbatSheet) sheet = make_sheet (ORBAT_REFERENCE_WINDOW (widget));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *saved = g_markup_printf_escaped (_ ("Saved “%s”"), name);
  g_autoptr (AdwToast) toast = adw_toast_new (saved);
  g_autoptr (GError) error = NULL;

  if (orbat_sheet_write_pdf (sheet, orbat_preferences_get_paper (), path, &error))
    orbat_toast_show (ORBAT_REFERENCE_WINDOW (widget)->toasts, toast);
  else
    orbat_tell (widget, _ ("PDF Not Saved"), error->message);
}

static void
save_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (OrbatSheet) sheet = make_sheet (ORBAT_REFERENCE_WINDOW (widget));
  g_autofree char *file = orbat_sheet_dup_file_name (sheet, "pdf");

  orbat_choose_save_file (widget, _ ("Save as PDF"), NULL, file, path_chosen_cb, NULL);
}

static void
orbat_reference_window_finalize (GObject *object)
{
  OrbatReferenceWindow *self = ORBAT_REFERENCE_WINDOW (object);

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->shown, g_ptr_array_unref);
  g_clear_pointer (&self->topics, g_ptr_array_unref);
  g_free (self->words);
  G_OBJECT_CLASS (orbat_reference_window_parent_class)->finalize (object);
}

static void
orbat_reference_window_class_init (OrbatReferenceWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_reference_window_finalize;
  gtk_widget_class_install_action (widget_class, "reference.back", NULL, back_cb);
  gtk_widget_class_install_action (widget_class, "reference.topic", "i", topic_cb);
  gtk_widget_class_install_action (widget_class, "reference.all", "i", all_cb);
  gtk_widget_class_install_action (widget_class, "reference.find", NULL, find_cb);
  gtk_widget_class_install_action (widget_class, "reference.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "reference.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "reference.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/help/reference-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, back);
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, search);
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatReferenceWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
}

static void
orbat_reference_window_init (OrbatReferenceWindow *self)
{
  self->words = g_strdup ("");
  self->topic = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
}

static gboolean
same_rules (const OrbatCampaign *a, const OrbatCampaign *b)
{
  return a && b && a->rules == b->rules &&
         orbat_campaign_get_add_ons_in_force (a) == orbat_campaign_get_add_ons_in_force (b) &&
         memcmp (a->settings, b->settings, sizeof a->settings) == 0;
}

/* A page that is being read is left alone, unless what it says has changed. */
static void
set_campaign (OrbatReferenceWindow *self, const OrbatCampaign *campaign)
{
  gboolean stale = !self->shown || !same_rules (self->campaign, campaign);
  OrbatCampaign *held = campaign ? orbat_campaign_ref (campaign) : NULL;

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  self->campaign = held;
  if (stale) {
    g_clear_pointer (&self->topics, g_ptr_array_unref);
    self->topics = orbat_reference_new (campaign);
    refresh (self);
  }
}

void
orbat_reference_present (GtkWindow *parent, const OrbatCampaign *campaign, const char *place)
{
  OrbatReferenceWindow *self = g_object_get_data (G_OBJECT (parent), KEY);
  guint topic;

  if (!self) {
    self = g_object_new (ORBAT_TYPE_REFERENCE_WINDOW, NULL);
    orbat_companion_place (GTK_WINDOW (self), parent, KEY, 640, 780);
  }
  set_campaign (self, campaign);
  if (g_ptr_array_find (self->topics, orbat_reference_find (self->topics, place), &topic))
    go (self, (int) topic, "");
  else if (*place)
    go (self, -1, place);
  gtk_window_present (GTK_WINDOW (self));
  find_cb (GTK_WIDGET (self), NULL, NULL);
}

void
orbat_reference_follow (GtkWindow *parent, const OrbatCampaign *campaign)
{
  OrbatReferenceWindow *self = g_object_get_data (G_OBJECT (parent), KEY);

  if (self)
    set_campaign (self, campaign);
}
