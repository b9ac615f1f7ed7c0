//! Measures the server under a stream of posts, and prints one line of JSON.
//!
//! It fills a database with made-up scores, starts the server on loopback in this process, and posts different
//! one-minute flights as fast as they are answered, while one reader asks for the top ten and another for ranks.
//! Then it times pages near the end of the board, and searches by name.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::ensure;
use base64::{Engine, prelude::BASE64_STANDARD};
use clap::Parser;
use rand::RngExt;
use wolf_protocol::{Post, TOP};
use wolf_rules::{Autopilot, Board, Content, Damage, Flight, Loadout, Phase, Pilot, Recorder, Setup};
use wolf_server::database::{self, boards, entries};

const MINUTE: u32 = 60 * shared::TICKS_PER_SECOND;
const POSTERS: usize = 16;
const PAGES: u64 = 200;
const READ_GAP: Duration = Duration::from_millis(5);
/// The mean of the made-up scores, which thin out with distance as real ones do.
const MEAN_DECIMETRES: f64 = 20_000.0;

#[derive(Parser)]
struct Arguments {
    /// The database to fill and use; it is kept, for `wolf-server --db`
    db: PathBuf,
    /// Fill its all-time board to this many scores
    #[arg(long, default_value_t = 1_000_000)]
    scores: u64,
    /// How many flights to post
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u64).range(1..))]
    flights: u64,
}

fn main() -> anyhow::Result<()> {
    let Arguments { db, scores, flights } = Arguments::parse();
    fill(&db, scores)?;
    let first_seed = u64::from(rand::random::<u32>());
    let posts =
        (first_seed..).filter_map(one_minute_post).take(flights as usize).collect::<anyhow::Result<Vec<_>>>()?;

    let options = wolf_server::Options::parse_from(["", "--listen=127.0.0.1:0", "--posts-per-minute=1000000"]);
    let server = wolf_server::Server::bind(wolf_server::Options { db, ..options })?;
    let url = format!("http://{}", server.address()?);
    std::thread::spawn(|| server.run());

    let (client, waiting) = (url.parse::<wolf_online::Server>()?, Mutex::new(posts));
    let next_post = || waiting.lock().expect("no poster panics").pop();
    let post_all = || -> anyhow::Result<()> {
        while let Some(body) = next_post() {
            let reply = attohttpc::post(format!("{url}/scores")).proxy_settings(direct()).bytes(body).send()?;
            ensure!(reply.is_success(), "a post was refused: {}", reply.text_utf8()?);
        }
        Ok(())
    };
    let read_p99_ms = |with_rank: bool| -> anyhow::Result<f64> {
        let mut times = Vec::new();
        while times.is_empty() || !waiting.lock().expect("no poster panics").is_empty() {
            let (player, asked) = (with_rank.then(|| filler_name(rand::random_range(0..=scores))), Instant::now());
            shared::platform::block_on(client.scores(Board::AllTime, TOP, player.as_deref()))?;
            times.push(asked.elapsed());
            std::thread::sleep(READ_GAP);
        }
        Ok(p99_ms(times))
    };
    // Each asks for another page, so none comes from the cache.
    let page_p99_ms = |query: &dyn Fn(u64) -> String| -> anyhow::Result<f64> {
        let time = |index| {
            let (request, asked) = (attohttpc::get(format!("{url}/?{}", query(index))), Instant::now());
            request.proxy_settings(direct()).send()?.error_for_status()?.bytes()?;
            Ok(asked.elapsed())
        };
        (0..PAGES).map(time).collect::<anyhow::Result<_>>().map(p99_ms)
    };

    let started = Instant::now();
    let report = std::thread::scope(|scope| -> anyhow::Result<_> {
        let [top, rank] = [false, true].map(|with_rank| scope.spawn(move || read_p99_ms(with_rank)));
        let posters: Vec<_> = (0..POSTERS).map(|_| scope.spawn(post_all)).collect();
        let posted = posters.into_iter().try_for_each(|poster| poster.join().expect("no poster panics"));
        // After a failure too, so that the readers stop.
        waiting.lock().expect("no poster panics").clear();
        posted?;
        Ok(serde_json::json!({
            "scores": scores,
            "flights": flights,
            "posts_per_s": (flights as f64 / started.elapsed().as_secs_f64()).round(),
            "read_p99_ms": top.join().expect("no reader panics")?,
            "rank_p99_ms": rank.join().expect("no reader panics")?,
            "last_page_p99_ms": page_p99_ms(&|index| format!("page={}", (scores / TOP as u64).saturating_sub(index).max(1)))?,
            "search_p99_ms": page_p99_ms(&|_| format!("name={}", filler_name(rand::random_range(0..=scores))))?,
        }))
    })?;
    shared::cli::print_json(&report)
}

fn direct() -> attohttpc::ProxySettings {
    attohttpc::ProxySettings::builder().build()
}

fn p99_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    (times[(times.len() * 99).div_ceil(100) - 1].as_secs_f64() * 1e4).round() / 10.0
}

fn filler_name(index: u64) -> String {
    format!("Filler{index}")
}

/// The made-up scores have no recordings, so the database stays small.
fn fill(db: &Path, scores: u64) -> anyhow::Result<()> {
    let mut connection = database::open(db)?;
    connection.pragma_update(None, "cache_size", -256 * 1024)?;
    let (transaction, mut random) = (connection.transaction()?, rand::rng());
    for index in boards::size(&transaction, Board::AllTime)?..scores {
        let entry = entries::Entry {
            name: filler_name(index),
            key_hash: random.random(),
            board: Board::AllTime,
            decimetres: (-(1.0 - random.random::<f64>()).ln() * MEAN_DECIMETRES) as i64,
            identity: random.random(),
            recording: Vec::new(),
        };
        ensure!(entries::enter(&transaction, &entry)?.is_ok(), "{} is already in the database", entry.name);
    }
    Ok(transaction.commit()?)
}

/// The body of a post by a new player, unless this seed's flight ends within the minute.
fn one_minute_post(seed: u64) -> Option<anyhow::Result<Vec<u8>>> {
    let content = Content::stock();
    // A house that still stood would end the flight within the minute.
    let damage = content.houses.iter().map(|house| (house.id.clone(), Damage::FALLEN)).collect();
    let setup = Setup::new(seed, Loadout { damage, ..Loadout::maxed(&content, "cannon") });
    let mut flight = Flight::new(content, setup).expect("the shop's own loadout");
    let (mut pilot, mut recorder) = (Autopilot::new(Pilot::Expert), Recorder::new(&flight, Pilot::Player));
    while flight.flight_ticks() < MINUTE {
        if flight.phase() == Phase::Over {
            return None;
        }
        let input = pilot.input(&flight);
        recorder.step(&mut flight, input);
    }
    let body = |bytes| {
        let (username, key) = (format!("Pilot{seed}"), format!("{seed:032}"));
        Ok(serde_json::to_vec(&Post {
            username,
            score: flight.distance_m(),
            key,
            replay: BASE64_STANDARD.encode(bytes),
        })?)
    };
    Some(recorder.finish(&flight).to_bytes().map_err(Into::into).and_then(body))
}
