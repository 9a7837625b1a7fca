core_sources += files('symbols.c')
