layer_sources += files(
  'action-reader.c',
  'army-list-edits.c',
  'army-list-reader.c',
  'army-list-writer.c',
  'army-list.c',
  'article.c',
  'kinds.c',
  'library.c',
  'list-folder.c',
  'rule-set-file.c',
  'rule-set-reader.c',
  'selector-reader.c',
)
