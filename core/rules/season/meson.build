layer_sources += files(
  'matching.c',
  'pairings.c',
  'season.c',
)
