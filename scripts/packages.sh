# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this file use the lists.
# The Debian packages that the project needs, and how to get the missing ones.

build_packages=(build-essential pkg-config libasound2-dev libudev-dev)
run_packages=(libvulkan1 mesa-vulkan-drivers libgl1 libgl1-mesa-dri libegl1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2)
desktop_packages=(xvfb openbox x11-utils xdotool imagemagick)
windows_packages=(gcc-mingw-w64-x86-64-win32)

need_rust() {
  command -v cargo >/dev/null && return
  echo "Rust 1.95 or later is needed, and cargo was not found. Install it from https://rustup.rs" >&2
  exit 1
}

need_packages() {
  # macOS and Windows come with what the games use.
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If a step fails, install its equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with apt: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

need_target() { [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1"; }
