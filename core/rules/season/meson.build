layer_sources += files(
  'breaches.c',
  'dates.c',
  'fixtures.c',
  'alliances.c',
  'limits.c',
  'matching.c',
  'meetings.c',
  'next-muster.c',
  'pairings.c',
  'rescoring.c',
  'season.c',
)
