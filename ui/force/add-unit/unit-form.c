/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/add-unit/unit-form.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/action.h"
#include "core/words/words.h"
#include "ui/force/editors/equipment-editor.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

struct _OrbatUnitForm {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *fields;
  GtkLabel *ruling;
  OrbatEquipmentEditor *equipment;
  GtkEditable *name;

  /* Borrowed */
  GtkDropDown *rank;
  GtkDropDown *quality;
  GtkSpinButton *men;

  /* Owned */
  OrbatCampaign *campaign;
  OrbatProfile *profile;

  OrbatQuality qualities[ORBAT_N_QUALITIES]; /* Those on offer. */
  guint n_qualities;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (OrbatUnitForm, orbat_unit_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
changed_cb (OrbatUnitForm *self)
{
  if (!self->filling)
    g_signal_emit (self, changed_signal, 0);
}

static int
get_rank (OrbatUnitForm *self)
{
  return (int) MIN (gtk_drop_down_get_selected (self->rank), self->profile->ranks->len - 1);
}

/* -1 unless the buyer has a choice. */
static int
get_quality (OrbatUnitForm *self)
{
  guint selected = gtk_drop_down_get_selected (self->quality);

  return self->n_qualities > 1 && selected < self->n_qualities ? (int) self->qualities[selected]
                                                               : -1;
}

static void
offer_qualities (OrbatUnitForm *self, int wanted)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  OrbatQuality start =
    orbat_campaign_get_start_quality (self->campaign, self->profile, get_rank (self));
  g_autofree char *ruling = NULL;
  guint selected = 0;

  self->n_qualities = 0;
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    if (!orbat_campaign_may_start_at (self->campaign, self->profile, get_rank (self), quality))
      continue;
    if (quality == (wanted < 0 ? start : (OrbatQuality) wanted))
      selected = self->n_qualities;
    self->qualities[self->n_qualities++] = quality;
    gtk_string_list_append (names, orbat_quality_get_name (quality));
  }
  orbat_picker_set (self->quality, names, selected);
  gtk_widget_set_visible (orbat_field_of (self->quality), self->n_qualities > 1);

  if (self->n_qualities < 2 && ORBAT_USES (self->campaign, EXPERIENCE))
    ruling = g_strdup_printf (
      _ ("Starts as %s. Quality is earned with XP, unless a house rule says otherwise."),
      orbat_quality_get_name (start));
  orbat_label_show (self->ruling, ruling);
}

static void
rank_chosen_cb (OrbatUnitForm *self)
{
  if (self->filling || !self->profile)
    return;

  self->filling = TRUE;
  offer_qualities (self, get_quality (self));
  self->filling = FALSE;
  changed_cb (self);
}

static void
fill (OrbatUnitForm *self, const OrbatProfile *profile, int rank, int quality, int men)
{
  G_GNUC_UNUSED g_autoptr (OrbatProfile) old = g_steal_pointer (&self->profile);
  gboolean has_ranks = profile && profile->ranks->len > 1;
  gboolean has_men = profile && profile->max_men > profile->men;

  self->filling = TRUE;
  self->n_qualities = 0;
  if (profile) {
    GtkStringList *ranks = gtk_string_list_new (NULL);

    self->profile = orbat_profile_ref (profile);
    for (guint i = 0; i < profile->ranks->len; i++) {
      const OrbatRank *each = g_ptr_array_index (profile->ranks, i);

      gtk_string_list_append (ranks, orbat_translate (each->name));
    }
    orbat_picker_set (self->rank, ranks, MIN ((guint) rank, profile->ranks->len - 1));
    offer_qualities (self, quality);
    /* Too many men are refused in words, and not quietly made fewer. */
    gtk_spin_button_set_range (self->men, profile->men, has_men ? ORBAT_MAX_MEN : profile->men);
    gtk_spin_button_set_value (self->men, MIN (men, profile->max_men));
  } else {
    orbat_label_show (self->ruling, NULL);
  }
  gtk_widget_set_visible (orbat_field_of (self->rank), has_ranks);
  gtk_widget_set_visible (orbat_field_of (self->men), has_men);
  gtk_widget_set_visible (GTK_WIDGET (self->fields), has_ranks || has_men || self->n_qualities > 1);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->fields)), profile != NULL);
  self->filling = FALSE;
}

