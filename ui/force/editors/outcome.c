/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/editors/outcome.h"

#include "core/words/words.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

static GtkWidget *
line_new (const OrbatCampaign *campaign, const OrbatEffect *effect)
{
  GtkWidget *line = orbat_effect_line_new (effect);

  if (effect->code == ORBAT_EFFECT_SKILL_LEARNED) {
    const OrbatUnit *unit = orbat_campaign_get_unit (campaign, effect->unit);
    const char *text =
      orbat_rule_set_get_skill_effect (campaign->rules, effect->other, unit->profile->kind);

    gtk_box_append (GTK_BOX (line), orbat_label_new (orbat_translate (text), "dim-label caption"));
  }
  return line;
}

void
orbat_outcome_show (GtkWidget *box, const OrbatChange *change, gboolean side_by_side)
{
  g_autoptr (GString) story = g_string_new (NULL);
  GtkWidget *wrap = side_by_side ? orbat_wrap_box_new (18, 2) : NULL;

  orbat_clear (box);
  if (wrap)
    gtk_box_append (GTK_BOX (box), wrap);
  for (guint i = 0; i < change->effects->len; i++) {
    const OrbatEffect *effect = change->effects->pdata[i];
    g_autofree char *sentence = orbat_effect_describe (effect);

    g_string_append_printf (story, "%s ", sentence);
    if (wrap)
      orbat_wrap_box_append (ORBAT_WRAP_BOX (wrap), line_new (change->after, effect));
    else
      gtk_box_append (GTK_BOX (box), line_new (change->after, effect));
  }
  orbat_set_accessible_name (box, story->str);
}
