# These run the real program, so they link none of it.
app_support = static_library('app-support', 'program.c',
  dependencies: core_deps,
  include_directories: root_include,
)

foreach name : ['usage', 'new', 'apply', 'log', 'show', 'export', 'table', 'season', 'import']
  test('command-' + name,
    executable('test-command-' + name, 'test-' + name + '.c',
      dependencies: core_deps,
      include_directories: root_include,
      link_with: app_support,
    ),
    args: [orbat],
    suite: 'app',
    kwargs: test_options,
  )
endforeach
