ui_support = files('drive.c', 'drive-controls.c', 'hall.c')
