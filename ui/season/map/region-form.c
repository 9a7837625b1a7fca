/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/region-form.h"

#include <glib/gi18n-lib.h>

#include "core/rules/table/add-ons.h"
#include "core/words/words-table.h"
#include "ui/scenarios/scenario-chooser.h"
#include "ui/season/map/holders.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

static const struct {
  const char *id;
  const char *name;
} terrains[] = {
  { "", NC_ ("terrain", "Any") },        { "fields", NC_ ("terrain", "Fields") },
  { "town", NC_ ("terrain", "Town") },   { "forest", NC_ ("terrain", "Forest") },
  { "hills", NC_ ("terrain", "Hills") }, { "marsh", NC_ ("terrain", "Marsh") },
  { "river", NC_ ("terrain", "River") }, { "beach", NC_ ("terrain", "Beach") },
};

struct _OrbatRegionForm {
  GtkBox parent_instance;

  GtkWidget *help;
  GtkWidget *fields;
  GtkEditable *name;
  GtkGrid *grid;
  GtkEditable *bonus;
  GtkEditable *scenario;
  OrbatWrapBox *add_ons;
  OrbatWrapBox *neighbours;

  GtkWidget *holder;
  GtkWidget *terrain;
  GtkWidget *figures[3]; /* Value, supply and RP. */
  GtkWidget *ticks[ORBAT_N_ADD_ONS];

  OrbatSketch *sketch;
  int position;    /* -1 while the fields are being filled. */
  char *good_name; /* What the region is called while the name that is typed will not do. */
};

G_DEFINE_FINAL_TYPE (OrbatRegionForm, orbat_region_form, GTK_TYPE_BOX)

static guint changed_signal;
static guint refused_signal;
static guint confirmed_signal;

static gboolean
rename_as_typed (OrbatRegionForm *self)
{
  g_autoptr (GError) error = NULL;
  gboolean good =
    orbat_sketch_rename (self->sketch, self->position, gtk_editable_get_text (self->name), &error);

  if (!good)
    orbat_sketch_rename (self->sketch, self->position, self->good_name, NULL);
  orbat_set_style (GTK_WIDGET (self->name), "error", !good);
  g_signal_emit (self, changed_signal, 0);
  if (!good)
    g_signal_emit (self, refused_signal, 0, error->message);
  return good;
}

static void
name_changed_cb (OrbatRegionForm *self)
{
  if (self->position >= 0)
    rename_as_typed (self);
}

static void
confirm_cb (OrbatRegionForm *self)
{
  if (self->position < 0 || !rename_as_typed (self))
    return;
  orbat_sketch_end_run (self->sketch);
  orbat_set_text (&self->good_name, orbat_sketch_get_region (self->sketch, self->position)->name);
  g_signal_emit (self, confirmed_signal, 0);
}

static guint
get_ticked (OrbatRegionForm *self)
{
  guint add_ons = 0;

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->ticks[add_on])))
      add_ons |= 1U << add_on;
  return add_ons;
}

/* Only the field that was touched is written, so that a terrain of the club's own is kept. */
static void
write_field (OrbatRegionForm *self, gpointer field)
{
  g_autofree char *key = g_strdup_printf ("%p", field);
  OrbatRegion *region;

  if (self->position < 0)
    return;

  region = orbat_sketch_change (self->sketch, self->position, key);
  if (field == self->holder)
    orbat_region_set_first (region, orbat_holder_choice_get (field));
  else if (field == self->terrain)
    orbat_set_text (&region->terrain, terrains[orbat_choice_get (field)].id);
  else if (field == self->bonus)
    orbat_set_text (&region->bonus, gtk_editable_get_text (field));
  else if (field == self->scenario)
    orbat_set_text (&region->scenario, gtk_editable_get_text (field));
  else if (field == self->figures[0])
    region->value = orbat_spin_peek (field);
  else if (field == self->figures[1])
    region->supply = orbat_spin_peek (field);
  else if (field == self->figures[2])
    region->rp = orbat_spin_peek (field);
  else
    orbat_add_ons_print (&region->add_ons, get_ticked (self), "");
  g_signal_emit (self, changed_signal, 0);
}

