test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'LC_ALL': 'C.UTF-8',
})

# Each folder adds its tests, as {'name': files}.
core_tests = {}
ui_tests = {}
subdir('support')
subdir('rules')
subdir('lists')
subdir('history')
subdir('store')
subdir('report')
subdir('app')
subdir('ui')

core_test_dep = declare_dependency(
  link_with: static_library('core-support', core_support, dependencies: core_dep.partial_dependency(compile_args: true, includes: true)),
  dependencies: core_dep,
)
ui_test_dep = declare_dependency(
  link_with: static_library('ui-support', ui_support, dependencies: ui_dep.partial_dependency(compile_args: true, includes: true)),
  dependencies: [ui_dep, core_test_dep],
)

foreach suite, group : {'core': [core_tests, core_test_dep], 'ui': [ui_tests, ui_test_dep]}
  foreach name, sources : group[0]
    test(name, executable('test-' + name, sources, dependencies: group[1]),
      suite: suite,
      env: test_env,
      protocol: 'tap',
      is_parallel: suite == 'core',
      timeout: 180,
    )
  endforeach
endforeach

subdir('benchmarks')
