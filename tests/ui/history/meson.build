ui_tests += {
  'corrections': files('test-corrections.c'),
  'history-page': files('test-history-page.c'),
}
