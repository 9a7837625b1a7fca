/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/plan/loan-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/rules/actions/loan.h"
#include "core/words/words.h"
#include "ui/force/add-unit/unit-form.h"
#include "ui/force/add-unit/unit-picker.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

struct _OrbatLoanDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkStack *pages;
  OrbatUnitPicker *picker;
  GtkWidget *details;
  GtkLabel *type;
  GtkBox *fields;
  OrbatUnitForm *form;
  GtkLabel *status;
  GtkWidget *add;

  /* Borrowed */
  GtkEditable *name;
  GtkSpinButton *points;
  GtkCheckButton *free;

  /* Owned */
  OrbatCampaign *campaign; /* With any quality allowed. */
  OrbatProfile *profile;   /* NULL for a unit that is only a name and a price. */
  GPtrArray *taken;        /* Names. */
};

G_DEFINE_FINAL_TYPE (OrbatLoanDialog, orbat_loan_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static char *
make_unique (OrbatLoanDialog *self, const char *wanted)
{
  g_autofree char *stem =
    g_utf8_substring (wanted, 0, MIN (g_utf8_strlen (wanted, -1), ORBAT_MAX_NAME - 10));
  char *name = g_strdup (stem);

  for (int number = 2;
       g_ptr_array_find_with_equal_func (self->taken, name, (GEqualFunc) orbat_same_name, NULL);
       number++) {
    g_free (name);
    name = g_strdup_printf ("%s %d", stem, number);
  }
  return name;
}

static JsonObject *
make_item (OrbatLoanDialog *self)
{
  JsonObject *item = json_object_new ();
  g_autofree char *wanted = NULL;
  g_autofree char *name = NULL;

  if (self->profile != NULL) {
    orbat_unit_form_write (self->form, item);
    orbat_action_describe_unit (item, &(OrbatUnitSpec){ .profile = self->profile });
    wanted = g_strdup (
      orbat_json_get_text (item, "unit", orbat_json_get_text (item, "rank", self->profile->type)));
  } else {
    wanted = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  }
  name = make_unique (self, *wanted != '\0' ? wanted : N_ ("Borrowed unit"));
  orbat_action_make_loan (item, name,
                          self->profile ? ORBAT_NO_PRICE : orbat_spin_peek (self->points),
                          gtk_check_button_get_active (self->free));
  return item;
}

static void
update (OrbatLoanDialog *self)
{
  g_autoptr (OrbatBattle) battle = NULL;
  g_autoptr (JsonObject) item = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *price = NULL;
  OrbatParty *party;

  if (self->campaign == NULL)
    return;

  battle = orbat_battle_new ();
  party = orbat_battle_add_party (battle, 0, 1);
  item = make_item (self);
  if (orbat_party_borrow (party, item, &(OrbatContext){ orbat_library_get () }, &error)) {
    int cost = ((const OrbatMuster *) party->muster->pdata[0])->cost;

    price = g_strdup_printf (ngettext ("%d point", "%d points", cost), cost);
  }
  orbat_status_show (self->status, error ? error->message : price, error ? "error" : "heading");
  gtk_widget_set_sensitive (self->add, error == NULL);
}

static void
confirmed_cb (OrbatLoanDialog *self)
{
  const OrbatProfile *profile = orbat_unit_picker_get_profile (self->picker);

  g_clear_pointer (&self->profile, orbat_profile_unref);
  orbat_unit_form_reset (self->form, self->campaign, profile);
  self->profile = profile ? orbat_profile_ref (profile) : NULL;

  gtk_label_set_text (self->type, profile ? orbat_translate (profile->type) : _ ("Any Other Unit"));
  gtk_editable_set_text (self->name, orbat_unit_picker_get_search (self->picker));
  gtk_widget_set_visible (GTK_WIDGET (self->form), profile != NULL);
  gtk_widget_set_visible (orbat_field_of (self->name), profile == NULL);
  gtk_widget_set_visible (orbat_field_of (self->points), profile == NULL);
  gtk_stack_set_visible_child (self->pages, self->details);
  gtk_widget_grab_focus (profile ? GTK_WIDGET (self->free) : GTK_WIDGET (self->name));
  update (self);
}

static void
back_clicked_cb (OrbatLoanDialog *self)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->picker));
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

static void
add_clicked_cb (OrbatLoanDialog *self)
{
  g_autoptr (JsonObject) item = NULL;

  if (gtk_stack_get_visible_child (self->pages) != self->details)
    return;
  item = make_item (self);
  g_signal_emit (self, chosen_signal, 0, item);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
orbat_loan_dialog_dispose (GObject *object)
{
  g_clear_pointer (&ORBAT_LOAN_DIALOG (object)->campaign, orbat_campaign_unref);
  G_OBJECT_CLASS (orbat_loan_dialog_parent_class)->dispose (object);
}

static void
orbat_loan_dialog_finalize (GObject *object)
{
  OrbatLoanDialog *self = ORBAT_LOAN_DIALOG (object);

  g_clear_pointer (&self->profile, orbat_profile_unref);
  g_ptr_array_unref (self->taken);
  G_OBJECT_CLASS (orbat_loan_dialog_parent_class)->finalize (object);
}

static void
orbat_loan_dialog_class_init (OrbatLoanDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_loan_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_loan_dialog_finalize;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);

  g_type_ensure (ORBAT_TYPE_UNIT_PICKER);
  g_type_ensure (ORBAT_TYPE_UNIT_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/plan/loan-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, details);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, type);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, form);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatLoanDialog, add);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, confirmed_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked_cb);
}

static void
orbat_loan_dialog_init (OrbatLoanDialog *self)
{
  self->taken = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));

  self->name = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
  self->points = GTK_SPIN_BUTTON (orbat_spin_new (_ ("Points"), 0, ORBAT_MAX_POINTS, 5, 0));
  self->free = GTK_CHECK_BUTTON (gtk_check_button_new ());
  orbat_spin_activate_default (self->points);
  gtk_box_append (self->fields, orbat_field_new (_ ("Name"), NULL, GTK_WIDGET (self->name)));
  gtk_box_append (self->fields, orbat_field_new (_ ("Points"), NULL, GTK_WIDGET (self->points)));
  gtk_box_append (self->fields,
                  orbat_field_new (_ ("Free national unit"),
                                   _ ("It costs no points and takes no slot in a platoon."),
                                   GTK_WIDGET (self->free)));
  g_signal_connect_object (self->points, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->free, "toggled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

GtkWindow *
orbat_loan_dialog_new (OrbatSession *session, GtkWindow *parent, const OrbatFormParty *party)
{
  OrbatLoanDialog *self = g_object_new (ORBAT_TYPE_LOAN_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);

  for (guint i = 0; i < force->units->len; i++)
    g_ptr_array_add (self->taken, g_strdup (((const OrbatUnit *) force->units->pdata[i])->name));
  for (guint i = 0; i < party->loans->len; i++)
    g_ptr_array_add (
      self->taken,
      orbat_json_dup_name (((const OrbatFormUnit *) party->loans->pdata[i])->loan, "name"));

  self->campaign = orbat_campaign_copy (campaign);
  self->campaign->settings[ORBAT_SETTING_START_QUALITY] = ORBAT_START_ANY;
  orbat_dialog_attach (GTK_WINDOW (self), parent, 440, 600);
  orbat_unit_picker_set_up (self->picker, session, force->id);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
  return GTK_WINDOW (self);
}
