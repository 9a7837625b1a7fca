layer_sources += files(
  'content.c',
  'list-import.c',
  'map-file.c',
)
subdir('catalogue')
subdir('messages')
subdir('roster')
