/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/dice-entry.h"

#include <glib/gi18n-lib.h>

#include "core/base/json.h"
#include "ui/widgets/widgets.h"

#define FACES "123456"

struct _OrbatDiceEntry {
  GtkEntry parent_instance;

  int count;
};

G_DEFINE_FINAL_TYPE (OrbatDiceEntry, orbat_dice_entry, GTK_TYPE_ENTRY)

static void
check_count (OrbatDiceEntry *self)
{
  gboolean excess = self->count > 0 && orbat_dice_entry_count_typed (self) > self->count;
  g_autofree char *warning = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Only %d die is needed", "Only %d dice are needed", self->count),
    self->count);

  orbat_set_style (GTK_WIDGET (self), "error", excess);
  gtk_entry_set_icon_from_icon_name (GTK_ENTRY (self), GTK_ENTRY_ICON_SECONDARY,
                                     excess ? "dialog-warning-symbolic" : NULL);
  orbat_set_tooltip (
    GTK_WIDGET (self),
    excess ? warning : _ ("Type the dice rolled at the table, or leave this for Orbat to roll"));
}

static void
insert_text_cb (GtkEditable *editable, const char *text, int length, int *position, gpointer data)
{
  size_t size = length < 0 ? strlen (text) : (size_t) length;

  if (strspn (text, FACES " ,") < size) {
    g_signal_stop_emission_by_name (editable, "insert-text");
    gtk_widget_error_bell (GTK_WIDGET (editable));
  }
}

static void
orbat_dice_entry_class_init (OrbatDiceEntryClass *klass)
{
}

static void
orbat_dice_entry_init (OrbatDiceEntry *self)
{
  g_object_set (self, "placeholder-text", _ ("Roll for me"), "input-purpose",
                GTK_INPUT_PURPOSE_DIGITS, "width-chars", 10, "max-width-chars", 12, "valign",
                GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self)), "insert-text",
                    G_CALLBACK (insert_text_cb), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (check_count), NULL);
  check_count (self);
}

GtkWidget *
orbat_dice_entry_new (const char *accessible_name, int count)
{
  OrbatDiceEntry *self = g_object_new (ORBAT_TYPE_DICE_ENTRY, NULL);

  self->count = count;
  orbat_set_accessible_name (GTK_WIDGET (self), accessible_name);
  return GTK_WIDGET (self);
}

void
orbat_dice_entry_set_count (OrbatDiceEntry *self, int count)
{
  self->count = count;
  check_count (self);
}

int
orbat_dice_entry_count_typed (OrbatDiceEntry *self)
{
  int count = 0;

  for (const char *c = gtk_editable_get_text (GTK_EDITABLE (self)); *c; c++)
    count += strchr (FACES, *c) != NULL;
  return count;
}

int
orbat_dice_entry_read (OrbatDiceEntry *self, int *faces, int most)
{
  int count = 0;

  for (const char *c = gtk_editable_get_text (GTK_EDITABLE (self)); *c && count < most; c++)
    if (strchr (FACES, *c))
      faces[count++] = g_ascii_digit_value (*c);
  return count;
}
