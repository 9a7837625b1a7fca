layer_sources += files(
  'change.c',
  'correction.c',
  'entry.c',
  'journal.c',
  'missing.c',
  'replay.c',
  'step.c',
)
