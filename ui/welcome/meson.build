ui_sources += files(
  'demo.c',
  'new-campaign-dialog.c',
  'recent.c',
  'welcome-page.c',
)
ui_files += [
  'ui/welcome/new-campaign-dialog.ui',
  'ui/welcome/welcome-page.ui',
]
