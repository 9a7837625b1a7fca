ui_sources += files(
  'overview-page.c',
  'standing-row.c',
  'week-dialog.c',
)
ui_files += [
  'ui/overview/overview-page.ui',
  'ui/overview/week-dialog.ui',
]
