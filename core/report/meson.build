core_sources += files('colours.c')
core_sources += files('history-json.c', 'state-json.c')
core_sources += files('chat.c', 'csv.c', 'export.c', 'map-file.c', 'pack.c')
core_sources += files('report-code.c', 'report-form.c')
core_sources += files('report-action.c', 'report-check.c', 'report-merge.c', 'report-reader.c')
core_sources += files(
  'galley-card.c',
  'galley-table.c',
  'galley-type.c',
  'galley.c',
  'output.c',
  'pages.c',
  'sheet-battle.c',
  'sheet-pdf.c',
  'sheet-roster.c',
  'sheet-standings.c',
  'sheet-text.c',
  'sheet-unit.c',
  'sheet.c',
  'strip.c',
  'symbols.c',
)
core_sources += files('words-effects.c', 'words.c')
core_sources += files('difference.c', 'words-roster.c', 'words-season.c')
core_sources += files('atlas.c', 'chart.c', 'map-layout.c', 'map.c', 'picture.c', 'terrain.c')
core_sources += files('words-line-up.c')
core_sources += files('reference-rule-set.c', 'reference.c', 'sheet-reference.c', 'sheet-reminders.c')
core_sources += files('words-table.c')
core_sources += files('html.c')
core_sources += files('words-backup.c')
