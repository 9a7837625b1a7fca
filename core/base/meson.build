layer_sources += files(
  'chat-start.c',
  'error.c',
  'file-identity.c',
  'file-read.c',
  'file-write.c',
  'json-check.c',
  'json.c',
  'language.c',
  'spelling.c',
  'text.c',
  'xml.c',
)
