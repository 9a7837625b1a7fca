ui_sources += files(
  'muster-card.c',
  'plan-dialog.c',
)
ui_files += [
  'ui/plan/muster-card.ui',
  'ui/plan/plan-dialog.ui',
]
ui_sources += files('add-on-picker.c')
