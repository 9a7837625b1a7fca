ui_sources += files(
  'dialogs.c',
  'dice-entry.c',
  'fields.c',
  'follow.c',
  'init.c',
  'insignia.c',
  'offer.c',
  'paths.c',
  'printing.c',
  'session.c',
  'widgets.c',
  'wrap-box.c',
)
ui_files += [
  'data/icons/scalable/actions/orbat-battle-symbolic.svg',
  'data/icons/scalable/actions/orbat-die-symbolic.svg',
  'data/icons/scalable/actions/orbat-flag-symbolic.svg',
  'data/icons/scalable/actions/orbat-history-symbolic.svg',
  'data/icons/scalable/actions/orbat-rules-symbolic.svg',
  'data/icons/scalable/apps/org.orbat.Orbat.svg',
  'data/styles/common.css',
  'ui/common/offer.ui',
]
