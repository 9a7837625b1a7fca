ui_support = files('clip-leak.c', 'drive.c', 'drive-controls.c', 'hall.c')
