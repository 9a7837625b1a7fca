/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/guide-window.h"

#include "ui/help/manual.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

#define COMPANION "orbat-guide"
#define INDENT 22

typedef struct {
  const char *page; /* Interned. */
  double scroll;
} Visit;

struct _OrbatGuideWindow {
  AdwWindow parent_instance;

  /* Template children */
  GMenu *contents;
  GtkScrolledWindow *scroller;
  GtkBox *blocks;

  /* Owned */
  GHashTable *headings; /* Labels by anchor. */
  GArray *trail;        /* The Visits that Back returns to. */

  const char *page; /* Interned. */

  /* Where to scroll once the page is laid out: a heading, or else a position. */
  GtkWidget *goal;
  double goal_scroll;
  int frames_to_wait;
};

G_DEFINE_FINAL_TYPE (OrbatGuideWindow, orbat_guide_window, ADW_TYPE_WINDOW)

/* Following a link destroys its label, which must first be done with the click. */
static gboolean
follow_link_cb (gpointer label)
{
  gtk_widget_activate_action (label, "guide.go", "s", g_object_get_data (label, "place"));
  return G_SOURCE_REMOVE;
}

static gboolean
link_activated_cb (GObject *label, const char *place)
{
  g_object_set_data_full (label, "place", g_strdup (place), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT, follow_link_cb, g_object_ref (label), g_object_unref);
  return TRUE;
}

static GtkWidget *
text_new (const OrbatPassage *block, const char *classes)
{
  GtkWidget *label = orbat_label_new ("", classes);

  gtk_label_set_markup (GTK_LABEL (label), block->markup->str);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  gtk_widget_set_hexpand (label, TRUE);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated_cb), NULL);
  return label;
}

static GtkWidget *
heading_new (OrbatGuideWindow *self, const OrbatPassage *block)
{
  static const char *const styles[] = { "title-1", "title-3", "heading" };
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING,
                                   "label", block->text->str, "wrap", TRUE, "xalign", 0.0F, NULL);
  g_autofree char *anchor = orbat_manual_dup_anchor (block);
  g_autofree char *action = g_strdup_printf ("guide.go::%s#%s", self->page, anchor);

  gtk_widget_add_css_class (label, styles[MIN (block->level, 3) - 1]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                  block->level, -1);
  g_hash_table_insert (self->headings, g_strdup (anchor), label);
  if (block->level <= 2)
    g_menu_append (self->contents, block->text->str, action);
  return label;
}

static GtkWidget *
item_new (const OrbatPassage *block)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *marker = g_object_new (GTK_TYPE_LABEL, "label", block->marker ? block->marker : "",
                                    "xalign", 0.0F, "yalign", 0.0F, "width-request", INDENT, NULL);

  gtk_widget_set_margin_start (box, (block->level - 1) * INDENT);
  gtk_box_append (GTK_BOX (box), marker);
  gtk_box_append (GTK_BOX (box), text_new (block, ""));
  return box;
}

static void
add_cell (OrbatGuideWindow *self, const OrbatPassage *block)
{
  GtkWidget *label = text_new (block, block->row == 0 ? "heading" : "cell");

  if (block->row == 0 && block->column == 0)
    gtk_box_append (self->blocks, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL));
  gtk_grid_attach (GTK_GRID (gtk_widget_get_last_child (GTK_WIDGET (self->blocks))), label,
                   block->column, block->row, 1, 1);
}

static GtkWidget *
code_new (const OrbatPassage *block)
{
  g_autofree char *text = g_strchomp (g_strdup (block->text->str));
  GtkWidget *label = orbat_label_new (text, "monospace card code");

  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  return label;
}

static void
add_block (OrbatGuideWindow *self, const OrbatPassage *block)
{
  if (block->kind == ORBAT_PASSAGE_CELL)
    add_cell (self, block);
  else if (block->kind == ORBAT_PASSAGE_HEADING)
    gtk_box_append (self->blocks, heading_new (self, block));
  else if (block->kind == ORBAT_PASSAGE_CODE)
    gtk_box_append (self->blocks, code_new (block));
  else
    gtk_box_append (self->blocks, block->level > 0 ? item_new (block) : text_new (block, ""));
}

