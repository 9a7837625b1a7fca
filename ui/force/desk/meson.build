ui_sources += files(
  'desk-dialog.c',
  'desk-figures.c',
  'desk-row.c',
  'desk-table.c',
  'offer-cell.c',
  'offer-menu.c',
)
ui_files += [
  'ui/force/desk/desk-dialog.ui',
]
