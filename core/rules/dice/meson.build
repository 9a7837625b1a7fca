layer_sources += files(
  'chance.c',
  'dice.c',
)
