/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/add-unit/add-unit-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/army-list-edits.h"
#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/compat/split-view.h"
#include "ui/force/add-unit/unit-form.h"
#include "ui/force/add-unit/unit-picker.h"
#include "ui/force/editors/cost-bar.h"
#include "ui/force/editors/profile-form.h"
#include "ui/force/lists/changes.h"
#include "ui/force/lists/entry-dialog.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

struct _OrbatAddUnitDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkWidget *back;
  OrbatSplitView *split;
  OrbatUnitPicker *picker;
  GtkStack *pages;
  GtkWidget *hint;
  GtkWidget *listed_page;
  GtkLabel *type;
  GtkLabel *summary;
  OrbatUnitForm *listed_form;
  GtkWidget *correct;
  GtkWidget *keep_used;
  GtkWidget *custom_page;
  OrbatProfileForm *profile_form;
  OrbatUnitForm *custom_form;
  GtkWidget *receipt;
  GtkLabel *receipt_text;
  OrbatCostBar *cost_bar;

  OrbatSession *session; /* NULL until it is set up, and once it is disposed. */
  int force;
};

G_DEFINE_FINAL_TYPE (OrbatAddUnitDialog, orbat_add_unit_dialog, ADW_TYPE_WINDOW)

/* The rules would name a unit after its type in English, and a name is never translated. */
static void
name_in_language (OrbatAddUnitDialog *self, JsonObject *action, const OrbatProfile *profile)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  const char *type = orbat_translate (profile->type);
  g_autofree char *name = NULL;

  if (!force || orbat_json_has (action, "unit") || g_str_equal (type, profile->type))
    return;
  name = orbat_force_number_unit (force, type);
  orbat_action_describe_unit (action, &(OrbatUnitSpec){ .name = name });
}

static void
update (OrbatAddUnitDialog *self)
{
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatProfile) typed = NULL;
  g_autoptr (GError) error = NULL;
  const OrbatArmyList *list;
  const OrbatProfile *profile;

  if (!self->session)
    return;

  profile = orbat_unit_picker_get_profile (self->picker);
  if (orbat_unit_picker_wants_custom (self->picker))
    profile = typed = orbat_profile_form_read (self->profile_form, &error);
  if (!profile) {
    orbat_cost_bar_withdraw (self->cost_bar, error ? error->message : NULL);
    return;
  }

  list = orbat_unit_picker_find_source (self->picker, profile);
  action = orbat_build_add_unit (self->force, list ? list->id : NULL, profile);
  orbat_unit_form_write (typed ? self->custom_form : self->listed_form, action);
  name_in_language (self, action, profile);
  orbat_cost_bar_offer (self->cost_bar, action, 0);
}

static void
profile_typed_cb (OrbatAddUnitDialog *self)
{
  g_autoptr (OrbatProfile) profile = NULL;

  if (!self->session)
    return;

  /* While the profile is incomplete, the choices made for the last good one stay as they are. */
  profile = orbat_profile_form_read (self->profile_form, NULL);
  if (profile)
    orbat_unit_form_follow (self->custom_form, profile);
  update (self);
}

static void
clear_custom_unit (OrbatAddUnitDialog *self)
{
  orbat_profile_form_reset (self->profile_form, orbat_unit_picker_get_list (self->picker), NULL);
  orbat_unit_form_reset (self->custom_form, orbat_session_get_campaign (self->session), NULL);
}

static char *
summarise (const OrbatProfile *profile)
{
  GString *line = g_string_new (orbat_kind_get_name (profile->kind));

  if (!orbat_kind_is_vehicle (profile->kind)) {
    g_autofree char *men =
      profile->max_men > profile->men
        ? g_strdup_printf (_ ("%d to %d men"), profile->men, profile->max_men)
        : g_strdup_printf (ngettext ("%d man", "%d men", profile->men), profile->men);

    orbat_facts_add (line, men);
  } else if (profile->damage > 0) {
    g_autofree char *damage = g_strdup_printf (_ ("damage %d+"), profile->damage);

    orbat_facts_add (line, damage);
  }
  for (guint i = 0; i < profile->weapons->len; i++) {
    const OrbatWeapon *weapon = g_ptr_array_index (profile->weapons, i);
    g_autofree char *counted =
      g_strdup_printf ("%d × %s", weapon->count, orbat_translate (weapon->name));

    orbat_facts_add (line, weapon->count > 1 ? counted : orbat_translate (weapon->name));
  }
  for (guint i = 0; i < profile->rules->len; i++)
    orbat_facts_add (line, orbat_translate (g_ptr_array_index (profile->rules, i)));
  if (profile->estimate)
    orbat_facts_add (line, _ ("price estimated"));
  return g_string_free (line, FALSE);
}

