layer_sources += files(
  'matching.c',
  'next-muster.c',
  'pairings.c',
  'season.c',
)
