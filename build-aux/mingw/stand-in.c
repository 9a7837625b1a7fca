/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Under Wine, runs the Linux program of the same name, such as pdftotext, for the tests. Wine gives
 * that none of our streams, so what it prints comes back through files. */

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define MAX_WORDS 32

static char *
to_unix (const WCHAR *path)
{
  char *(*convert) (const WCHAR *) =
    (void *) GetProcAddress (GetModuleHandleA ("kernel32"), "wine_get_unix_file_name");

  return convert (path);
}

static char *
to_word (const WCHAR *argument)
{
  char word[MAX_PATH];

  if (argument[0] != 0 && argument[1] == ':')
    return to_unix (argument);
  WideCharToMultiByte (CP_UTF8, 0, argument, -1, word, sizeof word, NULL, NULL);
  return strdup (word);
}

static void
pass_on (const WCHAR *path, FILE *to)
{
  FILE *from = _wfopen (path, L"rb");

  _setmode (_fileno (to), _O_BINARY);
  for (int byte; (byte = getc (from)) != EOF;)
    putc (byte, to);
  fclose (from);
  DeleteFileW (path);
}

int
wmain (int argc, WCHAR **argv)
{
  LONG (*spawn)
  (char **, int) = (void *) GetProcAddress (GetModuleHandleA ("ntdll"), "__wine_unix_spawnvp");
  char *words[MAX_WORDS + 1] = { "sh", "-c", "exec >\"$1\" 2>\"$2\"; shift 2; \"$@\"", "sh" };
  WCHAR folder[MAX_PATH], out[MAX_PATH], err[MAX_PATH];
  int n = 4;
  int status;

  GetTempPathW (MAX_PATH, folder);
  GetTempFileNameW (folder, L"out", 0, out);
  GetTempFileNameW (folder, L"err", 0, err);
  words[n++] = to_unix (out);
  words[n++] = to_unix (err);
  words[n++] = PROGRAM;
  for (int i = 1; i < argc && n < MAX_WORDS; i++)
    words[n++] = to_word (argv[i]);

  status = spawn (words, TRUE);
  pass_on (out, stdout);
  pass_on (err, stderr);
  return status;
}
