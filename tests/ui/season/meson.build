ui_tests += {
  'house-rules': files('test-house-rules.c'),
  'awards': files('test-awards.c'),
  'map-page': files('test-map-page.c'),
  'week-terms': files('test-week-terms.c'),
  'weeks': files('test-weeks.c'),
  'whole-season': files('test-season.c'),
}
