layer_sources += files(
  'layout.c',
)
