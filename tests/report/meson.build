core_tests += {
  'output': files('pdf.c', 'test-output.c'),
  'pages': files('pdf.c', 'test-pages.c'),
  'sheets': files('pdf.c', 'test-sheets.c'),
}
ui_tests += {'printing': files('test-printing.c')}
