subdir('support')
subdir('window')
subdir('force')
subdir('battle')
