layer_sources += files(
  'change.c',
  'checkpoints.c',
  'correction.c',
  'entry.c',
  'journal.c',
  'missing.c',
  'replay.c',
  'step.c',
)
