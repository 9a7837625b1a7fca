/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/region-picker.h"

#include <glib/gi18n-lib.h>

#include "core/lists/stock-scenarios.h"
#include "core/words/words.h"
#include "ui/widgets/region-choice.h"
#include "ui/widgets/widgets.h"

struct _OrbatRegionPicker {
  GtkGrid parent_instance;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;
  GtkWidget *region;
  GtkWidget *attacker;

  /* Owned */
  OrbatCampaign *campaign; /* Whose regions are on offer. */
  char *sides[2];          /* As the attacker's choice names them. */
  gboolean captions;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (OrbatRegionPicker, orbat_region_picker, GTK_TYPE_GRID)

static guint changed_signal;
static guint moved_signal;

static char *
name_side (OrbatRegionPicker *self, int side)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < self->form->parties->len; i++) {
    const OrbatFormParty *party = self->form->parties->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (self->campaign, party->force);

    if (party->side == side && (force != NULL || *party->guest != '\0'))
      orbat_names_add (names, force ? force->name : party->guest);
  }
  if (names->len == 0)
    g_string_assign (names, side == 1 ? _ ("First side") : _ ("Second side"));
  /* Translators: %s is a force, in a choice of who attacks. */
  return self->captions ? g_strdup (names->str) : g_strdup_printf (_ ("%s attacks"), names->str);
}

static void
show_attacker (OrbatRegionPicker *self)
{
  gboolean renamed = FALSE;

  for (int side = 1; side <= 2; side++) {
    g_autofree char *name = name_side (self, side);

    renamed |= g_strcmp0 (name, self->sides[side - 1]) != 0;
    orbat_set_text (&self->sides[side - 1], name);
  }
  if (renamed) {
    orbat_choice_clear (self->attacker);
    orbat_choice_add (self->attacker, 1, self->sides[0]);
    orbat_choice_add (self->attacker, 2, self->sides[1]);
  }
  orbat_choice_set (self->attacker, self->form->attacker);
}

static gboolean
needs_attacker (OrbatRegionPicker *self)
{
  const OrbatScenario *scenario =
    orbat_stock_scenarios_resolve (self->campaign, self->form->scenario);

  return scenario != NULL && (*scenario->parts[ORBAT_SCENARIO_ATTACKER] != '\0' ||
                              *scenario->parts[ORBAT_SCENARIO_DEFENDER] != '\0');
}

void
orbat_region_picker_update (OrbatRegionPicker *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  gboolean has_map = orbat_campaign_has_map (campaign);

  self->showing = TRUE;
  if (campaign != self->campaign) {
    g_clear_pointer (&self->campaign, orbat_campaign_unref);
    self->campaign = orbat_campaign_ref (campaign);
    orbat_region_choice_show (self->region, campaign, NULL,
                              orbat_campaign_find_region (campaign, self->form->region));
  }
  show_attacker (self);
  self->showing = FALSE;

  gtk_widget_set_visible (self->region, has_map);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          has_map || self->form->attacker != 0 || needs_attacker (self));
}

static void
region_chosen_cb (OrbatRegionPicker *self)
{
  if (self->showing)
    return;
  orbat_form_set_region (self->form, self->campaign,
                         orbat_region_choice_get (self->region, self->campaign));
  orbat_region_picker_update (self);
  g_signal_emit (self, moved_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
attacker_chosen_cb (OrbatRegionPicker *self)
{
  if (self->showing)
    return;
  self->form->attacker = orbat_choice_get (self->attacker);
  g_signal_emit (self, changed_signal, 0);
}

static void
orbat_region_picker_finalize (GObject *object)
{
  OrbatRegionPicker *self = ORBAT_REGION_PICKER (object);

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_free (self->sides[0]);
  g_free (self->sides[1]);
  G_OBJECT_CLASS (orbat_region_picker_parent_class)->finalize (object);
}

static void
orbat_region_picker_class_init (OrbatRegionPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_region_picker_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
orbat_region_picker_init (OrbatRegionPicker *self)
{
  g_object_set (self, "column-spacing", 8, "row-spacing", 4, "column-homogeneous", TRUE, NULL);
}

static GtkWidget *
add_choice (OrbatRegionPicker *self, int column, const char *name, const char *none,
            GCallback chosen)
{
  GtkWidget *choice = orbat_choice_new (name, none);

  if (self->captions) {
    GtkWidget *caption = orbat_line_new (name, "caption-heading");

    g_object_bind_property (choice, "visible", caption, "visible", G_BINDING_DEFAULT);
    gtk_grid_attach (GTK_GRID (self), caption, column, 0, 1, 1);
  } else {
    orbat_set_tooltip (choice, name);
  }
  gtk_grid_attach (GTK_GRID (self), choice, column, 1, 1, 1);
  g_signal_connect_object (choice, "notify::selected", chosen, self, G_CONNECT_SWAPPED);
  return choice;
}

GtkWidget *
orbat_region_picker_new (OrbatSession *session, OrbatForm *form, gboolean captions)
{
  OrbatRegionPicker *self = g_object_new (ORBAT_TYPE_REGION_PICKER, NULL);

  self->session = session;
  self->form = form;
  self->captions = captions;
  self->region = add_choice (self, 0, _ ("Region"), _ ("No region"), G_CALLBACK (region_chosen_cb));
  self->attacker =
    add_choice (self, 1, _ ("Attacker"), _ ("Automatic"), G_CALLBACK (attacker_chosen_cb));
  orbat_region_picker_update (self);
  return GTK_WIDGET (self);
}