static void
show_page (OrbatGuideWindow *self, const char *page)
{
  g_autoptr (GPtrArray) blocks = page != self->page ? orbat_manual_read (page) : NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  if (!blocks)
    return;

  self->page = page;
  g_hash_table_remove_all (self->headings);
  g_menu_remove_all (self->contents);
  orbat_clear (GTK_WIDGET (self->blocks));
  for (guint i = 0; i < blocks->len; i++)
    add_block (self, blocks->pdata[i]);
}

static gboolean
reach_goal_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  OrbatGuideWindow *self = ORBAT_GUIDE_WINDOW (widget);
  graphene_rect_t bounds;

  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;

  if (self->goal && gtk_widget_compute_bounds (self->goal, GTK_WIDGET (self->blocks), &bounds))
    self->goal_scroll = bounds.origin.y;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                            self->goal_scroll);
  return G_SOURCE_REMOVE;
}

static void
scroll_to (OrbatGuideWindow *self, GtkWidget *heading, double scroll)
{
  if (self->frames_to_wait == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reach_goal_cb, NULL, NULL);

  /* A frame's ticks come before its layout. */
  self->frames_to_wait = 2;
  self->goal = heading;
  self->goal_scroll = scroll;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "guide.back", self->trail->len > 0);
}

static void
go_action (GtkWidget *widget, const char *name, GVariant *place)
{
  OrbatGuideWindow *self = ORBAT_GUIDE_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (place, NULL), "#", 2);
  Visit here = { self->page,
                 gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller)) };

  g_array_append_val (self->trail, here);
  show_page (self, g_intern_string (parts[0]));
  scroll_to (self, parts[1] ? g_hash_table_lookup (self->headings, parts[1]) : NULL, 0);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatGuideWindow *self = ORBAT_GUIDE_WINDOW (widget);
  Visit last = g_array_index (self->trail, Visit, self->trail->len - 1);

  g_array_set_size (self->trail, self->trail->len - 1);
  show_page (self, last.page);
  scroll_to (self, NULL, last.scroll);
}

/* Left to GTK, the arrows would jump from link to link. */
static gboolean
key_pressed_cb (GtkScrolledWindow *scroller, guint key, guint code, GdkModifierType modifiers)
{
  gboolean handled = FALSE;

  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    g_signal_emit_by_name (scroller, "scroll-child",
                           key == GDK_KEY_Up ? GTK_SCROLL_STEP_UP : GTK_SCROLL_STEP_DOWN, FALSE,
                           &handled);
  return handled;
}

static void
orbat_guide_window_finalize (GObject *object)
{
  OrbatGuideWindow *self = ORBAT_GUIDE_WINDOW (object);

  g_hash_table_unref (self->headings);
  g_array_unref (self->trail);

  G_OBJECT_CLASS (orbat_guide_window_parent_class)->finalize (object);
}

static void
orbat_guide_window_class_init (OrbatGuideWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_guide_window_finalize;

  gtk_widget_class_install_action (widget_class, "guide.go", "s", go_action);
  gtk_widget_class_install_action (widget_class, "guide.back", NULL, back_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "guide.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/help/guide-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatGuideWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, OrbatGuideWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatGuideWindow, blocks);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
orbat_guide_window_init (OrbatGuideWindow *self)
{
  self->headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->trail = g_array_new (FALSE, FALSE, sizeof (Visit));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "guide.back", FALSE);
  show_page (self, g_intern_static_string ("guide.md"));
}

void
orbat_guide_present (GtkWindow *parent)
{
  GtkWindow *window = g_object_get_data (G_OBJECT (parent), COMPANION);

  if (!window) {
    window = g_object_new (ORBAT_TYPE_GUIDE_WINDOW, NULL);
    orbat_companion_place (window, parent, COMPANION, 720, 780);
  }
  gtk_window_present (window);
}
