project('orbat', 'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.orbat.Orbat'
release_date = '2026-12-31'
datadir = get_option('datadir')

config = configuration_data()
config.set_quoted('ORBAT_APP_ID', app_id)
config.set_quoted('ORBAT_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', 'orbat')
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-DG_LOG_DOMAIN="Orbat"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

root_include = include_directories('.')

# What must be built for meson install --no-rebuild, which is all but the tests.
installable = []

subdir('schema')
subdir('data')
subdir('core')
subdir('ui')
subdir('app')
subdir('po')
subdir('tests')

install_subdir('docs', install_dir: datadir / 'doc/orbat', strip_directory: true)
alias_target('installable', installable)
