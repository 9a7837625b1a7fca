ui_sources += files(
  'article-card.c',
  'reference-window.c',
)
ui_files += [
  'data/styles/reference.css',
  'ui/reference/reference-window.ui',
]
