layer_sources += files(
  'describe.c',
  'draw-forces.c',
  'draw-ground.c',
  'draw-terrain.c',
  'front.c',
  'key.c',
  'land.c',
  'situation.c',
  'stations.c',
)
