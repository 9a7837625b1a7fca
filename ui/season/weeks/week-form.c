/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/week-form.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/widgets/widgets.h"

struct _OrbatWeekForm {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkWidget *points;
  GtkEditable *scenario;
  GtkEditable *date;

  JsonObject *terms;
};

G_DEFINE_FINAL_TYPE (OrbatWeekForm, orbat_week_form, ADW_TYPE_BIN)

static guint changed_signal;

char *
orbat_terms_describe (JsonObject *terms)
{
  GString *facts = g_string_new (NULL);
  int points = orbat_json_get_int (terms, "points", 0);
  int dice = orbat_json_get_int (terms, "order_dice", 0);

  orbat_facts_add (facts, orbat_json_get_text (terms, "scenario", ""));
  if (points > 0)
    orbat_facts_take (facts, g_strdup_printf (ngettext ("%d point", "%d points", points), points));
  if (dice > 0)
    orbat_facts_take (facts,
                      g_strdup_printf (ngettext ("%d order die", "%d order dice", dice), dice));
  orbat_facts_take (facts, orbat_date_describe (orbat_json_get_text (terms, "date", "")));
  return g_string_free (facts, FALSE);
}

/* A number counts as it is typed, but asking the spin button for it would rewrite the text. */
static void
field_changed_cb (OrbatWeekForm *self, GtkEditable *field)
{
  static const OrbatKey date_key = { "date", ORBAT_KEY_DATE };
  const char *key = gtk_widget_get_name (GTK_WIDGET (field));
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  orbat_terms_set (self->terms, key, text);
  if (field == self->date)
    orbat_set_style (
      GTK_WIDGET (field), "error",
      *text && !orbat_json_check_value (orbat_json_get (self->terms, key), &date_key, NULL));
  g_signal_emit (self, changed_signal, 0);
}

static void
watch (OrbatWeekForm *self, GtkEditable *field, const char *key)
{
  gtk_widget_set_name (GTK_WIDGET (field), key);
  g_signal_connect_object (field, "changed", G_CALLBACK (field_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
prepend_number (OrbatWeekForm *self, const char *key, const char *title, int max, int step)
{
  GtkSpinButton *spin;

  gtk_list_box_prepend (self->list,
                        orbat_spin_row_new (title, _ ("0 for no limit"), 0, max, step,
                                            orbat_json_get_int (self->terms, key, 0), &spin));
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  watch (self, GTK_EDITABLE (spin), key);
  return GTK_WIDGET (spin);
}

static gboolean
orbat_week_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ORBAT_WEEK_FORM (widget)->points);
}

static void
orbat_week_form_finalize (GObject *object)
{
  json_object_unref (ORBAT_WEEK_FORM (object)->terms);

  G_OBJECT_CLASS (orbat_week_form_parent_class)->finalize (object);
}

static void
orbat_week_form_class_init (OrbatWeekFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_week_form_finalize;
  widget_class->grab_focus = orbat_week_form_grab_focus;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/season/weeks/week-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekForm, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekForm, scenario);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekForm, date);
}

static void
orbat_week_form_init (OrbatWeekForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_week_form_new (JsonObject *terms)
{
  OrbatWeekForm *self = g_object_new (ORBAT_TYPE_WEEK_FORM, NULL);

  self->terms = json_object_ref (terms);
  prepend_number (self, "order_dice", _ ("Order Dice"), ORBAT_MAX_MEN, 1);
  self->points = prepend_number (self, "points", _ ("Points"), ORBAT_MAX_POINTS, 50);
  gtk_editable_set_text (self->scenario, orbat_json_get_text (terms, "scenario", ""));
  gtk_editable_set_text (self->date, orbat_json_get_text (terms, "date", ""));
  watch (self, self->scenario, "scenario");
  watch (self, self->date, "date");
  return GTK_WIDGET (self);
}
