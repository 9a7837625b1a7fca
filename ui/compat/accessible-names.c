/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat/accessible-names.h"

#include <adwaita.h>

#define LONG_NAME 160

/* GTK's functions for tests are the only ones that read what is accessible. */
static gboolean
is_named (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
set_hidden (GtkWidget *widget, gboolean hidden)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}

/* Connects to @signal unless that was done when @widget last appeared. */
static void
follow (GtkWidget *widget, const char *signal, GCallback callback, gpointer data)
{
  if (!g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, (gpointer) callback, NULL))
    g_signal_connect_object (widget, signal, callback, data, 0);
}

static void
gather_text (GtkWidget *parent, GString *text)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child && text->len < LONG_NAME;
       child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_get_visible (child) || GTK_IS_POPOVER (child) ||
        (GTK_IS_BUTTON (child) && text->len > 0))
      continue;
    if (!GTK_IS_LABEL (child))
      gather_text (child, text);
    else if (*gtk_label_get_text (GTK_LABEL (child)))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                              gtk_label_get_text (GTK_LABEL (child)));
  }
}

static void
read_content_cb (GtkWidget *widget)
{
  GtkWidget *title =
    GTK_IS_EXPANDER (widget) ? gtk_expander_get_label_widget (GTK_EXPANDER (widget)) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  gather_text (title ? gtk_widget_get_parent (title) : widget, text);
  if (text->len > 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    text->str, -1);
}

/* What it holds may change, so it is read again whenever the focus arrives. */
static void
name_from_content (GtkWidget *widget)
{
  if (is_named (widget))
    return;
  read_content_cb (widget);
  if (is_named (widget))
    follow (widget, "notify::has-focus", G_CALLBACK (read_content_cb), widget);
}

static void
choice_changed_cb (GtkDropDown *drop_down, GParamSpec *pspec, GtkAccessible *button)
{
  gpointer item = gtk_drop_down_get_selected_item (drop_down);

  gtk_accessible_update_property (
    button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
    GTK_IS_STRING_OBJECT (item) ? gtk_string_object_get_string (item) : "", -1);
}

/* GTK 4.8 calls a page with no name "GtkStackPage". */
static void
name_page (GtkStackPage *page)
{
  const char *title = gtk_stack_page_get_title (page);

  if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL))
    gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    title ? title : "", -1);
}

static void
page_changed_cb (GtkWidget *stack)
{
  g_autoptr (GtkWidget) shown = NULL;

  g_object_get (stack, "visible-child", &shown, NULL);
  for (GtkWidget *page = gtk_widget_get_first_child (stack); page;
       page = gtk_widget_get_next_sibling (page))
    set_hidden (page, page != shown);
  if (GTK_IS_STACK (stack) && shown)
    name_page (gtk_stack_get_page (GTK_STACK (stack), shown));
}

static void
revealed_cb (GtkRevealer *revealer)
{
  if (gtk_revealer_get_child (revealer))
    set_hidden (gtk_revealer_get_child (revealer), !gtk_revealer_get_reveal_child (revealer));
}

/* The focus goes to the button inside, not to the widget that has the name. */
static void
name_inner_button (GtkWidget *widget)
{
  GtkWidget *button = gtk_widget_get_first_child (widget);

  if (GTK_IS_DROP_DOWN (widget)) {
    follow (widget, "notify::selected-item", G_CALLBACK (choice_changed_cb), button);
    choice_changed_cb (GTK_DROP_DOWN (widget), NULL, GTK_ACCESSIBLE (button));
  } else {
    name_from_content (widget);
    name_from_content (button);
  }
  if (!is_named (button))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    widget, NULL, -1);
}

