data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml',
  c_name: 'orbat_data',
)[0]

subdir('desktop')