static void
picked_cb (OrbatAddUnitDialog *self)
{
  const OrbatProfile *profile;

  if (!self->session)
    return;

  profile = orbat_unit_picker_get_profile (self->picker);
  if (profile) {
    g_autofree char *summary = summarise (profile);
    gboolean listed = orbat_unit_picker_find_source (self->picker, profile) != NULL;

    gtk_widget_set_visible (self->correct, listed);
    gtk_widget_set_visible (self->keep_used, !listed);
    gtk_label_set_text (self->type, orbat_translate (profile->type));
    gtk_label_set_text (self->summary, summary);
    orbat_unit_form_reset (self->listed_form, orbat_session_get_campaign (self->session), profile);
    gtk_stack_set_visible_child (self->pages, self->listed_page);
  } else {
    gtk_stack_set_visible_child (
      self->pages, orbat_unit_picker_wants_custom (self->picker) ? self->custom_page : self->hint);
  }
  update (self);
}

static void
confirmed_cb (OrbatAddUnitDialog *self)
{
  gboolean custom = orbat_unit_picker_wants_custom (self->picker);

  if (custom)
    orbat_profile_form_suggest_type (self->profile_form,
                                     orbat_unit_picker_get_search (self->picker));
  orbat_split_view_show_content (self->split);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (custom)
    gtk_widget_child_focus (GTK_WIDGET (self->profile_form), GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->listed_form));
}

static void
corrected_cb (OrbatAddUnitDialog *self)
{
  orbat_unit_picker_reload (self->picker, orbat_unit_picker_get_profile (self->picker)->type);
}

