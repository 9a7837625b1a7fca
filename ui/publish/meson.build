ui_sources += files('publish-dialog.c', 'site-folder.c')
ui_files += ['ui/publish/publish-dialog.ui']
