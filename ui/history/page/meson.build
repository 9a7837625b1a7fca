ui_sources += files(
  'entry-marks.c',
  'history-filter.c',
  'history-item.c',
  'history-page.c',
  'history-row.c',
)
ui_files += [
  'ui/history/page/entry-menu.ui',
  'ui/history/page/history-page.ui',
  'ui/history/page/history-row.ui',
]
