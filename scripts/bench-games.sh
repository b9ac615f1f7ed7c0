# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/bench and what it sources set the variables.
# The parts of scripts/bench that race the games against their peers.

seeds=(7001 7002 7003)
full_screen="--size 1920x1080 --world-scale auto"

# frames GAME SEED COUNT ARGUMENT...
frames() {
  local display=$DISPLAY
  [[ $* != *"$full_screen"* ]] || display=$large_display
  DISPLAY=$display once "$bin/$1" bench --data-dir "$scratch/data" --mute --seed "$2" --frames "${@:3}"
}

# race PEER GAME ARGUMENTS... -- ARGUMENTS...: three rounds of the peer and then of `bench` with each list of arguments.
# They take turns because a shared machine's speed drifts. The lists after -- are dealt out, each to one round.
race() {
  local round theirs entry arguments dealt
  for round in 0 1 2; do
    theirs=$(peer "$1")
    dealt=-1
    for entry in "${@:3}"; do
      if [[ $entry == -- ]]; then
        dealt=0
      elif ((dealt < 0 || dealt++ % 3 == round)); then
        read -ra arguments <<<"$entry"
        frames "$2" "${seeds[round]}" "${arguments[@]}" | jq -c ". + {entry: \"$entry\", peer: $theirs}"
      fi
    done
  done >"$scratch/race"
}

# The round of the last race in which these arguments had their middle ratio.
middle_round() {
  jq -cs "map(select(.entry == \"$1\")) | sort_by(.fps / (.peer.fps // 1)) | .[length / 2 | floor]" "$scratch/race"
}

# rate GAME ARGUMENTS FACTOR PEER
rate() {
  local run
  run=$(middle_round "$2")
  against "\`$1 bench --frames $2\`" "$(get "$run" .fps)" fps ">=" "$3" "$4" "$(get "$run" .peer.fps)"
}

# memory_and_smoothness GAME ARGUMENTS FACTOR PEER
memory_and_smoothness() {
  local run seed arguments
  run=$(middle_round "$2")
  against "The same, peak memory" "$(get "$run" .mib)" MiB "<=" "$3" "$4" "$(get "$run" .peer.peak_mib)"
  row "The same, 99th-percentile frame over the mean" "$(get "$run" '.p99_ms * .fps / 1000')" "×" "<=" 2
  # As on a first start, every shader is compiled when it is first used. A hitch is two frames at 60 a second.
  read -ra arguments <<<"$2"
  row "The same, slowest frame with no shader cache" "$(for seed in "${seeds[@]}"; do
    MESA_SHADER_CACHE_DISABLE=true frames "$1" "$seed" "${arguments[@]}"
  done | jq -s 'map(.worst_ms) | sort[1]')" ms "<=" 33
}

# rate_at_full_screen ARGUMENTS FACTOR: against the same round at 1280x720.
rate_at_full_screen() {
  local pair
  pair=$(jq -cs "[map(select(.entry == \"$1\")), map(select(.entry == \"$1 $full_screen\"))]
    | transpose | sort_by(.[1].fps / .[0].fps)[1]" "$scratch/race")
  against "The same at 1920×1080, its world at a scale of $(get "$pair" '.[1].world_scale')" "$(get "$pair" '.[1].fps')" \
    fps ">=" "$2" 1280×720 "$(get "$pair" '.[0].fps')"
}

time_to_title() { row "\`$1\`, start to title screen" "$(time_to_picture "$1")" s "<=" 0.5; }

bench_wolf() {
  local godot run low="1200 --quality low" high="600 --quality high"
  local frenzy="600 --quality low --biome giants_kingdom --frenzy"
  godot=$(peer godot-sim)
  run=$(measure "$bin/wolf" simulate --pilot idle --seed 5000 --runs 3000)
  against "\`wolf simulate --pilot idle\`" "$(get "$run" '.ticks / .seconds')" ticks/s ">=" 10 Godot \
    "$(get "$godot" .ticks_per_second)"
  race godot-draw wolf "$low" "$low $full_screen" "$high" "$frenzy"
  rate wolf "$low" 0.75 Godot
  memory_and_smoothness wolf "$low" 0.5 Godot
  rate_at_full_screen "$low" 0.5
  rate wolf "$high" 0.4 Godot
  rate wolf "$frenzy" 0.85 Godot
  time_to_title wolf
}

# Prints the seconds that a tick takes, the time to start included.
tanks_tick() {
  get "$(measure "$bin/tanks" simulate --seed 5000 --enemies "$1" --runs "$2")" '.seconds / .ticks'
}

bench_tanks() {
  local hundred thousand scene low="1200 --enemies 10 --quality low" medium="600 --enemies 10 --quality medium"
  local crowd="600 --enemies 200 --quality low" split="900 --enemies 10 --quality low --players 2"
  # The heaviest mission, each boss, and the night city.
  local scenes=("1500 --quality low --mission "{22_dominoes,06_iron_boar,12_sand_shark,18_winter_crown,24_white_viper}
    "900 --enemies 10 --quality low --arena city")
  race bzflag tanks "$low" "$low $full_screen" "$medium" "$crowd" -- "${scenes[@]}" "$split"
  rate tanks "$low" 2 BZFlag
  memory_and_smoothness tanks "$low" 0.6 BZFlag
  rate_at_full_screen "$low" 0.7
  rate tanks "$medium" 1.75 BZFlag
  rate tanks "$crowd" 1 BZFlag
  for scene in "${scenes[@]}"; do rate tanks "$scene" 1.5 BZFlag; done
  rate tanks "$split" 1.25 BZFlag
  row "Rolling back and replaying 8 ticks of four players, 99th percentile in the slowest mode" \
    "$("$bin/examples/rollback" | jq 'map(.p99_ms) | max')" ms "<" 2
  row "\`tanks simulate --enemies 10\`" "1 / 60 / $(tanks_tick 10 20)" "× real time" ">=" 500
  hundred=$(tanks_tick 100 5)
  thousand=$(tanks_tick 1000 2)
  row "\`tanks simulate --enemies 1000\`" "1 / 60 / $thousand" "× real time" ">=" 1
  row "The same, cost per tank over that with 100" "$thousand / $hundred / 10" "×" "<=" 2
  time_to_title tanks
}
