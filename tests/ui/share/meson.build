ui_tests += {
  'handouts': files('test-handouts.c'),
  'printing': files('test-printing.c'),
  'publish': files('test-publish.c'),
}
