ui_support = files()
