subdir('corrections')
subdir('page')
