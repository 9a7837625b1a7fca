ui_sources += files(
  'campaign-view.c',
  'drop-and-paste.c',
  'map-actions.c',
  'print-menu.c',
  'shortcuts.c',
  'sidebar.c',
  'window-actions.c',
  'window.c',
)
ui_files += [
  'ui/window/campaign-view.ui',
  'ui/window/shortcuts.ui',
  'ui/window/sidebar.ui',
  'ui/window/window.ui',
]
subdir('safety')
subdir('welcome')
