/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/editors/profile-form.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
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
orbat_price_entries_read (GtkEditable **entries, JsonObject *object, const char *key,
                          GError **error)
{
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entries[quality])));
    gint64 points;

    if (!*text)
      continue;
    if (!g_ascii_string_to_signed (text, 10, 0, ORBAT_MAX_POINTS, &points, NULL))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("“%s” is not a price. Type a whole number from 0 to %d."), text,
                         ORBAT_MAX_POINTS);
    json_object_set_int_member (orbat_json_ensure_object (object, key),
                                orbat_quality_to_id (quality), points);
  }
  return TRUE;
}

/* The officer whose ranks a typed one climbs, or NULL. */
static const OrbatProfile *
find_model_officer (OrbatProfileForm *self)
{
  if (self->original && self->original->kind == ORBAT_KIND_OFFICER)
    return self->original;
  for (guint i = 0; self->list && i < self->list->entries->len; i++) {
    const OrbatProfile *entry = g_ptr_array_index (self->list->entries, i);

    if (entry->kind == ORBAT_KIND_OFFICER)
      return entry;
  }
  return NULL;
}

/* Returns the first rank, which is left for the typed prices. */
static JsonObject *
write_ranks (OrbatProfileForm *self, JsonObject *object)
{
  const OrbatProfile *model = find_model_officer (self);
  g_autoptr (JsonObject) source = model ? orbat_profile_to_json (model) : NULL;
  JsonObject *first;

  if (orbat_json_has (source, "ranks"))
    json_object_set_member (object, "ranks", json_object_dup_member (source, "ranks"));
  else
    json_object_set_string_member (orbat_json_append_object (object, "ranks"), "name",
                                   gtk_editable_get_text (self->type));
  first = orbat_json_get_object_item (object, "ranks", 0);
  json_object_remove_member (first, "price");
  return first;
}

static gboolean
is_called (const char *english, const char *typed)
{
  return orbat_same_name (english, typed) || orbat_same_name (orbat_translate (english), typed);
}

static const OrbatWeapon *
find_weapon (GPtrArray *weapons, const char *name)
{
  for (guint i = 0; i < weapons->len; i++) {
    const OrbatWeapon *weapon = g_ptr_array_index (weapons, i);

    if (is_called (weapon->name, name))
      return weapon;
  }
  return NULL;
}

/* @text is like "Rifle", "2 LMG" or "2 × LMG". Without a count, each of a squad's men has one. */
static void
write_weapon (OrbatProfileForm *self, JsonObject *object, const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^([1-9]) *[x×]? +(?!mm|cm|pdr)", text, 0, 0);
  gboolean counted = g_strv_length (parts) == 3;
  const char *name = counted ? parts[2] : text;
  const OrbatWeapon *own = self->original ? find_weapon (self->original->weapons, name) : NULL;
  const OrbatWeapon *known = own || !self->list ? own : find_weapon (self->list->weapons, name);
  gboolean each = get_kind (self) == ORBAT_KIND_SQUAD || orbat_kind_has_leader (get_kind (self));
  JsonObject *weapon = orbat_json_append_object (object, "weapons");

  if (own && own->count == 0)
    each = TRUE;
  json_object_set_string_member (weapon, "name", known ? known->name : name);
  json_object_set_int_member (weapon, "count", counted ? g_ascii_digit_value (*parts[1]) : !each);
  if (known) {
    json_object_set_string_member (weapon, "range", known->range);
    json_object_set_string_member (weapon, "shots", known->shots);
    json_object_set_string_member (weapon, "penetration", known->penetration);
    json_object_set_string_member (weapon, "notes", known->notes);
  }
}

static const char *
find_rule (const OrbatProfile *profile, const char *typed)
{
  for (guint i = 0; profile && i < profile->rules->len; i++) {
    if (is_called (profile->rules->pdata[i], typed))
      return profile->rules->pdata[i];
  }
  return NULL;
}

/* What to store for a special rule: its English name if the original or the list has it. */
static const char *
name_rule (OrbatProfileForm *self, const char *typed)
{
  const char *known = find_rule (self->original, typed);

  for (guint i = 0; !known && self->list && i < self->list->entries->len; i++)
    known = find_rule (self->list->entries->pdata[i], typed);
  return known ? known : typed;
}

