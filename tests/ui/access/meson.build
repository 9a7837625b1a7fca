# Without libatspi there is no reader, and the test skips.
atspi = dependency('atspi-2', required: false, include_type: 'system')
if atspi.found()
  executable('screen-reader', 'screen-reader.c', dependencies: [atspi, dependency('gobject-2.0')])
endif
ui_tests += {'accessibility': files('../window/hall.c', 'audit.c', 'test-accessibility.c')}
ui_tests += {'habits': files('../window/hall.c', 'test-habits.c')}
ui_tests += {'keyboard': files('../window/hall.c', 'test-keyboard.c')}
