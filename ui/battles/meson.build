ui_sources += files(
  'battle-dialog.c',
  'battle-row.c',
  'battles-page.c',
  'briefing.c',
  'choice.c',
  'force-picker.c',
  'form.c',
  'parts.c',
  'sides.c',
  'story.c',
  'summary.c',
  'terms.c',
)
ui_files += [
  'data/styles/battle.css',
  'ui/battles/battle-dialog.ui',
  'ui/battles/battles-page.ui',
  'ui/battles/briefing.ui',
  'ui/battles/story.ui',
  'ui/battles/summary.ui',
  'ui/battles/terms.ui',
]
