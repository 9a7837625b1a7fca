layer_sources += files(
  'book.c',
  'build.c',
  'catalogue.c',
  'entry.c',
  'facts.c',
  'list.c',
  'modifiers.c',
  'options.c',
  'unit.c',
  'words.c',
)
