# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this file use the variables.
# What the native packages have in common.

source scripts/packages.sh
games=(wolf tanks)
# Packages must be readable by every user, whoever makes them.
umask 022

build_games() { cargo build --release --locked "${games[@]/#/--package=}"; }

# Sets title, package, version, authors and summary from a game's Cargo.toml.
describe() {
  local fields
  fields=$(cargo metadata --no-deps --format-version 1 | jq -r --arg game "$1" '.packages[] | select(.name == $game)
    | .metadata.bundle as $bundle
    | [$bundle.name, ($bundle.name | ascii_downcase | gsub(" "; "-")), .version, .authors[0], $bundle.short_description]
    | @tsv')
  IFS=$'\t' read -r title package version authors summary <<<"$fields"
}

# stage FOLDER PROGRAM STRIP: a folder that holds the program with no symbols, and its licences.
stage() {
  mkdir -p "$1"
  install --strip --strip-program "$3" "$2" "$1"
  install -m 644 LICENSE "$1/LICENSE.txt"
  install -m 644 resources/shared/licences.txt "$1"
}

need_cargo_bundle() {
  PATH=$PWD/target/tools/bin:$PATH
  command -v cargo-bundle >/dev/null && return
  need_packages libssl-dev
  echo "Building cargo-bundle into target/tools" >&2
  # An optimised build takes minutes longer, and saves seconds.
  cargo install cargo-bundle --version 0.12.0 --locked --debug --root target/tools
}
