ui_sources += files(
  'force-picker.c',
  'line-up-parts.c',
  'parts.c',
  'region-picker.c',
  'result-parts.c',
  'seating.c',
  'sides.c',
  'terms.c',
  'winners.c',
)
ui_files += [
  'ui/battle/form/terms.ui',
]
