core_tests += {
  'import-orders': files('test-orders.c'),
  'import-catalogue': files('test-catalogue.c'),
  'import-reports': files('test-reports.c'),
  'import-roster': files('rosters.c', 'test-builders.c', 'test-import.c', 'test-spreadsheets.c'),
}