static void
start (OrbatUnitForm *self, const OrbatCampaign *campaign, const OrbatProfile *profile,
       GPtrArray *equipment)
{
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  self->campaign = orbat_campaign_ref (campaign);

  self->filling = TRUE;
  gtk_editable_set_text (self->name, "");
  orbat_equipment_editor_reset (self->equipment, profile, equipment);
  self->filling = FALSE;
}

void
orbat_unit_form_reset (OrbatUnitForm *self, const OrbatCampaign *campaign,
                       const OrbatProfile *profile)
{
  start (self, campaign, profile, NULL);
  fill (self, profile, 0, -1, 0);
}

void
orbat_unit_form_load (OrbatUnitForm *self, const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  start (self, campaign, unit->profile, unit->equipment);
  fill (self, unit->profile, unit->rank, unit->quality, unit->men + unit->vacancies);
  gtk_widget_set_visible (GTK_WIDGET (self->name), FALSE);
}

void
orbat_unit_form_follow (OrbatUnitForm *self, const OrbatProfile *profile)
{
  if (self->profile && profile) {
    int men = orbat_spin_peek (self->men);

    fill (self, profile, get_rank (self), get_quality (self), men > self->profile->men ? men : 0);
  } else {
    fill (self, profile, 0, -1, 0);
  }
}

void
orbat_unit_form_write (OrbatUnitForm *self, JsonObject *action)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  const OrbatRank *rank;

  g_return_if_fail (self->profile != NULL);

  rank = g_ptr_array_index (self->profile->ranks, get_rank (self));
  orbat_action_describe_unit (
    action, &(OrbatUnitSpec){
              .name = *name ? name : NULL,
              .rank = *rank->name ? rank->name : NULL,
              .quality = get_quality (self) >= 0 ? orbat_quality_to_id (get_quality (self)) : NULL,
              .men = orbat_spin_peek (self->men),
            });
  orbat_equipment_editor_write (self->equipment, action);
}

/* Typing starts at the first number or choice, and in a field where Enter confirms the form. */
static gboolean
orbat_unit_form_grab_focus (GtkWidget *widget)
{
  OrbatUnitForm *self = ORBAT_UNIT_FORM (widget);

  if (gtk_widget_get_visible (orbat_field_of (self->men)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->men));
  return gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
orbat_unit_form_finalize (GObject *object)
{
  OrbatUnitForm *self = ORBAT_UNIT_FORM (object);

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->profile, orbat_profile_unref);

  G_OBJECT_CLASS (orbat_unit_form_parent_class)->finalize (object);
}

static void
orbat_unit_form_class_init (OrbatUnitFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_unit_form_finalize;
  widget_class->grab_focus = orbat_unit_form_grab_focus;
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_UNIT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_EQUIPMENT_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/add-unit/unit-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitForm, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitForm, ruling);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitForm, equipment);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitForm, name);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static void
orbat_unit_form_init (OrbatUnitForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->rank = GTK_DROP_DOWN (orbat_picker_new ());
  self->quality = GTK_DROP_DOWN (orbat_picker_new ());
  self->men = GTK_SPIN_BUTTON (orbat_spin_new (_ ("Men"), 1, ORBAT_MAX_MEN, 1, 1));
  orbat_spin_activate_default (self->men);

  gtk_box_append (self->fields, orbat_field_new (_ ("Men"), NULL, GTK_WIDGET (self->men)));
  gtk_box_append (self->fields, orbat_field_new (_ ("Rank"), NULL, GTK_WIDGET (self->rank)));
  gtk_box_append (self->fields, orbat_field_new (_ ("Quality"), NULL, GTK_WIDGET (self->quality)));

  g_signal_connect_object (self->rank, "notify::selected", G_CALLBACK (rank_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->quality, "notify::selected", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->men, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}
