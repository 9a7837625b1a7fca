/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/editors/profile-form.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/lists/typed-profile.h"
#include "core/words/words.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

#define USUAL_DAMAGE 7
#define MAX_DAMAGE 12

static const struct {
  const char *id;
  const char *title;
} traits[] = {
  { "pintle", N_ ("Can take a pintle-mounted gun") },
  { "penetrating", N_ ("Has a weapon with a penetration value") },
  { "two-weapons", N_ ("Can carry two weapons") },
};

struct _OrbatProfileForm {
  GtkBox parent_instance;

  /* Template children */
  GtkBox *fields;
  GtkBox *traits;
  GtkEditable *type;
  GtkWidget *man_price_title;
  GtkEditable *price[ORBAT_N_QUALITIES];
  GtkEditable *man_price[ORBAT_N_QUALITIES];
  GtkEditable *weapons;
  GtkEditable *rules;

  /* Borrowed */
  GtkDropDown *kind;
  GtkSpinButton *men;
  GtkSpinButton *max_men;
  GtkSpinButton *damage;
  GtkCheckButton *trait_checks[G_N_ELEMENTS (traits)];

  /* Owned; each may be NULL. */
  OrbatArmyList *list;
  OrbatProfile *original;
  char *shown_weapons; /* The original's, as they were put into words. */
  char *shown_rules;

  gboolean filling;
};

G_DEFINE_FINAL_TYPE (OrbatProfileForm, orbat_profile_form, GTK_TYPE_BOX)

static guint changed_signal;

/* Kinds are offered from squads onwards, since most typed units are squads. */
static OrbatKind
kind_at (guint place)
{
  return (place + ORBAT_KIND_SQUAD) % ORBAT_N_KINDS;
}

static guint
place_of (OrbatKind kind)
{
  return (kind + ORBAT_N_KINDS - ORBAT_KIND_SQUAD) % ORBAT_N_KINDS;
}

static OrbatKind
get_kind (OrbatProfileForm *self)
{
  return kind_at (gtk_drop_down_get_selected (self->kind));
}

static void
changed_cb (OrbatProfileForm *self)
{
  gboolean vehicle;

  if (self->filling)
    return;

  vehicle = orbat_kind_is_vehicle (get_kind (self));
  gtk_widget_set_visible (orbat_field_of (self->men), !vehicle);
  gtk_widget_set_visible (orbat_field_of (self->max_men), !vehicle);
  gtk_widget_set_visible (orbat_field_of (self->damage), vehicle);
  gtk_widget_set_visible (GTK_WIDGET (self->traits), vehicle);
  gtk_widget_set_visible (self->man_price_title, !vehicle);
  for (int i = 0; i < ORBAT_N_QUALITIES; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->man_price[i]), !vehicle);
  g_signal_emit (self, changed_signal, 0);
}

static void
men_changed_cb (OrbatProfileForm *self)
{
  gtk_spin_button_set_range (self->max_men, gtk_spin_button_get_value (self->men), ORBAT_MAX_MEN);
}

gboolean
orbat_price_entries_read (GtkEditable **entries, int *prices, GError **error)
{
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entries[quality])));
    gint64 points = ORBAT_NO_PRICE;

    if (*text && !g_ascii_string_to_signed (text, 10, 0, ORBAT_MAX_POINTS, &points, NULL))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("“%s” is not a price. Type a whole number from 0 to %d."), text,
                         ORBAT_MAX_POINTS);
    prices[quality] = (int) points;
  }
  return TRUE;
}

static gboolean
has_check (const char *trait)
{
  for (guint i = 0; i < G_N_ELEMENTS (traits); i++) {
    if (g_str_equal (traits[i].id, trait))
      return TRUE;
  }
  return FALSE;
}

/* A name may hold a comma and a count may pass 9, so words that nobody changed are not parsed. */
static const char *
get_if_changed (GtkEditable *field, const char *shown)
{
  return g_strcmp0 (gtk_editable_get_text (field), shown) ? gtk_editable_get_text (field) : NULL;
}

