/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/history/id-chooser.h"

#include "ui/common/widgets.h"

struct _OrbatIdChooser {
  AdwBin parent_instance;

  GtkDropDown *drop_down;
  GtkStringList *pending; /* The names, between begin and end. */
  GArray *ids;
  int id;
};

G_DEFINE_FINAL_TYPE (OrbatIdChooser, orbat_id_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static void
selected_cb (OrbatIdChooser *self)
{
  guint index = gtk_drop_down_get_selected (self->drop_down);

  if (self->pending || index >= self->ids->len)
    return;
  self->id = g_array_index (self->ids, int, index);
  g_signal_emit (self, chosen_signal, 0);
}

/* Unlike the usual label, this one lets a long name be cut short. */
static void
setup_cb (GtkListItemFactory *factory, GtkListItem *slot, gpointer data)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 28, NULL);

  gtk_list_item_set_child (slot, label);
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *slot, gpointer data)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (slot)),
                      gtk_string_object_get_string (gtk_list_item_get_item (slot)));
}

static void
orbat_id_chooser_finalize (GObject *object)
{
  g_array_unref (ORBAT_ID_CHOOSER (object)->ids);

  G_OBJECT_CLASS (orbat_id_chooser_parent_class)->finalize (object);
}

static void
orbat_id_chooser_class_init (OrbatIdChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_id_chooser_finalize;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_id_chooser_init (OrbatIdChooser *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);

  self->ids = g_array_new (FALSE, FALSE, sizeof (int));
  self->drop_down = g_object_new (GTK_TYPE_DROP_DOWN, "factory", factory, NULL);
  g_signal_connect_object (self->drop_down, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->drop_down));
}

int
orbat_id_chooser_get_id (OrbatIdChooser *self)
{
  return self->id;
}

void
orbat_id_chooser_set_id (OrbatIdChooser *self, int id)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, int, i) == id)
      gtk_drop_down_set_selected (self->drop_down, i);
}

void
orbat_id_chooser_begin (OrbatIdChooser *self, const char *all)
{
  self->pending = gtk_string_list_new (NULL);
  g_array_set_size (self->ids, 0);
  if (all)
    orbat_id_chooser_add (self, 0, all);
}

void
orbat_id_chooser_add (OrbatIdChooser *self, int id, const char *name)
{
  g_array_append_val (self->ids, id);
  gtk_string_list_append (self->pending, name);
}

void
orbat_id_chooser_end (OrbatIdChooser *self)
{
  guint index = self->ids->len - 1;

  while (index > 0 && g_array_index (self->ids, int, index) != self->id)
    index--;
  self->id = g_array_index (self->ids, int, index);

  gtk_drop_down_set_model (self->drop_down, G_LIST_MODEL (self->pending));
  gtk_drop_down_set_selected (self->drop_down, index);
  g_clear_object (&self->pending);
  orbat_set_accessible_name (GTK_WIDGET (self->drop_down),
                             gtk_widget_get_tooltip_text (GTK_WIDGET (self)));
}
