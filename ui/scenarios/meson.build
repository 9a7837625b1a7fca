ui_sources += files(
  'scenario-chooser.c',
  'scenario-editor.c',
  'scenario-view.c',
  'scenarios-dialog.c',
)
ui_files += [
  'ui/scenarios/scenario-editor.ui',
  'ui/scenarios/scenarios-dialog.ui',
]
