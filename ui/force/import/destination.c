/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/destination.h"

#include <glib/gi18n-lib.h>

#include "core/base/language.h"
#include "core/rules/actions/apply.h"
#include "core/rules/model/nations.h"
#include "ui/widgets/fields.h"

struct _OrbatDestination {
  GtkBox parent_instance;

  /* Borrowed */
  GtkDropDown *source;
  GtkDropDown *force; /* A new force, and then the campaign's. */
  GtkEditable *name;
  GtkEditable *player;
  GtkEditable *nation;
  GtkEditable *alliance;

  /* Owned */
  OrbatCampaign *campaign;
  GPtrArray *sources;
  char *spare_name;
  char *proposed_name; /* A field that still holds what was proposed follows the roster. */
  char *proposed_nation;

  gboolean filling;
};

G_DEFINE_FINAL_TYPE (OrbatDestination, orbat_destination, GTK_TYPE_BOX)

static guint changed_signal;
static guint source_changed_signal;

const char *
orbat_destination_get_source (OrbatDestination *self)
{
  guint chosen = gtk_drop_down_get_selected (self->source);

  return chosen < self->sources->len ? self->sources->pdata[chosen] : NULL;
}

int
orbat_destination_get_force (OrbatDestination *self)
{
  guint chosen = gtk_drop_down_get_selected (self->force);
  GPtrArray *forces = self->campaign->forces;

  return chosen > 0 && chosen <= forces->len ? ((OrbatForce *) forces->pdata[chosen - 1])->id : 0;
}

JsonObject *
orbat_destination_make_action (OrbatDestination *self)
{
  OrbatForceSpec spec = { gtk_editable_get_text (self->name), gtk_editable_get_text (self->player),
                          orbat_nation_to_english (gtk_editable_get_text (self->nation)),
                          gtk_editable_get_text (self->alliance) };

  return orbat_same_name (spec.name, "") ? NULL : orbat_build_force (0, &spec);
}

JsonObject *
orbat_destination_make_stand_in (OrbatDestination *self, const char *name)
{
  return orbat_build_force (0, &(OrbatForceSpec){ name, .nation = orbat_nation_to_english (
                                                          gtk_editable_get_text (self->nation)) });
}

const char *
orbat_destination_get_name (OrbatDestination *self)
{
  const OrbatForce *force =
    orbat_campaign_get_force (self->campaign, orbat_destination_get_force (self));

  return force ? force->name : gtk_editable_get_text (self->name);
}

void
orbat_destination_set_spare_name (OrbatDestination *self, const char *name)
{
  orbat_set_text (&self->spare_name, name);
}

static const char *
name_force (OrbatDestination *self, const OrbatRoster *roster)
{
  return roster && *roster->name != '\0' ? roster->name : self->spare_name;
}

static void
follow (GtkEditable *entry, char **proposed, const char *text)
{
  if (g_strcmp0 (gtk_editable_get_text (entry), *proposed) == 0)
    gtk_editable_set_text (entry, text);
  orbat_set_text (proposed, text);
}

void
orbat_destination_follow (OrbatDestination *self, const OrbatRoster *roster)
{
  self->filling = TRUE;
  follow (self->name, &self->proposed_name, name_force (self, roster));
  follow (self->nation, &self->proposed_nation, orbat_translate (roster->nation));
  self->filling = FALSE;
}

static void
changed_cb (OrbatDestination *self)
{
  GtkEditable *entries[] = { self->name, self->player, self->nation, self->alliance };

  if (self->filling)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    gtk_widget_set_visible (orbat_field_of (entries[i]), orbat_destination_get_force (self) == 0);
  g_signal_emit (self, changed_signal, 0);
}

/* Chooses @force or, given 0, the force called @name, or else a new one of that name. */
static void
propose (OrbatDestination *self, int force, const char *name)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  guint chosen = 0;

  self->filling = TRUE;
  gtk_string_list_append (names, _ ("A New Force"));
  for (guint i = 0; i < self->campaign->forces->len; i++) {
    const OrbatForce *other = self->campaign->forces->pdata[i];

    gtk_string_list_append (names, other->name);
    if (force != 0 ? other->id == force : orbat_same_name (other->name, name))
      chosen = i + 1;
  }
  orbat_picker_set (self->force, names, chosen);
  gtk_editable_set_text (self->name, name);
  orbat_set_text (&self->proposed_name, name);
  gtk_editable_set_text (self->player, "");
  gtk_editable_set_text (self->alliance, "");
  self->filling = FALSE;

  g_signal_emit (self, source_changed_signal, 0);
  changed_cb (self);
}