OrbatProfile *
orbat_profile_form_read (OrbatProfileForm *self, GError **error)
{
  g_autofree char *type = g_strstrip (g_strdup (gtk_editable_get_text (self->type)));
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  gboolean vehicle = orbat_kind_is_vehicle (get_kind (self));
  OrbatTypedProfile typed = { self->list,
                              self->original,
                              type,
                              get_kind (self),
                              .men = orbat_spin_peek (self->men),
                              .max_men = orbat_spin_peek (self->max_men),
                              .damage = orbat_spin_peek (self->damage),
                              .weapons = get_if_changed (self->weapons, self->shown_weapons),
                              .rules = get_if_changed (self->rules, self->shown_rules),
                              .traits = ids };

  for (guint i = 0; self->original && i < self->original->traits->len; i++)
    if (!has_check (self->original->traits->pdata[i]) ||
        !orbat_kind_is_vehicle (self->original->kind))
      g_ptr_array_add (ids, self->original->traits->pdata[i]);
  for (guint i = 0; vehicle && i < G_N_ELEMENTS (traits); i++)
    if (gtk_check_button_get_active (self->trait_checks[i]))
      g_ptr_array_add (ids, (char *) traits[i].id);
  if (!orbat_price_entries_read (self->price, typed.price, error) ||
      (!vehicle && !orbat_price_entries_read (self->man_price, typed.man_price, error)))
    return NULL;
  return orbat_typed_profile_read (&typed, error);
}

gboolean
orbat_profile_form_is_blank (OrbatProfileForm *self)
{
  for (int i = 0; i < ORBAT_N_QUALITIES; i++) {
    if (*gtk_editable_get_text (self->price[i]) || *gtk_editable_get_text (self->man_price[i]))
      return FALSE;
  }
  return !*gtk_editable_get_text (self->type) && !*gtk_editable_get_text (self->weapons) &&
         !*gtk_editable_get_text (self->rules);
}

void
orbat_profile_form_suggest_type (OrbatProfileForm *self, const char *type)
{
  if (!*gtk_editable_get_text (self->type))
    gtk_editable_set_text (self->type, type);
}

void
orbat_profile_form_focus (OrbatProfileForm *self)
{
  GtkEditable *first = self->type;

  for (int quality = ORBAT_VETERAN; quality >= 0; quality--)
    if (*gtk_editable_get_text (self->price[quality]))
      first = self->price[quality];
  gtk_widget_grab_focus (GTK_WIDGET (first));
}

void
orbat_price_entry_show (GtkEditable *entry, int price)
{
  g_autofree char *text = g_strdup_printf ("%d", price);

  gtk_editable_set_text (entry, price == ORBAT_NO_PRICE ? "" : text);
}

static void
show_lists (OrbatProfileForm *self, const OrbatProfile *profile)
{
  g_autoptr (GString) weapons = g_string_new (NULL);
  g_autoptr (GString) rules = g_string_new (NULL);

  for (guint i = 0; profile && i < profile->weapons->len; i++) {
    const OrbatWeapon *weapon = g_ptr_array_index (profile->weapons, i);

    g_string_append (weapons, i > 0 ? ", " : "");
    if (weapon->count > 0)
      g_string_append_printf (weapons, "%d × ", weapon->count);
    g_string_append (weapons, orbat_translate (weapon->name));
  }
  for (guint i = 0; profile && i < profile->rules->len; i++)
    g_string_append_printf (rules, "%s%s", i > 0 ? ", " : "",
                            orbat_translate (profile->rules->pdata[i]));
  gtk_editable_set_text (self->weapons, weapons->str);
  gtk_editable_set_text (self->rules, rules->str);
  orbat_set_text (&self->shown_weapons, weapons->str);
  orbat_set_text (&self->shown_rules, rules->str);
}

void
orbat_profile_form_reset (OrbatProfileForm *self, const OrbatArmyList *list,
                          const OrbatProfile *profile)
{
  g_clear_pointer (&self->list, orbat_army_list_unref);
  g_clear_pointer (&self->original, orbat_profile_unref);
  self->list = list ? orbat_army_list_ref (list) : NULL;
  self->original = profile ? orbat_profile_ref (profile) : NULL;

  self->filling = TRUE;
  gtk_editable_set_text (self->type, profile ? orbat_translate (profile->type) : "");
  gtk_drop_down_set_selected (self->kind, profile ? place_of (profile->kind) : 0);
  gtk_spin_button_set_value (self->men, profile ? profile->men : 1);
  gtk_spin_button_set_value (self->max_men, profile ? profile->max_men : 1);
  gtk_spin_button_set_value (self->damage, profile && orbat_kind_is_vehicle (profile->kind)
                                             ? profile->damage
                                             : USUAL_DAMAGE);
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    orbat_price_entry_show (self->price[quality], profile
                                                    ? orbat_profile_get_price (profile, 0, quality)
                                                    : ORBAT_NO_PRICE);
    orbat_price_entry_show (self->man_price[quality],
                            profile ? profile->man_price[quality] : ORBAT_NO_PRICE);
  }
  for (guint i = 0; i < G_N_ELEMENTS (traits); i++)
    gtk_check_button_set_active (self->trait_checks[i],
                                 profile && orbat_profile_has_trait (profile, traits[i].id));
  show_lists (self, profile);
  self->filling = FALSE;
  changed_cb (self);
}

