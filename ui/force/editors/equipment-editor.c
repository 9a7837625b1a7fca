/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/editors/equipment-editor.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/action.h"
#include "core/words/words.h"
#include "ui/force/editors/equipment-line.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

typedef struct {
  const OrbatOption *option;
  GtkWidget *control; /* A check button or a spin button. */
} Choice;

struct _OrbatEquipmentEditor {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *rows;
  GtkWidget *add;

  /* Owned */
  OrbatProfile *profile;
  GArray *choices; /* Choice */
};

G_DEFINE_FINAL_TYPE (OrbatEquipmentEditor, orbat_equipment_editor, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (OrbatEquipmentEditor *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->rows),
                          gtk_widget_get_first_child (GTK_WIDGET (self->rows)) != NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
line_removed_cb (OrbatEquipmentEditor *self, GtkWidget *line)
{
  gtk_widget_grab_focus (self->add);
  gtk_box_remove (self->rows, line);
  changed_cb (self);
}

static GtkWidget *
add_line (OrbatEquipmentEditor *self, const OrbatEquipment *equipment)
{
  GtkWidget *line = orbat_equipment_line_new (equipment);

  g_signal_connect_object (line, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (line, "removed", G_CALLBACK (line_removed_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->rows, line);
  return line;
}

static void
add_cb (OrbatEquipmentEditor *self)
{
  GtkWidget *line = add_line (self, NULL);

  changed_cb (self);
  gtk_widget_grab_focus (line);
}

static const OrbatOption *
find_option (OrbatEquipmentEditor *self, const OrbatEquipment *line)
{
  if (!self->profile)
    return NULL;
  return orbat_profile_find_option (self->profile, *line->option ? line->option : line->name);
}

static int
count_held (OrbatEquipmentEditor *self, const OrbatOption *option, GPtrArray *equipment)
{
  int count = 0;

  for (guint i = 0; equipment && i < equipment->len; i++) {
    const OrbatEquipment *line = g_ptr_array_index (equipment, i);

    if (find_option (self, line) == option)
      count += line->count == ORBAT_EACH ? 1 : line->count;
  }
  return count;
}

static void
append_formatted (GString *line, char *part)
{
  orbat_facts_add (line, part);
  g_free (part);
}

static char *
describe_option (const OrbatOption *option)
{
  GString *line = g_string_new (NULL);
  gulong plural = ABS (option->points);

  if (option->points == 0)
    g_string_append (line, C_ ("price", "Free"));
  else if (option->each)
    g_string_printf (line, ngettext ("%d point a man, for all", "%d points a man, for all", plural),
                     option->points);
  else
    g_string_printf (line, ngettext ("%d point", "%d points", plural), option->points);

  if (option->loader)
    orbat_facts_add (line, _ ("takes a loader"));
  if (option->estimate)
    orbat_facts_add (line, _ ("estimated"));
  if (option->max > 1)
    append_formatted (line, g_strdup_printf (_ ("up to %d"), option->max));
  if (option->min_men > 1)
    append_formatted (line,
                      g_strdup_printf (ngettext ("needs %d man", "needs %d men", option->min_men),
                                       option->min_men));
  if (*option->no_more_than)
    orbat_facts_add (line, _ ("at most half of the force’s"));
  if (*option->replaces)
    append_formatted (line,
                      g_strdup_printf (_ ("replaces %s"), orbat_translate (option->replaces)));
  if (option->weapon)
    append_formatted (line, orbat_weapon_summarise (option->weapon));
  return g_string_free (line, FALSE);
}

static void
add_option (OrbatEquipmentEditor *self, const OrbatOption *option, int held)
{
  const char *name = orbat_translate (option->name);
  g_autofree char *terms = describe_option (option);
  Choice choice = { .option = option };

  if (option->each || option->max == 1) {
    choice.control = gtk_check_button_new ();
    gtk_check_button_set_active (GTK_CHECK_BUTTON (choice.control), held > 0);
    g_signal_connect_object (choice.control, "toggled", G_CALLBACK (changed_cb), self,
                             G_CONNECT_SWAPPED);
  } else {
    choice.control = orbat_spin_new (name, 0, option->max ? option->max : ORBAT_MAX_MEN, 1, held);
    orbat_spin_activate_default (GTK_SPIN_BUTTON (choice.control));
    g_signal_connect_object (choice.control, "changed", G_CALLBACK (changed_cb), self,
                             G_CONNECT_SWAPPED);
  }
  gtk_box_append (self->rows, orbat_field_new (name, terms, choice.control));
  g_array_append_val (self->choices, choice);
}

static void
add_group_heading (OrbatEquipmentEditor *self, const OrbatOption *group)
{
  g_autoptr (GString) heading = g_string_new (orbat_translate (group->name));

  if (group->min > 0 && group->min == group->max)
    append_formatted (heading, g_strdup_printf (_ ("choose %d"), group->min));
  else if (group->min > 0 && group->max > 0)
    append_formatted (heading, g_strdup_printf (_ ("choose %d to %d"), group->min, group->max));
  else if (group->min > 0)
    append_formatted (heading, g_strdup_printf (_ ("choose at least %d"), group->min));
  else if (group->max > 0)
    append_formatted (heading, g_strdup_printf (_ ("up to %d in all"), group->max));
  gtk_box_append (self->rows, orbat_label_new (heading->str, "form-group caption-heading"));
}

/* Loose options come first, so that none seems to belong to the group above it. */
static void
add_options (OrbatEquipmentEditor *self, GPtrArray *options, GPtrArray *equipment)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = g_ptr_array_index (options, i);

    if (option->options->len == 0)
      add_option (self, option, count_held (self, option, equipment));
  }
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *group = g_ptr_array_index (options, i);

    if (group->options->len > 0) {
      add_group_heading (self, group);
      add_options (self, group->options, equipment);
    }
  }
}

