# What is installed beside the program. A check is skipped where its tool is missing.
if host_machine.system() not in ['windows', 'darwin'] and manual != {}
  test('install', find_program('test-files'),
    args: [orbat, desktop_file, metainfo, mime_type,
      manual['man'], manual['bash'], manual['zsh'], manual['fish']],
    suite: 'app',
    kwargs: test_options,
  )
endif
