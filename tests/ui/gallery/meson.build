ui_tests += {
  'gallery': files('test-gallery.c'),
}
