foreach name : ['actions', 'army-list', 'rule-set']
  core_tests += {'lists-' + name: files('test-' + name + '.c')}
endforeach
