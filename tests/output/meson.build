core_tests += {
  'exports': files('club.c', 'test-exports.c'),
  'map-drawing': files('random-map.c', 'test-front.c'),
  'line-up-sheets': files('test-line-up-sheets.c'),
  'markdown': files('test-markdown.c'),
  'output': files('test-output.c'),
  'pages': files('test-pages.c'),
  'reference': files('test-reference.c'),
  'rounds': files('test-rounds.c'),
  'scores': files('test-scores.c'),
  'season-sheets': files('club.c', 'test-season-sheets.c'),
  'sheets': files('test-sheets.c'),
}
subdir('site')