static void
correct_cb (OrbatAddUnitDialog *self)
{
  const OrbatProfile *entry = orbat_unit_picker_get_profile (self->picker);
  GtkWindow *dialog = orbat_entry_dialog_new (
    GTK_WINDOW (self), orbat_unit_picker_find_source (self->picker, entry), entry);

  g_signal_connect_object (dialog, "saved", G_CALLBACK (corrected_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

/* Saves the typed or selected unit into the list on show. */
static void
keep_cb (OrbatAddUnitDialog *self)
{
  gboolean custom = orbat_unit_picker_wants_custom (self->picker);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatProfile) profile =
    custom ? orbat_profile_form_read (self->profile_form, &error)
           : orbat_profile_ref (orbat_unit_picker_get_profile (self->picker));
  const OrbatArmyList *old =
    profile ? orbat_list_get_latest (orbat_unit_picker_get_list (self->picker)->id, &error) : NULL;
  g_autoptr (OrbatArmyList) list =
    old ? orbat_army_list_with_entry (old, NULL, profile, &error) : NULL;

  if (list && orbat_library_save (list, &error)) {
    if (custom)
      clear_custom_unit (self);
    orbat_unit_picker_reload (self->picker, profile->type);
  } else if (error) {
    orbat_tell (GTK_WIDGET (self), _ ("Cannot Save the Unit"), error->message);
  }
}

static void
place_cb (OrbatAddUnitDialog *self)
{
  if (!self->session)
    return;
  gtk_widget_set_visible (self->back, orbat_split_view_is_sidebar_hidden (self->split));
}

static void
search_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatAddUnitDialog *self = ORBAT_ADD_UNIT_DIALOG (widget);

  orbat_split_view_show_sidebar (self->split);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

/* Escape steps back from a unit to the list before it closes anything. */
static void
escape_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatAddUnitDialog *self = ORBAT_ADD_UNIT_DIALOG (widget);

  if (orbat_split_view_is_sidebar_hidden (self->split) ||
      gtk_widget_get_focus_child (GTK_WIDGET (self->pages)) != NULL)
    search_action (widget, name, parameter);
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* An activated button waits a moment before it clicks, and the next search may begin sooner. */
static void
confirm_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *button = gtk_window_get_default_widget (GTK_WINDOW (widget));

  if (gtk_widget_is_sensitive (button))
    g_signal_emit_by_name (button, "clicked");
  else
    gtk_widget_error_bell (widget);
}

static void
added_cb (OrbatAddUnitDialog *self, const OrbatChange *change)
{
  g_autofree char *text =
    orbat_effect_describe (orbat_effect_list_find (change->effects, ORBAT_EFFECT_UNIT_JOINED));

  if (orbat_unit_picker_wants_custom (self->picker))
    clear_custom_unit (self);
  search_action (GTK_WIDGET (self), NULL, NULL);
  orbat_unit_picker_restart (self->picker);
  gtk_label_set_text (self->receipt_text, text);
  gtk_widget_set_visible (self->receipt, TRUE);
}

static void
undo_cb (OrbatAddUnitDialog *self)
{
  if (!gtk_widget_get_visible (self->receipt))
    return;
  search_action (GTK_WIDGET (self), NULL, NULL);
  orbat_session_undo (self->session);
}

static void
campaign_changed_cb (OrbatAddUnitDialog *self)
{
  gtk_widget_set_visible (self->receipt, FALSE);
  update (self);
}

static void
discard_cb (GtkWidget *dialog, gpointer data)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static gboolean
orbat_add_unit_dialog_close_request (GtkWindow *window)
{
  if (orbat_profile_form_is_blank (ORBAT_ADD_UNIT_DIALOG (window)->profile_form))
    return GTK_WINDOW_CLASS (orbat_add_unit_dialog_parent_class)->close_request (window);

  orbat_ask (GTK_WIDGET (window), _ ("Discard the Custom Unit?"),
             _ ("It has not been added to the force yet."), _ ("_Discard"), TRUE, discard_cb, NULL);
  return GDK_EVENT_STOP;
}

static void
orbat_add_unit_dialog_dispose (GObject *object)
{
  OrbatAddUnitDialog *self = ORBAT_ADD_UNIT_DIALOG (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_add_unit_dialog_parent_class)->dispose (object);
}

static void
orbat_add_unit_dialog_class_init (OrbatAddUnitDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_add_unit_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_add_unit_dialog_close_request;
  gtk_widget_class_install_action (widget_class, "dialog.search", NULL, search_action);
  gtk_widget_class_install_action (widget_class, "dialog.escape", NULL, escape_action);
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, confirm_action);

  g_type_ensure (ORBAT_TYPE_UNIT_PICKER);
  g_type_ensure (ORBAT_TYPE_SPLIT_VIEW);
  g_type_ensure (ORBAT_TYPE_COST_BAR);
  g_type_ensure (ORBAT_TYPE_PROFILE_FORM);
  g_type_ensure (ORBAT_TYPE_UNIT_FORM);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/force/add-unit/add-unit-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, back);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, split);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, listed_page);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, type);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, listed_form);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, custom_page);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, correct);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, keep_used);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, profile_form);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, custom_form);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, receipt);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, receipt_text);
  gtk_widget_class_bind_template_child (widget_class, OrbatAddUnitDialog, cost_bar);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirmed_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_cb);
  gtk_widget_class_bind_template_callback (widget_class, profile_typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, undo_cb);
  gtk_widget_class_bind_template_callback (widget_class, correct_cb);
  gtk_widget_class_bind_template_callback (widget_class, keep_cb);
}

static void
orbat_add_unit_dialog_init (OrbatAddUnitDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_add_unit_dialog_new (OrbatSession *session, GtkWindow *parent, int force)
{
  OrbatAddUnitDialog *self = g_object_new (ORBAT_TYPE_ADD_UNIT_DIALOG, NULL);
  const OrbatForce *buyer = orbat_campaign_get_force (orbat_session_get_campaign (session), force);
  OrbatButtonGuard *guard =
    orbat_cost_bar_set_up (self->cost_bar, session, force, _ ("_Add"), _ ("_Increase and Add"));

  orbat_dialog_place (GTK_WINDOW (self), parent, 780, 700);
  adw_window_title_set_subtitle (self->heading, buyer ? buyer->name : "");
  orbat_unit_picker_set_up (self->picker, session, force);
  self->session = g_object_ref (session);
  self->force = force;
  clear_custom_unit (self);
  place_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));

  g_signal_connect_object (guard, "taken", G_CALLBACK (added_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (campaign_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
