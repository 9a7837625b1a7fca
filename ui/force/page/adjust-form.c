/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/adjust-form.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/rules/model/standings.h"
#include "core/words/words.h"
#include "ui/force/editors/equipment-editor.h"
#include "ui/force/editors/profile-form.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

typedef struct {
  const char *key;
  int old;
  GtkSpinButton *spin;
} Figure;

typedef struct {
  char *id;
  GtkCheckButton *check;
} Skill;

struct _OrbatAdjustForm {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *fields;
  GtkWidget *skills_part;
  GtkBox *skills;
  GtkWidget *equipment_part;
  OrbatEquipmentEditor *equipment;
  GtkWidget *profile_part;
  OrbatProfileForm *profile;

  /* Borrowed; each is NULL where it does not apply. */
  GtkDropDown *quality;
  GtkDropDown *rank;
  GtkCheckButton *waiting;

  /* Owned */
  GArray *figures; /* Figure */
  GArray *ticks;   /* Skill */
  OrbatUnit *unit;
  JsonObject *untouched; /* The unit's details as the form first wrote them. */
};

G_DEFINE_FINAL_TYPE (OrbatAdjustForm, orbat_adjust_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (OrbatAdjustForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
add_field (OrbatAdjustForm *self, GtkBox *card, const char *title, const char *hint,
           GtkWidget *control, const char *signal)
{
  gtk_box_append (card, orbat_field_new (title, hint, control));
  g_signal_connect_object (control, signal, G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  return control;
}

static void
add_figure (OrbatAdjustForm *self, const char *key, const char *title, int value, int max)
{
  /* Translators: the figure before it is adjusted. */
  g_autofree char *hint = g_strdup_printf (_ ("Now %d"), value);
  GtkWidget *spin = orbat_spin_new (title, 0, MAX (max, value), 1, value);
  Figure figure = { key, value, add_field (self, self->fields, title, hint, spin, "changed") };

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 5);
  orbat_spin_activate_default (figure.spin);
  g_array_append_val (self->figures, figure);
}

static GtkDropDown *
add_picker (OrbatAdjustForm *self, const char *title, GtkStringList *items, guint selected)
{
  GtkWidget *picker = orbat_picker_new ();

  orbat_picker_set (GTK_DROP_DOWN (picker), items, selected);
  return add_field (self, self->fields, title, NULL, picker, "notify::selected");
}

static GtkCheckButton *
add_check (OrbatAdjustForm *self, GtkBox *card, const char *title, const char *hint, gboolean on)
{
  return add_field (self, card, title, hint,
                    g_object_new (GTK_TYPE_CHECK_BUTTON, "active", on, NULL), "toggled");
}

/* Adds a skill's row, unless it has one. */
static void
add_skill (OrbatAdjustForm *self, const OrbatRuleSet *rules, const char *id)
{
  const char *effect = orbat_rule_set_get_skill_effect (rules, id, self->unit->profile->kind);
  Skill skill;

  for (guint i = 0; i < self->ticks->len; i++) {
    if (g_str_equal (g_array_index (self->ticks, Skill, i).id, id))
      return;
  }
  skill.id = g_strdup (id);
  skill.check =
    add_check (self, self->skills, orbat_skill_get_name (rules, id),
               *effect ? orbat_translate (effect) : NULL, orbat_unit_has_skill (self->unit, id));
  g_array_append_val (self->ticks, skill);
}

/* Its own come first, which keeps them in the order bought; then its table's; then all the rest. */
static void
add_skills (OrbatAdjustForm *self, const OrbatRuleSet *rules)
{
  const OrbatSkillTable *table = orbat_rule_set_get_table (rules, self->unit->profile->kind);

  for (guint i = 0; i < self->unit->skills->len; i++)
    add_skill (self, rules, g_ptr_array_index (self->unit->skills, i));
  for (guint i = 0; table && i < G_N_ELEMENTS (table->skills); i++) {
    if (*table->skills[i])
      add_skill (self, rules, table->skills[i]);
  }
  for (guint i = 0; i < rules->skills->len; i++)
    add_skill (self, rules, ((const OrbatSkill *) rules->skills->pdata[i])->id);
}

static void
add_quality_and_rank (OrbatAdjustForm *self)
{
  GPtrArray *ranks = self->unit->profile->ranks;
  GtkStringList *names = gtk_string_list_new (NULL);

  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    gtk_string_list_append (names, orbat_quality_get_name (quality));
  self->quality = add_picker (self, _ ("Quality"), names, self->unit->quality);
  if (ranks->len < 2)
    return;

  names = gtk_string_list_new (NULL);
  for (guint i = 0; i < ranks->len; i++)
    gtk_string_list_append (names, orbat_translate (((const OrbatRank *) ranks->pdata[i])->name));
  self->rank = add_picker (self, _ ("Rank"), names, self->unit->rank);
}

static JsonObject *
read_details (OrbatAdjustForm *self, GError **error)
{
  g_autoptr (OrbatProfile) profile = orbat_profile_form_read (self->profile, error);
  g_autoptr (GPtrArray) skills = g_ptr_array_new ();
  const OrbatRank *rank =
    self->rank ? self->unit->profile->ranks->pdata[gtk_drop_down_get_selected (self->rank)] : NULL;
  OrbatUnitSpec spec = { .rank = rank ? rank->name : NULL,
                         .quality =
                           orbat_quality_to_id (gtk_drop_down_get_selected (self->quality)),
                         .profile = profile };
  JsonObject *details;

  if (!profile)
    return NULL;

  details = json_object_new ();
  orbat_action_describe_unit (details, &spec);
  if (self->waiting)
    orbat_adjust_waiting (details, gtk_check_button_get_active (self->waiting));
  for (guint i = 0; i < self->ticks->len; i++) {
    const Skill *skill = &g_array_index (self->ticks, Skill, i);

    if (gtk_check_button_get_active (skill->check))
      g_ptr_array_add (skills, skill->id);
  }
  orbat_adjust_skills (details, skills);
  orbat_equipment_editor_write (self->equipment, details);
  return details;
}

void
orbat_adjust_form_load_force (OrbatAdjustForm *self, const OrbatCampaign *campaign,
                              const OrbatForce *force)
{
  add_figure (self, "supply", _ ("Supply Limit"), force->supply_limit, ORBAT_MAX_POINTS);
  if (ORBAT_USES (campaign, REQUISITIONS))
    add_figure (self, "rp", _ ("Requisition Points"), force->rp, ORBAT_MAX_POINTS);
  if (orbat_campaign_uses_territory (campaign))
    add_figure (self, "territory", _ ("Territory"), force->territory, ORBAT_MAX_POINTS);
}

void
orbat_adjust_form_load_unit (OrbatAdjustForm *self, const OrbatCampaign *campaign,
                             const OrbatUnit *unit)
{
  self->unit = orbat_unit_ref (unit);
  if (ORBAT_USES (campaign, EXPERIENCE))
    add_figure (self, "xp", _ ("XP to Spend"), unit->xp, ORBAT_MAX_POINTS);
  if (orbat_kind_is_vehicle (unit->profile->kind)) {
    if (ORBAT_USES (campaign, CASUALTIES) || unit->waiting)
      self->waiting = add_check (self, self->fields, _ ("Waiting for a Crew"),
                                 _ ("It sits out the force’s next battle"), unit->waiting);
  } else {
    add_figure (self, "men", _ ("Men"), unit->men, ORBAT_MAX_MEN);
    if (ORBAT_USES (campaign, CASUALTIES))
      add_figure (self, "vacancies", _ ("Vacancies"), unit->vacancies, ORBAT_MAX_MEN);
  }
  add_quality_and_rank (self);
  if (ORBAT_USES (campaign, EXPERIENCE))
    add_skills (self, campaign->rules);
  orbat_equipment_editor_reset (self->equipment, unit->profile, unit->equipment);
  orbat_profile_form_reset (
    self->profile,
    orbat_library_get_force_list (campaign, orbat_campaign_get_force (campaign, unit->force)),
    unit->profile);

  gtk_widget_set_visible (self->skills_part, self->ticks->len > 0);
  gtk_widget_set_visible (self->equipment_part, TRUE);
  gtk_widget_set_visible (self->profile_part, TRUE);
  self->untouched = read_details (self, NULL);
}

gboolean
orbat_adjust_form_write (OrbatAdjustForm *self, JsonObject *action, GError **error)
{
  g_autoptr (JsonObject) details = self->unit ? read_details (self, error) : json_object_new ();

  if (!details)
    return FALSE;

  for (guint i = 0; i < self->figures->len; i++) {
    const Figure *figure = &g_array_index (self->figures, Figure, i);

    orbat_adjust_figure (action, figure->key, orbat_spin_peek (figure->spin) - figure->old);
  }
  orbat_action_copy_changes (action, details, self->untouched);
  return TRUE;
}

static gboolean
orbat_adjust_form_grab_focus (GtkWidget *widget)
{
  GArray *figures = ORBAT_ADJUST_FORM (widget)->figures;

  return figures->len > 0 &&
         gtk_widget_grab_focus (GTK_WIDGET (g_array_index (figures, Figure, 0).spin));
}

static void
clear_skill (gpointer skill)
{
  g_free (((Skill *) skill)->id);
}

static void
orbat_adjust_form_finalize (GObject *object)
{
  OrbatAdjustForm *self = ORBAT_ADJUST_FORM (object);

  g_array_unref (self->figures);
  g_array_unref (self->ticks);
  g_clear_pointer (&self->unit, orbat_unit_unref);
  g_clear_pointer (&self->untouched, json_object_unref);

  G_OBJECT_CLASS (orbat_adjust_form_parent_class)->finalize (object);
}

static void
orbat_adjust_form_class_init (OrbatAdjustFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_adjust_form_finalize;
  widget_class->grab_focus = orbat_adjust_form_grab_focus;
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_ADJUST_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_EQUIPMENT_EDITOR);
  g_type_ensure (ORBAT_TYPE_PROFILE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/adjust-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, skills_part);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, skills);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, equipment_part);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, equipment);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, profile_part);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustForm, profile);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static void
orbat_adjust_form_init (OrbatAdjustForm *self)
{
  self->figures = g_array_new (FALSE, FALSE, sizeof (Figure));
  self->ticks = g_array_new (FALSE, FALSE, sizeof (Skill));
  g_array_set_clear_func (self->ticks, clear_skill);
  gtk_widget_init_template (GTK_WIDGET (self));
}
