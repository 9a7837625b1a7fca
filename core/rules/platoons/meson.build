layer_sources += files(
  'line-up-arrivals.c',
  'line-up.c',
  'selector.c',
)
