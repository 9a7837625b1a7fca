/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/corrections/review-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/words/difference.h"
#include "ui/force/page/adjust-dialog.h"
#include "ui/history/corrections/fresh-dice.h"
#include "ui/history/corrections/review-parts.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatReviewDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *window_title;
  GtkButton *commit;
  GtkLabel *notice;
  GtkBox *subject;
  GtkEditable *reason;
  GtkWidget *breaks_section;
  GtkLabel *breaks_heading;
  GtkBox *breaks;
  GtkWidget *choices;
  GtkCheckButton *cascade;
  GtkMenuButton *adjust;
  GtkWidget *dice_section;
  GtkBox *dice;
  GtkWidget *changes_section;
  GtkBox *changes;
  GtkExpander *revised_section;
  GtkBox *revised;

  /* Owned */
  OrbatSession *session;
  OrbatSession *past;
  GPtrArray *corrections;
  OrbatChange *preview; /* NULL while the corrections are refused. */
  GArray *dice_counts;

  OrbatEntryKind kind;
  int entry;
  gboolean committing;
};

G_DEFINE_FINAL_TYPE (OrbatReviewDialog, orbat_review_dialog, ADW_TYPE_WINDOW)

static void
consent_cb (OrbatReviewDialog *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->commit),
                            self->preview && (self->preview->breaks->len == 0 ||
                                              gtk_check_button_get_active (self->cascade)));
}

static void
offer_adjustments (OrbatReviewDialog *self, GPtrArray *differences)
{
  const OrbatCampaign *campaign = self->preview->before;
  g_autoptr (GMenu) menu = g_menu_new ();
  int last = 0;

  for (guint i = 0; i < differences->len; i++) {
    const OrbatDifference *difference = differences->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (campaign, difference->force);
    g_autoptr (GString) label = NULL;
    g_autofree char *action = NULL;

    if (!force || force->id == last)
      continue;
    last = force->id;
    label = g_string_new (force->name);
    g_string_replace (label, "_", "__", 0);
    action = g_strdup_printf ("review.adjust(%d)", force->id);
    g_menu_append (menu, label->str, action);
  }
  gtk_menu_button_set_menu_model (self->adjust, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->adjust), last != 0);
}

static void
show_preview (OrbatReviewDialog *self, OrbatDocument *document)
{
  const OrbatChange *preview = self->preview;
  g_autoptr (GPtrArray) differences = orbat_campaign_compare (preview->before, preview->after);
  guint n_breaks = preview->breaks->len;
  guint n_revised = orbat_review_fill_revised (self->revised, preview, self->entry);
  g_autofree char *heading =
    g_strdup_printf (ngettext ("%u Later Entry Would No Longer Hold",
                               "%u Later Entries Would No Longer Hold", n_breaks),
                     n_breaks);
  g_autofree char *revised =
    g_strdup_printf (ngettext ("%u later entry will read differently",
                               "%u later entries will read differently", n_revised),
                     n_revised);
  g_autofree char *consent = g_strdup_printf (
    ngettext ("Void %u later entry _too", "Void %u later entries _too", n_breaks), n_breaks);

  gtk_label_set_text (self->breaks_heading, heading);
  gtk_check_button_set_label (self->cascade, consent);
  gtk_label_set_text (GTK_LABEL (gtk_expander_get_label_widget (self->revised_section)), revised);
  gtk_widget_set_visible (GTK_WIDGET (self->revised_section), n_revised > 0);
  orbat_review_fill_breaks (self->breaks, document, preview);
  orbat_review_fill_dice (self->dice, preview);
  orbat_review_fill_changes (self->changes, preview, differences);
  offer_adjustments (self, differences);
}

static void
show_sections (OrbatReviewDialog *self)
{
  gtk_widget_set_visible (self->breaks_section, self->preview && self->preview->breaks->len > 0);
  gtk_widget_set_visible (self->choices, gtk_widget_get_visible (self->breaks_section));
  gtk_widget_set_visible (self->dice_section, self->preview && self->preview->undecided);
  gtk_widget_set_visible (self->changes_section, self->preview != NULL);
}

static void
refresh (OrbatReviewDialog *self)
{
  OrbatDocument *document = orbat_session_get_document (self->session);
  g_autoptr (GError) error = NULL;

  if (self->committing)
    return;

  for (guint i = 0; i < self->corrections->len; i++)
    orbat_action_set_cascade (self->corrections->pdata[i], NULL);
  g_clear_pointer (&self->preview, orbat_change_free);
  self->preview = orbat_document_preview (document, self->corrections, NULL, &error);

  if (self->preview && !self->dice_counts)
    self->dice_counts = orbat_count_dice (document);
  orbat_label_show (self->notice, error ? error->message : NULL);
  orbat_review_fill_subject (self->subject, document, self->preview, self->kind, self->entry);
  show_sections (self);
  if (self->preview)
    show_preview (self, document);

  /* Consent is to the entries on show, and to no others. */
  gtk_check_button_set_active (self->cascade, FALSE);
  consent_cb (self);
}

static GPtrArray *
list_agreed_corrections (OrbatReviewDialog *self)
{
  g_autofree char *reason = g_strstrip (g_strdup (gtk_editable_get_text (self->reason)));
  g_autoptr (GArray) broken = g_array_new (FALSE, FALSE, sizeof (int));
  GPtrArray *actions = orbat_action_list_new ();

  for (guint i = 0; i < self->preview->breaks->len; i++)
    g_array_append_val (broken, ((const OrbatBreak *) self->preview->breaks->pdata[i])->entry);
  for (guint i = 0; i < self->corrections->len; i++) {
    JsonObject *action = orbat_json_copy (self->corrections->pdata[i]);

    orbat_action_set_cascade (action, broken);
    orbat_action_set_reason (action, reason);
    g_ptr_array_add (actions, action);
  }
  return actions;
}

