core_tests += {
  'history-corrections': files('test-corrections.c'),
  'history-dice': files('test-dice.c'),
  'history-limits': files('test-limits.c'),
  'history-map': files('test-map.c'),
  'history-pairing': files('test-pairing.c'),
  'history-seasons': files('test-seasons.c'),
  'history-undo': files('test-undo.c'),
}
