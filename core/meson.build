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
  cc.find_library('md4c', has_headers: ['md4c.h']),
  cc.find_library('m', required: false),
]

# Only core/images includes it.
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')

# Each layer is a library, and uses only those before it; build-aux/check-layers sees to that.
core_layers = []
foreach layer : ['base', 'images', 'rules', 'history', 'lists', 'store', 'words', 'import', 'output']
  layer_sources = layer == 'base' ? [schema_resources, data_resources] : []
  layer_deps = core_deps
  subdir(layer)
  core_layers += static_library('orbat-' + layer, layer_sources,
    dependencies: layer_deps,
    include_directories: root_include,
  )
endforeach

core_dep = declare_dependency(
  link_whole: core_layers,
  dependencies: [core_deps, pixbuf_dep.partial_dependency(link_args: true, links: true)],
  include_directories: root_include,
)
