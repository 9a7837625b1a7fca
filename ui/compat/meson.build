# Whatever a later GTK or libadwaita deprecates or does differently is used in this folder alone.
# build-aux/test-newest fails on a deprecated call anywhere else.
ui_sources += files(
  'accessible-names.c',
  'announce.c',
  'chooser.c',
  'message.c',
  'split-view.c',
  'toolkit.c',
)

# The environment that keeps GTK off the graphics drivers, for the tests.
if dependency('gtk4').version().version_compare('>= 4.16')
  without_drivers = {'GDK_DISABLE': 'gl,vulkan'}
else
  without_drivers = {'GDK_DEBUG': 'gl-disable'}
endif
