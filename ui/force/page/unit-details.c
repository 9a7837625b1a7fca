/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/unit-details.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/queries.h"
#include "ui/force/add-unit/refit-dialog.h"
#include "ui/force/page/adjust-dialog.h"
#include "ui/force/page/facts.h"
#include "ui/force/page/notes.h"
#include "ui/force/page/purchases.h"
#include "ui/force/page/records.h"
#include "ui/gallery/gallery.h"
#include "ui/session/button-guard.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatUnitDetails {
  GtkBox parent_instance;

  /* Template children */
  GtkWidget *waiting;
  AdwBin *figures;
  AdwBin *blocks;
  OrbatNotes *notes;
  GtkExpander *record;
  GtkWidget *changes;
  GtkWidget *edit;
  GtkWidget *more_men;
  GtkWidget *rearm;
  GtkWidget *scar;
  GtkWidget *add_pictures;
  GtkWidget *remove;
  GtkLabel *limits;

  OrbatSession *session;
  int force;
  int unit;
};

G_DEFINE_FINAL_TYPE (OrbatUnitDetails, orbat_unit_details, GTK_TYPE_BOX)

static const OrbatUnit *
get_unit (OrbatUnitDetails *self)
{
  return orbat_campaign_get_unit (orbat_session_get_campaign (self->session), self->unit);
}

static void
open_refit (OrbatUnitDetails *self, OrbatRefit refit)
{
  gtk_window_present (orbat_refit_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)),
                                              get_unit (self), refit));
}

static void
edit_cb (OrbatUnitDetails *self)
{
  open_refit (self, ORBAT_REFIT_EDIT);
}

static void
more_men_cb (OrbatUnitDetails *self)
{
  open_refit (self, ORBAT_REFIT_MORE_MEN);
}

static void
rearm_cb (OrbatUnitDetails *self)
{
  open_refit (self, ORBAT_REFIT_REARM);
}

static void
adjust_cb (OrbatUnitDetails *self)
{
  gtk_window_present (orbat_adjust_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self)),
                                               self->force, self->unit));
}

/* Takes @action. */
static void
apply (OrbatUnitDetails *self, JsonObject *action)
{
  orbat_submit (self->session, action);
  json_object_unref (action);
}

static void
renamed_cb (GtkWidget *widget, const char *name, gpointer data)
{
  const OrbatUnit *unit = get_unit (ORBAT_UNIT_DETAILS (widget));

  if (unit && !g_str_equal (name, unit->name))
    apply (ORBAT_UNIT_DETAILS (widget), orbat_build_rename (unit->force, unit->id, name));
}

static void
rename_cb (OrbatUnitDetails *self)
{
  orbat_ask_text (GTK_WIDGET (self), _ ("Rename Unit"), get_unit (self)->name, _ ("_Rename"),
                  renamed_cb, NULL);
}

static void
scarred_cb (GtkWidget *widget, const char *scar, gpointer data)
{
  OrbatUnitDetails *self = ORBAT_UNIT_DETAILS (widget);

  apply (self, orbat_build_add_scar (self->force, self->unit, scar));
}

static void
scar_cb (OrbatUnitDetails *self)
{
  orbat_ask_text (GTK_WIDGET (self), _ ("Describe the Scar"), "", _ ("_Give Scar"), scarred_cb,
                  NULL);
}

static void
remove_cb (OrbatUnitDetails *self)
{
  g_autoptr (OrbatSession) session = g_object_ref (self->session);

  if (orbat_click_is_echo (session, GTK_WIDGET (self)))
    return;
  orbat_notes_save (self->notes);
  apply (self, orbat_build_remove_unit (self->force, self->unit));
  orbat_click_record (session);
}

static void
show_record (OrbatUnitDetails *self)
{
  gtk_expander_set_child (self->record, gtk_expander_get_expanded (self->record)
                                          ? orbat_service_record_new (self->session, self->unit)
                                          : NULL);
}

/* Disables @button, and adds the reason to @reasons, if the rules refuse @action with @code. Other
 * refusals depend on what is chosen in its dialog, which shows them. */
static void
guard (OrbatUnitDetails *self, GtkWidget *button, JsonObject *action, OrbatErrorCode code,
       GString *reasons)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) preview = orbat_session_preview (self->session, action, &error);
  gboolean refused = !preview && g_error_matches (error, ORBAT_ERROR, code);

  gtk_widget_set_sensitive (button, !refused);
  if (refused && gtk_widget_get_visible (button))
    g_string_append_printf (reasons, "%s%s", reasons->len > 0 ? "\n" : "", error->message);
}

