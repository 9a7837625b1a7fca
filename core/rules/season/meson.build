layer_sources += files(
  'limits.c',
  'matching.c',
  'next-muster.c',
  'pairings.c',
  'rescoring.c',
  'season.c',
)
