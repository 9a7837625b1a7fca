layer_sources += files(
  'form-actions.c',
  'form-check.c',
  'form-line-up.c',
  'form-region.c',
  'form-result.c',
  'form.c',
  'pairing-actions.c',
)
