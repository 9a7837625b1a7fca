# What Windows reads from a program's own file: its icon, its version and its manifest.
drawing = files('../../data/icons/scalable/apps' / app_id + '.svg')
rsvg_convert = find_program('rsvg-convert')

pictures = []
foreach size : ['16', '24', '32', '48', '64', '256']
  pictures += custom_target(
    input: drawing,
    output: size + '.png',
    command: [rsvg_convert, '-w', size, '-h', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach

windows_resources = import('windows').compile_resources(
  configure_file(
    input: 'orbat.rc.in',
    output: 'orbat.rc',
    configuration: {
      'VERSION': meson.project_version(),
      'NUMBERS': meson.project_version().replace('.', ','),
    },
  ),
  depends: custom_target(
    input: pictures,
    output: 'orbat.ico',
    command: [find_program('icotool'), '--create', '-o', '@OUTPUT@', '@INPUT@'],
  ),
  depend_files: 'orbat.manifest',
  include_directories: include_directories('.'),
)
