ui_sources += files(
  'add-list-dialog.c',
  'changes.c',
  'entry-dialog.c',
  'list-choice.c',
  'list-page.c',
  'lists-dialog.c',
  'price-form.c',
  'weapon-dialog.c',
)
ui_files += [
  'ui/lists/add-list-dialog.ui',
  'ui/lists/entry-dialog.ui',
  'ui/lists/list-page.ui',
  'ui/lists/lists-dialog.ui',
  'ui/lists/price-form.ui',
  'ui/lists/weapon-dialog.ui',
]
