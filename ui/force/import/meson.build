ui_sources += files(
  'destination.c',
  'import-dialog.c',
  'import-page.c',
  'import-preview.c',
  'import-row.c',
  'import-tab.c',
  'list-text.c',
  'match-chooser.c',
  'problem-chooser.c',
  'roster-file.c',
)
ui_files += [
  'ui/force/import/import-dialog.ui',
  'ui/force/import/import-preview.ui',
]
