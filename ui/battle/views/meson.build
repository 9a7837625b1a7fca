ui_sources += files(
  'aftermath-view.c',
  'battle-row.c',
  'briefing.c',
  'not-played.c',
  'summary.c',
  'tale-dialog.c',
  'tales.c',
)
ui_files += [
  'ui/battle/views/briefing.ui',
  'ui/battle/views/aftermath-view.ui',
  'ui/battle/views/summary.ui',
  'ui/battle/views/tale-dialog.ui',
]
