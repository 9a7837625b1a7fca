# No fatal warnings and no debugging allocator: these run as a user's copy does.
benchmark_options = {
  'env': {'GSETTINGS_BACKEND': 'memory', 'GTK_A11Y': 'none', 'LC_ALL': 'C.UTF-8', 'ORBAT_BACKUP_DIR': ''},
  'timeout': 600,
  'verbose': true,
}

benchmark('long-campaign',
  executable('long-campaign', 'long-campaign.c', 'campaigns.c', 'figures.c', dependencies: core_test_dep),
  kwargs: benchmark_options,
)

benchmark('publishing',
  executable('publishing', 'publishing.c', 'figures.c', dependencies: core_test_dep),
  kwargs: benchmark_options,
)

benchmark('photographs',
  executable('photographs', 'photographs.c', 'campaigns.c', 'figures.c', dependencies: core_test_dep),
  kwargs: benchmark_options,
)

benchmark('inbox',
  executable('inbox', 'inbox.c', 'figures.c', dependencies: core_test_dep),
  kwargs: benchmark_options,
)

benchmark('league',
  executable('league', 'league.c', 'figures.c', dependencies: core_test_dep),
  kwargs: benchmark_options,
)

benchmark('front',
  executable('front', 'front.c', 'figures.c', '../output/random-map.c', dependencies: core_test_dep),
  kwargs: benchmark_options,
)

benchmark('typed-list',
  executable('typed-list', 'typed-list.c', 'figures.c', dependencies: core_dep),
  kwargs: benchmark_options,
)

# The others need X11, and read a process's memory from Linux.
if host_machine.system() == 'linux'
  benchmark('catalogue',
    executable('catalogue', 'catalogue.c', 'figures.c', dependencies: core_dep),
    kwargs: benchmark_options,
  )
  benchmark('start-up', with_display,
    args: [
      executable('start-up', 'start-up.c', 'campaigns.c', 'figures.c', dependencies: core_test_dep),
      executable('empty-window', 'empty-window.c', 'probe.c',
        dependencies: dependency('libadwaita-1', include_type: 'system'),
        include_directories: root_include,
      ),
      executable('orbat-window', 'orbat-window.c', 'probe.c', '../../app/application.c',
        dependencies: ui_dep,
      ),
    ],
    kwargs: benchmark_options,
  )
  benchmark('clicks', with_display,
    args: [
      executable('clicks', 'clicks.c', 'campaigns.c', 'stopwatch.c', dependencies: ui_test_dep),
    ],
    kwargs: benchmark_options,
  )
endif
