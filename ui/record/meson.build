ui_sources += files(
  'mistakes.c',
  'plan-chooser.c',
  'record-dialog.c',
  'result-page.c',
  'tally-page.c',
  'tally-row.c',
)
ui_files += [
  'ui/record/plan-chooser.ui',
  'ui/record/record-dialog.ui',
  'ui/record/result-page.ui',
  'ui/record/tally-page.ui',
  'ui/record/tally-row.ui',
]
