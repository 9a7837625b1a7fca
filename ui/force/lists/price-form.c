/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/price-form.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/force/editors/profile-form.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

struct _OrbatPriceForm {
  GtkBox parent_instance;

  /* Template children */
  GtkWidget *ranks_part;
  GtkGrid *ranks;
  GtkWidget *options_part;
  GtkBox *options;

  GHashTable *spins; /* From an option's id to its GtkSpinButton. */
};

G_DEFINE_FINAL_TYPE (OrbatPriceForm, orbat_price_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (OrbatPriceForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_rank (OrbatPriceForm *self, const OrbatRank *rank, int row)
{
  gtk_grid_attach (self->ranks, orbat_label_new (orbat_translate (rank->name), ""), 0, row, 1, 1);
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autofree char *name =
      g_strdup_printf ("%s, %s", orbat_translate (rank->name), orbat_quality_get_name (quality));
    GtkWidget *entry = g_object_new (
      GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 3, "max-width-chars", 4, "input-purpose",
      GTK_INPUT_PURPOSE_DIGITS, "activates-default", TRUE, "placeholder-text", "–", NULL);

    gtk_editable_set_alignment (GTK_EDITABLE (entry), 0.5F);
    orbat_price_entry_show (GTK_EDITABLE (entry), rank->price[quality]);
    orbat_set_accessible_name (entry, name);
    g_signal_connect_object (entry, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
    gtk_grid_attach (self->ranks, entry, 1 + (int) quality, row, 1, 1);
  }
}

static void
add_options (OrbatPriceForm *self, GPtrArray *options, const char *group)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = g_ptr_array_index (options, i);
    const char *name = orbat_translate (option->name);
    g_autoptr (GString) hint = g_string_new (group);
    GtkWidget *spin;

    if (option->options->len > 0) {
      add_options (self, option->options, name);
      continue;
    }
    orbat_facts_add (hint, option->each ? _ ("for each man") : NULL);
    orbat_facts_add (hint, option->estimate ? _ ("estimated") : NULL);
    spin = orbat_spin_new (name, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS, 1, option->points);
    orbat_spin_activate_default (GTK_SPIN_BUTTON (spin));
    g_signal_connect_object (spin, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
    gtk_box_append (self->options, orbat_field_new (name, hint->len ? hint->str : NULL, spin));
    g_hash_table_insert (self->spins, g_strdup (option->id), spin);
  }
}

void
orbat_price_form_load (OrbatPriceForm *self, const OrbatProfile *profile)
{
  guint n_ranks = profile ? profile->ranks->len : 0;

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    GtkWidget *title = orbat_line_new (orbat_quality_get_name (quality), "dim-label caption");

    gtk_label_set_xalign (GTK_LABEL (title), 0.5F);
    gtk_grid_attach (self->ranks, title, 1 + (int) quality, 0, 1, 1);
  }
  for (guint i = 1; i < n_ranks; i++)
    add_rank (self, g_ptr_array_index (profile->ranks, i), (int) i);
  if (profile)
    add_options (self, profile->options, NULL);

  gtk_widget_set_visible (self->ranks_part, n_ranks > 1);
  gtk_widget_set_visible (self->options_part, g_hash_table_size (self->spins) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), n_ranks > 1 || g_hash_table_size (self->spins) > 0);
}

static void
write_options (OrbatPriceForm *self, GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    OrbatOption *option = options->pdata[i];
    GtkSpinButton *spin = g_hash_table_lookup (self->spins, option->id);

    if (spin && orbat_spin_peek (spin) != option->points) {
      option->points = orbat_spin_peek (spin);
      option->estimate = FALSE;
    }
    write_options (self, option->options);
  }
}

gboolean
orbat_price_form_write (OrbatPriceForm *self, OrbatProfile *profile, GError **error)
{
  for (guint i = 1; i < profile->ranks->len && gtk_grid_get_child_at (self->ranks, 0, (int) i);
       i++) {
    OrbatRank *rank = profile->ranks->pdata[i];
    GtkEditable *entries[ORBAT_N_QUALITIES];

    for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++)
      entries[quality] = GTK_EDITABLE (gtk_grid_get_child_at (self->ranks, 1 + quality, (int) i));
    if (!orbat_price_entries_read (entries, rank->price, error))
      return FALSE;
  }
  write_options (self, profile->options);
  return TRUE;
}

static void
orbat_price_form_finalize (GObject *object)
{
  OrbatPriceForm *self = ORBAT_PRICE_FORM (object);

  g_hash_table_unref (self->spins);

  G_OBJECT_CLASS (orbat_price_form_parent_class)->finalize (object);
}

static void
orbat_price_form_class_init (OrbatPriceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_price_form_finalize;
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_PRICE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/lists/price-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPriceForm, ranks_part);
  gtk_widget_class_bind_template_child (widget_class, OrbatPriceForm, ranks);
  gtk_widget_class_bind_template_child (widget_class, OrbatPriceForm, options_part);
  gtk_widget_class_bind_template_child (widget_class, OrbatPriceForm, options);
}

static void
orbat_price_form_init (OrbatPriceForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->spins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
