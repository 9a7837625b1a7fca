foreach name : [
  'actions',
  'campaign',
  'casualties',
  'experience',
  'faults',
  'forces',
  'plans',
  'queries',
  'recruits',
  'results',
  'skills',
  'units',
]
  core_tests += {'rules-' + name: files('test-' + name + '.c')}
endforeach
