/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From libadwaita 1.4, AdwNavigationSplitView succeeds AdwLeaflet. */

#include "ui/compat/split-view.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

#define SIDEBAR_WIDTH 250
#define CONTENT_WIDTH 540
#define NARROWEST 360

struct _OrbatSplitView {
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  GtkWidget *sidebar;
  GtkWidget *content;
  int content_width;
};

G_DEFINE_FINAL_TYPE (OrbatSplitView, orbat_split_view, ADW_TYPE_BIN)

enum {
  PROP_SIDEBAR = 1,
  PROP_CONTENT,
  PROP_CONTENT_WIDTH,
  PROP_FOLDED,
  PROP_SIDEBAR_HIDDEN,
};

/* A pane asks for a fixed width, so the view folds at the same point whatever it holds. */
static void
measure_pane (GtkWidget *pane, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  OrbatSplitView *self = ORBAT_SPLIT_VIEW (gtk_widget_get_ancestor (pane, ORBAT_TYPE_SPLIT_VIEW));

  gtk_widget_measure (gtk_widget_get_first_child (pane), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation != GTK_ORIENTATION_HORIZONTAL)
    return;

  *natural = MAX (*minimum, pane == self->content ? self->content_width : SIDEBAR_WIDTH);

  /* Controls that go when the view folds must not keep the window from narrowing. */
  *minimum = MIN (*minimum, NARROWEST);
}

static void
allocate_pane (GtkWidget *pane, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (pane);
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, minimum), height, baseline, NULL);
}

static GtkWidget *
pane_new (gboolean expand)
{
  GtkWidget *pane = adw_bin_new ();

  gtk_widget_set_hexpand (pane, expand);
  gtk_widget_set_layout_manager (pane, gtk_custom_layout_new (NULL, measure_pane, allocate_pane));
  return pane;
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  adw_leaflet_navigate (ORBAT_SPLIT_VIEW (widget)->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
}

static gboolean
lay_out_again_cb (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (self);
  return G_SOURCE_REMOVE;
}

static void
folded_cb (GObject *self)
{
  /* The leaflet folds while it is being laid out, too late for what comes and goes around it. */
  gtk_widget_add_tick_callback (GTK_WIDGET (self), lay_out_again_cb, NULL, NULL);
  g_object_notify (self, "folded");
  g_object_notify (self, "sidebar-hidden");
}

static void
moved_cb (GObject *self)
{
  g_object_notify (self, "sidebar-hidden");
}

static void
orbat_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  OrbatSplitView *self = ORBAT_SPLIT_VIEW (object);

  g_value_set_boolean (value, id == PROP_FOLDED ? adw_leaflet_get_folded (self->leaflet)
                                                : orbat_split_view_is_sidebar_hidden (self));
}

static void
orbat_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  OrbatSplitView *self = ORBAT_SPLIT_VIEW (object);

  if (id == PROP_CONTENT_WIDTH)
    self->content_width = g_value_get_int (value);
  else
    adw_bin_set_child (ADW_BIN (id == PROP_SIDEBAR ? self->sidebar : self->content),
                       g_value_get_object (value));
}

static void
orbat_split_view_class_init (OrbatSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = orbat_split_view_get_property;
  object_class->set_property = orbat_split_view_set_property;
  g_object_class_install_property (
    object_class, PROP_SIDEBAR,
    g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property (
    object_class, PROP_CONTENT,
    g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property (
    object_class, PROP_FOLDED,
    g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE));
  g_object_class_install_property (
    object_class, PROP_SIDEBAR_HIDDEN,
    g_param_spec_boolean ("sidebar-hidden", NULL, NULL, FALSE, G_PARAM_READABLE));
  g_object_class_install_property (object_class, PROP_CONTENT_WIDTH,
                                   g_param_spec_int ("content-width", NULL, NULL, 0, G_MAXINT,
                                                     CONTENT_WIDTH,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "split.back", NULL, back_cb);
}

static void
orbat_split_view_init (OrbatSplitView *self)
{
  AdwLeafletPage *separator;

  self->leaflet = g_object_new (ADW_TYPE_LEAFLET, "can-navigate-back", TRUE,
                                "fold-threshold-policy", ADW_FOLD_THRESHOLD_POLICY_NATURAL, NULL);
  self->sidebar = pane_new (FALSE);
  self->content = pane_new (TRUE);

  adw_leaflet_append (self->leaflet, self->sidebar);
  separator = adw_leaflet_append (self->leaflet, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  adw_leaflet_page_set_navigatable (separator, FALSE);
  adw_leaflet_append (self->leaflet, self->content);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->leaflet));
  g_signal_connect_object (self->leaflet, "notify::folded", G_CALLBACK (folded_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->leaflet, "notify::visible-child", G_CALLBACK (moved_cb), self,
                           G_CONNECT_SWAPPED);
}

void
orbat_split_view_show_content (OrbatSplitView *self)
{
  adw_leaflet_set_visible_child (self->leaflet, self->content);
}

void
orbat_split_view_show_sidebar (OrbatSplitView *self)
{
  adw_leaflet_set_visible_child (self->leaflet, self->sidebar);
}

gboolean
orbat_split_view_is_sidebar_hidden (OrbatSplitView *self)
{
  return adw_leaflet_get_folded (self->leaflet) &&
         adw_leaflet_get_visible_child (self->leaflet) != self->sidebar;
}

G_GNUC_END_IGNORE_DEPRECATIONS
