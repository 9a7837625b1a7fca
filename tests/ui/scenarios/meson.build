ui_tests += {'scenario-dialogs': files('test-scenario-dialogs.c')}
