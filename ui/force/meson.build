ui_sources += files(
  'facts.c',
  'force-dialog.c',
  'force-page.c',
  'force-summary.c',
  'notes.c',
  'purchase-row.c',
  'purchases.c',
  'unit-details.c',
  'unit-row.c',
)
ui_files += [
  'data/styles/force.css',
  'ui/force/force-dialog.ui',
  'ui/force/force-page.ui',
  'ui/force/force-summary.ui',
  'ui/force/notes.ui',
  'ui/force/purchase-row.ui',
  'ui/force/unit-details.ui',
  'ui/force/unit-row.ui',
]
