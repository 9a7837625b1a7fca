app_sources = files(
  'application.c',
  'commands/apply.c',
  'commands/command.c',
  'commands/console.c',
  'commands/export.c',
  'commands/file.c',
  'commands/history.c',
  'commands/import.c',
  'commands/inspect.c',
  'commands/publish.c',
  'commands/recovery.c',
  'commands/reference.c',
  'commands/report.c',
  'commands/sheets.c',
  'commands/table.c',
  'main.c',
)

orbat = executable('orbat', app_sources,
  dependencies: ui_dep,
  install: true,
)
