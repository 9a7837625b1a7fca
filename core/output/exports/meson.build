layer_sources += files(
  'chat.c',
  'csv.c',
  'export.c',
  'history-json.c',
  'map-image.c',
  'orders-json.c',
  'state-json.c',
)
