# shellcheck shell=bash
# Fetches Debian's sources of the libraries in the table beside this file, and builds them for
# Windows into $prefix. Each is built once: remove its file in $work/built to build it again.

# shellcheck source=build-aux/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../common.sh"

here=$top/build-aux/mingw
work=$top/_build-windows
prefix=$work/prefix
host=x86_64-w64-mingw32
jobs=$(getconf _NPROCESSORS_ONLN)

# Tells whether any of the files exists.
has() {
  local file
  for file; do [[ ! -e $file ]] || return 0; done
  return 1
}

# Prints the table, a library to a line.
list_libraries() {
  awk '/^[a-z]/ { printf "%s%s", end, $0; end = "\n" } /^ / { printf "%s", $0 } END { print "" }' \
    "$here/libraries"
}

# Runs apt-get on the source packages of one release, from the system's mirrors, but with a
# sources list and indexes of its own. A release's -security comes with the release itself.
apt_sources() {
  local release=$1 state=$work/apt/$1
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User="$(id -un)")
  shift

  if [[ ! -f $state/updated ]]; then
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Origin: Debian' | sort -u |
      awk -v release="$release" -v plain="${release%-security}" '
        $2 == "bookworm" { print "deb-src", $1, plain, "main" }
        $2 == release && release != plain { print "deb-src", $0, "main" }' >"$state/sources.list"
    "${apt[@]}" update && touch "$state/updated"
  fi
  "${apt[@]}" "$@"
}

version_in() {
  apt_sources "$1" source --print-uris --only-source "$2" | sed -nE 's/.* [^ ]*_([^ ]*)\.dsc .*/\1/p'
}

