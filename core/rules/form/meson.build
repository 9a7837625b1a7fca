layer_sources += files(
  'form-actions.c',
  'form-line-up.c',
  'form.c',
)
