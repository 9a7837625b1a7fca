layer_sources += files(
  'atlas.c',
  'chart.c',
  'colours.c',
  'map-layout.c',
  'map.c',
  'picture.c',
  'symbols.c',
  'terrain.c',
)
