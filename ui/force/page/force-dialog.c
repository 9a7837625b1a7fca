/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/force-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/base/language.h"
#include "core/rules/model/nations.h"
#include "core/rules/model/queries.h"
#include "core/rules/model/round.h"
#include "core/rules/season/season.h"
#include "ui/force/lists/list-choice.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatForceDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkButton *confirm;
  GtkEditable *name;
  GtkEditable *player;
  GtkEditable *nation;
  GtkLabel *understood;
  OrbatWrapBox *nations;
  AdwComboRow *list;
  GtkEditable *alliance;
  OrbatWrapBox *alliances;
  GtkBox *late;
  GtkLabel *terms;
  GtkLabel *error;

  GtkCheckButton *catch_up; /* NULL unless a new force has missed a week. */

  OrbatSession *session;
  int force;
  gboolean done;
};

G_DEFINE_FINAL_TYPE (OrbatForceDialog, orbat_force_dialog, ADW_TYPE_WINDOW)

static const char *const usual_nations[] = {
  "Germany", "Great Britain", "United States", "Soviet Union", "Japan",
  "Italy",   "France",        "Finland",       "Poland",
};

static char *
dup_trimmed (GtkEditable *editable)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (editable)));
}

static char *
dup_nation (OrbatForceDialog *self)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  g_autofree char *typed = dup_trimmed (self->nation);

  if (force && g_str_equal (typed, orbat_translate (force->nation)))
    return g_strdup (force->nation);
  return g_strdup (orbat_nation_to_english (typed));
}

static GPtrArray *
build_actions (GtkWindow *dialog)
{
  OrbatForceDialog *self = ORBAT_FORCE_DIALOG (dialog);
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  GPtrArray *actions = orbat_action_list_new ();
  g_autofree char *name = dup_trimmed (self->name);
  g_autofree char *player = dup_trimmed (self->player);
  g_autofree char *nation = dup_nation (self);
  g_autofree char *alliance = dup_trimmed (self->alliance);
  const char *list = orbat_list_choice_get (self->list);
  OrbatForceSpec spec = { name,
                          player,
                          nation,
                          alliance,
                          force || *list ? list : NULL,
                          self->catch_up && gtk_check_button_get_active (self->catch_up) };

  if (force && !g_str_equal (name, force->name))
    g_ptr_array_add (actions, orbat_build_rename (self->force, 0, name));
  if (!force || !g_str_equal (player, force->player) || !g_str_equal (nation, force->nation) ||
      !g_str_equal (alliance, force->alliance) || !g_str_equal (list, force->list))
    g_ptr_array_add (actions, orbat_build_force (force ? force->id : 0, &spec));
  return actions;
}

static void
confirm_cb (OrbatForceDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (self->done)
    return;

  actions = build_actions (GTK_WINDOW (self));
  if (actions->len > 0 && !(change = orbat_session_apply_all (self->session, actions, &error))) {
    orbat_label_show (self->error, error->message);
    return;
  }

  self->done = TRUE;
  if (change && parent && self->force == 0) {
    const OrbatEffect *joined = g_ptr_array_index (change->effects, 0);

    gtk_widget_activate_action (GTK_WIDGET (parent), "win.enter-force", "i", joined->force);
  }
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Marks the chip that says what is typed in @entry. */
static void
mark_chips (OrbatWrapBox *chips, GtkEditable *entry)
{
  g_autofree char *typed = dup_trimmed (entry);

  for (GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (chips)); chip;
       chip = gtk_widget_get_next_sibling (chip))
    orbat_set_style (chip, "chosen",
                     orbat_same_name (gtk_button_get_label (GTK_BUTTON (chip)), typed));
}

/* Nothing is said while the nation is blank, or is written in the usual way. */
static void
show_understood (OrbatForceDialog *self)
{
  g_autofree char *typed = dup_trimmed (self->nation);
  const char *known = orbat_nation_resolve (orbat_nation_to_english (typed));
  g_autofree char *text = NULL;

  if (*typed && !*known)
    text = g_strdup (_ ("Not a nation that Orbat knows. It is kept as typed."));
  else if (*known && !orbat_same_name (typed, orbat_translate (known)))
    text = g_strdup_printf (_ ("Understood as %s"), orbat_translate (known));
  orbat_label_show (self->understood, text);
}

static void
typed_cb (OrbatForceDialog *self)
{
  g_autofree char *name = dup_trimmed (self->name);

  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), *name != '\0');
  orbat_label_show (self->error, NULL);
  show_understood (self);
  mark_chips (self->nations, self->nation);
  mark_chips (self->alliances, self->alliance);
}

static void
nation_typed_cb (OrbatForceDialog *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatForce *force = orbat_campaign_get_force (campaign, self->force);
  g_autofree char *nation = dup_nation (self);
  g_autofree char *list = g_strdup (orbat_list_choice_get (self->list));

  orbat_list_choice_fill (self->list, campaign, nation, force && !*list ? force->list : list);
}

