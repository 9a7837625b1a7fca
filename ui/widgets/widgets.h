/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Small builders that every screen shares. All text is plain, never markup. */

/* An AdwActionRow or an AdwExpanderRow. @subtitle may be NULL. */
GtkWidget *orbat_row_new (const char *title, const char *subtitle);
GtkWidget *orbat_expander_row_new (const char *title, const char *subtitle);

/* A row that ends in an arrow and activates @action with the integer @target. */
GtkWidget *orbat_link_row_new (const char *title, const char *subtitle, const char *action,
                               int target);

/* A whole-number GtkSpinButton, and a row that ends in one and gives it in @spin. */
GtkWidget *orbat_spin_new (const char *accessible_name, int min, int max, int step, int value);
GtkWidget *orbat_spin_row_new (const char *title, const char *subtitle, int min, int max, int step,
                               int value, GtkSpinButton **spin);

/* The spin button's value, counting what is typed but not yet confirmed. */
int orbat_spin_read (GtkSpinButton *spin);

/* A label that wraps and starts at the leading edge. @classes is "" or style classes and spaces. */
GtkWidget *orbat_label_new (const char *text, const char *classes);

/* The same on one line, cut short where it does not fit. */
GtkWidget *orbat_line_new (const char *text, const char *classes);

/* A flat button with an icon, whose tooltip is also its accessible name. */
GtkWidget *orbat_icon_button_new (const char *icon, const char *name);

/* An icon that only adorns the words beside it. */
GtkWidget *orbat_ornament_new (const char *icon);

void orbat_set_tooltip (GtkWidget *widget, const char *text);
void orbat_set_accessible_name (GtkWidget *widget, const char *name);
void orbat_set_style (GtkWidget *widget, const char *style_class, gboolean on);

/* Shows @text, or hides the label if it is NULL or empty. */
void orbat_label_show (GtkLabel *label, const char *text);

/* Removes every child of a GtkBox, GtkListBox, GtkFlowBox or GtkGrid. */
void orbat_clear (GtkWidget *container);

/* Whether @summary, a text of all that @widget is to show, differs from the last. Rows that are
 * left alone keep a click in progress, though that click's taking the focus may save a note. */
gboolean orbat_is_outdated (GtkWidget *widget, const char *summary);

/* A width that holds words, grown as the user has grown the text. */
int orbat_scale_with_text (int pixels);

/* The window that holds @widget, or NULL. */
GtkWindow *orbat_get_window (GtkWidget *widget);

/* A short label that neither wraps nor stretches. */
GtkWidget *orbat_tag_new (const char *text, const char *classes);

/* Shows @text, which may be NULL, with the style class @tone: "error", "warning" or "dim-label". */
void orbat_status_show (GtkLabel *label, const char *text, const char *tone);

/* A spinner beside @text. */
GtkWidget *orbat_progress_new (const char *text);

/* Labels the item for @action, in @menu or one of its sections. */
void orbat_menu_set_label (GMenuModel *menu, const char *action, const char *label);
