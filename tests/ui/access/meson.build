# Without libatspi there is no reader, and the test skips.
atspi = dependency('atspi-2', required: false, include_type: 'system')
if atspi.found()
  executable('screen-reader', 'screen-reader.c', dependencies: [atspi, dependency('gobject-2.0')])
endif
ui_tests += {'accessibility': files('audit.c', 'test-accessibility.c')}
ui_tests += {'preferences': files('test-preferences.c')}
ui_tests += {'keyboard': files('test-keyboard.c')}
