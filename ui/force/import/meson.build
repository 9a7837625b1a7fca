ui_sources += files(
  'destination.c',
  'import-dialog.c',
  'import-row.c',
  'problem-chooser.c',
)
ui_files += [
  'ui/force/import/import-dialog.ui',
]
