command_sources = files(
  'commands/apply.c',
  'commands/command.c',
  'commands/console.c',
  'commands/export.c',
  'commands/file.c',
  'commands/history.c',
  'commands/import.c',
  'commands/inspect.c',
  'commands/map.c',
  'commands/orders.c',
  'commands/picture.c',
  'commands/publish.c',
  'commands/recovery.c',
  'commands/reference.c',
  'commands/report.c',
  'commands/sheets.c',
  'commands/table.c',
)

app_sources = files('application.c', 'main.c', 'platform.c') + command_sources

on_windows = host_machine.system() == 'windows'
windows_resources = []
if on_windows
  subdir('windows')
endif

orbat = executable('orbat', app_sources, windows_resources,
  dependencies: ui_dep,
  install: true,
)
installable += orbat

# Windows gives a program a console always or never, so the same code is linked for each.
if on_windows
  installable += executable('orbat-window',
    objects: orbat.extract_objects(app_sources),
    sources: windows_resources,
    dependencies: ui_dep,
    win_subsystem: 'windows',
    install: true,
  )
endif

subdir('manual')
