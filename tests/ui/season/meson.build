ui_tests += {
  'house-rules': files('test-house-rules.c'),
  'weeks': files('test-weeks.c'),
  'whole-season': files('test-season.c'),
}
