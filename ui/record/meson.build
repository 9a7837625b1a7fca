ui_sources += files()
ui_files += []
