# shellcheck shell=bash
# Shared by the parts, which build-aux/test-parts runs.

set -euo pipefail

started=()

fail() {
  echo "$*" >&2
  exit 1
}

# Runs a program in the background until the part ends. Its process is $!.
start() {
  "$@" >&2 &
  started+=($!)
}

# Stops everything that was started, the last first.
stop_all() {
  while ((${#started[@]} > 0)); do
    kill "${started[-1]}" 2>/dev/null || true
    wait "${started[-1]}" 2>/dev/null || true
    unset 'started[-1]'
  done
}
trap stop_all EXIT

# Usage: wait_for WHAT COMMAND...
# Tries the command until it succeeds, for a minute at most.
wait_for() {
  local deadline=$((SECONDS + 60))

  until "${@:2}" >/dev/null; do
    ((SECONDS < deadline)) || fail "Gave up waiting for $1"
    sleep 0.2
  done
}

# Usage: expect WHAT EXPECTED FOUND
expect() {
  [[ $3 == "$2" ]] || fail "$1: expected '$2', but found '$3'"
  echo "  ok: $1"
}
