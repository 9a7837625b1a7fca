ui_sources += files(
  'past.c',
)
