layer_sources += files(
  'offers.c',
)
