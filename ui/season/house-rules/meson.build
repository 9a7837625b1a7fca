ui_sources += files(
  'add-on-row.c',
  'house-rules-page.c',
  'setting-row.c',
)
ui_files += [
  'ui/season/house-rules/house-rules-page.ui',
  'ui/season/house-rules/setting-row.ui',
]
