ui_sources += files(
  'pairing-list.c',
  'schedule-dialog.c',
  'schedule-editor.c',
  'week-dialog.c',
  'week-form.c',
)
ui_files += [
  'data/styles/season.css',
  'ui/season/pairing-list.ui',
  'ui/season/schedule-dialog.ui',
  'ui/season/schedule-editor.ui',
  'ui/season/week-dialog.ui',
  'ui/season/week-form.ui',
  'ui/season/whole-label.ui',
]
