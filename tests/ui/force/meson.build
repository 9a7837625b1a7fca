ui_tests += {
  'add-unit': files('club.c', 'test-add-unit.c'),
  'force-page': files('club.c', 'test-force-page.c', 'test-force-season.c'),
  'purchases': files('club.c', 'test-purchases.c'),
}
