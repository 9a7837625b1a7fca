ui_sources += files(
  'chase-view.c',
  'overview-page.c',
  'standing-row.c',
)
ui_files += [
  'ui/season/overview/overview-page.ui',
]
