core_support = files('desk.c', 'disk.c', 'pdf.c', 'phone.c', 'scratch.c', 'season.c', 'story.c')
