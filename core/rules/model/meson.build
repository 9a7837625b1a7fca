layer_sources += files(
  'battle.c',
  'campaign.c',
  'effect.c',
  'nations.c',
  'profile-equal.c',
  'profile-reader.c',
  'profile-writer.c',
  'profile.c',
  'queries.c',
  'rule-set.c',
  'settings.c',
  'unit.c',
)
