ui_sources += files(
  'inbox-page.c',
  'item-card.c',
)
ui_files += [
  'data/icons/scalable/actions/orbat-inbox-symbolic.svg',
  'data/styles/inbox.css',
  'ui/inbox/inbox-page.ui',
  'ui/inbox/item-card.ui',
]
