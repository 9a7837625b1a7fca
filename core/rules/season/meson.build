layer_sources += files(
  'alliances.c',
  'breaches.c',
  'dates.c',
  'fixtures.c',
  'limits.c',
  'matching.c',
  'meetings.c',
  'next-muster.c',
  'pairings.c',
  'rescoring.c',
  'season.c',
)
