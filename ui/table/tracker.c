/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/tracker.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

typedef struct {
  const char *procedure;
  const char *title;
  const char *unit;
  const char *add;
  const char *restart;
} Kind;

static const Kind kinds[] = {
  { "scatter", N_ ("Firers"), N_ ("Firer"), N_ ("Add a Firer"), N_ ("Moved or New Target") },
  { "impact", N_ ("Passengers"), N_ ("Unit"), N_ ("Add a Passenger") },
  { "bog", N_ ("Vehicles"), N_ ("Vehicle"), N_ ("Add a Vehicle"), N_ ("Missed a Turn") },
};

typedef struct {
  OrbatTrack track;
  GArray *past; /* OrbatTrack */
  GtkWidget *row;
  GtkLabel *name;
  GtkLabel *state;
} Unit;

struct _OrbatTracker {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *add_button;
  GtkBox *list;
  GtkButton *restart_button;
  GtkWidget *back_button;

  const OrbatProcedure *procedure;
  const Kind *kind;
  GtkCheckButton *group; /* Never shown: it makes a lone unit a radio button too. */
  GPtrArray *units;
  Unit *chosen;
  int named;
  gboolean used;
};

G_DEFINE_FINAL_TYPE (OrbatTracker, orbat_tracker, GTK_TYPE_BOX)

static guint chosen_signal;

static void
unit_free (gpointer data)
{
  Unit *unit = data;

  g_array_unref (unit->past);
  g_free (unit);
}

static void
update (OrbatTracker *self)
{
  Unit *unit = self->chosen;
  g_autofree char *state = orbat_track_describe (&unit->track, self->procedure);
  g_autofree char *both = g_strdup_printf ("%s, %s", gtk_label_get_text (unit->name), state);

  gtk_label_set_text (unit->state, state);
  orbat_set_accessible_name (unit->row, both);
  gtk_widget_set_sensitive (self->back_button, unit->past->len > 0);
}

static void
choose (OrbatTracker *self, Unit *unit)
{
  self->chosen = unit;
  gtk_check_button_set_active (GTK_CHECK_BUTTON (unit->row), TRUE);
  update (self);
  g_signal_emit (self, chosen_signal, 0);
}

static void
toggled_cb (GtkWidget *row, OrbatTracker *self)
{
  for (guint i = 0; i < self->units->len; i++) {
    Unit *unit = self->units->pdata[i];

    if (unit->row == row && unit != self->chosen &&
        gtk_check_button_get_active (GTK_CHECK_BUTTON (row)))
      choose (self, unit);
  }
}

static void
add_unit (OrbatTracker *self, const OrbatInputs *inputs)
{
  g_autofree char *name = g_strdup_printf ("%s %d", _ (self->kind->unit), ++self->named);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Unit *unit = g_new0 (Unit, 1);

  unit->track.inputs = *inputs;
  orbat_track_restart (&unit->track);
  unit->past = g_array_new (FALSE, FALSE, sizeof (OrbatTrack));
  unit->name = GTK_LABEL (orbat_line_new (name, "heading"));
  unit->state = GTK_LABEL (orbat_line_new ("", "numeric"));
  gtk_box_append (GTK_BOX (lines), GTK_WIDGET (unit->name));
  gtk_box_append (GTK_BOX (lines), GTK_WIDGET (unit->state));
  unit->row = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", lines, NULL);
  gtk_check_button_set_group (GTK_CHECK_BUTTON (unit->row), self->group);
  g_signal_connect_object (unit->row, "toggled", G_CALLBACK (toggled_cb), self, 0);

  gtk_box_append (self->list, unit->row);
  g_ptr_array_add (self->units, unit);
  choose (self, unit);
}

static void
add_cb (OrbatTracker *self)
{
  self->used = TRUE;
  add_unit (self, &self->chosen->track.inputs);
}

