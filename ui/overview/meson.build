ui_sources += files(
  'overview-page.c',
  'standing-row.c',
)
ui_files += [
  'ui/overview/overview-page.ui',
]
