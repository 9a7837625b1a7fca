core_sources += files(
  'difference.c',
  'words-backup.c',
  'words-effects.c',
  'words-line-up.c',
  'words-roster.c',
  'words-season.c',
  'words-table.c',
  'words.c',
)
