foreach name : ['actions', 'army-list', 'catalogue', 'rule-set']
  core_tests += {'lists-' + name: files('test-' + name + '.c')}
endforeach
