ui_sources += files(
  'fixtures-dialog.c',
  'limit-rows.c',
  'pairing-list.c',
  'schedule-dialog.c',
  'schedule-editor.c',
  'week-dialog.c',
  'week-form.c',
)
ui_files += [
  'ui/season/weeks/fixtures-dialog.ui',
  'ui/season/weeks/pairing-list.ui',
  'ui/season/weeks/schedule-dialog.ui',
  'ui/season/weeks/schedule-editor.ui',
  'ui/season/weeks/week-dialog.ui',
  'ui/season/weeks/week-form.ui',
  'ui/season/weeks/whole-label.ui',
]