static void
chosen_cb (OrbatRegionForm *self, GParamSpec *property, GtkWidget *choice)
{
  write_field (self, choice);
}

static void
show_neighbours (OrbatRegionForm *self, const OrbatRegion *region)
{
  orbat_wrap_box_clear (self->neighbours);
  for (guint i = 0; i < region->neighbours->len; i++) {
    int other = g_array_index (region->neighbours, int, i);
    const char *name = orbat_sketch_get_region (self->sketch, other)->name;
    /* Translators: %s is a neighbouring region. */
    g_autofree char *verb = g_strdup_printf (_ ("Unlink %s"), name);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

    gtk_box_append (GTK_BOX (box), orbat_line_new (name, ""));
    gtk_box_append (GTK_BOX (box), orbat_ornament_new ("window-close-symbolic"));
    gtk_widget_add_css_class (chip, "name-chip");
    orbat_set_tooltip (chip, verb);
    orbat_set_accessible_name (chip, verb);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (chip), "i", other);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (chip), "editor.unlink");
    orbat_wrap_box_append (self->neighbours, chip);
  }
}

void
orbat_region_form_show (OrbatRegionForm *self, int position)
{
  const OrbatRegion *region = orbat_sketch_get_region (self->sketch, position);
  guint add_ons;
  int terrain = G_N_ELEMENTS (terrains) - 1;

  self->position = -1;
  gtk_widget_set_visible (self->help, !region);
  gtk_widget_set_visible (self->fields, region != NULL);
  if (!region)
    return;

  orbat_set_text (&self->good_name, region->name);
  gtk_editable_set_text (self->name, region->name);
  orbat_set_style (GTK_WIDGET (self->name), "error", FALSE);
  orbat_holder_choice_set (self->holder, region->owner);
  while (terrain > 0 && !g_str_equal (terrains[terrain].id, region->terrain))
    terrain--;
  orbat_choice_set (self->terrain, terrain);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->figures[0]), region->value);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->figures[1]), region->supply);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->figures[2]), region->rp);
  gtk_editable_set_text (self->bonus, region->bonus);
  gtk_editable_set_text (self->scenario, region->scenario);
  add_ons = orbat_add_ons_parse (region->add_ons);
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->ticks[add_on]),
                                 (add_ons & (1U << add_on)) != 0);
  show_neighbours (self, region);
  self->position = position;
}

int
orbat_region_form_get_region (OrbatRegionForm *self)
{
  return self->position;
}

