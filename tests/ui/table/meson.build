ui_tests += {
  'table-page': files('test-table-page.c'),
}
