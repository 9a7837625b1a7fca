ui_tests += {'corrections': files('../window/hall.c', 'test-corrections.c')}
