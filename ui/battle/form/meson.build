ui_sources += files(
  'force-picker.c',
  'line-up-parts.c',
  'parts.c',
  'seating.c',
  'sides.c',
  'terms.c',
)
ui_files += [
  'ui/battle/form/terms.ui',
]
