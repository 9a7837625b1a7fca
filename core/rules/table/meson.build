layer_sources += files(
  'add-ons.c',
  'procedure.c',
  'procedures.c',
)
