ui_tests += {'army-lists': files('../window/hall.c', 'test-army-lists.c')}
