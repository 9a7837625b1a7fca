core_support = files('story.c')
