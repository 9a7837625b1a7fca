core_support = files()
