layer_sources += files(
  'content.c',
  'list-import.c',
)
subdir('catalogue')
subdir('messages')
subdir('roster')
