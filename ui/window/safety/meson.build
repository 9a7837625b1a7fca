ui_sources += files(
  'backups-dialog.c',
  'file-notice.c',
  'recovery.c',
)
ui_files += [
  'ui/window/safety/backups-dialog.ui',
  'ui/window/safety/file-notice.ui',
]
