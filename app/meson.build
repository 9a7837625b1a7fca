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

orbat = executable('orbat', 'application.c', 'main.c', 'platform.c', command_sources,
  dependencies: ui_dep,
  install: true,
)
installable += orbat

subdir('manual')
