ui_sources += files(
  'corrections.c',
  'fresh-dice.c',
  'late-purchase-dialog.c',
  'review-dialog.c',
  'review-parts.c',
)
ui_files += [
  'ui/history/corrections/late-purchase-dialog.ui',
  'ui/history/corrections/review-dialog.ui',
]
