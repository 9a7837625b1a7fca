fuzz_sources = files(
  'club.c',
  'show.c',
  'target-campaign.c',
  'target-orders.c',
  'target-reports.c',
  'targets.c',
)

test('corpus', executable('test-corpus', fuzz_sources, 'test-corpus.c', dependencies: core_test_dep),
  suite: 'core',
  kwargs: test_options,
)

# Only build-aux/fuzz builds this, with Clang.
executable('fuzzer', fuzz_sources, 'fuzzer.c', 'mutate.c',
  c_args: '-D_DEFAULT_SOURCE',
  link_args: '-fsanitize=fuzzer',
  dependencies: core_test_dep,
  build_by_default: false,
)
