foreach name : ['actions', 'armies', 'army-list', 'catalogue', 'own-lists', 'rule-set']
  core_tests += {'lists-' + name: files('test-' + name + '.c')}
endforeach
core_tests += {
  'lists-roster': files('rosters.c', 'test-builders.c', 'test-import.c', 'test-spreadsheets.c'),
}
