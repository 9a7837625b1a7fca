ui_sources += files(
  'backups-dialog.c',
  'file-notice.c',
  'keeper.c',
  'recovery.c',
)
ui_files += [
  'ui/safety/backups-dialog.ui',
  'ui/safety/file-notice.ui',
]
