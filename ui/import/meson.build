ui_sources += files(
  'destination.c',
  'import-dialog.c',
  'import-row.c',
  'snag.c',
)
ui_files += [
  'data/styles/import.css',
  'ui/import/import-dialog.ui',
]
