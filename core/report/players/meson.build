core_sources += files(
  'report-action.c',
  'report-check.c',
  'report-code.c',
  'report-form.c',
  'report-merge.c',
  'report-reader.c',
)
