# shellcheck shell=bash
# Shared by the scripts here, which run from the module's root.
set -euo pipefail
export LC_ALL=C

cache=$(dirname "$PWD")/.cache/parsers

# download SPEC leaves in this folder the tarball of an npm package, or of crate:NAME@VERSION.
download() {
  [[ $1 == crate:* ]] || { npm pack --silent "$1" >/dev/null; return; }
  local crate=${1#crate:} found
  printf '[package]\nname = "fetch"\nversion = "0.0.0"\n[lib]\npath = "none"\n[dependencies]\n%s = "=%s"\n' \
    "${crate%@*}" "${crate#*@}" >Cargo.toml
  cargo fetch --quiet || return
  found=("${CARGO_HOME:-$HOME/.cargo}"/registry/cache/*/"${crate/@/-}.crate")
  cp "${found[0]}" crate.tgz
}

# unpack SPEC SHA256 prints the folder that holds a package, fetching it once.
unpack() {
  local folder=$cache/packages/$2 scratch
  if [ ! -d "$folder" ]; then
    mkdir -p "$cache/packages"
    scratch=$(mktemp -d "$folder.XXXXXX")
    (cd "$scratch" && download "$1") || return
    if ! echo "$2  $(echo "$scratch"/*.tgz)" | sha256sum --check --status; then
      echo "$1 does not have the pinned checksum; it has $(sha256sum <"$scratch"/*.tgz)" >&2
      return 1
    fi
    mkdir "$scratch/files"
    tar xzf "$scratch"/*.tgz -C "$scratch/files" --strip-components=1 || return
    mv -T "$scratch/files" "$folder" 2>/dev/null || [ -d "$folder" ] # a parallel job may have won
    rm -rf "$scratch"
  fi
  echo "$folder"
}

# patched FOLDER PATCH prints a folder that holds a patched copy, making it once.
patched() {
  local folder scratch
  folder=$1-$(sha256sum <"$2" | cut -c-12)
  if [ ! -d "$folder" ]; then
    scratch=$(mktemp -d "$folder.XXXXXX")
    cp -r "$1/." "$scratch" && patch --quiet -d "$scratch" -p1 <"$2" >&2 || return
    mv -T "$scratch" "$folder" 2>/dev/null || rm -rf "$scratch" # a parallel job has won
  fi
  echo "$folder"
}

# select_grammar PACKAGE reads its line of grammars.txt, and sets `runtime` and
# `root` to the unpacked packages of tree-sitter and the grammar, with its patch.
select_grammar() {
  read -r package name _ spec folder checksum < <(awk -v package="$1" '$1 == package' grammars.txt) ||
    { echo "grammars.txt has no $1" >&2 && return 1; }
  runtime=$(unpack tree-sitter@0.25.1 07aeba8dd71630e7e72b2d4ca3bd2680c3471824100cc5ebff44e78a6ed0b6d3)
  root=$(unpack "$spec" "$checksum")
  if [ -f "patches/$package.patch" ]; then
    root=$(patched "$root" "$PWD/patches/$package.patch")
  fi
}
