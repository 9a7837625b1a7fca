# Whatever a later GTK or libadwaita deprecates or does differently is used in this folder alone.
# build-aux/test-newest fails on a deprecated call anywhere else.
ui_sources += files(
  'chooser.c',
  'message.c',
  'split-view.c',
  'spoken.c',
  'toolkit.c',
)
