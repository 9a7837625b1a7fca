ui_sources += files(
  'choose-map-dialog.c',
  'editor-input.c',
  'front-view.c',
  'holders.c',
  'map-editor.c',
  'map-frame.c',
  'map-page.c',
  'picture-view.c',
  'region-form.c',
  'region-panel.c',
)
ui_files += [
  'data/icons/scalable/actions/orbat-map-symbolic.svg',
  'ui/season/map/choose-map-dialog.ui',
  'ui/season/map/map-editor.ui',
  'ui/season/map/map-page.ui',
  'ui/season/map/region-form.ui',
]
