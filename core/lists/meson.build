core_sources += files(
  'action-reader.c',
  'army-list.c',
  'catalogue.c',
  'content.c',
  'library.c',
  'rule-set-file.c',
  'rule-set-reader.c',
  'source.c',
  'selector-reader.c',
  'text.c',
  'xml.c',
)
subdir('catalogue')
subdir('roster')
