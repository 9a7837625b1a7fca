/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/drive.h"

typedef GtkWidget *(*ControlFunc) (GtkWidget *named);

static void
collect (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return;

  /* A toast that is fading away takes no more clicks. */
  if (ADW_IS_TOAST_OVERLAY (gtk_widget_get_parent (widget)) && !gtk_widget_get_can_target (widget))
    return;

  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets);
}

static GPtrArray *
list_shown (gpointer root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  g_assert_true (GTK_IS_WIDGET (root));
  collect (root, widgets);
  return widgets;
}

static gboolean
matches (const char *name, const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, "_", "", 1);
  return text && (g_pattern_match_simple (name, text) || g_pattern_match_simple (name, plain->str));
}

static gboolean
is_called (GtkWidget *widget, const char *name)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *label = NULL;

  /* A failed check is the only way to read an accessible property. */
  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    label = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\n");

  return matches (name, label) || matches (name, gtk_widget_get_tooltip_text (widget)) ||
         (GTK_IS_LABEL (widget) && matches (name, gtk_label_get_text (GTK_LABEL (widget)))) ||
         (GTK_IS_TEXT (widget) &&
          matches (name, gtk_text_get_placeholder_text (GTK_TEXT (widget)))) ||
         (ADW_IS_PREFERENCES_ROW (widget) &&
          matches (name, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget))));
}

static GtkWidget *
search (gpointer root, const char *name, ControlFunc get_control)
{
  g_autoptr (GPtrArray) widgets = list_shown (root);

  for (guint i = 0; i < widgets->len; i++)
    if (is_called (widgets->pdata[i], name)) {
      GtkWidget *control = get_control ? get_control (widgets->pdata[i]) : widgets->pdata[i];

      if (control)
        return control;
    }
  return NULL;
}

/* Looks as a user would: waits for the page to be drawn, then scrolls down it. */
static GtkWidget *
scroll_to (gpointer root, const char *name, ControlFunc get_control)
{
  g_autoptr (GPtrArray) widgets = NULL;
  GtkAdjustment *scroll = NULL;

  drive_settle ();
  widgets = list_shown (root);
  for (guint i = 0; i < widgets->len && !scroll; i++)
    if (GTK_IS_SCROLLED_WINDOW (widgets->pdata[i]))
      scroll = gtk_scrolled_window_get_vadjustment (widgets->pdata[i]);

  for (int top = 0;
       scroll && top < gtk_adjustment_get_upper (scroll) && !search (root, name, get_control);
       top += MAX ((int) gtk_adjustment_get_page_size (scroll), 100)) {
    gtk_adjustment_set_value (scroll, top);
    drive_settle ();
  }
  return search (root, name, get_control);
}

static GtkWidget *
require (gpointer root, const char *name, ControlFunc get_control)
{
  GtkWidget *widget = search (root, name, get_control);

  if (!widget)
    widget = scroll_to (root, name, get_control);
  if (!widget)
    g_error ("Nothing suitable is called “%s” among:\n%s", name, drive_read (root));
  return widget;
}

static GtkWidget *
require_sensitive (gpointer root, const char *name, ControlFunc get_control)
{
  GtkWidget *widget = require (root, name, get_control);

  if (!gtk_widget_is_sensitive (widget))
    g_error ("“%s” is insensitive among:\n%s", name, drive_read (root));
  return widget;
}

static GtkWidget *
find_below (gpointer root, GType type)
{
  g_autoptr (GPtrArray) widgets = list_shown (root);

  for (guint i = 0; i < widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type))
      return widgets->pdata[i];
  return NULL;
}

GtkWidget *
drive_find (gpointer root, const char *name)
{
  return require (root, name, NULL);
}

GtkWidget *
drive_try_find (gpointer root, const char *name)
{
  return search (root, name, NULL);
}

GtkWidget *
drive_find_type (gpointer root, GType type)
{
  GtkWidget *widget = find_below (root, type);

  if (!widget)
    g_error ("There is no %s among:\n%s", g_type_name (type), drive_read (root));
  return widget;
}

static GtkWidget *
get_row (GtkWidget *named)
{
  return gtk_widget_get_ancestor (named, GTK_TYPE_LIST_BOX_ROW);
}

GtkWidget *
drive_find_row (gpointer root, const char *name)
{
  return require (root, name, get_row);
}

static gboolean
is_menu_item (GtkWidget *widget)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton");
}

gboolean
drive_is_clickable (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW (widget) && !ADW_IS_EXPANDER_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_MENU_BUTTON (widget) || GTK_IS_EXPANDER (widget) || ADW_IS_EXPANDER_ROW (widget) ||
         is_menu_item (widget) || GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget));
}

