ui_sources += files(
  'about.c',
  'arrivals.c',
  'campaign-view.c',
  'main-menu.c',
  'print-menu.c',
  'shortcuts.c',
  'sidebar.c',
  'window-actions.c',
  'window.c',
)
ui_files += [
  'ui/window/campaign-view.ui',
  'ui/window/main-menu.ui',
  'ui/window/shortcuts.ui',
  'ui/window/sidebar.ui',
  'ui/window/window.ui',
]
