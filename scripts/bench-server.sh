# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/bench and what it sources set the variables.
# The part of scripts/bench that loads the leaderboard's server.

requests_per_second() { wrk --threads 1 --connections 32 --duration 5s "$1" | awk '/Non-2xx/ {exit 1} /^Requests.sec/ {print $2}'; }

# Prints nginx's rate for the bytes of $scratch/top.json, on the port that the server has just left.
nginx_rate() {
  command -v nginx >/dev/null || { echo null && return; }
  chmod a+rx "$scratch"
  cat >"$scratch/nginx.conf" <<CONF
daemon off; worker_processes auto; pid nginx.pid; events {}
http { access_log off; open_file_cache max=10; keepalive_requests 1000000; server { listen ${1#http://}; root .; } }
CONF
  nginx -p "$scratch" -c nginx.conf -e nginx.log >/dev/null &
  until_true curl --silent --fail "$1/top.json"
  requests_per_second "$1/top.json"
  stop $!
}

bench_server() {
  local load address ours top='scores?board=all-time&limit=10'
  load=$("$bin/examples/load" "$scratch/scores.sqlite" 2>/dev/null)
  "$bin/wolf-server" --db "$scratch/scores.sqlite" --listen 127.0.0.1:0 >"$scratch/server.out" &
  until_true grep -q http "$scratch/server.out"
  address=$(grep -om1 'http://[0-9.:]*' "$scratch/server.out")
  curl --silent --fail --output "$scratch/top.json" "$address/$top"
  ours=$(requests_per_second "$address/$top")
  stop $!
  against "\`wolf-server\`, top 10 of a million" "$ours" requests/s ">=" 0.333 nginx "$(nginx_rate "$address")"
  row "\`wolf-server\`, one-minute flights verified and stored" "$(get "$load" .posts_per_s)" "a second" ">=" 300
  row "The same, 99th-percentile read meanwhile" "$(get "$load" .read_p99_ms)" ms "<=" 20
  note "The page's last ranks of a million, 99th percentile" "$(get "$load" .last_page_p99_ms)" ms
  note "Its search for a name" "$(get "$load" .search_p99_ms)" ms
}
