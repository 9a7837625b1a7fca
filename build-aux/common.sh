# shellcheck shell=bash
# Shared by the scripts in this folder. Progress goes to standard error, and standard input is left
# alone, so that build-aux/run can stand in for the program in a pipeline.

set -euo pipefail

top=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
build=$top/_build
meson_options=()

say() {
  printf '%s\n' "$*" >&2
}

# Prints the packages in the given groups of build-aux/packages.
list_packages() {
  awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
    "$top/build-aux/packages"
}

# Installs whatever the given groups lack. Without APT it can only name the packages.
need_packages() {
  local package installed missing=() sudo=()

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    if [[ ! -f $build/build.ninja || $* != run ]]; then
      say "This is not Debian, so nothing is installed for you. You need the equivalents of:"
      list_packages "$@" | xargs | fold -s -w 76 | sed 's/^/  /' >&2
    fi
    return
  fi

  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
  for package in $(list_packages "$@"); do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID == 0)); then
    say "Installing missing Debian packages: ${missing[*]}"
  elif command -v sudo >/dev/null; then
    say "Installing missing Debian packages, through sudo: ${missing[*]}"
    sudo=(sudo)
  else
    say "Some Debian packages are missing, and there is no sudo. As root, run:"
    say "  apt-get update && apt-get install ${missing[*]}"
    exit 1
  fi

  # One unreachable repository fails the update, though the others may have all that is needed.
  "${sudo[@]}" apt-get -qq update </dev/null >&2 || true
  if ! "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 \
    install --no-install-recommends "${missing[@]}" </dev/null >&2; then
    say "Could not install: ${missing[*]}"
    exit 1
  fi
}

# Sets up the build folder with meson_options, unless that is done.
configure() {
  local log

  [[ ! -f $build/build.ninja ]] || return 0

  say "Setting up $build"
  if ! log=$(meson setup "$build" "$top" "${meson_options[@]}" </dev/null 2>&1); then
    say "$log"
    return 1
  fi
}

# Prints the project's files that match the arguments of find, by their paths from the top.
list_files() {
  (cd "$top" && find app core data ui tests -type f \( "$@" \) | LC_ALL=C sort)
}

# Prints what po/POTFILES should hold: every file with text to translate.
list_translatable() {
  (
    cd "$top"
    list_files -name '*.c' -o -name '*.h' -o -name '*.ui' | grep -v '^tests/' |
      xargs grep -lE '\b(N?C?_|g_dngettext|ngettext) ?\(|translatable='
    list_files -path 'data/rules/*.xml' -o -path 'data/lists/*.xml' -o -path 'data/desktop/*.in'
  ) | LC_ALL=C sort
}
