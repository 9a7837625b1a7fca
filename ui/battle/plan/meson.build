ui_sources += files(
  'add-on-picker.c',
  'loan-dialog.c',
  'muster-card.c',
  'muster-row.c',
  'plan-dialog.c',
  'platoon-bar.c',
)
ui_files += [
  'ui/battle/plan/loan-dialog.ui',
  'ui/battle/plan/muster-card.ui',
  'ui/battle/plan/plan-dialog.ui',
  'ui/battle/plan/platoon-bar.ui',
]
