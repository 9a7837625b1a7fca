core_tests += {
  'import-inbox': files('test-inbox.c'),
  'import-maps': files('test-maps.c'),
  'import-orders': files('test-orders.c'),
  'import-catalogue': files('test-catalogue.c'),
  'import-reports': files('test-reports.c'),
  'import-roster': files('rosters.c', 'test-builders.c', 'test-import.c', 'test-spreadsheets.c',
    'test-typed.c'),
  'import-workbooks': files('test-workbooks.c'),
}
