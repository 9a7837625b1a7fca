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
  'ui/force/lists/add-list-dialog.ui',
  'ui/force/lists/entry-dialog.ui',
  'ui/force/lists/list-page.ui',
  'ui/force/lists/lists-dialog.ui',
  'ui/force/lists/price-form.ui',
  'ui/force/lists/weapon-dialog.ui',
]
