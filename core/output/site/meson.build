layer_sources += files(
  'art.c',
  'blocks.c',
  'folder.c',
  'frame.c',
  'html.c',
  'page-battle.c',
  'page-force.c',
  'page-home.c',
  'page-rules.c',
  'parts.c',
  'report-form.c',
  'site.c',
)