/* A button's name starts as its label, with the underscore that marks its mnemonic. */
static void
drop_mnemonic (GtkAccessible *button)
{
  g_autofree char *label = NULL;
  g_autofree char *other_name = NULL;
  gboolean has_mnemonic;
  char *mark;

  g_object_get (button, "label", &label, "use-underline", &has_mnemonic, NULL);
  if (!label || !has_mnemonic)
    return;

  other_name = gtk_test_accessible_check_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, label);
  if (other_name || !(mark = strchr (label, '_')))
    return;
  memmove (mark, mark + 1, strlen (mark));
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* With both a name and a label, GTK 4.8 says "Undo Undo". */
static void
drop_echo (GtkAccessible *widget)
{
  if (gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
      gtk_test_accessible_has_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
label_changed_cb (GtkAccessible *button)
{
  drop_mnemonic (button);
  drop_echo (button);
}

/* A toast's has no name. GTK has the word in every language. */
static void
name_close_button (GtkButton *button)
{
  if (g_strcmp0 (gtk_button_get_icon_name (button), "window-close-symbolic") == 0 &&
      !gtk_test_accessible_has_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_dgettext ("gtk40", "Close"), -1);
}

#if GTK_CHECK_VERSION(4, 22, 0)
/* The project is pinned to an older version, so its headers warn of these calls. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
visit_links (GtkWidget *label, void (*visit) (GtkAccessible *link, const char *text))
{
  g_auto (GStrv) parts =
    g_regex_split_simple ("<a [^>]*>|</a>", gtk_label_get_label (GTK_LABEL (label)), 0, 0);
  GtkAccessible *link = gtk_accessible_get_first_accessible_child (GTK_ACCESSIBLE (label));

  for (guint i = 1; link; i += 2) {
    g_autoptr (GtkAccessible) held = link;
    g_autofree char *text = NULL;

    if (!GTK_IS_WIDGET (held) && i < g_strv_length (parts) &&
        pango_parse_markup (parts[i], -1, 0, NULL, &text, NULL, NULL))
      visit (held, text);
    link = gtk_accessible_get_next_accessible_sibling (held);
  }
}

static void
name_link (GtkAccessible *link, const char *text)
{
  gtk_accessible_update_property (link, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
withdraw_link (GtkAccessible *link, const char *text)
{
  g_autoptr (GObject) context = G_OBJECT (gtk_accessible_get_at_context (link));

  if (context)
    g_object_run_dispose (context);
}

static void
label_destroyed_cb (GtkWidget *label)
{
  visit_links (label, withdraw_link);
}

/* GTK 4.22 leaves a label's links nameless, and on the bus after they are freed. */
static void
mend_links (GtkWidget *label)
{
  if (!strstr (gtk_label_get_label (GTK_LABEL (label)), "</a>"))
    return;
  visit_links (label, name_link);
  follow (label, "destroy", G_CALLBACK (label_destroyed_cb), label);
}

G_GNUC_END_IGNORE_DEPRECATIONS
#else
static void
mend_links (GtkWidget *label)
{
}
#endif

static gboolean
is_row (GtkWidget *widget)
{
  return GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget) ||
         GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget));
}

static void
put_right (GtkWidget *widget)
{
  if (GTK_IS_IMAGE (widget)) {
    if (!is_named (widget) && GTK_IS_ENTRY (gtk_widget_get_parent (widget)))
      gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                      gtk_widget_get_parent (widget), NULL, -1);
    else if (!is_named (widget) && !gtk_widget_get_has_tooltip (widget))
      set_hidden (widget, TRUE);
  } else if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)) {
    follow (widget, "notify::label", G_CALLBACK (label_changed_cb), widget);
    drop_mnemonic (GTK_ACCESSIBLE (widget));
    if (GTK_IS_BUTTON (widget))
      name_close_button (GTK_BUTTON (widget));
  } else if (GTK_IS_LABEL (widget)) {
    mend_links (widget);
  } else if (GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget)) {
    name_inner_button (widget);
  } else if (GTK_IS_STACK (widget) || g_str_equal (G_OBJECT_TYPE_NAME (widget), "AdwSqueezer")) {
    follow (widget, "notify::visible-child", G_CALLBACK (page_changed_cb), widget);
    page_changed_cb (widget);
  } else if (GTK_IS_REVEALER (widget)) {
    follow (widget, "notify::reveal-child", G_CALLBACK (revealed_cb), widget);
    revealed_cb (GTK_REVEALER (widget));
  } else if (GTK_IS_EXPANDER (widget) || is_row (widget) ||
             gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
               GTK_ACCESSIBLE_ROLE_ALERT) {
    name_from_content (widget);
  }
  drop_echo (GTK_ACCESSIBLE (widget));
}

/* Whether a screen reader could be listening. */
static gboolean
is_heard (void)
{
  const char *backend = g_getenv ("GTK_A11Y");

  return g_strcmp0 (backend, "none") != 0 && g_strcmp0 (backend, "test") != 0;
}

void
orbat_accessible_names_update (GtkWidget *widget)
{
  GtkWidget *row = GTK_IS_LIST_BOX_ROW (widget) ? widget : gtk_widget_get_parent (widget);

  if (!row || !is_heard () || !is_row (row))
    return;
  if (g_signal_handler_find (row, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, (gpointer) read_content_cb,
                             NULL))
    read_content_cb (row);
  else
    name_from_content (row);
}

static gboolean
mapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  put_right (g_value_get_object (&values[0]));
  return TRUE;
}

void
orbat_accessible_names_init (void)
{
  if (!is_heard ())
    return;

  /* The signal exists once the class does, and a widget's class is never freed. */
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mapped_cb, NULL, NULL);
}
