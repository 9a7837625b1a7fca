layer_sources += files(
  'report-action.c',
  'report-check.c',
  'report-code.c',
  'report-merge.c',
  'report-reader.c',
)
