# GTK is not among these, so core can neither include nor link it.
core_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('intl', include_type: 'system'),
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  dependency('libarchive', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  dependency('sqlite3', version: '>= 3.37', include_type: 'system'),
  cc.find_library('csv', has_headers: ['csv.h']),
  cc.find_library('m', required: false),
]

core_sources = [schema_resources, data_resources]
subdir('rules')
subdir('lists')
subdir('history')
subdir('store')
subdir('report')

core_dep = declare_dependency(
  link_whole: static_library('orbat-core', core_sources,
    dependencies: core_deps,
    include_directories: root_include,
  ),
  dependencies: core_deps,
  include_directories: root_include,
)
