ui_sources += files(
  'accessible-names.c',
  'chooser.c',
  'message.c',
  'split-view.c',
  'toolkit.c',
)
