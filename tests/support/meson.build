core_support = files(
  'camera.c',
  'desk.c',
  'disk.c',
  'evening.c',
  'pdf.c',
  'phone.c',
  'scratch.c',
  'season.c',
  'story.c',
)
