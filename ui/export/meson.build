ui_sources += files('exports.c', 'pack-dialog.c')
ui_files += ['ui/export/pack-dialog.ui']
