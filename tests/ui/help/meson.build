ui_tests += {
  'reference-window': files('test-reference.c'),
}
