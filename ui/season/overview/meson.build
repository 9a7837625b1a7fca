ui_sources += files(
  'award-dialog.c',
  'chase-view.c',
  'overview-page.c',
  'score-grid.c',
  'standing-row.c',
)
ui_files += [
  'ui/season/overview/award-dialog.ui',
  'ui/season/overview/overview-page.ui',
]
