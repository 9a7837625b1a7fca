layer_sources += files(
  'limits.c',
  'matching.c',
  'next-muster.c',
  'pairings.c',
  'season.c',
)
