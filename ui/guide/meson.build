ui_sources += files(
  'guide-window.c',
  'manual.c',
)
ui_files += [
  'data/styles/guide.css',
  'ui/guide/guide-window.ui',
]

# The guide, and the pages that it leads to.
foreach page : ['guide', 'army-lists', 'campaign-file', 'commands', 'data-formats', 'rosters', 'rulings', 'safety', 'site']
  ui_files += 'docs/@0@.md'.format(page)
endforeach
