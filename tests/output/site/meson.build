core_tests += {
  'browser': files('browser.c', 'press.c', 'test-browser.c'),
  'orders-form': files('browser.c', 'press.c', 'test-orders-form.c'),
  'output-switches': files('press.c', 'test-switches.c'),
  'site': files('press.c', 'test-folder.c', 'test-site.c'),
  'story': files('press.c', 'test-story.c'),
}