/* The last unit gives way to a fresh one. */
static void
remove_cb (OrbatTracker *self)
{
  Unit *unit = self->chosen;

  if (self->units->len == 1) {
    OrbatInputs fresh = orbat_inputs_default ();

    self->named = 0;
    self->used = FALSE;
    add_unit (self, &fresh);
  } else
    choose (self, self->units->pdata[self->units->pdata[0] == unit]);

  gtk_box_remove (self->list, unit->row);
  g_ptr_array_remove (self->units, unit);
}

static void
renamed_cb (GtkWidget *widget, const char *name, gpointer data)
{
  OrbatTracker *self = ORBAT_TRACKER (widget);

  self->used = TRUE;
  gtk_label_set_text (self->chosen->name, name);
  update (self);
}

static void
rename_cb (OrbatTracker *self)
{
  orbat_ask_text (GTK_WIDGET (self), _ ("Unit’s Name"), orbat_tracker_get_name (self),
                  _ ("_Rename"), renamed_cb, NULL);
}

static void
restart_cb (OrbatTracker *self)
{
  g_array_append_val (self->chosen->past, self->chosen->track);
  orbat_track_restart (&self->chosen->track);
  choose (self, self->chosen);
}

static void
take_back_cb (OrbatTracker *self)
{
  GArray *past = self->chosen->past;

  self->chosen->track = g_array_index (past, OrbatTrack, past->len - 1);
  g_array_set_size (past, past->len - 1);
  choose (self, self->chosen);
}

static void
orbat_tracker_finalize (GObject *object)
{
  g_ptr_array_unref (ORBAT_TRACKER (object)->units);
  g_object_unref (ORBAT_TRACKER (object)->group);

  G_OBJECT_CLASS (orbat_tracker_parent_class)->finalize (object);
}

static void
orbat_tracker_class_init (OrbatTrackerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_tracker_finalize;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/table/tracker.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatTracker, title);
  gtk_widget_class_bind_template_child (widget_class, OrbatTracker, add_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatTracker, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatTracker, restart_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatTracker, back_button);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, restart_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_back_cb);
}

static void
orbat_tracker_init (OrbatTracker *self)
{
  self->units = g_ptr_array_new_with_free_func (unit_free);
  self->group = g_object_ref_sink (GTK_CHECK_BUTTON (gtk_check_button_new ()));
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
orbat_tracker_set_up (OrbatTracker *self, const OrbatProcedure *procedure)
{
  OrbatInputs inputs = orbat_inputs_default ();

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (orbat_procedure_is (procedure, kinds[i].procedure))
      self->kind = &kinds[i];
  gtk_widget_set_visible (GTK_WIDGET (self), self->kind != NULL);
  if (!self->kind)
    return FALSE;

  self->procedure = procedure;
  gtk_label_set_text (self->title, _ (self->kind->title));
  orbat_set_tooltip (self->add_button, _ (self->kind->add));
  orbat_set_accessible_name (self->add_button, _ (self->kind->add));
  if (self->kind->restart)
    gtk_button_set_label (self->restart_button, _ (self->kind->restart));
  gtk_widget_set_visible (GTK_WIDGET (self->restart_button), self->kind->restart != NULL);
  add_unit (self, &inputs);
  return TRUE;
}

void
orbat_tracker_bring (OrbatTracker *self, const OrbatInputs *inputs)
{
  if (self->used)
    add_unit (self, inputs);
  else {
    orbat_tracker_set_inputs (self, inputs);
    choose (self, self->chosen);
  }
}

const char *
orbat_tracker_get_name (OrbatTracker *self)
{
  return gtk_label_get_text (self->chosen->name);
}

const OrbatTrack *
orbat_tracker_get_track (OrbatTracker *self)
{
  return &self->chosen->track;
}

void
orbat_tracker_set_inputs (OrbatTracker *self, const OrbatInputs *inputs)
{
  self->used = TRUE;
  self->chosen->track.inputs = *inputs;
  update (self);
}

void
orbat_tracker_follow (OrbatTracker *self, const OrbatThrow *throw)
{
  self->used = TRUE;
  g_array_append_val (self->chosen->past, self->chosen->track);
  orbat_track_follow (&self->chosen->track, throw);
  update (self);
}
