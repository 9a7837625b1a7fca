core_sources += files(
  'database.c',
  'document-file.c',
  'document-history.c',
  'document.c',
  'journal-rows.c',
  'schema.c',
  'state-load.c',
  'state-save.c',
  'tables.c',
)
