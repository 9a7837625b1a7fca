ui_sources += files(
  'about.c',
  'article-card.c',
  'guide-window.c',
  'manual.c',
  'reference-window.c',
)
ui_files += [
  'ui/help/guide-window.ui',
  'ui/help/reference-window.ui',
]

# The guide, and the pages that it leads to.
foreach page : ['guide', 'army-lists', 'campaign-file', 'commands', 'data-formats', 'leagues', 'map', 'orders', 'rosters', 'rulings', 'safety', 'site', 'story']
  ui_files += 'docs/@0@.md'.format(page)
endforeach