/* The comma of "7,5 cm" parts nothing. */
static GStrv
split_names (GtkEditable *field)
{
  return g_regex_split_simple ("(?<!\\d),|,(?!\\d)", gtk_editable_get_text (field), 0, 0);
}

static void
write_lists (OrbatProfileForm *self, JsonObject *object)
{
  g_auto (GStrv) weapons = split_names (self->weapons);
  g_auto (GStrv) rules = split_names (self->rules);

  for (char **weapon = weapons; *weapon; weapon++) {
    if (*g_strstrip (*weapon))
      write_weapon (self, object, *weapon);
  }
  for (char **rule = rules; *rule; rule++) {
    if (*g_strstrip (*rule))
      json_array_add_string_element (orbat_json_ensure_array (object, "rules"),
                                     name_rule (self, *rule));
  }
}

static void
write_vehicle (OrbatProfileForm *self, JsonObject *object)
{
  json_object_set_int_member (object, "damage", orbat_spin_peek (self->damage));
  for (guint i = 0; i < G_N_ELEMENTS (traits); i++) {
    if (gtk_check_button_get_active (self->trait_checks[i]))
      json_array_add_string_element (orbat_json_ensure_array (object, "traits"), traits[i].id);
  }
}

static gboolean
write_men (OrbatProfileForm *self, JsonObject *object, GError **error)
{
  int men = orbat_spin_peek (self->men);

  json_object_set_int_member (object, "men", men);
  json_object_set_int_member (object, "max_men", MAX (men, orbat_spin_peek (self->max_men)));
  return orbat_price_entries_read (self->man_price, object, "man_price", error);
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
static void
keep_untouched (JsonObject *object, JsonObject *source, const char *key, GtkEditable *field,
                const char *shown)
{
  if (orbat_json_has (source, key) && g_str_equal (gtk_editable_get_text (field), shown))
    json_object_set_member (object, key, json_object_dup_member (source, key));
}

/* Carries over from the original profile what the form has no field for. */
static void
write_unshown (OrbatProfileForm *self, JsonObject *object)
{
  const char *const keys[] = { "nation", "options", "estimate" };
  g_autoptr (JsonObject) source = orbat_profile_to_json (self->original);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (orbat_json_has (source, keys[i]))
      json_object_set_member (object, keys[i], json_object_dup_member (source, keys[i]));
  }
  keep_untouched (object, source, "weapons", self->weapons, self->shown_weapons);
  keep_untouched (object, source, "rules", self->rules, self->shown_rules);
  for (guint i = 0; i < self->original->traits->len; i++) {
    const char *trait = g_ptr_array_index (self->original->traits, i);

    if (!has_check (trait) || !orbat_kind_is_vehicle (self->original->kind))
      json_array_add_string_element (orbat_json_ensure_array (object, "traits"), trait);
  }
}

OrbatProfile *
orbat_profile_form_read (OrbatProfileForm *self, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *type = g_strstrip (g_strdup (gtk_editable_get_text (self->type)));
  OrbatKind kind = get_kind (self);
  JsonObject *priced = kind == ORBAT_KIND_OFFICER ? write_ranks (self, object) : object;
  gboolean same_type;

  if (!orbat_price_entries_read (self->price, priced, "price", error))
    return NULL;
  if (!*type || !orbat_json_has (priced, "price")) {
    orbat_fail (error, ORBAT_ERROR_INVALID, "%s",
                *type ? _ ("Give the unit a price.") : _ ("Give the unit a type."));
    return NULL;
  }

  same_type = self->original && g_str_equal (type, orbat_translate (self->original->type));
  json_object_set_string_member (object, "type", same_type ? self->original->type : type);
  json_object_set_string_member (object, "kind", orbat_kind_to_id (kind));
  write_lists (self, object);
  if (self->original)
    write_unshown (self, object);
  if (orbat_kind_is_vehicle (kind))
    write_vehicle (self, object);
  else if (!write_men (self, object, error))
    return NULL;
  return orbat_profile_from_json (object, error);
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
