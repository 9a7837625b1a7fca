ui_sources += files(
  'add-unit-dialog.c',
  'cost-bar.c',
  'equipment-editor.c',
  'equipment-line.c',
  'profile-form.c',
  'refit-dialog.c',
  'unit-form.c',
  'unit-picker.c',
)
ui_files += [
  'ui/add-unit/add-unit-dialog.ui',
  'ui/add-unit/unit-picker.ui',
  'ui/add-unit/cost-bar.ui',
  'ui/add-unit/equipment-editor.ui',
  'ui/add-unit/equipment-line.ui',
  'ui/add-unit/profile-form.ui',
  'ui/add-unit/refit-dialog.ui',
  'ui/add-unit/unit-form.ui',
]
