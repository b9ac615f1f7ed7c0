# shellcheck shell=bash
# A scratch folder, background jobs that end with the script, and a private X11 desktop.

scratch=$(mktemp -d)
clean_up() {
  local running
  mapfile -t running < <(jobs -p)
  ((${#running[@]} == 0)) || stop "${running[@]}"
  rm -rf "$scratch"
}
trap clean_up EXIT

stop() {
  kill "$@" 2>/dev/null || true
  wait "$@" 2>/dev/null || true
}

# Runs a command until it succeeds, for a minute at most.
until_true() {
  local deadline=$((SECONDS + 60))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || { echo "Gave up waiting for: $*" >&2 && exit 1; }
    sleep 0.01
  done
}

# The empty desktop is black, and no screen of either game is.
screen_is_lit() { [[ $(import -silent -window root -crop 1x1+640+360 -depth 8 gray:- | od -An -tu1) -gt 0 ]]; }

has_window_manager() { xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id'; }

# start_desktop WIDTHxHEIGHT
start_desktop() {
  rm -f "$scratch/display"
  Xvfb -displayfd 1 -screen 0 "$1x24" -nolisten tcp -noreset >"$scratch/display" 2>/dev/null &
  until_true test -s "$scratch/display"
  DISPLAY=:$(cat "$scratch/display")
  export DISPLAY XDG_RUNTIME_DIR=$scratch
  unset WAYLAND_DISPLAY
  openbox --config-file "$PWD/shared/playtest/openbox.xml" >/dev/null 2>&1 &
  until_true has_window_manager
}
