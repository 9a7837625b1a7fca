ui_tests += {
  'record-dialog': files('club.c', 'test-record-dialog.c'),
  'results': files('club.c', 'test-results.c'),
  'attacks': files('test-attacks.c'),
  'plan-dialog': files('club.c', 'test-plan-dialog.c'),
  'plan-platoons': files('club.c', 'test-plan-platoons.c'),
  'battles-page': files('club.c', 'test-battles-page.c'),
  'battle-form': files('club.c', 'test-battle-form.c'),
}
