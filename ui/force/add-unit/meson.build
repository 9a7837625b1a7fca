ui_sources += files(
  'add-unit-dialog.c',
  'refit-dialog.c',
  'unit-form.c',
  'unit-picker.c',
)
ui_files += [
  'ui/force/add-unit/add-unit-dialog.ui',
  'ui/force/add-unit/refit-dialog.ui',
  'ui/force/add-unit/unit-form.ui',
  'ui/force/add-unit/unit-picker.ui',
]
