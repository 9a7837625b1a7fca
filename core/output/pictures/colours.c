/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/pictures/colours.h"

/* For a light ground, then a dark one. Neighbours differ most, since forces join in this order. */
static const guint32 palette[][2] = {
  { 0x1c64b8, 0x78aeed }, /* Blue */
  { 0xb8282e, 0xf5847b }, /* Red */
  { 0x23753f, 0x6fd08c }, /* Green */
  { 0x8f6400, 0xf0c648 }, /* Ochre */
  { 0x7d3fa0, 0xc99ae6 }, /* Purple */
  { 0x0b727c, 0x52cdd6 }, /* Teal */
  { 0xb84c00, 0xffa457 }, /* Orange */
  { 0xb02d78, 0xf595c8 }, /* Magenta */
  { 0x616d14, 0xbccb5a }, /* Olive */
  { 0x3d3f99, 0xa3a6ff }, /* Indigo */
  { 0x74492a, 0xcdab8f }, /* Brown */
  { 0x465b6b, 0xa9c0cf }, /* Slate */
};
static const guint32 neutral[2] = { 0x5e5c64, 0xc0bfbc };

OrbatColour
orbat_force_get_colour (const OrbatForce *force, gboolean dark_ground)
{
  return orbat_get_colour (force ? force->colour : -1, dark_ground);
}

OrbatColour
orbat_get_colour (int colour, gboolean dark_ground)
{
  const guint32 *pair = colour >= 0 ? palette[(guint) colour % G_N_ELEMENTS (palette)] : neutral;
  guint32 rgb = pair[dark_ground ? 1 : 0];

  return (OrbatColour){ (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

char *
orbat_make_initials (const char *name)
{
  g_autoptr (GString) initials = g_string_new (NULL);
  size_t digits = strspn (name, "0123456789");
  gboolean in_word = FALSE;
  int count = 0;

  if (digits == 2 || digits == 3)
    return g_strndup (name, digits);

  for (const char *c = name; *c && count < 2; c = g_utf8_next_char (c)) {
    gunichar letter = g_utf8_get_char (c);

    if (g_unichar_isspace (letter))
      in_word = FALSE;
    else if (!in_word && g_unichar_isalnum (letter)) {
      g_string_append_unichar (initials, g_unichar_toupper (letter));
      in_word = TRUE;
      count++;
    }
  }
  return g_strdup (initials->str);
}
