ui_sources += files('inbox.c', 'report-panel.c')
ui_files += ['data/styles/reports.css', 'ui/reports/report-panel.ui']