static void
show_changes (OrbatUnitDetails *self, const OrbatUnit *unit)
{
  g_autoptr (JsonObject) edit = orbat_build_edit_unit (self->force, self->unit, NULL);
  g_autoptr (JsonObject) add_man = orbat_build_add_men (self->force, self->unit, 1);
  g_autoptr (JsonObject) rearm = orbat_build_rearm (self->force, self->unit, unit->equipment);
  g_autoptr (GString) reasons = g_string_new (NULL);

  gtk_widget_set_visible (self->more_men,
                          unit->profile->max_men > unit->profile->men || unit->vacancies > 0);
  guard (self, self->edit, edit, ORBAT_ERROR_REFUSED, reasons);
  guard (self, self->more_men, add_man, ORBAT_ERROR_CONDITION, reasons);

  /* While it can be edited, that does for nothing all that rearming does. */
  gtk_widget_set_visible (self->rearm, !gtk_widget_get_sensitive (self->edit));
  guard (self, self->rearm, rearm, ORBAT_ERROR_RP, reasons);
  orbat_label_show (self->limits, reasons->str);
}

void
orbat_unit_details_refresh (OrbatUnitDetails *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatUnit *unit = get_unit (self);
  gboolean serving = unit->fate == ORBAT_FATE_SERVING;
  GtkWidget *blocks;

  gtk_widget_set_visible (self->waiting, serving && unit->waiting);
  adw_bin_set_child (self->figures, orbat_unit_figures_new (campaign, unit));
  blocks = orbat_unit_blocks_new (campaign, unit);
  adw_bin_set_child (self->blocks, blocks);
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), gtk_widget_get_visible (blocks));
  if (serving)
    show_changes (self, unit);
  gtk_widget_set_visible (self->changes, serving);
  gtk_widget_set_visible (self->scar, ORBAT_USES (campaign, CASUALTIES));
  orbat_set_tooltip (self->remove, ORBAT_USES (campaign, CASUALTIES)
                                     ? _ ("Free its points and move it to the roll of honour")
                                     : NULL);
  orbat_notes_show (self->notes, self->session, self->force, self->unit);
  show_record (self);
}

static void
orbat_unit_details_finalize (GObject *object)
{
  g_clear_object (&ORBAT_UNIT_DETAILS (object)->session);

  G_OBJECT_CLASS (orbat_unit_details_parent_class)->finalize (object);
}

static void
orbat_unit_details_class_init (OrbatUnitDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_unit_details_finalize;

  g_type_ensure (ORBAT_TYPE_NOTES);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/unit-details.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, waiting);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, figures);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, blocks);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, record);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, changes);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, edit);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, more_men);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, rearm);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, scar);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, add_pictures);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, remove);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitDetails, limits);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_men_cb);
  gtk_widget_class_bind_template_callback (widget_class, rearm_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, scar_cb);
  gtk_widget_class_bind_template_callback (widget_class, adjust_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_record);
}

static void
orbat_unit_details_init (OrbatUnitDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_unit_details_new (OrbatSession *session, int unit, GtkWidget *row)
{
  OrbatUnitDetails *self = g_object_new (ORBAT_TYPE_UNIT_DETAILS, NULL);
  OrbatGallery *gallery;

  self->session = g_object_ref (session);
  self->unit = unit;
  self->force = get_unit (self)->force;
  gtk_box_insert_child_after (GTK_BOX (self), orbat_purchases_new_full (session, unit),
                              GTK_WIDGET (self->figures));

  gallery = orbat_gallery_new (session, (OrbatSubject){ .force = self->force, .unit = unit });
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (gallery));
  orbat_gallery_serve (gallery, row);
  gtk_widget_set_visible (self->add_pictures, !orbat_session_is_correcting (session));

  /* The record is read from the file, which holds the present. */
  gtk_widget_set_visible (GTK_WIDGET (self->record), !orbat_session_is_correcting (session));
  gtk_expander_set_expanded (self->record, get_unit (self)->fate != ORBAT_FATE_SERVING);
  orbat_unit_details_refresh (self);
  return GTK_WIDGET (self);
}
