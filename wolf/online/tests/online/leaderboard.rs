//! Keeping flights, and delivering them to a server that misbehaves.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use jiff::ToSpan;
use playtest::{wait_for, wait_until};
use shared::platform::{block_on, today};
use wolf_online::leaderboard::{News, ServerError, key};
use wolf_online::{Failure, Leaderboard, Server, Standings};
use wolf_protocol::Post;
use wolf_rules::{Board, Content, Loadout, Recording, Save, Setup};

use crate::support::*;

const HOUR: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug)]
enum Mood {
    Answer(u16, String),
    HangUp,
    Silent,
    /// It sends a byte now and then, for ever.
    Slow,
    Redirect(String),
}

fn answer(status: u16, body: &str) -> Mood {
    Mood::Answer(status, body.to_owned())
}

struct StandIn {
    listener: Listener,
    mood: Arc<Mutex<Mood>>,
    posts: Arc<Mutex<Vec<Post>>>,
}

impl StandIn {
    fn start(mood: Mood) -> Self {
        let (mood, posts) = (Arc::new(Mutex::new(mood)), Arc::<Mutex<Vec<Post>>>::default());
        let (own_mood, own_posts, mut ignored) = (Arc::clone(&mood), Arc::clone(&posts), Vec::new());
        let listener = Listener::start(move |request, body| {
            own_posts.lock().unwrap().extend(serde_json::from_str::<Post>(&body));
            let mood = own_mood.lock().unwrap().clone();
            match mood {
                Mood::Answer(status, body) => respond(request, status, &body),
                Mood::HangUp => drop(request.into_writer()),
                Mood::Silent => ignored.push(request),
                Mood::Slow => drop(std::thread::spawn(|| {
                    let mut stream = request.into_writer();
                    let mut next = &b"HTTP/1.1 200 OK\r\ncontent-length: 999999\r\n\r\n"[..];
                    while stream.write_all(next).and_then(|()| stream.flush()).is_ok() {
                        next = b" ";
                        std::thread::sleep(Duration::from_millis(20));
                    }
                })),
                Mood::Redirect(to) => {
                    let location = tiny_http::Header::from_bytes("location", to).unwrap();
                    request.respond(tiny_http::Response::empty(307).with_header(location)).unwrap();
                }
            }
        });
        Self { listener, mood, posts }
    }

    fn server(&self) -> Server {
        self.listener.url.parse().unwrap()
    }

    fn scores(&self) -> Vec<f64> {
        self.posts.lock().unwrap().iter().map(|post| post.score).collect()
    }
}

fn flight(metres: f64) -> Recording {
    claim(Setup::new(metres as u64, Loadout::stock()), metres)
}

fn ala() -> Save {
    Save { username: "Ala".to_owned(), ..Save::default() }
}

fn connected(data_dir: &Path, server: &Server) -> Leaderboard {
    let mut client = Leaderboard::open(data_dir).0;
    client.connect(Some(server), &ala());
    client
}

/// Polls, with the clock standing still, until nothing is under way.
fn settle(client: &mut Leaderboard, now: Instant) -> Vec<News> {
    let mut news = Vec::new();
    wait_until("the client to rest", || {
        news.extend(client.poll(now));
        !client.is_busy()
    });
    news
}

