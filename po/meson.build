# build-aux/format keeps POTFILES up to date. its/ tells xgettext which parts of the rule sets and
# army lists are text for people.

# Read here, so that a new line in LINGUAS is noticed by the next build.
languages = []
foreach line : import('fs').read('LINGUAS').split('\n')
  languages += line.startswith('#') ? [] : line.split()
endforeach

translations = i18n.gettext('orbat',
  preset: 'glib',
  args: ['--package-version=' + meson.project_version()],
  data_dirs: '.',
)[0]
installable += translations

locale_dir = meson.current_build_dir()
meson.add_devenv({'ORBAT_LOCALE_DIR': locale_dir})
