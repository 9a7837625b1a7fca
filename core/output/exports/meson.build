layer_sources += files(
  'chat.c',
  'csv.c',
  'export.c',
  'history-json.c',
  'map-file.c',
  'orders-json.c',
  'state-json.c',
)
