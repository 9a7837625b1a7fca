/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/past-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/force/page/facts.h"
#include "ui/force/page/unit-row.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/printing.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

struct _OrbatPastDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkBox *banner;
  GtkLabel *notice;
  GtkBox *sheet;

  GtkDropDown *weeks;

  /* Owned */
  OrbatSession *session;
  OrbatCampaign *past; /* NULL if the history cannot be read. */

  int force;
  int first_week;
};

G_DEFINE_FINAL_TYPE (OrbatPastDialog, orbat_past_dialog, ADW_TYPE_WINDOW)

static void
show_summary (OrbatPastDialog *self, const OrbatForce *force)
{
  int used = orbat_force_get_supply_used (force);
  g_autofree char *rp = g_strdup_printf (_ ("%d RP"), force->rp);
  g_autoptr (GString) means = g_string_new (NULL);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *bar = orbat_bar_new ();

  g_string_printf (means, _ ("Supply %d of %d"), used, force->supply_limit);
  orbat_bar_set (bar, force, used, 0, force->supply_limit, means->str);
  if (ORBAT_USES (self->past, REQUISITIONS))
    orbat_facts_add (means, rp);
  if (force->retired)
    orbat_facts_add (means, _ ("Retired"));
  else if (force->away_week == self->past->week)
    orbat_facts_add (
      means, orbat_round_text (orbat_session_get_campaign (self->session), _ ("Away that week")));

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "summary-part");
  gtk_box_append (GTK_BOX (card), orbat_label_new (means->str, "title-4 numeric"));
  gtk_box_append (GTK_BOX (card), bar);
  gtk_box_append (GTK_BOX (card), orbat_force_figures_new (self->past, force));
  gtk_box_append (self->sheet, card);
}

static void
show_units (OrbatPastDialog *self, GPtrArray *units)
{
  const char *last_heading = NULL;
  GtkWidget *card = NULL;

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = g_ptr_array_index (units, i);
    const char *heading = unit->fate == ORBAT_FATE_SERVING
                            ? orbat_kind_get_heading (unit->profile->kind)
                            : _ ("Roll of Honour");
    GtkWidget *row = orbat_unit_row_new (NULL);

    if (g_strcmp0 (heading, last_heading) != 0)
      card = orbat_section_add (self->sheet, heading);
    last_heading = heading;
    orbat_unit_row_show (ORBAT_UNIT_ROW (row), self->past, unit);
    gtk_box_append (GTK_BOX (card), row);
  }
}

static void
show_week (OrbatPastDialog *self)
{
  int week = self->first_week + (int) gtk_drop_down_get_selected (self->weeks);
  g_autofree char *notice =
    g_strdup_printf (orbat_round_text (orbat_session_get_campaign (self->session),
                                       _ ("As it stood at the end of week %d. Read only.")),
                     week);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) units = NULL;
  const OrbatForce *force;

  g_clear_pointer (&self->past, orbat_campaign_unref);
  self->past =
    orbat_document_replay_week (orbat_session_get_document (self->session), week, &error);
  force = self->past ? orbat_campaign_get_force (self->past, self->force) : NULL;

  gtk_label_set_text (self->notice, notice);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "past.print", force != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "past.save-pdf", force != NULL);
  orbat_clear (GTK_WIDGET (self->sheet));
  if (!force) {
    gtk_box_append (
      self->sheet,
      orbat_label_new (error ? error->message : _ ("The force had not joined yet."), ""));
    return;
  }

  units = orbat_force_list_units (force, NULL);
  adw_window_title_set_title (self->heading, force->name);
  show_summary (self, force);
  if (units->len == 0)
    gtk_box_append (self->sheet, orbat_label_new (_ ("It had no units."), "dim-label"));
  show_units (self, units);
  show_units (self, force->fallen);
}

static OrbatSheet *
make_sheet (OrbatPastDialog *self)
{
  OrbatSheet *sheet = orbat_sheet_new_roster (self->past, self->force);

  if (self->past->week < orbat_session_get_campaign (self->session)->week)
    orbat_sheet_mark_as_past (sheet, self->past);
  return sheet;
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatPastDialog *self = ORBAT_PAST_DIALOG (widget);

  orbat_print_sheet (self->session, widget, make_sheet (self));
}

static void
save_pdf_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatPastDialog *self = ORBAT_PAST_DIALOG (widget);

  orbat_save_sheet_as_pdf (self->session, widget, make_sheet (self));
}

static void
orbat_past_dialog_finalize (GObject *object)
{
  OrbatPastDialog *self = ORBAT_PAST_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->past, orbat_campaign_unref);

  G_OBJECT_CLASS (orbat_past_dialog_parent_class)->finalize (object);
}

static void
orbat_past_dialog_class_init (OrbatPastDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_past_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "past.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "past.save-pdf", NULL, save_pdf_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/past-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPastDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatPastDialog, banner);
  gtk_widget_class_bind_template_child (widget_class, OrbatPastDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, OrbatPastDialog, sheet);
}

static void
orbat_past_dialog_init (OrbatPastDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->weeks = GTK_DROP_DOWN (orbat_picker_new ());
  gtk_box_append (self->banner, GTK_WIDGET (self->weeks));
}

GtkWindow *
orbat_past_dialog_new (OrbatSession *session, GtkWindow *parent, int force)
{
  OrbatPastDialog *self = g_object_new (ORBAT_TYPE_PAST_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  GtkStringList *names = gtk_string_list_new (NULL);
  int last_week;

  self->session = g_object_ref (session);
  self->force = force;
  gtk_window_set_title (GTK_WINDOW (self), orbat_round_text (campaign, _ ("Earlier Weeks")));
  adw_window_title_set_subtitle (self->heading, gtk_window_get_title (GTK_WINDOW (self)));
  orbat_set_accessible_name (GTK_WIDGET (self->weeks), orbat_round_text (campaign, _ ("Week")));
  self->first_week = orbat_campaign_get_force (campaign, force)->joined_week;
  last_week = MAX (self->first_week, campaign->week - 1);
  for (int week = self->first_week; week <= last_week; week++)
    gtk_string_list_take (names, orbat_round_describe (campaign, week));
  orbat_picker_set (self->weeks, names, last_week - self->first_week);

  orbat_dialog_place (GTK_WINDOW (self), parent, 720, 720);
  show_week (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->weeks));
  g_signal_connect_object (self->weeks, "notify::selected", G_CALLBACK (show_week), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
