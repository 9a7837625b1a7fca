ui_sources += files(
  'map-view.c',
)
