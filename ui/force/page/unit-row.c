/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/unit-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/force/page/facts.h"
#include "ui/force/page/unit-details.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatUnitRow {
  GtkBox parent_instance;

  /* Template children */
  GtkWidget *header;
  AdwBin *symbol;
  GtkLabel *name;
  AdwBin *chevrons;
  GtkLabel *description;
  OrbatWrapBox *tags;
  AdwBin *men;
  GtkLabel *xp;
  GtkLabel *cost;
  GtkLabel *cost_caption;

  GtkWidget *details; /* NULL while it is closed. */

  /* Owned */
  OrbatSession *session; /* NULL if it is only for reading. */
  OrbatCampaign *campaign;
  OrbatUnit *unit;

  OrbatPurchases purchases;
};

G_DEFINE_FINAL_TYPE (OrbatUnitRow, orbat_unit_row, GTK_TYPE_BOX)

static GtkWidget *
facts_new (OrbatUnitRow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);

  gtk_widget_add_css_class (box, "unit-details");
  gtk_box_append (GTK_BOX (box), orbat_unit_figures_new (self->campaign, self->unit));
  gtk_box_append (GTK_BOX (box), orbat_unit_blocks_new (self->campaign, self->unit));
  if (*self->unit->notes)
    gtk_box_append (GTK_BOX (box), orbat_label_new (self->unit->notes, ""));
  return box;
}

static void
set_open (OrbatUnitRow *self, gboolean open)
{
  if (open && !self->details) {
    self->details = self->session
                      ? orbat_unit_details_new (self->session, self->unit->id, GTK_WIDGET (self))
                      : facts_new (self);
    gtk_box_append (GTK_BOX (self), self->details);
  } else if (!open && self->details) {
    GtkWidget *details = g_steal_pointer (&self->details);

    gtk_widget_set_visible (details, FALSE);
    gtk_box_remove (GTK_BOX (self), details);
  }
  orbat_set_style (GTK_WIDGET (self), "open", open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->header), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                               -1);
}

static void
toggle_cb (OrbatUnitRow *self)
{
  set_open (self, !self->details);
}

static void
add_tag (OrbatUnitRow *self, GString *description, const char *text, const char *style)
{
  GtkWidget *tag =
    g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  orbat_text_layout_use (tag);
  gtk_widget_add_css_class (tag, "unit-tag");
  gtk_widget_add_css_class (tag, style);
  orbat_wrap_box_append (self->tags, tag);
  orbat_facts_add (description, text);
}

static void
show_tags (OrbatUnitRow *self, const OrbatCampaign *campaign, GString *description)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (campaign, self->unit);
  gboolean serving = unit->fate == ORBAT_FATE_SERVING;

  orbat_wrap_box_clear (self->tags);
  if (serving && unit->waiting)
    add_tag (self, description, _ ("Waiting for a crew"), "warning");
  if (serving && orbat_unit_is_short (unit))
    add_tag (self, description, _ ("Under strength"), "warning");
  if (self->purchases)
    add_tag (self, description, _ ("XP to spend"), "accent");
  for (guint i = 0; i < unit->skills->len; i++)
    add_tag (self, description,
             orbat_skill_get_name (campaign->rules, g_ptr_array_index (unit->skills, i)), "skill");
  if (unit->scars->len > 0) {
    g_autofree char *scars =
      g_strdup_printf (ngettext ("%u scar", "%u scars", unit->scars->len), unit->scars->len);

    add_tag (self, description, scars, "error");
  }
  gtk_widget_set_visible (GTK_WIDGET (self->tags),
                          gtk_widget_get_first_child (GTK_WIDGET (self->tags)) != NULL);
}