static GtkWidget *
get_clickable (GtkWidget *named)
{
  for (GtkWidget *w = named; w && !GTK_IS_NATIVE (w); w = gtk_widget_get_parent (w)) {
    if (drive_is_clickable (w))
      return w;
    if (GTK_IS_LIST_BOX_ROW (w))
      break;
  }
  return NULL;
}

void
drive_activate (GtkWidget *widget)
{
  if (ADW_IS_ACTION_ROW (widget) &&
      GTK_IS_SWITCH (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget))))
    widget = adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget));

  /* Activating a button or a switch would wait for it to move. */
  if (GTK_IS_BUTTON (widget) || is_menu_item (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_SWITCH (widget))
    gtk_switch_set_active (GTK_SWITCH (widget), !gtk_switch_get_active (GTK_SWITCH (widget)));
  else if (GTK_IS_MENU_BUTTON (widget))
    gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
  else if (ADW_IS_EXPANDER_ROW (widget))
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (widget),
                                   !adw_expander_row_get_expanded (ADW_EXPANDER_ROW (widget)));
  else
    gtk_widget_activate (widget);
}

void
drive_click (gpointer root, const char *name)
{
  g_autoptr (GtkWidget) widget = g_object_ref (require_sensitive (root, name, get_clickable));

  drive_activate (widget);
  drive_settle ();
}

gboolean
drive_can_press (void)
{
  g_autofree char *xdotool = g_find_program_in_path ("xdotool");

  return xdotool && g_getenv ("ORBAT_OWN_DISPLAY");
}

static void
sent_cb (GObject *process, GAsyncResult *result, gpointer done)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) done = TRUE;
}

void
drive_press (const char *keys)
{
  g_autoptr (GSubprocess) process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "key", keys, NULL);
  gboolean done = FALSE;

  g_subprocess_wait_check_async (process, NULL, sent_cb, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  gdk_display_sync (gdk_display_get_default ());
  drive_settle ();
}

static GtkWidget *
get_field (GtkWidget *named)
{
  if (GTK_IS_LABEL (named))
    return gtk_label_get_mnemonic_widget (GTK_LABEL (named))
             ? find_below (gtk_label_get_mnemonic_widget (GTK_LABEL (named)), GTK_TYPE_EDITABLE)
             : NULL;
  if (GTK_IS_TEXT_VIEW (named) || GTK_IS_EDITABLE (named))
    return named;
  return GTK_IS_LIST_BOX_ROW (named) ? find_below (named, GTK_TYPE_EDITABLE) : NULL;
}

void
drive_type (gpointer root, const char *name, const char *text)
{
  g_autoptr (GtkWidget) field = g_object_ref (require_sensitive (root, name, get_field));

  if (GTK_IS_TEXT_VIEW (field))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field)), text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (field), text);

  if (GTK_IS_SPIN_BUTTON (field))
    gtk_spin_button_update (GTK_SPIN_BUTTON (field));
  else if (GTK_IS_SEARCH_ENTRY (field))
    g_signal_emit_by_name (field, "search-changed");
  drive_settle ();
}

static GtkWidget *
get_chooser (GtkWidget *named)
{
  if (ADW_IS_COMBO_ROW (named) || GTK_IS_DROP_DOWN (named))
    return named;
  return GTK_IS_LIST_BOX_ROW (named) ? find_below (named, GTK_TYPE_DROP_DOWN) : NULL;
}

void
drive_choose (gpointer root, const char *name, const char *item)
{
  GtkWidget *chooser = require_sensitive (root, name, get_chooser);
  g_autoptr (GListModel) model = NULL;

  g_object_get (chooser, "model", &model, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (GtkStringObject) candidate = g_list_model_get_item (model, i);

    if (matches (item, gtk_string_object_get_string (candidate))) {
      g_object_set (chooser, "selected", i, NULL);
      drive_settle ();
      return;
    }
  }
  g_error ("“%s” does not offer “%s”", name, item);
}

char *
drive_read (gpointer root)
{
  g_autoptr (GPtrArray) widgets = list_shown (root);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      g_string_append_printf (text, "%s\n", gtk_label_get_text (widgets->pdata[i]));
  return g_string_free (text, FALSE);
}

void
drive_assert_shows (gpointer root, const char *text)
{
  g_autofree char *shown = drive_read (root);
  g_autofree char *pattern = g_strconcat ("*", text, "*", NULL);

  if (!strstr (shown, text)) {
    scroll_to (root, pattern, NULL);
    g_free (shown);
    shown = drive_read (root);
  }
  if (!strstr (shown, text))
    g_error ("“%s” is not among:\n%s", text, shown);
}

void
drive_assert_hides (gpointer root, const char *text)
{
  g_autofree char *shown = NULL;

  drive_settle ();
  shown = drive_read (root);
  if (strstr (shown, text))
    g_error ("“%s” is among:\n%s", text, shown);
}
