ui_sources += files(
  'inbox.c',
  'report-panel.c',
)
ui_files += [
  'ui/battle/reports/report-panel.ui',
]
