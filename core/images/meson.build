layer_sources += files(
  'image-convert.c',
  'image-header.c',
  'image.c',
)
layer_deps += pixbuf_dep