static void
show_header (OrbatUnitRow *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (campaign, self->unit);
  gboolean serving = unit->fate == ORBAT_FATE_SERVING;
  int points = orbat_unit_get_cost (unit);
  g_autofree char *what = orbat_unit_describe (unit);
  g_autofree char *more =
    serving ? orbat_equipment_describe (unit) : orbat_unit_describe_fate (campaign, unit);
  g_autofree char *men = orbat_unit_describe_men (unit);
  g_autofree char *xp = g_strdup_printf (_ ("%d XP"), serving ? unit->xp : unit->xp_earned);
  g_autofree char *cost = g_strdup_printf ("%d", points);
  g_autofree char *cost_in_words =
    g_strdup_printf (ngettext ("%d point", "%d points", points), points);
  g_autoptr (GString) description = g_string_new (what);

  orbat_facts_add (description, more);
  adw_bin_set_child (self->symbol, orbat_symbol_new (unit->profile->kind, serving ? force : NULL));
  adw_bin_set_child (self->chevrons, orbat_chevrons_new (unit->quality));
  adw_bin_set_child (self->men,
                     serving && *men ? orbat_pips_new (unit->men, unit->vacancies, men) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->men), serving && *men);
  gtk_label_set_text (self->name, unit->name);
  gtk_label_set_text (self->description, description->str);
  gtk_label_set_text (self->xp, xp);
  gtk_widget_set_visible (GTK_WIDGET (self->xp), ORBAT_USES (campaign, EXPERIENCE));
  orbat_set_style (GTK_WIDGET (self->xp), "dim-label", !self->purchases);
  orbat_set_style (GTK_WIDGET (self->xp), "accent", self->purchases != 0);
  gtk_label_set_text (self->cost, cost);
  gtk_label_set_text (self->cost_caption, ngettext ("point", "points", points));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cost)), serving);

  if (serving) {
    orbat_facts_add (description, men);
    orbat_facts_add (description, cost_in_words);
  }
  if (ORBAT_USES (campaign, EXPERIENCE))
    orbat_facts_add (description, xp);
  show_tags (self, campaign, description);
  orbat_set_accessible_name (self->header, unit->name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->header),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str, -1);
}

void
orbat_unit_row_show (OrbatUnitRow *self, const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  g_autoptr (OrbatCampaign) earlier = self->campaign;
  OrbatPurchases purchases =
    unit->fate == ORBAT_FATE_SERVING ? orbat_campaign_get_purchases (campaign, unit) : 0;

  self->campaign = orbat_campaign_ref (campaign);

  /* Campaigns share the units that did not change. */
  if (unit != self->unit || purchases != self->purchases ||
      memcmp (earlier->settings, campaign->settings, sizeof campaign->settings) != 0) {
    G_GNUC_UNUSED g_autoptr (OrbatUnit) old = self->unit;

    self->unit = orbat_unit_ref (unit);
    self->purchases = purchases;
    show_header (self, campaign, orbat_campaign_get_force (campaign, unit->force));
  }
  if (self->details && self->session)
    orbat_unit_details_refresh (ORBAT_UNIT_DETAILS (self->details));
}

void
orbat_unit_row_open (OrbatUnitRow *self)
{
  set_open (self, TRUE);
  gtk_widget_grab_focus (self->header);
}

static void
orbat_unit_row_finalize (GObject *object)
{
  OrbatUnitRow *self = ORBAT_UNIT_ROW (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_pointer (&self->unit, orbat_unit_unref);

  G_OBJECT_CLASS (orbat_unit_row_parent_class)->finalize (object);
}

static void
orbat_unit_row_class_init (OrbatUnitRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_unit_row_finalize;

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/unit-row.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, header);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, symbol);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, chevrons);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, description);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, tags);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, men);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, xp);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, cost);
  gtk_widget_class_bind_template_child (widget_class, OrbatUnitRow, cost_caption);
  gtk_widget_class_bind_template_callback (widget_class, toggle_cb);
}

static void
orbat_unit_row_init (OrbatUnitRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_text_layout_use (GTK_WIDGET (self));
  set_open (self, FALSE);
}

GtkWidget *
orbat_unit_row_new (OrbatSession *session)
{
  OrbatUnitRow *self = g_object_new (ORBAT_TYPE_UNIT_ROW, NULL);

  g_set_object (&self->session, session);
  return GTK_WIDGET (self);
}
