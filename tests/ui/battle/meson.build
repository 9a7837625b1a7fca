ui_tests += {
  'record-dialog': files('club.c', 'test-record-dialog.c'),
  'plan-dialog': files('club.c', 'test-plan-dialog.c'),
  'battles-page': files('club.c', 'test-battles-page.c'),
  'battle-form': files('club.c', 'test-battle-form.c'),
}
