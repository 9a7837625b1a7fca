core_tests += {
  'browser': files('browser.c', 'press.c', 'test-browser.c'),
  'site': files('press.c', 'test-folder.c', 'test-site.c'),
}
