/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/widgets.h"

#include "ui/widgets/text-layout.h"

GtkWidget *
orbat_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  orbat_text_layout_use (row);
  return row;
}

GtkWidget *
orbat_expander_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_expander_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle)
    adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (row), subtitle);
  orbat_text_layout_use (row);
  return row;
}

GtkWidget *
orbat_link_row_new (const char *title, const char *subtitle, const char *action, int target)
{
  GtkWidget *row = orbat_row_new (title, subtitle);

  adw_action_row_add_suffix (
    ADW_ACTION_ROW (row), g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  return row;
}

/* Scrolling a page must not change whichever number passes under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

GtkWidget *
orbat_spin_new (const char *accessible_name, int min, int max, int step, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, step);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  orbat_set_accessible_name (spin, accessible_name);
  ignore_wheel (spin);
  return spin;
}

GtkWidget *
orbat_spin_row_new (const char *title, const char *subtitle, int min, int max, int step, int value,
                    GtkSpinButton **spin)
{
  GtkWidget *row = orbat_row_new (title, subtitle);
  GtkWidget *button = orbat_spin_new (title, min, max, step, value);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_widget_set_focusable (row, FALSE);
  if (spin)
    *spin = GTK_SPIN_BUTTON (button);
  return row;
}

int
orbat_spin_read (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

GtkWidget *
orbat_label_new (const char *text, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes ? classes : "", " ", -1);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  orbat_text_layout_use (label);
  for (guint i = 0; names[i]; i++)
    gtk_widget_add_css_class (label, names[i]);
  return label;
}

GtkWidget *
orbat_line_new (const char *text, const char *classes)
{
  GtkWidget *label = orbat_label_new (text, classes);

  g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  return label;
}

GtkWidget *
orbat_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  orbat_set_tooltip (button, name);
  orbat_set_accessible_name (button, name);
  return button;
}

void
orbat_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
orbat_set_style (GtkWidget *widget, const char *style_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

void
orbat_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
}

void
orbat_clear (GtkWidget *container)
{
  GtkWidget *child;

  /* GTK forgets a container's size only when the child that leaves it was on screen. */
  gtk_widget_queue_resize (container);

  if (GTK_IS_LIST_BOX (container)) {
    GtkListBoxRow *row;

    while ((row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (container), 0)))
      gtk_list_box_remove (GTK_LIST_BOX (container), GTK_WIDGET (row));
    return;
  }

  while ((child = gtk_widget_get_first_child (container)))
    if (GTK_IS_FLOW_BOX (container))
      gtk_flow_box_remove (GTK_FLOW_BOX (container), child);
    else if (GTK_IS_GRID (container))
      gtk_grid_remove (GTK_GRID (container), child);
    else
      gtk_box_remove (GTK_BOX (container), child);
}

gboolean
orbat_is_outdated (GtkWidget *widget, const char *summary)
{
  if (g_strcmp0 (g_object_get_data (G_OBJECT (widget), "orbat-summary"), summary) == 0)
    return FALSE;
  g_object_set_data_full (G_OBJECT (widget), "orbat-summary", g_strdup (summary), g_free);
  return TRUE;
}

int
orbat_scale_with_text (int pixels)
{
  const int usual_dpi = 96 * 1024;
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return (int) ((double) pixels * MAX (dpi, usual_dpi) / usual_dpi);
}

GtkWindow *
orbat_get_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
}

GtkWidget *
orbat_tag_new (const char *text, const char *classes)
{
  GtkWidget *label = orbat_label_new (text, classes);

  g_object_set (label, "wrap", FALSE, "valign", GTK_ALIGN_CENTER, "xalign", 0.5, NULL);
  return label;
}

void
orbat_status_show (GtkLabel *label, const char *text, const char *tone)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ tone, NULL });
}

GtkWidget *
orbat_progress_new (const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL);

  orbat_set_accessible_name (spinner, text);
  gtk_box_append (GTK_BOX (box), spinner);
  gtk_box_append (GTK_BOX (box), orbat_line_new (text, "heading"));
  g_object_set (box, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  return box;
}

/* For a visible widget GTK asks the display where the pointer is, even if it is in no window. */
void
orbat_set_tooltip (GtkWidget *widget, const char *text)
{
  gboolean hide = gtk_widget_get_visible (widget) && !gtk_widget_get_root (widget);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0)
    return;
  if (hide)
    gtk_widget_set_visible (widget, FALSE);
  gtk_widget_set_tooltip_text (widget, text);
  if (hide)
    gtk_widget_set_visible (widget, TRUE);
}

GtkWidget *
orbat_ornament_new (const char *icon)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
orbat_menu_set_label (GMenuModel *menu, const char *action, const char *label)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new_from_model (menu, i);
    g_autoptr (GMenuModel) section = g_menu_item_get_link (item, G_MENU_LINK_SECTION);
    g_autofree char *its_action = NULL;
    g_autofree char *its_label = NULL;

    g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_ACTION, "s", &its_action);
    g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_LABEL, "s", &its_label);
    if (section) {
      orbat_menu_set_label (section, action, label);
    } else if (g_strcmp0 (its_action, action) == 0 && g_strcmp0 (its_label, label) != 0) {
      g_menu_item_set_label (item, label);
      g_menu_remove (G_MENU (menu), i);
      g_menu_insert_item (G_MENU (menu), i, item);
    }
  }
}
