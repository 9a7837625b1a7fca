ui_sources += files(
  'cost-bar.c',
  'equipment-editor.c',
  'equipment-line.c',
  'outcome.c',
  'profile-form.c',
)
ui_files += [
  'ui/force/editors/cost-bar.ui',
  'ui/force/editors/equipment-editor.ui',
  'ui/force/editors/equipment-line.ui',
  'ui/force/editors/profile-form.ui',
]
