ui_sources += files(
  'result-row.c',
  'results-dialog.c',
)
ui_files += [
  'ui/battle/results/results-dialog.ui',
]
