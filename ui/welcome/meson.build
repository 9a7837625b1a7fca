ui_sources += files(
  'demo.c',
  'new-campaign-dialog.c',
  'period-rows.c',
  'recent.c',
  'welcome-page.c',
)
ui_files += [
  'ui/welcome/new-campaign-dialog.ui',
  'ui/welcome/period-rows.ui',
  'ui/welcome/welcome-page.ui',
]
