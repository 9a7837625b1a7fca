layer_sources += files(
  'deal.c',
  'generate.c',
  'layout.c',
)
