ui_deps = [
  core_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Each folder adds its C files, and its templates by their paths from the top of the project. A file
# keeps that path under /org/orbat/Orbat/.
ui_sources = []
ui_files = [
  'data/icons/scalable/actions/orbat-battle-symbolic.svg',
  'data/icons/scalable/actions/orbat-die-symbolic.svg',
  'data/icons/scalable/actions/orbat-flag-symbolic.svg',
  'data/icons/scalable/actions/orbat-history-symbolic.svg',
  'data/icons/scalable/actions/orbat-rules-symbolic.svg',
  'data/icons/scalable/apps/org.orbat.Orbat.svg',
  'data/styles/battle.css',
  'data/styles/common.css',
  'data/styles/corrections.css',
  'data/styles/force.css',
  'data/styles/guide.css',
  'data/styles/import.css',
  'data/styles/reference.css',
  'data/styles/reports.css',
  'data/styles/season.css',
  'data/styles/table.css',
]
subdir('compat')
subdir('widgets')
subdir('session')
subdir('gallery')
subdir('share')
subdir('help')
subdir('scenarios')
subdir('force')
subdir('battle')
subdir('inbox')
subdir('season')
subdir('history')
subdir('table')
subdir('window')

ui_file_lines = []
foreach file : ui_files
  ui_file_lines += '<file>@0@</file>'.format(file)
endforeach
ui_resources = gnome.compile_resources('ui-resources',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: 'ui.gresource.xml',
    configuration: {'FILES': '\n    '.join(ui_file_lines)},
  ),
  source_dir: meson.project_source_root(),
  c_name: 'orbat_ui',
)[0]

ui_dep = declare_dependency(
  link_whole: static_library('orbat-ui', ui_sources, ui_resources,
    c_pch: 'pch/toolkit.h',
    # Headers only, or core would be copied into this library and linked twice.
    dependencies: declare_dependency(dependencies: ui_deps).partial_dependency(
      compile_args: true,
      includes: true,
    ),
    include_directories: 'pch',
  ),
  dependencies: ui_deps,
)
