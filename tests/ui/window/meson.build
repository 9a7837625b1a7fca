ui_tests += {
  'club-night': files('test-club-night.c'),
  'haste': files('test-haste.c'),
  'long-pages': files('test-long-pages.c'),
  'random-use': files('test-random-use.c'),
  'safety': files('test-safety.c'),
  'welcome': files('test-welcome.c'),
  'window': files('test-window.c'),
}