# Downloads a source package into $work/sources. A mirror may lack some files, so this takes the
# first that comes: Debian 12's newest with its patches, the one before the security updates, the
# upstream tarball alone, or a later release's.
fetch() {
  local package=$1 folder=$work/sources/$1 try release version newest

  [[ ! -f $folder/version ]] || return 0
  for try in bookworm-security:patched bookworm:patched bookworm-security trixie forky; do
    release=${try%:*}
    rm -rf "$folder" && mkdir -p "$folder"
    (cd "$folder" && apt_sources "$release" source --download-only --only-source "$package") || true
    has "$folder"/*.orig.tar.*[z2] || continue
    [[ $try != *:patched ]] || has "$folder"/*.{debian.tar.*,diff.gz} || continue

    version=$(version_in "$release" "$package") newest=$(version_in bookworm-security "$package")
    [[ $version == "$newest" ]] || version+=", since THE MIRROR LACKED Debian 12's $newest"
    echo "$version" >"$folder/version"
    return
  done
  say "The source of $package cannot be had from this system's Debian mirrors."
  return 1
}

# Unpacks a source package here and applies Debian's patches. Prints what it did, for the record.
unpack() {
  local folder=$work/sources/$1 part name

  echo "$1 $(<"$folder/version")"
  tar -xf "$folder"/*.orig.tar.*[z2] --strip-components=1 --no-same-owner
  for part in "$folder"/*.orig-*.tar.*[z2]; do
    name=${part##*.orig-} name=${name%.tar.*}
    [[ ! -f $part ]] || { mkdir -p "$name" && tar -xf "$part" -C "$name" --strip-components=1; }
  done
  if has "$folder"/*.debian.tar.*; then
    tar -xf "$folder"/*.debian.tar.* --no-same-owner
  elif has "$folder"/*.diff.gz; then
    zcat "$folder"/*.diff.gz | patch -sp1 >&2
    echo "  $(basename "$folder"/*.diff.gz)"
  else
    echo "  none: THE MIRROR LACKED Debian's patches, and any security fixes in them"
  fi
  [[ -f debian/patches/series ]] || return 0
  while read -r name; do
    patch -sp1 <"debian/patches/$name" >&2
    echo "  $name"
  done < <(awk '/^[^#]/ { print $1 }' debian/patches/series)
}

build_meson() {
  [[ -f _build/build.ninja ]] ||
    meson setup _build --cross-file "$work/cross.ini" --prefix "$prefix" --libdir lib \
      --buildtype plain -Doptimization=1 --wrap-mode nofallback "$@"
  ninja -C _build -j "$jobs" install
}

build_cmake() {
  cmake -S . -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER=$host-gcc -DCMAKE_CXX_COMPILER=$host-g++ -DCMAKE_RC_COMPILER=$host-windres \
    -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR="$prefix/lib" -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE=-O1 "$@"
  ninja -C _build -j "$jobs" install
}

# The first argument lists the folders to make, with commas between them. MinGW's C library lacks
# the fortified functions that Cairo asks for.
build_make() {
  local folder

  [[ -f config.status ]] ||
    PKG_CONFIG=pkg-config PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig \
      ./configure --host $host --prefix "$prefix" --disable-static --disable-dependency-tracking \
      CFLAGS='-O1 -Wp,-U_FORTIFY_SOURCE' \
      CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "${@:2}"
  for folder in ${1//,/ }; do
    make -C "$folder" -j "$jobs"
    make -C "$folder" install
  done
}

# A library of one file: its name, its source, its header, and options for the compiler.
build_dll() {
  $host-gcc -O1 -shared -I. "$2" -o "$prefix/bin/lib$1.dll" \
    -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:4}"
  cp "$3" "$prefix/include"
}

# Debian has no libiconv, but GLib carries one that is made of Windows' own conversions.
build_iconv() {
  build_dll iconv glib/win_iconv.c "$here/iconv.h"
}

# It searches all of Windows' locales for every message, unless told to remember a search that failed.
build_intl() {
  sed -i -e 's/if (last_lcid > 0 && /if (/' \
    -e 's/if (found_lcid > 0)/if (strlen (locale_name) < sizeof last_locale)/' gettext-runtime/intl/localename.c
  grep -q Orbat record || echo "  Orbat's own change to localename.c: see build-aux/mingw/libraries.sh" >>record
  (cd gettext-runtime; build_make intl "$@")
}

# Only with DLL_EXPORT does it look for its configuration beside the program.
build_fontconfig() {
  build_meson -Dc_args="-I$prefix/include -DDLL_EXPORT" "$@"
}

# For those whose makefiles Debian's patches change.
build_autoreconf() {
  [[ -f config.status ]] || GTKDOCIZE=true autoreconf -fi
  build_make "$@"
}

# A patch of Debian's lists the symbols to export, and libtool takes only one such list.
build_cairo() {
  MAKEFLAGS=export_symbols= build_autoreconf "$@"
}

# It has no option to leave its tests out.
build_pango() {
  sed -i -E "/^subdir\('(utils|examples|tests|tools)'\)/d" meson.build
  build_meson "$@"
}

build_sqlite() {
  ./configure --disable-tcl --prefix "$prefix"
  make sqlite3.c
  build_dll sqlite3 sqlite3.c sqlite3.h
  cp sqlite3.pc "$prefix/lib/pkgconfig"
}

# Later releases ask for a newer Meson than Debian 12's, but use nothing of it.
build_json() {
  sed -i "s/meson_version: '[^']*'/meson_version: '>= 1.0'/" meson.build
  build_meson "$@"
}

# Builds one line of the table. After a failure, it goes on from where it stopped.
build_library() {
  local name=$1 package=${1%:*} tree=$work/trees/${1#*:}

  if [[ ! -f $tree/record ]]; then
    fetch "$package"
    rm -rf "$tree" && mkdir -p "$tree"
    (cd "$tree"; unpack "$package" >record.new; mv record.new record)
  fi
  cd "$tree"
  "build_$2" "${@:3}"
  cp record "$work/built/$name"
}

build_libraries() {
  local line log

  mkdir -p "$work"/{built,logs} "$prefix"/{bin,include,lib/pkgconfig}
  printf "[constants]\nprefix = '%s'\n\n" "$prefix" | cat - "$here/cross.ini" >"$work/cross.ini"
  while read -ra line; do
    [[ ! -f $work/built/${line[0]} ]] || continue
    say "Building ${line[0]}"
    log=$work/logs/${line[0]}
    # In the background, because a command that is tested does not stop at its first error.
    build_library "${line[@]}" </dev/null >"$log" 2>&1 &
    if ! wait $!; then
      tail -n 20 "$log" >&2
      say "Could not build ${line[0]}. The whole log is $log"
      exit 1
    fi
  done < <(list_libraries)
}
