ui_sources += files(
  'exports.c',
  'pack-dialog.c',
  'printing.c',
  'publish-dialog.c',
  'site-folder.c',
)
ui_files += [
  'ui/share/pack-dialog.ui',
  'ui/share/publish-dialog.ui',
]