#[test]
fn through_every_kind_of_outage_the_record_waits_on_disk_and_goes_later() {
    let elsewhere = StandIn::start(answer(200, "{}"));
    let outages = [
        (Mood::HangUp, ""),
        (Mood::Silent, "did not answer in time"),
        (Mood::Slow, "did not answer in time"),
        (answer(200, "<html>Sign in to our Wi-Fi</html>"), "not a leaderboard"),
        (answer(200, &format!("[{}0]", "0,".repeat(1 << 20))), "limit of 1 MiB"),
        (answer(404, "<html>No such site</html>"), "404"),
        (answer(429, r#"{"error": "slow down"}"#), "slow down"),
        (answer(500, r#"{"error": "oops"}"#), "500"),
        (Mood::Redirect(format!("{}/scores", elsewhere.listener.url)), "307"),
    ];
    let suffer = |(mood, cause): (Mood, &str)| {
        let (stand_in, data, now) = (StandIn::start(mood), tempfile::tempdir().unwrap(), Instant::now());
        let mut server = stand_in.server();
        if cause.contains("in time") {
            server.timeout = Duration::from_millis(500);
        }
        let mut client = connected(data.path(), &server);
        client.add(&flight(300.0)).unwrap();
        assert_eq!(client.standings(Board::AllTime), Some(&Standings::Loading));
        let news = settle(&mut client, now);
        assert!(matches!(&news[..], [News::Waiting(why)] if why.to_string().contains(cause)), "{cause}: {news:?}");
        assert!(
            matches!(client.standings(Board::AllTime), Some(Standings::Unavailable(why)) if why.to_string().contains(cause))
        );

        *stand_in.mood.lock().unwrap() = answer(200, "");
        let mut restarted = connected(data.path(), &stand_in.server());
        assert_eq!(settle(&mut restarted, now), [News::Accepted { board: Board::AllTime, row: None }]);
        assert_eq!(stand_in.scores().last(), Some(&300.0));
    };
    std::thread::scope(|scope| outages.into_iter().for_each(|outage| _ = scope.spawn(|| suffer(outage))));
    assert_eq!(elsewhere.scores(), [0.0; 0]);
}

#[test]
fn a_server_that_is_down_is_offline() {
    // The near end of a connection holds a port on which nothing listens.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let closed = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let server: Server = closed.local_addr().unwrap().to_string().parse().unwrap();
    assert!(matches!(
        block_on(server.post("Ala", "key", &flight(300.0))),
        Err(ServerError::Failed(Failure::Offline(_)))
    ));
}

#[test]
fn a_handshake_that_is_never_answered_times_out() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut server: Server = format!("https://{}", silent.local_addr().unwrap()).parse().unwrap();
    server.timeout = Duration::from_millis(300);
    assert_eq!(block_on(server.scores(Board::AllTime, 1, None)).unwrap_err().to_string(), "it did not answer in time");
}

#[test]
fn a_fresh_start_races_no_old_flight_and_deletes_none() {
    let data = tempfile::tempdir().unwrap();
    let mut client = Leaderboard::open(data.path()).0;
    for (generation, metres, best) in [(0, 900.0, 900.0), (1, 200.0, 200.0), (0, 100.0, 900.0)] {
        client.connect(None, &Save { generation, ..ala() });
        client.add(&flight(metres)).unwrap();
        assert_eq!(client.flights.best(Board::AllTime), Some(flight(best)));
    }
}

#[test]
fn a_silent_server_holds_up_neither_a_poll_nor_an_exit() {
    let (stand_in, data) = (StandIn::start(Mood::Silent), tempfile::tempdir().unwrap());
    let mut server = stand_in.server();
    server.timeout = HOUR;
    let mut client = connected(data.path(), &server);
    client.add(&flight(300.0)).unwrap();
    wait_until("the post", || client.poll(Instant::now()).is_none() && !stand_in.scores().is_empty());
    assert_eq!(client.poll(Instant::now()), None);
    assert!(client.is_busy());
}

#[test]
fn retries_slow_down_and_an_outage_is_told_once() {
    let (stand_in, data, start) = (StandIn::start(answer(503, "")), tempfile::tempdir().unwrap(), Instant::now());
    let mut client = connected(data.path(), &stand_in.server());
    client.add(&flight(300.0)).unwrap();
    let news: Vec<_> = (0..60).flat_map(|second| settle(&mut client, start + Duration::from_secs(second))).collect();
    assert_eq!((news.len(), stand_in.scores().len()), (1, 5));

    *stand_in.mood.lock().unwrap() = answer(200, "{}");
    assert!(matches!(settle(&mut client, start + HOUR)[..], [News::Accepted { .. }]));
    assert_eq!(client.trouble(), None);
}

#[test]
fn a_refusal_is_shown_as_plain_text_and_the_flight_is_kept() {
    let (stand_in, data) = (StandIn::start(answer(422, r#"{"error": "no\u001b[2J"}"#)), tempfile::tempdir().unwrap());
    let mut client = connected(data.path(), &stand_in.server());
    client.add(&flight(300.0)).unwrap();
    assert!(matches!(&settle(&mut client, Instant::now())[..], [News::Refused(why)] if why.error == "no?[2J"));
    assert_eq!(settle(&mut client, Instant::now() + HOUR), []);
    assert_eq!(client.flights.best(Board::AllTime), Some(flight(300.0)));

    client.try_again();
    settle(&mut client, Instant::now());
    assert_eq!(stand_in.scores(), [300.0, 300.0]);
}

#[test]
fn only_records_are_posted_once_to_each_server() {
    let (stand_ins, data) = ([(); 2].map(|()| StandIn::start(answer(200, "{}"))), tempfile::tempdir().unwrap());
    let daily = |days_ago: i64, metres| claim(Setup::daily(&Content::stock(), today() - days_ago.days()), metres);
    let mut under_old_rules = flight(9000.0);
    under_old_rules.rules.version = 0;
    let mut client = Leaderboard::open(data.path()).0;
    for recording in [flight(200.0), flight(500.0), under_old_rules, daily(0, 400.0), daily(0, 300.0), daily(3, 800.0)]
    {
        client.add(&recording).unwrap();
    }
    assert_eq!((client.poll(Instant::now()), client.is_busy()), (None, false));

    client.connect(Some(&stand_ins[0].server()), &ala());
    for metres in [100.0, 500.0, 600.0] {
        client.add(&flight(metres)).unwrap();
        settle(&mut client, Instant::now());
    }
    for stand_in in &stand_ins {
        settle(&mut connected(data.path(), &stand_in.server()), Instant::now());
    }
    assert_eq!(stand_ins.each_ref().map(StandIn::scores), [vec![500.0, 400.0, 600.0], vec![600.0, 400.0]]);
}

#[test]
fn the_ten_best_and_the_last_ten_daily_records_are_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut client = Leaderboard::open(data.path()).0;
    client.add(&flight(50.0)).unwrap();
    let first_day = jiff::civil::date(2020, 1, 1);
    let stranger = data.path().join("flights/my favourite.rec");
    std::fs::write(&stranger, "").unwrap();
    for step in 0..15 {
        client.add(&flight(f64::from(100 + step * 7 % 15))).unwrap();
        for metres in [1.0, 2.0] {
            client.add(&claim(Setup::daily(&Content::stock(), first_day + step.days()), metres)).unwrap();
        }
    }
    let kept: Vec<_> = client.flights.list().iter().map(|kept| kept.decimetres / 10).collect();
    assert_eq!(kept, (105..115).rev().chain([2; 10]).collect::<Vec<_>>());
    assert!(client.flights.best(Board::Daily(first_day)).is_none() && stranger.exists());
}

#[test]
fn a_strangers_rows_are_tamed_and_name_no_other_host() {
    let rows = r#"[{"rank": 1, "username": "\u001b]0;x\u0007\u202e", "score": 5, "replay": "@localhost/x"}]"#;
    let (stand_in, data) = (StandIn::start(answer(200, rows)), tempfile::tempdir().unwrap());
    let row = block_on(stand_in.server().scores(Board::AllTime, 10, None)).unwrap().remove(0);
    assert_eq!(row.username, "?]0;x??");
    let mut client = connected(data.path(), &stand_in.server());
    for (path, cause) in [(row.replay.unwrap(), "not a leaderboard"), ("/replays/1".to_owned(), "not a recording")] {
        client.download(path);
        assert!(wait_for("the download", || client.downloaded()).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn the_key_differs_by_server_and_moves_with_the_secret() {
    let [home, laptop] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let key_at = |data: &Path, address: &str| key(data, &address.parse().unwrap());
    Leaderboard::open(home.path());
    let secret = home.path().join("secret.json");
    let before_any_post = std::fs::read(&secret).unwrap();
    let first = key_at(home.path(), "https://one.example").unwrap();
    assert!((32..=128).contains(&first.len()));
    assert_eq!(key_at(home.path(), "ONE.example/").unwrap(), first);
    for other in ["https://two.example", "http://one.example", "https://one.example:8443"] {
        assert_ne!(key_at(home.path(), other).unwrap(), first);
    }
    assert_ne!(key_at(laptop.path(), "https://one.example").unwrap(), first);

    std::fs::write(laptop.path().join("secret.json"), before_any_post).unwrap();
    assert_eq!(key_at(laptop.path(), "https://one.example").unwrap(), first);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&secret.metadata().unwrap()) & 0o077, 0);
}

#[test]
fn a_secret_of_the_first_format_gives_the_same_key_and_a_damaged_one_is_not_replaced() {
    let (data, server) = (tempfile::tempdir().unwrap(), "https://one.example".parse().unwrap());
    let secret = data.path().join("secret.json");
    std::fs::write(&secret, format!(r#"{{"secret": "{}", "version": 1}}"#, "ab".repeat(32))).unwrap();
    assert_eq!(key(data.path(), &server).unwrap(), "12cad1437f39ddeaec22191dc82b9ae01509aee31065ac3e5edd54e729636db7");
    std::fs::write(&secret, r#"{"secret": "ab"}"#).unwrap();
    assert!(key(data.path(), &server).unwrap_err().to_string().contains("64 hexadecimal digits"));
    assert_eq!(std::fs::read_to_string(&secret).unwrap(), r#"{"secret": "ab"}"#);
}
