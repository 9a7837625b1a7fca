/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/tale-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/widgets.h"

/* Each teller has a buffer, so that turning to another loses nothing. */
typedef struct {
  int force;
  GtkTextBuffer *buffer;
} Draft;

struct _OrbatTaleDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  AdwBin *teller;
  GtkTextView *view;
  GtkLabel *error;

  /* Owned */
  OrbatSession *session;
  OrbatBattle *battle;
  GArray *drafts;
};

G_DEFINE_FINAL_TYPE (OrbatTaleDialog, orbat_tale_dialog, ADW_TYPE_WINDOW)

static void
draft_clear (gpointer data)
{
  g_object_unref (((Draft *) data)->buffer);
}

static GPtrArray *
list_actions (GtkWindow *dialog)
{
  OrbatTaleDialog *self = ORBAT_TALE_DIALOG (dialog);
  GPtrArray *actions = orbat_action_list_new ();

  for (guint i = 0; i < self->drafts->len; i++) {
    const Draft *draft = &g_array_index (self->drafts, Draft, i);
    g_autofree char *text = NULL;

    g_object_get (draft->buffer, "text", &text, NULL);
    if (!g_str_equal (text, orbat_battle_get_tale (self->battle, draft->force)))
      g_ptr_array_add (actions, orbat_build_story (self->battle->id, draft->force, text));
  }
  return actions;
}

static void
save_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatTaleDialog *self = ORBAT_TALE_DIALOG (widget);
  g_autoptr (GPtrArray) actions = list_actions (GTK_WINDOW (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change =
    actions->len > 0 ? orbat_session_apply_all (self->session, actions, &error) : NULL;

  if (error != NULL)
    orbat_label_show (self->error, error->message);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
teller_changed_cb (OrbatTaleDialog *self)
{
  int force = orbat_choice_get (adw_bin_get_child (self->teller));

  for (guint i = 0; i < self->drafts->len; i++) {
    const Draft *draft = &g_array_index (self->drafts, Draft, i);

    if (draft->force == force)
      gtk_text_view_set_buffer (self->view, draft->buffer);
  }
}

static void
add_draft (OrbatTaleDialog *self, int force)
{
  Draft draft = { force, gtk_text_buffer_new (NULL) };

  gtk_text_buffer_set_text (draft.buffer, orbat_battle_get_tale (self->battle, force), -1);
  g_array_append_val (self->drafts, draft);
}

static void
orbat_tale_dialog_finalize (GObject *object)
{
  OrbatTaleDialog *self = ORBAT_TALE_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->battle, orbat_battle_unref);
  g_array_unref (self->drafts);
  G_OBJECT_CLASS (orbat_tale_dialog_parent_class)->finalize (object);
}

static void
orbat_tale_dialog_class_init (OrbatTaleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_tale_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/views/tale-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatTaleDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatTaleDialog, teller);
  gtk_widget_class_bind_template_child (widget_class, OrbatTaleDialog, view);
  gtk_widget_class_bind_template_child (widget_class, OrbatTaleDialog, error);
  gtk_widget_class_install_action (widget_class, "tale.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "tale.save",
                                       NULL);
}

static void
orbat_tale_dialog_init (OrbatTaleDialog *self)
{
  self->drafts = g_array_new (FALSE, FALSE, sizeof (Draft));
  g_array_set_clear_func (self->drafts, draft_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_tale_dialog_new (OrbatSession *session, GtkWindow *parent, int battle, int force)
{
  OrbatTaleDialog *self = g_object_new (ORBAT_TYPE_TALE_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  GtkWidget *choice = orbat_choice_new (_ ("Told by"), _ ("The organiser"));
  g_autofree char *title = NULL;

  self->session = g_object_ref (session);
  self->battle = orbat_battle_ref (orbat_campaign_get_battle (campaign, battle));
  title = orbat_battle_describe (campaign, self->battle);
  adw_window_title_set_subtitle (self->heading, title);

  add_draft (self, 0);
  for (guint i = 0; i < self->battle->parties->len; i++) {
    int id = ((const OrbatParty *) self->battle->parties->pdata[i])->force;

    add_draft (self, id);
    orbat_choice_add (choice, id, orbat_campaign_get_force (campaign, id)->name);
  }
  orbat_choice_set (choice, force);
  adw_bin_set_child (self->teller, choice);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (teller_changed_cb), self,
                           G_CONNECT_SWAPPED);
  teller_changed_cb (self);

  orbat_dialog_attach (GTK_WINDOW (self), parent, 620, 520);
  orbat_dialog_guard_actions (GTK_WINDOW (self), list_actions, _ ("Discard This Account?"));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return GTK_WINDOW (self);
}
