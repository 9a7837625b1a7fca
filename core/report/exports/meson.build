core_sources += files(
  'chat.c',
  'csv.c',
  'export.c',
  'history-json.c',
  'map-file.c',
  'output.c',
  'state-json.c',
)
