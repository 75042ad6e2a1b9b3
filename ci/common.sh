# shellcheck shell=bash
# Sourced by every script in ci/: moves to the checkout's root and defines what they share.

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cd "$root"

source ci/versions
cache=${GARDENLING_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gardenling}
jobs=${GARDENLING_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export cache jobs
actionlint_folder=$cache/actionlint-$actionlint_version
PATH=$PATH:$actionlint_folder/bin

# Paths are hashed relative to the checkout, so that checkouts share their objects.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$0: $*" >&2
  exit 1
}

# Prints the comment that opens the calling script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$root/ci/$(basename "$0")"; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# configure NAME OPTION...: configures build/NAME, unless it already has exactly these options.
configure() {
  local folder=build/$1
  shift
  local options=(-G Ninja -DGARDENLING_WERROR=ON "$@")
  if has ccache; then options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache); fi
  if [[ $(cat "$folder/options" 2>/dev/null) != "$root ${options[*]}" ]]; then
    rm -rf "$folder/CMakeCache.txt" "$folder/options"
    quietly cmake -S . -B "$folder" "${options[@]}"
    echo "$root ${options[*]}" >"$folder/options"
  fi
}

has_own_emscripten() { has emcc && [[ $(emcc -dumpversion) == "$emscripten_version" ]]; }

# Call it in a subshell, since Emscripten puts its own node and clang on PATH.
use_emscripten() {
  # shellcheck source=/dev/null
  has_own_emscripten || source "$cache/emscripten.sh"
}

configure_native() {
  ci/setup native
  configure native -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O2 -DGARDENLING_BENCH=ON
}
