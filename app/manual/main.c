/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tool of the build, which writes the man page or a shell's completion. */

#include "app/manual/manual.h"

static const struct {
  const char *name;
  void (*write) (GString *out);
} formats[] = {
  { "man", orbat_write_man_page },
  { "bash", orbat_write_bash_completion },
  { "zsh", orbat_write_zsh_completion },
  { "fish", orbat_write_fish_completion },
};

static int
write_file (void (*write) (GString *out), const char *path)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  write (out);
  if (g_file_set_contents (path, out->str, -1, &error))
    return ORBAT_EXIT_DONE;

  g_printerr ("%s\n", error->message);
  return ORBAT_EXIT_REFUSED;
}

int
main (int argc, char **argv)
{
  for (guint i = 0; argc == 3 && i < G_N_ELEMENTS (formats); i++)
    if (g_str_equal (argv[1], formats[i].name))
      return write_file (formats[i].write, argv[2]);

  g_printerr ("Usage: write-manual man|bash|zsh|fish OUT\n");
  return ORBAT_EXIT_USAGE;
}
