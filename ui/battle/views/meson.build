ui_sources += files(
  'battle-row.c',
  'briefing.c',
  'not-played.c',
  'story.c',
  'summary.c',
  'tale-dialog.c',
  'tales.c',
)
ui_files += [
  'ui/battle/views/briefing.ui',
  'ui/battle/views/story.ui',
  'ui/battle/views/summary.ui',
  'ui/battle/views/tale-dialog.ui',
]
