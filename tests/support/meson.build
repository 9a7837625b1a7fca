core_support = files('desk.c', 'disk.c', 'season.c', 'story.c')
