ui_sources += files(
  'overview-page.c',
  'standing-row.c',
)
ui_files += [
  'ui/season/overview/overview-page.ui',
]
