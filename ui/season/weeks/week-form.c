/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/week-form.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-week.h"
#include "core/words/words.h"
#include "ui/scenarios/scenario-chooser.h"
#include "ui/season/weeks/limit-rows.h"
#include "ui/widgets/widgets.h"

struct _OrbatWeekForm {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkWidget *points;
  GtkEditable *scenario;
  GtkEditable *date;
  AdwExpanderRow *more;
  GtkEditable *name;
  GtkEditable *note;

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
  orbat_facts_take (facts, orbat_terms_describe_limits (terms));
  return g_string_free (facts, FALSE);
}

static void
changed_cb (OrbatWeekForm *self)
{
  g_autoptr (GString) facts = g_string_new (orbat_json_get_text (self->terms, "name", ""));

  orbat_facts_take (facts, orbat_terms_describe_limits (self->terms));
  adw_expander_row_set_subtitle (self->more, facts->str);
  g_signal_emit (self, changed_signal, 0);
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
  changed_cb (self);
}

static void
watch (OrbatWeekForm *self, GtkEditable *field, const char *key)
{
  gtk_widget_set_name (GTK_WIDGET (field), key);
  g_signal_connect_object (field, "changed", G_CALLBACK (field_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
watch_text (OrbatWeekForm *self, GtkEditable *field, const char *key)
{
  gtk_editable_set_text (field, orbat_json_get_text (self->terms, key, ""));
  watch (self, field, key);
}

static GtkWidget *
number_row_new (OrbatWeekForm *self, const char *key, const char *title, int max, int step)
{
  GtkSpinButton *spin;
  GtkWidget *row = orbat_spin_row_new (title, _ ("0 for no limit"), 0, max, step,
                                       orbat_json_get_int (self->terms, key, 0), &spin);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  watch (self, GTK_EDITABLE (spin), key);
  if (g_str_equal (key, "points"))
    self->points = GTK_WIDGET (spin);
  return row;
}

static void
add_limits (OrbatWeekForm *self)
{
  GtkWidget *rows = orbat_limit_rows_new (self->terms);
  GtkWidget *armour =
    number_row_new (self, "max_damage", _ ("Heaviest Armour"), ORBAT_MAX_DAMAGE, 1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (armour), _ ("A damage value, or 0 for no limit"));
  adw_expander_row_add_row (self->more, armour);
  adw_expander_row_add_row (self->more,
                            g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", rows, "activatable",
                                          FALSE, "focusable", FALSE, NULL));
  g_signal_connect_object (rows, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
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
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekForm, more);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekForm, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekForm, note);
}

static void
orbat_week_form_init (OrbatWeekForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_week_form_new (OrbatSession *session, JsonObject *terms)
{
  OrbatWeekForm *self = g_object_new (ORBAT_TYPE_WEEK_FORM, NULL);

  self->terms = json_object_ref (terms);
  gtk_list_box_prepend (self->list,
                        number_row_new (self, "order_dice", _ ("Order Dice"), ORBAT_MAX_MEN, 1));
  gtk_list_box_prepend (self->list,
                        number_row_new (self, "points", _ ("Points"), ORBAT_MAX_POINTS, 50));
  watch_text (self, self->scenario, "scenario");
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self->scenario),
                            orbat_scenario_chooser_new (session, self->scenario));
  watch_text (self, self->date, "date");
  watch_text (self, self->name, "name");
  watch_text (self, self->note, "note");
  add_limits (self);
  return GTK_WIDGET (self);
}
