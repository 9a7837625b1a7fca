/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/table-page.h"

#include <glib/gi18n-lib.h>

#include "core/lists/rule-set-reader.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-table.h"
#include "ui/session/follow.h"
#include "ui/table/panel.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define N_GROUPS (ORBAT_N_ADD_ONS + 1)

struct _OrbatTablePage {
  AdwBin parent_instance;

  GtkWidget *header;
  OrbatWrapBox *group_box;
  GtkActionable *reference_button;
  OrbatWrapBox *procedure_box;
  GtkStack *stack;

  OrbatSession *session;
  OrbatRuleSet *built_in;
  const OrbatProcedure *latest[N_GROUPS]; /* The one that each group opens on. */
  const OrbatProcedure *procedure;
};

G_DEFINE_FINAL_TYPE (OrbatTablePage, orbat_table_page, ADW_TYPE_BIN)

static OrbatPanel *show (OrbatTablePage *self, const OrbatProcedure *procedure);

static const OrbatCampaign *
get_campaign (OrbatTablePage *self)
{
  return self->session ? orbat_session_get_campaign (self->session) : NULL;
}

static gboolean
is_offered (OrbatTablePage *self, OrbatAddOn group)
{
  return !self->session || orbat_campaign_plays (get_campaign (self), group);
}

/* The first procedure of an add-on that the campaign plays, or else the mission. */
static const OrbatProcedure *
find_opening (OrbatTablePage *self)
{
  guint played = self->session ? orbat_campaign_get_add_ons (get_campaign (self)) : 0;

  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++)
    if (played & (1U << procedure->add_on))
      return procedure;
  return orbat_procedure_find ("mission");
}

static void
refresh (GtkWidget *widget)
{
  OrbatTablePage *self = ORBAT_TABLE_PAGE (widget);

  show (self, is_offered (self, self->procedure->add_on) ? self->procedure : find_opening (self));
}

static void
boarded_cb (OrbatTablePage *self, const OrbatInputs *passenger)
{
  OrbatPanel *panel = show (self, orbat_procedure_find ("impact"));

  orbat_panel_bring (panel, passenger);
  gtk_widget_grab_focus (GTK_WIDGET (panel));
}

/* A tab stands for a procedure, or for that procedure's group. */
static const OrbatProcedure *
get_procedure (gpointer tab)
{
  return g_object_get_data (tab, "procedure");
}

static void
mark_tabs (OrbatTablePage *self)
{
  OrbatAddOn group = self->procedure->add_on;
  int n_groups = 0;

  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->group_box)); tab;
       tab = gtk_widget_get_next_sibling (tab)) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), get_procedure (tab)->add_on == group);
    gtk_widget_set_visible (tab, is_offered (self, get_procedure (tab)->add_on));
    n_groups += gtk_widget_get_visible (tab);
  }
  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->procedure_box)); tab;
       tab = gtk_widget_get_next_sibling (tab)) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), get_procedure (tab) == self->procedure);
    gtk_widget_set_visible (tab, get_procedure (tab)->add_on == group);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->group_box), n_groups > 1);
}

static OrbatPanel *
show (OrbatTablePage *self, const OrbatProcedure *procedure)
{
  const OrbatCampaign *campaign = get_campaign (self);
  const OrbatRuleSet *rules = campaign ? campaign->rules : self->built_in;
  GtkWidget *panel = gtk_stack_get_child_by_name (self->stack, procedure->id);

  if (!panel) {
    panel = GTK_WIDGET (orbat_panel_new (procedure));
    g_signal_connect_object (panel, "boarded", G_CALLBACK (boarded_cb), self, G_CONNECT_SWAPPED);
    gtk_stack_add_named (self->stack, panel, procedure->id);
  }
  orbat_panel_set_rules (ORBAT_PANEL (panel), rules,
                         (campaign ? campaign->settings : rules->settings)[ORBAT_SETTING_FUBAR]);
  self->procedure = self->latest[procedure->add_on] = procedure;
  gtk_stack_set_visible_child (self->stack, panel);
  mark_tabs (self);
  gtk_actionable_set_action_target (
    self->reference_button, "s",
    procedure->add_on == ORBAT_NO_ADD_ON ? "campaign" : orbat_add_on_to_id (procedure->add_on));
  return ORBAT_PANEL (panel);
}

static void
group_clicked_cb (OrbatTablePage *self, GtkWidget *tab)
{
  gtk_widget_grab_focus (GTK_WIDGET (show (self, self->latest[get_procedure (tab)->add_on])));
}

static void
procedure_clicked_cb (OrbatTablePage *self, GtkWidget *tab)
{
  gtk_widget_grab_focus (GTK_WIDGET (show (self, get_procedure (tab))));
}

static void
add_tab (OrbatTablePage *self, OrbatWrapBox *box, const char *label,
         const OrbatProcedure *procedure, GCallback clicked)
{
  GtkWidget *tab = gtk_toggle_button_new_with_label (label);

  gtk_widget_add_css_class (tab, "flat");
  g_object_set_data (G_OBJECT (tab), "procedure", (gpointer) procedure);
  g_signal_connect_object (tab, "clicked", clicked, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  orbat_wrap_box_append (box, tab);
}

static gboolean
orbat_table_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (ORBAT_TABLE_PAGE (widget)->stack));
}

static void
orbat_table_page_dispose (GObject *object)
{
  OrbatTablePage *self = ORBAT_TABLE_PAGE (object);

  G_OBJECT_CLASS (orbat_table_page_parent_class)->dispose (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->built_in, orbat_rule_set_unref);
}

static void
orbat_table_page_class_init (OrbatTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_table_page_dispose;
  widget_class->grab_focus = orbat_table_page_grab_focus;

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/table/table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatTablePage, header);
  gtk_widget_class_bind_template_child (widget_class, OrbatTablePage, group_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatTablePage, reference_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatTablePage, procedure_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatTablePage, stack);
}

static void
orbat_table_page_init (OrbatTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++) {
    if (!self->latest[procedure->add_on]) {
      self->latest[procedure->add_on] = procedure;
      add_tab (self, self->group_box, orbat_add_on_get_name (procedure->add_on), procedure,
               G_CALLBACK (group_clicked_cb));
    }
    add_tab (self, self->procedure_box, orbat_procedure_get_title (procedure), procedure,
             G_CALLBACK (procedure_clicked_cb));
  }
}

GtkWidget *
orbat_table_page_new (OrbatSession *session)
{
  OrbatTablePage *self = g_object_new (ORBAT_TYPE_TABLE_PAGE, NULL);

  gtk_widget_set_visible (self->header, session == NULL);
  if (session)
    self->session = g_object_ref (session);
  else
    self->built_in = orbat_rule_set_read (orbat_rule_set_get_built_in (), NULL);

  show (self, find_opening (self));
  if (session)
    orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
