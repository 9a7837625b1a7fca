core_support = files('desk.c', 'disk.c', 'scratch.c', 'season.c', 'story.c')
