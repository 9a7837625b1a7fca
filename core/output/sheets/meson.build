layer_sources += files(
  'pack.c',
  'sheet-battle.c',
  'sheet-fixtures.c',
  'sheet-offers.c',
  'sheet-reference.c',
  'sheet-reminders.c',
  'sheet-roster.c',
  'sheet-standings.c',
  'sheet-text.c',
  'sheet-unit.c',
  'sheet.c',
  'words-line-up.c',
)
