ui_tests += {
  'weeks': files('test-weeks.c'),
  'whole-season': files('test-season.c'),
}