static void
orbat_profile_form_finalize (GObject *object)
{
  OrbatProfileForm *self = ORBAT_PROFILE_FORM (object);

  g_clear_pointer (&self->list, orbat_army_list_unref);
  g_clear_pointer (&self->original, orbat_profile_unref);
  g_free (self->shown_weapons);
  g_free (self->shown_rules);

  G_OBJECT_CLASS (orbat_profile_form_parent_class)->finalize (object);
}

static void
orbat_profile_form_class_init (OrbatProfileFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_profile_form_finalize;
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_PROFILE_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/editors/profile-form.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatProfileForm, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatProfileForm, traits);
  gtk_widget_class_bind_template_child (widget_class, OrbatProfileForm, type);
  gtk_widget_class_bind_template_child (widget_class, OrbatProfileForm, man_price_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatProfileForm, weapons);
  gtk_widget_class_bind_template_child (widget_class, OrbatProfileForm, rules);
  for (int i = 0; i < ORBAT_N_QUALITIES; i++) {
    g_autofree char *price = g_strdup_printf ("price_%d", i);
    g_autofree char *man_price = g_strdup_printf ("man_price_%d", i);
    gssize place = i * (gssize) sizeof (gpointer);

    gtk_widget_class_bind_template_child_full (widget_class, price, FALSE,
                                               G_STRUCT_OFFSET (OrbatProfileForm, price) + place);
    gtk_widget_class_bind_template_child_full (
      widget_class, man_price, FALSE, G_STRUCT_OFFSET (OrbatProfileForm, man_price) + place);
  }
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static GtkSpinButton *
add_number (OrbatProfileForm *self, const char *title, const char *hint, int min, int max)
{
  GtkWidget *spin = orbat_spin_new (title, min, max, 1, min);

  orbat_spin_activate_default (GTK_SPIN_BUTTON (spin));
  g_signal_connect_object (spin, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->fields, orbat_field_new (title, hint, spin));
  return GTK_SPIN_BUTTON (spin);
}

static void
orbat_profile_form_init (OrbatProfileForm *self)
{
  GtkStringList *kinds = gtk_string_list_new (NULL);

  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint place = 0; place < ORBAT_N_KINDS; place++)
    gtk_string_list_append (kinds, orbat_kind_get_name (kind_at (place)));
  self->kind = GTK_DROP_DOWN (orbat_picker_new ());
  orbat_picker_set (self->kind, kinds, 0);
  g_signal_connect_object (self->kind, "notify::selected", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->fields, orbat_field_new (_ ("Kind"), _ ("Decides its deeds and skills"),
                                                 GTK_WIDGET (self->kind)));

  self->men =
    add_number (self, _ ("Base Size"), _ ("The men that its price covers"), 1, ORBAT_MAX_MEN);
  self->max_men = add_number (self, _ ("Largest Size"), NULL, 1, ORBAT_MAX_MEN);
  self->damage = add_number (self, _ ("Damage Value"), NULL, 0, MAX_DAMAGE);
  g_signal_connect_object (self->men, "value-changed", G_CALLBACK (men_changed_cb), self,
                           G_CONNECT_SWAPPED);

  for (guint i = 0; i < G_N_ELEMENTS (traits); i++) {
    GtkWidget *check = gtk_check_button_new ();

    g_signal_connect_object (check, "toggled", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
    gtk_box_append (self->traits, orbat_field_new (_ (traits[i].title), NULL, check));
    self->trait_checks[i] = GTK_CHECK_BUTTON (check);
  }
  self->filling = FALSE;
}
