ui_sources += files(
  'demo.c',
  'earlier-form.c',
  'league-form.c',
  'main-menu.c',
  'new-campaign-dialog.c',
  'period-rows.c',
  'recent.c',
  'welcome-page.c',
)
ui_files += [
  'ui/window/welcome/earlier-form.ui',
  'ui/window/welcome/main-menu.ui',
  'ui/window/welcome/new-campaign-dialog.ui',
  'ui/window/welcome/period-rows.ui',
  'ui/window/welcome/welcome-page.ui',
]