static void
chip_clicked_cb (OrbatForceDialog *self, GtkButton *chip)
{
  gboolean nation = gtk_widget_get_parent (GTK_WIDGET (chip)) == GTK_WIDGET (self->nations);

  gtk_editable_set_text (nation ? self->nation : self->alliance, gtk_button_get_label (chip));
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

/* Adds a chip, unless there is one of that name. */
static void
suggest (OrbatForceDialog *self, OrbatWrapBox *chips, const char *name)
{
  GtkWidget *chip;

  for (chip = gtk_widget_get_first_child (GTK_WIDGET (chips)); chip;
       chip = gtk_widget_get_next_sibling (chip)) {
    if (orbat_same_name (gtk_button_get_label (GTK_BUTTON (chip)), name))
      return;
  }

  chip = gtk_button_new_with_label (name);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (chip, "name-chip");
  g_signal_connect_object (chip, "clicked", G_CALLBACK (chip_clicked_cb), self, G_CONNECT_SWAPPED);
  orbat_wrap_box_append (chips, chip);
}

static void
suggest_alliances (OrbatForceDialog *self, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) in_use = orbat_campaign_list_alliances (campaign);

  suggest (self, self->alliances, _ ("Axis"));
  suggest (self, self->alliances, _ ("Allies"));
  for (guint i = 0; i < in_use->len; i++)
    suggest (self, self->alliances, g_array_index (in_use, OrbatAlliance, i).name);
}

static void
offer_catch_up (OrbatForceDialog *self, const OrbatCampaign *campaign)
{
  int supply = orbat_campaign_get_catch_up (campaign);
  g_autofree char *title = g_strdup_printf (_ ("Give %d Extra Supply"), supply);
  g_autofree char *hint = g_strdup_printf (
    orbat_round_text (campaign, _ ("It joins in week %d, and may have %d for each week missed")),
    campaign->week, campaign->rules->late_supply_per_week);

  if (supply == 0)
    return;

  self->catch_up = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);
  gtk_box_append (self->late, orbat_field_new (title, hint, GTK_WIDGET (self->catch_up)));
  gtk_widget_set_visible (GTK_WIDGET (self->late), TRUE);
}

static void
orbat_force_dialog_dispose (GObject *object)
{
  g_clear_object (&ORBAT_FORCE_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_force_dialog_parent_class)->dispose (object);
}

static void
orbat_force_dialog_class_init (OrbatForceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_force_dialog_dispose;

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/force-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, player);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, nation);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, understood);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, nations);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, alliance);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, alliances);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, late);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, terms);
  gtk_widget_class_bind_template_child (widget_class, OrbatForceDialog, error);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
}

static void
orbat_force_dialog_init (OrbatForceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (usual_nations); i++)
    suggest (self, self->nations, orbat_translate (usual_nations[i]));
}

GtkWindow *
orbat_force_dialog_new (OrbatSession *session, GtkWindow *parent, int force)
{
  OrbatForceDialog *self = g_object_new (ORBAT_TYPE_FORCE_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *old = orbat_campaign_get_force (campaign, force);

  self->session = g_object_ref (session);
  self->force = old ? force : 0;
  orbat_dialog_place (GTK_WINDOW (self), parent, 420, -1);
  gtk_window_set_title (GTK_WINDOW (self), old ? _ ("Edit Force") : _ ("New Force"));
  gtk_button_set_label (self->confirm, old ? _ ("_Save") : _ ("_Add"));

  if (old) {
    gtk_editable_set_text (self->name, old->name);
    gtk_editable_set_text (self->player, old->player);
    gtk_editable_set_text (self->nation, orbat_translate (old->nation));
    gtk_editable_set_text (self->alliance, old->alliance);
  } else {
    g_autofree char *terms =
      !ORBAT_USES (campaign, REQUISITIONS)
        ? NULL
        : g_strdup_printf (
            ngettext ("The force starts with %d points of supply, and %d requisition point (RP).",
                      "The force starts with %d points of supply, and %d requisition points (RP).",
                      campaign->settings[ORBAT_SETTING_START_RP]),
            campaign->settings[ORBAT_SETTING_START_SUPPLY],
            campaign->settings[ORBAT_SETTING_START_RP]);

    orbat_label_show (self->terms, terms);
    offer_catch_up (self, campaign);
  }
  suggest_alliances (self, campaign);
  nation_typed_cb (self);
  g_signal_connect_object (self->nation, "changed", G_CALLBACK (nation_typed_cb), self,
                           G_CONNECT_SWAPPED);
  typed_cb (self);
  orbat_dialog_guard_actions (GTK_WINDOW (self), build_actions, _ ("Discard These Changes?"));
  return GTK_WINDOW (self);
}
