foreach name : [
  'actions',
  'builders',
  'campaign',
  'casualties',
  'experience',
  'faults',
  'forces',
  'house-rules',
  'musters',
  'offers',
  'pairings',
  'plans',
  'platoons',
  'procedures',
  'queries',
  'recruits',
  'results',
  'season',
  'skills',
  'units',
]
  core_tests += {'rules-' + name: files('test-' + name + '.c')}
endforeach
