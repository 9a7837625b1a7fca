core_tests += {
  'exports': files('club.c', 'pdf.c', 'test-exports.c'),
  'line-up-sheets': files('pdf.c', 'test-line-up-sheets.c'),
  'output': files('pdf.c', 'test-output.c'),
  'reports': files('phone.c', 'test-reports.c'),
  'pages': files('pdf.c', 'test-pages.c'),
  'reference': files('pdf.c', 'test-reference.c'),
  'season-sheets': files('club.c', 'pdf.c', 'test-season-sheets.c'),
  'sheets': files('pdf.c', 'test-sheets.c'),
}
ui_tests += {'printing': files('test-printing.c')}
