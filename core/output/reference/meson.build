layer_sources += files(
  'reference-rule-set.c',
  'reference.c',
)
