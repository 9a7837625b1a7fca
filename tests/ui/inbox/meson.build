ui_tests += {
  'inbox-page': files('test-inbox-page.c'),
}
