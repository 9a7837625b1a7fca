schema_resources = gnome.compile_resources('schema-resources', 'schema.gresource.xml',
  c_name: 'orbat_schema',
)[0]
