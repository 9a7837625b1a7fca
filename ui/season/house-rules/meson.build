ui_sources += files(
  'add-on-row.c',
  'house-rules-page.c',
  'scoring-bar.c',
  'setting-row.c',
)
ui_files += [
  'ui/season/house-rules/house-rules-page.ui',
  'ui/season/house-rules/scoring-bar.ui',
  'ui/season/house-rules/setting-row.ui',
]
