ui_sources += files(
  'input-form.c',
  'odds-view.c',
  'panel.c',
  'plot.c',
  'table-page.c',
  'throw-view.c',
  'tracker.c',
)
ui_files += [
  'ui/table/panel.ui',
  'ui/table/table-page.ui',
  'ui/table/throw-view.ui',
  'ui/table/tracker.ui',
]
