/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/choice.h"

#include "ui/widgets/widgets.h"

typedef struct {
  GArray *ids;
  GString *typed;
  gboolean has_prompt;
} Choice;

#define CHOICE_KEY "orbat-choice"

static Choice *
get_choice (gpointer widget)
{
  return g_object_get_data (widget, CHOICE_KEY);
}

static void
free_choice (gpointer data)
{
  Choice *choice = data;

  g_array_unref (choice->ids);
  g_string_free (choice->typed, TRUE);
  g_free (choice);
}

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item, gpointer width)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "width-chars",
                                               GPOINTER_TO_INT (width), NULL));
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, gpointer data)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkListItemFactory *
factory_new (int width)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), GINT_TO_POINTER (width));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  return factory;
}

/* Selects the first name that starts with @start, looking from @from round to the top.
 * The first item is passed over where it is a prompt, as it is unless it is a number. */
static gboolean
select_starting (GtkDropDown *drop_down, const char *start, guint from)
{
  GListModel *names = gtk_drop_down_get_model (drop_down);
  guint n = g_list_model_get_n_items (names);
  g_autofree char *wanted = g_utf8_casefold (start, -1);

  for (guint step = 0; step < n; step++) {
    guint i = (from + step) % n;
    g_autofree char *name =
      g_utf8_casefold (gtk_string_list_get_string (GTK_STRING_LIST (names), i), -1);

    if ((i > 0 || !get_choice (drop_down)->has_prompt || g_ascii_isdigit (*name)) &&
        g_str_has_prefix (name, wanted)) {
      gtk_drop_down_set_selected (drop_down, i);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
key_pressed_cb (GtkDropDown *drop_down, guint keyval, guint keycode, GdkModifierType state)
{
  GString *typed = get_choice (drop_down)->typed;
  guint selected = gtk_drop_down_get_selected (drop_down);
  gunichar letter = gdk_keyval_to_unicode (keyval);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !g_unichar_isgraph (letter))
    return GDK_EVENT_PROPAGATE;

  /* A letter that continues no name starts a new one, so repeating it steps through the matches. */
  g_string_append_unichar (typed, letter);
  if (!select_starting (drop_down, typed->str, selected)) {
    g_string_append_unichar (g_string_truncate (typed, 0), letter);
    select_starting (drop_down, typed->str, selected + 1);
  }
  return GDK_EVENT_STOP;
}

static void
leave_cb (GtkDropDown *drop_down)
{
  Choice *choice = get_choice (drop_down);

  g_string_truncate (choice->typed, 0);
}

GtkWidget *
orbat_choice_new (const char *accessible_name, const char *none)
{
  g_autoptr (GtkListItemFactory) factory = factory_new (6);
  g_autoptr (GtkListItemFactory) list_factory = factory_new (24);
  GtkWidget *widget = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Choice *choice = g_new0 (Choice, 1);

  choice->ids = g_array_new (FALSE, FALSE, sizeof (int));
  choice->typed = g_string_new (NULL);
  choice->has_prompt = none != NULL && *none != '\0';
  g_object_set_data_full (G_OBJECT (widget), CHOICE_KEY, choice, free_choice);

  gtk_drop_down_set_factory (GTK_DROP_DOWN (widget), factory);
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (widget), list_factory);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  orbat_set_accessible_name (widget, accessible_name);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), widget);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave_cb), widget);
  gtk_event_controller_set_name (keys, "orbat-keys");
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
  if (none != NULL)
    orbat_choice_add (widget, 0, none);
  return widget;
}

void
orbat_choice_add (GtkWidget *choice, int id, const char *name)
{
  g_array_append_val (get_choice (choice)->ids, id);
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (choice))), name);
}

void
orbat_choice_clear (GtkWidget *choice)
{
  GArray *ids = get_choice (choice)->ids;
  guint kept = get_choice (choice)->has_prompt ? 1 : 0;
  guint removed = ids->len - kept;

  g_array_set_size (ids, kept);
  gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (choice))), kept,
                          removed, NULL);
}

int
orbat_choice_get (GtkWidget *choice)
{
  GArray *ids = get_choice (choice)->ids;
  guint selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (choice));

  return selected < ids->len ? g_array_index (ids, int, selected) : 0;
}

void
orbat_choice_set (GtkWidget *choice, int id)
{
  GArray *ids = get_choice (choice)->ids;
  guint selected = 0;

  for (guint i = 0; i < ids->len; i++) {
    if (g_array_index (ids, int, i) == id)
      selected = i;
  }
  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), selected);
}
