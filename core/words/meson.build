layer_sources += files(
  'difference.c',
  'standings-table.c',
  'words-backup.c',
  'words-effects.c',
  'words-example.c',
  'words-offers.c',
  'words-season.c',
  'words-service.c',
  'words-map.c',
  'words-table.c',
  'words-week.c',
  'words.c',
)
