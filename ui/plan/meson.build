ui_sources += files(
  'line-up-parts.c',
  'loan-dialog.c',
  'muster-card.c',
  'muster-row.c',
  'plan-dialog.c',
  'platoon-bar.c',
)
ui_files += [
  'ui/plan/loan-dialog.ui',
  'ui/plan/muster-card.ui',
  'ui/plan/plan-dialog.ui',
  'ui/plan/platoon-bar.ui',
]
ui_sources += files('add-on-picker.c')
