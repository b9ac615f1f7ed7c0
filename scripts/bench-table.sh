# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/bench and what it sources set the variables.
# How scripts/bench measures a process, and prints a row.

# Prints one line of JSON, which is empty of figures if the peer is not installed.
peer() { "$peers" "$1" 2>/dev/null | jq -ce 'select(all(.[]; . > 0))' 2>/dev/null || echo '{}'; }

figure() { jq -rn "$1 | if . >= 100 then round else . * 100 | round / 100 end"; }

# row WHAT VALUE UNIT COMPARISON TARGET
row() {
  local verdict
  verdict=$(jq -rn "if ($2) $4 ($5) then \"yes\" else \"NO\" end")
  echo "| $1 | $(figure "$2") $3 | $4 $(figure "$5") | $verdict |"
}

# note WHAT VALUE UNIT
note() { echo "| $1 | $(figure "$2") $3 | | |"; }

# against WHAT VALUE UNIT COMPARISON FACTOR PEER PEER_VALUE
against() {
  if [[ $7 == null ]]; then
    echo "| $1 | $(figure "$2") $3 | $4 $5× $6, not measured | |"
  else
    row "$1: $(figure "$2") $3 against $6's $(figure "$7")" "$2 / $7" "×" "$4" "$5"
  fi
}

# Runs a command, and prints its seconds, peak memory and lines of JSON as one object.
once() {
  local started=$EPOCHREALTIME
  /usr/bin/time --output "$scratch/kib" --format %M "$@" >"$scratch/lines"
  jq -cs "{seconds: ($EPOCHREALTIME - $started), mib: ($(cat "$scratch/kib") / 1024),
    ticks: (map(.ticks) | add)} + (.[0] | del(.ticks))" "$scratch/lines"
}

# The middle of three runs, by time.
measure() { for _ in 1 2 3; do once "$@"; done | jq -cs 'sort_by(.seconds)[1]'; }

get() { jq "$2" <<<"$1"; }

# open_game GAME ARGUMENT...: starts it in the background, and waits for its first picture.
open_game() {
  "$bin/$1" "${@:2}" --data-dir "$scratch/data" >/dev/null &
  until_true screen_is_lit
}

close_game() {
  stop $!
  sleep 0.3
}

# Prints the middle of five times from starting a game to its first picture.
time_to_picture() {
  local started
  for _ in 1 2 3 4 5; do
    started=$EPOCHREALTIME
    open_game "$@" --mute
    jq -n "$EPOCHREALTIME - $started"
    close_game
  done | jq -s 'sort[2]'
}

# Debian's, which has python3-xlib.
stopwatch() { /usr/bin/python3 shared/playtest/stopwatch.py "$@"; }
