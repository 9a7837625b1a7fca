core_sources += files(
  'book.c',
  'build.c',
  'entry.c',
  'facts.c',
  'list.c',
  'modifiers.c',
  'options.c',
  'unit.c',
  'words.c',
)
