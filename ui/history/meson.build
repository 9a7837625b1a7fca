ui_sources += files(
  'entry-list.c',
  'entry-marks.c',
  'history-filter.c',
  'history-item.c',
  'history-page.c',
  'history-row.c',
)
ui_files += [
  'ui/history/entry-menu.ui',
  'ui/history/history-page.ui',
  'ui/history/history-row.ui',
]
