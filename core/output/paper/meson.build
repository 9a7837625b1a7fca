layer_sources += files(
  'galley-book.c',
  'galley-card.c',
  'galley-photos.c',
  'galley-prose.c',
  'galley-table.c',
  'galley-type.c',
  'galley.c',
  'pages.c',
  'sheet-pdf.c',
  'strip.c',
)
