/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/disk.h"

#include <sqlite3.h>

/* The system's own methods for a kind of file, and ours that stand in for them. */
typedef struct {
  sqlite3_io_methods methods;
  const sqlite3_io_methods *real;
} Methods;

static sqlite3_vfs *real_vfs;
static DiskFault fault;
static int countdown = -1;
static gboolean struck;
static gboolean syncing;

static gboolean
fails (gboolean needs_room)
{
  if (countdown < 0 || (fault == DISK_FULL && !needs_room) || (fault == DISK_HICCUP && struck))
    return FALSE;
  if (countdown > 0)
    countdown--;
  else
    struck = TRUE;
  return struck;
}

static const sqlite3_io_methods *
get_real (sqlite3_file *file)
{
  return ((const Methods *) file->pMethods)->real;
}

static int
read_file (sqlite3_file *file, void *data, int length, sqlite3_int64 offset)
{
  return fails (FALSE) ? SQLITE_IOERR_READ : get_real (file)->xRead (file, data, length, offset);
}

static int
write_file (sqlite3_file *file, const void *data, int length, sqlite3_int64 offset)
{
  if (fails (TRUE))
    return fault == DISK_FULL ? SQLITE_FULL : SQLITE_IOERR_WRITE;
  return get_real (file)->xWrite (file, data, length, offset);
}

static int
truncate_file (sqlite3_file *file, sqlite3_int64 size)
{
  return fails (FALSE) ? SQLITE_IOERR_TRUNCATE : get_real (file)->xTruncate (file, size);
}

static int
sync_file (sqlite3_file *file, int flags)
{
  if (fails (FALSE))
    return SQLITE_IOERR_FSYNC;
  return syncing ? get_real (file)->xSync (file, flags) : SQLITE_OK;
}

static int
delete_file (sqlite3_vfs *vfs, const char *path, int sync_folder)
{
  int status = fails (FALSE) ? SQLITE_IOERR_DELETE
                             : real_vfs->xDelete (real_vfs, path, sync_folder && syncing);

  return status == SQLITE_OK && sync_folder && fails (FALSE) ? SQLITE_IOERR_DIR_FSYNC : status;
}

static int
open_file (sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *out_flags)
{
  static Methods kinds[8];
  Methods *kind = kinds;
  int status = SQLITE_CANTOPEN;

  file->pMethods = NULL;
  if (!fails (FALSE))
    status = real_vfs->xOpen (real_vfs, path, file, flags, out_flags);

  if (!file->pMethods)
    return status;

  while (kind->real && kind->real != file->pMethods)
    kind++;
  if (!kind->real) {
    *kind = (Methods){ *file->pMethods, file->pMethods };
    kind->methods.xRead = read_file;
    kind->methods.xWrite = write_file;
    kind->methods.xTruncate = truncate_file;
    kind->methods.xSync = sync_file;
  }
  file->pMethods = &kind->methods;
  return status;
}

void
disk_install (void)
{
  static sqlite3_vfs vfs;

  if (real_vfs)
    return;

  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "test-disk";
  vfs.xOpen = open_file;
  vfs.xDelete = delete_file;
  g_assert_cmpint (sqlite3_vfs_register (&vfs, TRUE), ==, SQLITE_OK);
}

void
disk_break (DiskFault kind, int operations)
{
  fault = kind;
  countdown = operations;
  struck = FALSE;
}

gboolean
disk_mend (void)
{
  countdown = -1;
  return struck;
}

void
disk_wait_for_syncs (gboolean wait)
{
  syncing = wait;
}
