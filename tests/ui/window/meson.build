ui_tests += {
  'club-night': files('hall.c', 'test-club-night.c'),
  'handouts': files('../../report/phone.c', 'hall.c', 'test-handouts.c'),
  'history-page': files('hall.c', 'test-history-page.c'),
  'long-pages': files('test-long-pages.c'),
  'reference-window': files('hall.c', 'test-reference.c'),
  'whole-season': files('hall.c', 'test-season.c'),
  'safety': files('hall.c', 'test-safety.c'),
  'welcome': files('hall.c', 'test-welcome.c'),
  'weeks': files('hall.c', 'test-weeks.c'),
  'window': files('hall.c', 'test-window.c'),
}
ui_tests += {'import': files('hall.c', 'test-import.c')}
