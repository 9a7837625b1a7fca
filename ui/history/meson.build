ui_sources += files(
  'history-filter.c',
  'history-item.c',
  'history-page.c',
  'history-row.c',
  'id-chooser.c',
)
ui_files += [
  'ui/history/history-page.ui',
  'ui/history/history-row.ui',
]
