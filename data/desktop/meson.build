# Orbat has no public home, and AppStream takes only web addresses, so these two are placeholders
# under a name reserved never to exist. docs/install.md says what a publisher must fill in.
facts = {
  'HOMEPAGE': 'https://orbat.invalid/',
  'SCREENSHOTS': 'https://orbat.invalid/screenshots',
  'VERSION': meson.project_version(),
  'DATE': release_date,
}

po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: facts,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_type = files(app_id + '.mime.xml')
install_data(mime_type, rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

foreach icon : ['scalable/apps/@0@.svg', 'symbolic/apps/@0@-symbolic.svg']
  install_data('../icons' / icon.format(app_id),
    install_dir: datadir / 'icons/hicolor' / import('fs').parent(icon),
  )
endforeach

installable += [desktop_file, metainfo]

# Each cache is refreshed only where its tool exists.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
