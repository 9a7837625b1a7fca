ui_tests += {'table-page': files('../window/hall.c', 'test-table-page.c')}
