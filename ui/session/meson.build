ui_sources += files(
  'dialog-frame.c',
  'follow.c',
  'offer.c',
  'session.c',
)
ui_files += [
  'ui/session/offer.ui',
]
