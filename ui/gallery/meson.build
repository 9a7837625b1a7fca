ui_sources += files(
  'adding.c',
  'gallery.c',
  'photo-dialog.c',
  'photo-view.c',
)
ui_files += [
  'ui/gallery/photo-dialog.ui',
]
