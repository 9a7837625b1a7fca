core_tests += {
  'images': files('test-images.c'),
  'store-pictures': files('test-pictures.c'),
  'store-damage': files('test-damage.c'),
  'store-document': files('test-document.c'),
  'store-writing': files('test-writing.c'),
}

core_tests += {
  'store-safety': [
    files('safety.c', 'test-backups.c', 'test-faults.c'),
    files('test-backup-places.c', 'test-sharing.c', 'test-upgrades.c'),
    gnome.compile_resources('next-version', 'next-version/next-version.gresource.xml',
      source_dir: 'next-version',
      c_name: 'next_version',
      extra_args: '--manual-register',
    )[0],
  ],
}
