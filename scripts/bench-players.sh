# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/bench and what it sources set the variables.
# The parts of scripts/bench that time what a player waits for.

# latency GAME X Y STEP...: in the round that is on the screen. See shared/playtest/stopwatch.py.
latency() {
  local run
  run=$(stopwatch latency 7 "${@:2}")
  close_game
  row "\`$1\`, from a key to the frame that shows it: $(figure "$(get "$run" .picture_ms)") ms" \
    "$(get "$run" .frames)" frames "<=" 2
  row "The same, from the event to its sound" "$(get "$run" .sound_ms)" ms "<=" 30
  row "The same, gaps in the sound" "$(get "$run" .gaps)" "in all" "<=" 0
}

bench_latency() {
  local card
  pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix \
    -L 'module-null-sink sink_name=out format=float32le' >/dev/null 2>&1 &
  card=($!)
  until_true pactl info
  # A null sink that nobody listens to works in blocks of two seconds.
  parec --device=out.monitor --latency-msec=20 >/dev/null &
  card+=($!)
  sleep 2
  # Music that is too soft to hide a shot, and never silent.
  mkdir -p "$scratch/data"
  echo '{"music_volume": 0.3}' >"$scratch/data/settings.json"
  # The angle beside the power gauge goes when the cannon fires, and the crosshair changes when the tank does.
  open_game wolf --seed 1
  xdotool sleep 1 key Return
  latency wolf 578 652 +Return 0.4 -Return! 0.3 +r -r 1.3
  open_game tanks --seed 1 --enemies 0
  xdotool sleep 1 key Return sleep 3
  latency tanks 628 320 +space! -space 2
  stop "${card[@]}"
}

# idle_share GAME KEY...: prints the per cent of a core that a game takes, left alone after these keys.
idle_share() {
  local before key
  open_game "$1" --mute
  for key in "${@:2}"; do xdotool sleep 1.5 key "$key"; done
  sleep 2
  before=$(awk '{print $14 + $15}' "/proc/$!/stat")
  sleep 4
  awk -v before="$before" -v rate="$(getconf CLK_TCK)" '{print ($14 + $15 - before) / rate / 4 * 100}' "/proc/$!/stat"
  close_game
}

# recording_times GAME PLACE SIMULATE_ARGUMENT...: PLACE is near the end of the replay's line.
recording_times() {
  local file=$scratch/recording seconds
  seconds=$("$bin/$1" simulate --pilot expert --seed 6000 --record "$file" "${@:3}" | jq '.ticks / 60 | floor')
  note "\`$1 verify\`, $seconds s of play${3:+ with \`${*:3}\`}" \
    "$(get "$(measure "$bin/$1" verify "$file")" '.seconds * 1000')" ms
  note "The same, \`replay\` opened at its end" "$(time_to_picture "$1" replay "$file" --at "$seconds")" s
  open_game "$1" replay "$file" --at "$seconds" --mute
  note "The same, a click a little way back on its line" "$(stopwatch stall 0.5 "$2!" | jq '.[0]')" ms
  close_game
}

screen_times() {
  local waits enemies
  open_game tanks --mute
  waits=$(stopwatch stall 1 +Right -Right 0.3 +Return! -Return +Return! -Return)
  close_game
  note "\`tanks\`, opening the campaign map" "$(get "$waits" '.[0]')" ms
  note "The same, and then a briefing" "$(get "$waits" '.[1]')" ms
  open_game tanks --mission 22_dominoes --mute
  waits=$(stopwatch stall 1 +Return! -Return 1 +r! -r)
  close_game
  row "\`tanks\`, starting its heaviest mission" "$(get "$waits" '.[0] / 1000')" s "<=" 0.5
  row "The same, retrying it" "$(get "$waits" '.[1] / 1000')" s "<=" 0.5
  for enemies in 10 200; do
    note "\`tanks --host\`, start to a lobby for $enemies enemies" \
      "$(time_to_picture tanks --host 127.0.0.1:0 --enemies "$enemies")" s
  done
}

bench_rest() {
  local enemies days
  note "\`wolf\` left on its title screen" "$(idle_share wolf)" "% of a core"
  note "\`wolf\` left in the shop" "$(idle_share wolf Down Return)" "% of a core"
  note "\`tanks\` left on its title screen" "$(idle_share tanks)" "% of a core"
  note "\`tanks\` left paused" "$(idle_share tanks Return Escape)" "% of a core"
  for enemies in 200 2000; do
    note "\`tanks\`, start to title screen in an arena for $enemies" "$(time_to_picture tanks --enemies "$enemies")" s
  done
  for days in 10 30000; do
    note "Saving, with $days daily records" "$(get "$("$bin/examples/save_speed" "$days")" .ms)" ms
  done
  screen_times
  recording_times wolf 1100,635
  recording_times wolf 1100,635 --upgrades max
  recording_times tanks 850,635
  recording_times tanks 850,635 --enemies 0 --seconds 7200
  recording_times tanks 850,635 --enemies 200 --seconds 60 --difficulty easy
}
