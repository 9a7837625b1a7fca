core_support = files(
  'desk.c',
  'disk.c',
  'evening.c',
  'pdf.c',
  'phone.c',
  'scratch.c',
  'season.c',
  'story.c',
)
