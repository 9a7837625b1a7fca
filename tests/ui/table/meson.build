ui_tests += {
  'plain-campaign': files('test-plain-campaign.c'),
  'table-page': files('test-table-page.c'),
}
