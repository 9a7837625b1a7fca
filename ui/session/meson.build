ui_sources += files(
  'dialog-frame.c',
  'follow.c',
  'button-guard.c',
  'session.c',
)
ui_files += [
  'ui/session/button-guard.ui',
]
