test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'ORBAT_LANGUAGES': ' '.join(languages),
  'ORBAT_LOCALE_DIR': locale_dir,
  # Away from the army lists of whoever runs the tests.
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
  'ORBAT_BACKUP_DIR': '',
  # A sanitiser's own exit status is 1, which the tests of the commands would take for a refusal.
  'ASAN_OPTIONS': 'detect_leaks=1:exitcode=99',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.project_source_root() / 'build-aux/leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:exitcode=99',
})

# Probing for OpenGL loads and unloads a driver, whose leak no suppression can then name.
foreach name, value : without_drivers
  test_env.set(name, value)
endforeach

test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 900}

# Each folder adds its tests, as {'name': files}.
core_tests = {}
ui_tests = {}
subdir('support')
subdir('rules')
subdir('lists')
subdir('history')
subdir('store')
subdir('import')
subdir('output')
subdir('app')
subdir('install')
subdir('ui')

# For build-aux/test-threads.
threads_support = static_library('threads-support', 'support/threads.c',
  dependencies: core_deps,
  build_by_default: false,
)
threads_dep = []
if get_option('b_sanitize') == 'thread'
  threads_dep = declare_dependency(
    link_whole: threads_support,
    link_args: '-Wl,--wrap=' + ',--wrap='.join(
      'g_mutex_lock', 'g_mutex_unlock', 'g_once_init_enter', 'g_once_init_leave',
      'g_atomic_rc_box_release_full', 'g_task_new', 'g_task_run_in_thread',
    ),
  )
endif

core_test_dep = declare_dependency(
  link_with: static_library('core-support', core_support, dependencies: [core_dep.partial_dependency(compile_args: true, includes: true), pixbuf_dep]),
  dependencies: [core_dep, threads_dep],
  sources: windows_resources,
)
ui_test_dep = declare_dependency(
  link_whole: static_library('ui-support', ui_support, dependencies: ui_dep.partial_dependency(compile_args: true, includes: true)),
  dependencies: [ui_dep, core_test_dep],
)

foreach name, sources : core_tests
  test(name, executable('test-' + name, sources, dependencies: core_test_dep),
    suite: 'core',
    kwargs: test_options,
  )
endforeach

# Where there is X11, each test of the window gets a display of its own.
own_displays = host_machine.system() not in ['windows', 'darwin']
with_display = find_program('../build-aux/with-display')
foreach name, sources : ui_tests
  program = executable('test-' + name, sources, dependencies: ui_test_dep)
  test(name, own_displays ? with_display : program,
    args: own_displays ? [program] : [],
    suite: 'ui',
    is_parallel: own_displays,
    priority: 1,
    kwargs: test_options,
  )
endforeach

subdir('fuzz')
subdir('benchmarks')
