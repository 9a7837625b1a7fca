core_sources += files('symbols.c')
core_sources += files('history-json.c', 'state-json.c')
