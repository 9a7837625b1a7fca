ui_sources += files(
  'corrections.c',
  'fresh-dice.c',
  'late-purchase-dialog.c',
  'review-dialog.c',
  'review-parts.c',
)
ui_files += [
  'data/styles/corrections.css',
  'ui/corrections/late-purchase-dialog.ui',
  'ui/corrections/review-dialog.ui',
]
