# The man page and the completions are written from the table of commands, by running it.
manual = {}
if meson.can_run_host_binaries()
  write_manual = executable('write-manual', 'completion.c', 'main.c', 'man-page.c',
    objects: orbat.extract_objects(command_sources),
    c_args: '-DORBAT_RELEASE_DATE="@0@"'.format(release_date),
    dependencies: core_dep,
  )

  foreach format, place : {
    'man': [get_option('mandir') / 'man1', 'orbat.1'],
    'bash': [datadir / 'bash-completion/completions', 'orbat'],
    'zsh': [datadir / 'zsh/site-functions', '_orbat'],
    'fish': [datadir / 'fish/vendor_completions.d', 'orbat.fish'],
  }
    file = custom_target('manual-' + format,
      output: place[1],
      command: [write_manual, format, '@OUTPUT@'],
      install: true,
      install_dir: place[0],
    )
    manual += {format: file}
    installable += file
  endforeach
endif
