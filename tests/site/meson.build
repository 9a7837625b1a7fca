core_tests += {
  'site': files('press.c', 'test-folder.c', 'test-site.c'),
}
ui_tests += {'publish': files('test-publish.c')}
