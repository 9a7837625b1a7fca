layer_sources += files(
  'deal.c',
  'generate.c',
  'layout.c',
  'sketch.c',
  'walk.c',
)
