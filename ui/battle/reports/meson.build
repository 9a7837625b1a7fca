ui_sources += files(
  'receiving.c',
  'report-panel.c',
)
ui_files += [
  'ui/battle/reports/report-panel.ui',
]