static void
source_chosen_cb (OrbatDestination *self)
{
  if (!self->filling)
    propose (self, 0, orbat_destination_get_source (self));
}

void
orbat_destination_set_up (OrbatDestination *self, const OrbatCampaign *campaign,
                          const OrbatRoster *roster, int force)
{
  const OrbatForce *wanted = orbat_campaign_get_force (campaign, force);
  guint source = 0;

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->sources, g_ptr_array_unref);
  self->campaign = orbat_campaign_ref (campaign);
  self->sources = roster ? orbat_roster_list_forces (roster) : g_ptr_array_new ();

  /* Of a whole club's rows, another force's are never proposed for the one on show. */
  if (self->sources->len > 0 &&
      !(wanted && g_ptr_array_find_with_equal_func (self->sources, wanted->name,
                                                    (GEqualFunc) orbat_same_name, &source)))
    force = 0;

  self->filling = TRUE;
  orbat_picker_set (self->source, gtk_string_list_new ((const char *const *) self->sources->pdata),
                    source);
  gtk_widget_set_visible (orbat_field_of (self->source), self->sources->len > 0);
  orbat_set_text (&self->proposed_nation, roster ? orbat_translate (roster->nation) : "");
  gtk_editable_set_text (self->nation, self->proposed_nation);
  propose (self, force,
           self->sources->len > 0 ? self->sources->pdata[source] : name_force (self, roster));
}

void
orbat_destination_focus (OrbatDestination *self)
{
  gtk_widget_grab_focus (orbat_destination_get_force (self) == 0 ? GTK_WIDGET (self->name)
                                                                 : GTK_WIDGET (self->force));
}

gboolean
orbat_destination_advance (OrbatDestination *self, const OrbatCampaign *campaign)
{
  guint next = gtk_drop_down_get_selected (self->source) + 1;

  if (next >= self->sources->len)
    return FALSE;

  orbat_campaign_unref (self->campaign);
  self->campaign = orbat_campaign_ref (campaign);
  gtk_editable_set_text (self->nation, "");
  gtk_drop_down_set_selected (self->source, next);
  return TRUE;
}

static void
orbat_destination_finalize (GObject *object)
{
  OrbatDestination *self = ORBAT_DESTINATION (object);

  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->sources, g_ptr_array_unref);
  g_free (self->spare_name);
  g_free (self->proposed_name);
  g_free (self->proposed_nation);

  G_OBJECT_CLASS (orbat_destination_parent_class)->finalize (object);
}

static void
orbat_destination_class_init (OrbatDestinationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_destination_finalize;

  changed_signal = g_signal_new ("changed", ORBAT_TYPE_DESTINATION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  source_changed_signal = g_signal_new ("source-changed", ORBAT_TYPE_DESTINATION, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkDropDown *
add_picker (OrbatDestination *self, const char *title, GCallback chosen)
{
  GtkWidget *picker = orbat_picker_new ();

  g_signal_connect_object (picker, "notify::selected", chosen, self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), orbat_field_new (title, NULL, picker));
  return GTK_DROP_DOWN (picker);
}

static GtkEditable *
add_entry (OrbatDestination *self, const char *title)
{
  GtkWidget *entry = orbat_name_entry_new ("");

  g_signal_connect_object (entry, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), orbat_field_new (title, NULL, entry));
  return GTK_EDITABLE (entry);
}

static void
orbat_destination_init (OrbatDestination *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");

  self->source = add_picker (self, _ ("Take the Rows Of"), G_CALLBACK (source_chosen_cb));
  self->force = add_picker (self, _ ("Import Into"), G_CALLBACK (changed_cb));
  self->name = add_entry (self, _ ("Force Name"));
  self->player = add_entry (self, _ ("Player"));
  self->nation = add_entry (self, _ ("Nation"));
  self->alliance = add_entry (self, _ ("Alliance"));
  self->spare_name = g_strdup ("");
}
