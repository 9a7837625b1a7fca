ui_sources += files(
  'input-form.c',
  'odds-view.c',
  'panel.c',
  'plot.c',
  'stage.c',
  'table-page.c',
  'tracker.c',
)
ui_files += [
  'data/styles/table.css',
  'ui/table/panel.ui',
  'ui/table/stage.ui',
  'ui/table/table-page.ui',
  'ui/table/tracker.ui',
]
