subdir('house-rules')
subdir('map')
subdir('overview')
subdir('weeks')
