/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/unfinished.h"

#include <glib/gstdio.h>

static char *
build_path (OrbatDocument *document, int plan)
{
  g_autofree char *campaign =
    g_compute_checksum_for_string (G_CHECKSUM_SHA1, orbat_document_get_path (document), -1);
  g_autofree char *name = g_strdup_printf ("%s-%d.json", campaign, plan);

  return g_build_filename (g_get_user_state_dir (), "orbat", "unfinished", name, NULL);
}

/* A failure is not worth interrupting the typing for. */
void
orbat_unfinished_keep (OrbatDocument *document, const OrbatForm *form)
{
  g_autoptr (JsonObject) action = orbat_form_to_battle (form);
  g_autofree char *path = build_path (document, form->plan);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;

  if (form->winner == ORBAT_FORM_NO_WINNER)
    json_object_remove_member (action, "winner");
  text = orbat_json_print (action, FALSE);
  if (!orbat_document_is_scratch (document) && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents (path, text, -1, NULL);
}

void
orbat_unfinished_forget (OrbatDocument *document, int plan)
{
  g_autofree char *path = build_path (document, plan);

  g_remove (path);
}

OrbatForm *
orbat_unfinished_load (OrbatDocument *document, int plan)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, plan);
  g_autofree char *path = build_path (document, MAX (plan, 0));
  g_autofree char *text = NULL;
  g_autoptr (JsonObject) action = NULL;
  OrbatForm *form = NULL;

  if ((plan <= 0 || (battle && orbat_battle_is_open (battle))) &&
      g_file_get_contents (path, &text, NULL, NULL))
    action = orbat_json_parse (text, -1, NULL);
  if (orbat_json_get_length (action, "forces") >= 2)
    form = orbat_form_new_for_action (campaign, action, FALSE);

  for (guint i = 0; !form && plan == ORBAT_ANY_PLAN && i < campaign->battles->len; i++)
    form = orbat_unfinished_load (document, ((OrbatBattle *) campaign->battles->pdata[i])->id);
  return form;
}
