ui_sources += files(
  'plan-chooser.c',
  'record-dialog.c',
  'record-forms.c',
  'record-preview.c',
  'record-steps.c',
  'result-page.c',
  'tally-page.c',
  'tally-row.c',
)
ui_files += [
  'ui/battle/record/plan-chooser.ui',
  'ui/battle/record/record-dialog.ui',
  'ui/battle/record/result-page.ui',
  'ui/battle/record/tally-page.ui',
  'ui/battle/record/tally-row.ui',
]
