ui_tests += {
  'add-unit': files('club.c', 'test-add-unit.c'),
  'army-lists': files('test-army-lists.c'),
  'desk': files('club.c', 'test-desk.c'),
  'force-page': files('club.c', 'test-force-page.c', 'test-force-season.c'),
  'force-switches': files('club.c', 'test-switches.c'),
  'import': files('test-import.c'),
  'purchases': files('club.c', 'test-purchases.c'),
}