void
orbat_equipment_editor_reset (OrbatEquipmentEditor *self, const OrbatProfile *profile,
                              GPtrArray *equipment)
{
  g_array_set_size (self->choices, 0);
  orbat_clear (GTK_WIDGET (self->rows));
  g_clear_pointer (&self->profile, orbat_profile_unref);

  if (profile) {
    self->profile = orbat_profile_ref (profile);
    add_options (self, profile->options, equipment);
  }
  for (guint i = 0; equipment && i < equipment->len; i++) {
    const OrbatEquipment *line = g_ptr_array_index (equipment, i);

    if (!find_option (self, line))
      add_line (self, line);
  }
  gtk_widget_set_visible (self->add, self->choices->len == 0);
  changed_cb (self);
}

void
orbat_equipment_editor_write (OrbatEquipmentEditor *self, JsonObject *action)
{
  orbat_action_set_equipment (action, NULL);

  for (guint i = 0; i < self->choices->len; i++) {
    const Choice *choice = &g_array_index (self->choices, Choice, i);
    int count = GTK_IS_SPIN_BUTTON (choice->control)
                  ? orbat_spin_peek (GTK_SPIN_BUTTON (choice->control))
                  : gtk_check_button_get_active (GTK_CHECK_BUTTON (choice->control));
    OrbatEquipment line = { .option = choice->option->id,
                            .count = choice->option->each ? ORBAT_EACH : count };

    if (count > 0)
      orbat_action_add_equipment (action, &line);
  }

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)); row;
       row = gtk_widget_get_next_sibling (row)) {
    if (ORBAT_IS_EQUIPMENT_LINE (row))
      orbat_equipment_line_write (ORBAT_EQUIPMENT_LINE (row), action);
  }
}

static void
orbat_equipment_editor_finalize (GObject *object)
{
  OrbatEquipmentEditor *self = ORBAT_EQUIPMENT_EDITOR (object);

  g_clear_pointer (&self->profile, orbat_profile_unref);
  g_array_unref (self->choices);

  G_OBJECT_CLASS (orbat_equipment_editor_parent_class)->finalize (object);
}

static void
orbat_equipment_editor_class_init (OrbatEquipmentEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_equipment_editor_finalize;
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_EQUIPMENT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/force/editors/equipment-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatEquipmentEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, OrbatEquipmentEditor, add);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
orbat_equipment_editor_init (OrbatEquipmentEditor *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  gtk_widget_init_template (GTK_WIDGET (self));
}
