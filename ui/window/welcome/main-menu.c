/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/window/welcome/main-menu.h"

void
orbat_add_main_menu (AdwHeaderBar *header)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/org/orbat/Orbat/ui/window/welcome/main-menu.ui");

  adw_header_bar_pack_end (header, GTK_WIDGET (gtk_builder_get_object (builder, "button")));
}