void
orbat_region_form_focus_name (OrbatRegionForm *self)
{
  if (self->position >= 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

/* Escape leaves the fields for the map, rather than closing the editor. */
static gboolean
escape_cb (GtkWidget *self, GVariant *arguments, gpointer data)
{
  g_signal_emit (self, confirmed_signal, 0);
  return TRUE;
}

/* The sketch may be gone by the time that a field loses the focus. */
static void
orbat_region_form_unroot (GtkWidget *widget)
{
  ORBAT_REGION_FORM (widget)->position = -1;
  GTK_WIDGET_CLASS (orbat_region_form_parent_class)->unroot (widget);
}

static void
orbat_region_form_finalize (GObject *object)
{
  g_free (ORBAT_REGION_FORM (object)->good_name);
  G_OBJECT_CLASS (orbat_region_form_parent_class)->finalize (object);
}

static void
orbat_region_form_class_init (OrbatRegionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_region_form_finalize;
  widget_class->unroot = orbat_region_form_unroot;
  changed_signal =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  confirmed_signal =
    g_signal_new ("confirmed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/season/map/region-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatRegionForm, help);
  gtk_widget_class_bind_template_child (widget_class, OrbatRegionForm, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatRegionForm, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatRegionForm, grid);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
}

static void
orbat_region_form_init (OrbatRegionForm *self)
{
  self->position = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), ORBAT_MAX_NAME);
}

/* Adds a line to the grid. @control is @holder, or lies in it. */
static gpointer
add_line (OrbatRegionForm *self, const char *title, GtkWidget *control, GtkWidget *holder)
{
  int row = 0;

  while (gtk_grid_get_child_at (self->grid, 0, row))
    row++;
  gtk_grid_attach (self->grid, orbat_tag_new (title, "dim-label"), 0, row, 1, 1);
  gtk_widget_set_halign (gtk_grid_get_child_at (self->grid, 0, row), GTK_ALIGN_START);
  gtk_grid_attach (self->grid, holder ? holder : control, 1, row, 1, 1);
  gtk_widget_set_hexpand (control, TRUE);
  orbat_set_accessible_name (control, title);
  if (GTK_IS_EDITABLE (control)) {
    g_signal_connect_swapped (control, "changed", G_CALLBACK (write_field), self);
    g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (control)), "activate",
                           G_CALLBACK (confirm_cb), self, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  } else {
    g_signal_connect_swapped (control, "notify::selected", G_CALLBACK (chosen_cb), self);
  }
  return control;
}

static GtkWidget *
add_figure (OrbatRegionForm *self, const char *title, int step)
{
  return add_line (self, title, orbat_spin_new (title, 0, ORBAT_MAX_POINTS, step, 0), NULL);
}

static GtkWidget *
entry_new (int max_length)
{
  return g_object_new (GTK_TYPE_ENTRY, "max-length", max_length, "width-chars", 8, NULL);
}

static OrbatWrapBox *
add_group (OrbatRegionForm *self, GtkWidget *after)
{
  GtkWidget *box = orbat_wrap_box_new (6, 4);

  gtk_box_insert_child_after (GTK_BOX (self->fields), box, after);
  return ORBAT_WRAP_BOX (box);
}

OrbatRegionForm *
orbat_region_form_new (OrbatSession *session, OrbatSketch *sketch)
{
  OrbatRegionForm *self = g_object_new (ORBAT_TYPE_REGION_FORM, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  GtkWidget *terrain = orbat_choice_new ("", NULL);
  GtkWidget *scenario = entry_new (ORBAT_MAX_NAME);
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  self->sketch = sketch;
  for (guint i = 0; i < G_N_ELEMENTS (terrains); i++)
    orbat_choice_add (terrain, (int) i,
                      g_dpgettext2 (GETTEXT_PACKAGE, "terrain", terrains[i].name));
  gtk_box_append (GTK_BOX (pair), scenario);
  gtk_box_append (GTK_BOX (pair), orbat_scenario_chooser_new (session, GTK_EDITABLE (scenario)));

  self->holder = add_line (self, _ ("Held By"), orbat_holder_choice_new (campaign), NULL);
  self->terrain = add_line (self, _ ("Terrain"), terrain, NULL);
  /* Translators: what a region of the map scores. */
  self->figures[0] = add_figure (self, _ ("Worth"), 1);
  self->figures[1] = add_figure (self, _ ("Supply"), 25);
  self->figures[2] = add_figure (self, _ ("RP"), 1);
  self->bonus = add_line (self, _ ("Bonus"), entry_new (ORBAT_MAX_BONUS), NULL);
  self->scenario = add_line (self, _ ("Scenario"), scenario, pair);

  self->add_ons = add_group (self, GTK_WIDGET (self->grid));
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++) {
    self->ticks[add_on] = gtk_check_button_new_with_label (orbat_add_on_get_name (add_on));
    g_signal_connect_swapped (self->ticks[add_on], "toggled", G_CALLBACK (write_field), self);
    orbat_wrap_box_append (self->add_ons, self->ticks[add_on]);
  }
  self->neighbours = add_group (self, gtk_widget_get_last_child (self->fields));
  return self;
}
