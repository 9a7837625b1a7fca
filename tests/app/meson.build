# These run the real program, so they link none of it.
app_support = static_library('app-support', 'program.c',
  dependencies: core_deps,
  include_directories: root_include,
)

foreach name : ['usage', 'new', 'apply', 'log', 'show', 'export', 'table', 'season', 'import', 'orders', 'picture', 'report', 'map']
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

# A locale with a decimal comma and its own order of letters, whichever the machine has installed.
localedef = find_program('localedef', required: false)
locales = []
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  locales = custom_target(output: 'de_DE.UTF-8',
    command: [localedef, '--inputfile=de_DE', '--charmap=UTF-8', '@OUTPUT@'],
    build_by_default: true,
  )
endif

test('command-languages',
  executable('test-command-languages', 'test-languages.c',
    dependencies: core_deps,
    include_directories: root_include,
    link_with: app_support,
  ),
  args: [orbat],
  depends: [locales, translations],
  suite: 'app',
  kwargs: test_options,
)
