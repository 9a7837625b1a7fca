core_tests += {
  'store-damage': files('test-damage.c'),
  'store-document': files('test-document.c'),
  'store-writing': files('test-writing.c'),
}
