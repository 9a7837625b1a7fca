ui_sources += files(
  'battle-dialog.c',
  'battles-page.c',
)
ui_files += [
  'ui/battle/page/battle-dialog.ui',
  'ui/battle/page/battles-page.ui',
]
