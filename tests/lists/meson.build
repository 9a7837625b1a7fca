core_tests += {
  'lists-actions': files('test-actions.c'),
  'lists-armies': files('test-armies.c'),
  'lists-army-list': files('test-army-list.c'),
  'lists-catalogue-cases': files('test-catalogue-cases.c'),
  'lists-names': files('test-names.c'),
  'lists-own-lists': files('test-own-lists.c'),
  'lists-rule-set': files('test-rule-set.c'),
}