/* The window that is left when every dialog has gone. */
static GtkWindow *
find_home (GtkWindow *window)
{
  while (gtk_window_get_transient_for (window))
    window = gtk_window_get_transient_for (window);
  return window;
}

static void
commit_cb (OrbatReviewDialog *dialog)
{
  g_autoptr (OrbatReviewDialog) self = g_object_ref (dialog);
  GtkWindow *home = find_home (GTK_WINDOW (self));
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (self->committing || !gtk_widget_get_sensitive (GTK_WIDGET (self->commit)))
    return;

  actions = list_agreed_corrections (self);
  self->committing = TRUE;
  change = orbat_session_apply_all (self->session, actions, &error);
  if (change) {
    gtk_window_destroy (GTK_WINDOW (self));
    if (self->past)
      g_signal_emit_by_name (self->past, "corrected", change);
    if (home != GTK_WINDOW (self))
      orbat_show_fresh_dice (home, orbat_session_get_document (self->session), self->dice_counts);
    return;
  }

  /* The history may have moved on meanwhile, so that the entry is no longer the one on show. */
  self->committing = FALSE;
  refresh (self);
  if (self->preview)
    orbat_label_show (
      self->notice,
      g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_DEPENDENTS)
        ? _ ("Nothing is corrected yet: the dice just rolled break another entry. They "
             "stay as they fell. Look over what would change now.")
        : error->message);
}

static void
adjust_cb (GtkWidget *widget, const char *name, GVariant *force)
{
  g_autoptr (OrbatReviewDialog) self = g_object_ref (ORBAT_REVIEW_DIALOG (widget));
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  GtkWindow *home = find_home (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  if (self->past && parent != home)
    gtk_window_destroy (parent);
  gtk_window_present (
    orbat_adjust_dialog_new (self->session, home, g_variant_get_int32 (force), 0));
}

static gboolean
orbat_review_dialog_close_request (GtkWindow *window)
{
  return orbat_dialog_guard (window,
                             *gtk_editable_get_text (ORBAT_REVIEW_DIALOG (window)->reason) != '\0',
                             _ ("Discard This Correction?"));
}

static void
orbat_review_dialog_finalize (GObject *object)
{
  OrbatReviewDialog *self = ORBAT_REVIEW_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_object (&self->past);
  g_clear_pointer (&self->corrections, g_ptr_array_unref);
  g_clear_pointer (&self->preview, orbat_change_free);
  g_clear_pointer (&self->dice_counts, g_array_unref);

  G_OBJECT_CLASS (orbat_review_dialog_parent_class)->finalize (object);
}

static void
orbat_review_dialog_class_init (OrbatReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_review_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_review_dialog_close_request;

  gtk_widget_class_install_action (widget_class, "review.adjust", "i", adjust_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/history/corrections/review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, commit);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, breaks_section);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, breaks_heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, breaks);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, cascade);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, adjust);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, dice_section);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, dice);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, changes_section);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, changes);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, revised_section);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, revised);
  gtk_widget_class_bind_template_child (widget_class, OrbatReviewDialog, window_title);
  gtk_widget_class_bind_template_callback (widget_class, commit_cb);
  gtk_widget_class_bind_template_callback (widget_class, consent_cb);
}

static void
orbat_review_dialog_init (OrbatReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_title (OrbatReviewDialog *self)
{
  gboolean exists = self->kind == ORBAT_ENTRY_VOID || self->kind == ORBAT_ENTRY_AMEND;
  g_autofree char *headline =
    exists ? orbat_dup_headline (orbat_session_get_document (self->session), self->entry) : NULL;
  g_autofree char *title = NULL;
  g_autofree char *whole = NULL;

  if (self->kind == ORBAT_ENTRY_VOID) {
    title = g_strdup_printf (_ ("Void Entry %d"), self->entry);
    gtk_button_set_label (self->commit, _ ("_Void"));
  } else if (self->kind == ORBAT_ENTRY_AMEND) {
    title = g_strdup_printf (_ ("Amend Entry %d"), self->entry);
    gtk_button_set_label (self->commit, _ ("A_mend"));
  } else {
    title = g_strdup (_ ("Late Entry"));
    gtk_button_set_label (self->commit, _ ("_Put In"));
  }
  whole = headline ? g_strdup_printf (_ ("%s: %s"), title, headline) : g_strdup (title);
  gtk_window_set_title (GTK_WINDOW (self), whole);
  adw_window_title_set_title (self->window_title, title);
  adw_window_title_set_subtitle (self->window_title, headline ? headline : "");
  gtk_widget_add_css_class (GTK_WIDGET (self->commit), self->kind == ORBAT_ENTRY_VOID
                                                         ? "destructive-action"
                                                         : "suggested-action");
}

GtkWindow *
orbat_review_dialog_new (OrbatSession *session, OrbatSession *past, GtkWindow *parent,
                         GPtrArray *corrections)
{
  OrbatReviewDialog *self = g_object_new (ORBAT_TYPE_REVIEW_DIALOG, "transient-for", parent, NULL);
  JsonObject *last = corrections->pdata[corrections->len - 1];

  self->session = g_object_ref (session);
  g_set_object (&self->past, past);
  self->corrections = g_ptr_array_ref (corrections);
  self->entry = orbat_json_get_int (last, "entry", orbat_json_get_int (last, "before", 0));
  orbat_entry_kind_from_id (orbat_action_get_name (last), &self->kind);

  show_title (self);
  show_sections (self);
  refresh (self);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->reason));
  return GTK_WINDOW (self);
}
