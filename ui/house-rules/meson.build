ui_sources += files(
  'house-rules-page.c',
  'setting-row.c',
)
ui_files += [
  'ui/house-rules/house-rules-page.ui',
  'ui/house-rules/setting-row.ui',
]
ui_sources += files('add-on-row.c')
