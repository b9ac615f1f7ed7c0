//! Newgrounds, with a clock that the test moves.

use std::time::{Duration, Instant};

use base64::{Engine, prelude::BASE64_STANDARD};
use playtest::tls::Authority;
use serde_json::{Value, json};
use shared::platform::http::{BadCertificate, Failure};
use shared::platform::today;
use shared::store::{self, Stored};
use tempfile::TempDir;
use wolf_online::Standings;
use wolf_online::newgrounds::{Config, Newgrounds, News, Status};
use wolf_rules::{Board, Content, Save};

use crate::gateway::*;

const SCOREBOARD: u64 = 11;
const DAILY_SCOREBOARD: u64 = 12;

struct Computer {
    client: Newgrounds,
    save: Save,
    now: Instant,
    data: TempDir,
}

fn achievements() -> Vec<String> {
    Content::stock().achievements.iter().map(|achievement| achievement.id.clone()).collect()
}

fn config(gateway: &Gateway) -> Value {
    json!({
        "app_id": APP_ID,
        "key": BASE64_STANDARD.encode(KEY),
        "gateway": gateway.site().url,
        "medals": serde_json::Map::from_iter(achievements().into_iter().zip(MEDALS.map(Value::from))),
        "scoreboard": SCOREBOARD,
        "daily_scoreboard": DAILY_SCOREBOARD,
        "cloud_slot": 1,
    })
}

fn folder_with(config: &Value) -> TempDir {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("newgrounds.json"), config.to_string()).unwrap();
    data
}

fn client(data: &TempDir) -> Newgrounds {
    Newgrounds::open(Config::find(data.path()).unwrap().unwrap(), data.path()).0
}

impl Computer {
    fn with(config: &Value) -> Self {
        let data = folder_with(config);
        Self { client: client(&data), save: Save::default(), now: Instant::now(), data }
    }

    fn restart(&mut self) {
        self.client = client(&self.data);
    }

    /// Plays for so many seconds, in which each request takes no time.
    fn run(&mut self, seconds: u32) -> Vec<News> {
        let mut told = Vec::new();
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            loop {
                match self.client.poll(self.now, Some(&self.save)) {
                    Some(News::CloudSave(cloud)) => self.save.merge(*cloud),
                    news => told.extend(news),
                }
                if !self.client.is_busy() {
                    break;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        told
    }

    fn sign_in(&mut self, gateway: &Gateway, remember: bool) {
        self.client.sign_in();
        let passport = format!("{}/passport", gateway.site().url);
        assert_eq!(self.run(3), [News::Passport(passport)]);
        assert_eq!(self.client.status(), Status::InBrowser);
        gateway.set_sessions(Session::SignedIn { remember });
        for _ in 0..5 {
            if self.run(1) == [News::SignedIn("Tom".to_owned())] {
                return;
            }
        }
        panic!("not signed in");
    }
}

fn signed_in(remember: bool) -> (Gateway, Computer) {
    let gateway = Gateway::start();
    let mut computer = Computer::with(&config(&gateway));
    computer.sign_in(&gateway, remember);
    (gateway, computer)
}

#[test]
fn a_mistake_in_the_configuration_is_named() {
    let gateway = Gateway::start();
    let mistakes = [
        ("key", json!("c2hvcnQ="), "16 bytes"),
        ("medals", json!({ "best_hat": 1 }), "no achievement named \"best_hat\""),
        ("score_board", json!(1), "unknown field"),
    ];
    for (field, value, cause) in mistakes {
        let mut config = config(&gateway);
        config[field] = value;
        let error = Config::find(folder_with(&config).path()).err().unwrap().to_string();
        assert!(error.contains("newgrounds.json") && error.contains(cause), "{error}");
    }
    let built_in = option_env!("WOLF_NEWGROUNDS").is_some();
    assert_eq!(Config::find(tempfile::tempdir().unwrap().path()).unwrap().is_some(), built_in);
}

#[test]
fn nothing_is_contacted_until_the_player_asks() {
    let gateway = Gateway::start();
    let mut computer = Computer::with(&config(&gateway));
    computer.save.personal_best = 500.0;
    assert_eq!((computer.run(1000), gateway.site().requests), (vec![], 0));
}

#[test]
fn a_sign_in_is_remembered_only_if_asked_and_until_it_is_ended() {
    let (_gateway, mut forgetful) = signed_in(false);
    forgetful.restart();
    assert_eq!(forgetful.client.status(), Status::SignedOut);

    let (gateway, mut computer) = signed_in(true);
    computer.restart();
    assert_eq!(computer.run(5), [News::SignedIn("Tom".to_owned())]);
    assert_eq!(computer.client.status(), Status::SignedIn("Tom"));
    computer.client.sign_out();
    assert_eq!(computer.run(10), []);
    assert!(gateway.site().sessions.is_empty());
    computer.restart();
    assert_eq!(computer.client.status(), Status::SignedOut);
}

#[test]
fn a_sign_in_can_be_cancelled_in_the_browser_or_in_the_game() {
    let gateway = Gateway::start();
    let mut computer = Computer::with(&config(&gateway));
    computer.client.sign_in();
    computer.run(21);
    assert_eq!(gateway.count("App.checkSession"), 4);
    gateway.set_sessions(Session::Cancelled);
    assert_eq!((computer.run(10), computer.client.status()), (vec![News::Cancelled], Status::SignedOut));

    computer.client.sign_in();
    computer.run(3);
    computer.client.sign_out();
    gateway.set_sessions(Session::SignedIn { remember: true });
    assert_eq!((computer.run(30), computer.client.status()), (vec![], Status::SignedOut));
    assert_eq!(gateway.count("App.endSession"), 1);
}

#[test]
fn an_expired_session_is_dropped_and_what_it_missed_follows_the_next_sign_in() {
    for expiry in [Session::Expired, Session::Flagged] {
        let (gateway, mut computer) = signed_in(true);
        computer.run(10);
        gateway.set_sessions(expiry);
        assert_eq!(computer.run(310), [News::Expired]);
        computer.restart();
        assert_eq!(computer.client.status(), Status::SignedOut);

        computer.sign_in(&gateway, true);
        gateway.set_sessions(expiry);
        computer.save.personal_best = 812.4;
        assert_eq!(computer.run(30), [News::Expired]);
        computer.sign_in(&gateway, true);
        computer.run(30);
        assert_eq!(gateway.site().scores, [(SCOREBOARD, None, 8124)]);
    }
}

#[test]
fn what_was_earned_offline_catches_up_once_and_within_the_rate_limit() {
    let (gateway, mut computer) = signed_in(true);
    gateway.site().unlocked.insert(MEDALS.start);
    computer.save.personal_best = 812.4;
    computer.save.progress.achievements.extend(achievements());
    computer.save.progress.daily.extend([(today(), 300.5), (jiff::civil::date(2020, 1, 1), 900.0)]);
    let mut requests = Vec::new();
    for _ in 0..120 {
        assert_eq!(computer.run(1), []);
        requests.push(gateway.site().requests);
    }
    assert!(requests.windows(25).all(|span| span[24] - span[0] <= 14), "{requests:?}");
    computer.restart();
    computer.run(120);

    assert_eq!(gateway.site().unlocked.len(), achievements().len());
    assert_eq!(gateway.count("Medal.unlock"), achievements().len() - 1);
    assert_eq!(gateway.site().scores, [(SCOREBOARD, None, 8124), (DAILY_SCOREBOARD, Some(today().to_string()), 3005)]);
    assert_eq!(gateway.count("CloudSave.setData"), 1);
}

#[test]
fn a_rate_limit_brings_a_minute_of_silence() {
    for refusal in [(429, "<html>Slow down</html>".to_owned()), (200, failure(429).to_string())] {
        let (gateway, mut computer) = signed_in(false);
        computer.save.personal_best = 100.0;
        gateway.site().faults.push_back(refusal);
        let before = gateway.site().requests;
        assert_eq!((computer.run(60), gateway.site().requests), (vec![], before + 1));
        computer.run(20);
        assert_eq!(gateway.site().scores.len(), 1);
    }
}

#[test]
fn an_outage_is_waited_out() {
    let (gateway, mut computer) = signed_in(true);
    computer.restart();
    computer.save.personal_best = 100.0;
    let faults =
        [(503, String::new()), (200, "<html>".to_owned()), (200, failure(109).to_string()), (200, "[]".to_owned())];
    gateway.site().faults.extend(faults);
    assert_eq!(computer.run(20), []);
    assert!(computer.client.failure().is_some());
    assert_eq!(computer.run(60), [News::SignedIn("Tom".to_owned())]);
    assert_eq!((gateway.site().scores.len(), computer.client.failure().is_some()), (1, false));
}

#[test]
fn a_call_that_is_refused_is_told_once_and_holds_up_no_other() {
    let gateway = Gateway::start();
    let (mut config, earned) = (config(&gateway), ["first_flight", "first_purchase"]);
    config["medals"] = json!({ earned[0]: 1, earned[1]: MEDALS.start });
    let mut computer = Computer::with(&config);
    computer.save.progress.achievements.extend(earned.map(str::to_owned));
    computer.sign_in(&gateway, false);
    assert_eq!(computer.run(200), [News::Failed("Medal.unlock: failure 202 (error 202)".to_owned())]);
    assert_eq!(gateway.site().unlocked.len(), 1);

    gateway
        .site()
        .faults
        .push_back((200, json!({ "success": true, "result": { "data": { "success": false } } }).to_string()));
    computer.save.personal_best = 1.0;
    assert!(matches!(&computer.run(30)[..], [News::Failed(cause)] if cause.contains("no reason given")));
}

#[test]
fn a_wrong_app_a_wrong_key_and_a_passport_that_is_no_web_page_are_told() {
    let gateway = Gateway::start();
    let failed =
        |computer: &mut Computer, cause| matches!(&computer.run(60)[..], [News::Failed(why)] if why.contains(cause));
    let with = |field: &str, value: &str| {
        let mut config = config(&gateway);
        config[field] = value.into();
        Computer::with(&config)
    };
    let mut wrong_app = with("app_id", "1:Other");
    wrong_app.client.sign_in();
    assert!(failed(&mut wrong_app, "error 200") && wrong_app.client.status() == Status::SignedOut);

    let mut wrong_key = with("key", &BASE64_STANDARD.encode([0; 16]));
    wrong_key.save.personal_best = 1.0;
    wrong_key.sign_in(&gateway, false);
    assert!(failed(&mut wrong_key, "error 201"));

    gateway.site().passport = Some("file:///bin/sh");
    let mut misled = Computer::with(&config(&gateway));
    misled.client.sign_in();
    assert!(failed(&mut misled, "not HTTPS"));
}

#[test]
fn the_scoreboard_shows_all_time_and_takes_in_a_new_record() {
    let (_gateway, mut computer) = signed_in(false);
    let shown = |computer: &mut Computer, board| {
        computer.client.standings(board);
        computer.run(30);
        let Some(Standings::Rows(rows)) = computer.client.standings(board) else { panic!("no rows") };
        rows.iter().map(|row| format!("{} {} {}", row.rank, row.username, row.score)).collect::<Vec<_>>()
    };
    assert_eq!(shown(&mut computer, Board::AllTime), ["1 Rival? 9999.9"]);
    computer.save.personal_best = 812.4;
    assert_eq!(shown(&mut computer, Board::AllTime), ["1 Rival? 9999.9", "2 Tom 812.4"]);
    assert_eq!(shown(&mut computer, Board::Daily(today())), ["1 Rival? 9999.9"]);
}

fn save(name: &str, best: f64, purchase: &str, achievement: &str) -> Save {
    let json = json!({
        "personal_best": best,
        "username": name,
        "installations": { name: { "earned": 1000 } },
        "purchases": { purchase: 100 },
        "achievements": [achievement],
    });
    store::from_json(&json.to_string()).unwrap()
}

#[test]
fn conflicting_saves_merge_with_no_loss_even_when_one_write_overwrites_another() {
    let (gateway, mut home) = signed_in(true);
    let mut laptop = Computer::with(&config(&gateway));
    laptop.sign_in(&gateway, true);
    home.save = save("Home", 900.0, "powder-1", "first_flight");
    laptop.save = save("Laptop", 400.0, "fur-1", "first_purchase");
    home.run(10);
    // The laptop read the slot just before that write.
    gateway.site().slot = None;
    laptop.run(10);
    for computer in [&mut home, &mut laptop] {
        computer.restart();
        computer.run(15);
    }

    let cloud: Save = store::from_json(gateway.site().slot.as_ref().unwrap()).unwrap();
    for save in [&home.save, &laptop.save, &cloud] {
        let progress = &save.progress;
        assert_eq!((save.personal_best, progress.achievements.len(), progress.earned()), (900.0, 2, 2000));
        assert_eq!(progress.balance(), 1800);
    }
    assert_eq!([home.save.username, laptop.save.username], ["Home", "Laptop"]);
}

#[test]
fn a_cloud_save_that_cannot_be_read_is_never_overwritten() {
    for (text, cause) in [(r#"{"version": 99}"#, "newer version"), ("<html>", "expected value")] {
        let (gateway, mut computer) = signed_in(false);
        gateway.site().slot = Some(text.to_owned());
        assert!(matches!(&computer.run(100)[..], [News::Failed(why)] if why.contains(cause)));
        assert_eq!(gateway.site().slot.as_deref(), Some(text));
    }
}

#[test]
fn a_fresh_start_reaches_the_cloud_and_the_other_computer_and_neither_brings_the_old_save_back() {
    let (gateway, mut home) = signed_in(true);
    let mut laptop = Computer::with(&config(&gateway));
    laptop.sign_in(&gateway, true);
    home.save = save("Home", 900.0, "powder-1", "first_flight");
    laptop.save = save("Laptop", 400.0, "fur-1", "first_purchase");
    home.run(30);
    home.save.start_afresh();
    for (computer, name) in [(&mut home, "Home"), (&mut laptop, "Laptop")] {
        computer.run(60);
        assert_eq!(computer.save, Save { username: name.to_owned(), generation: 1, ..Save::default() });
    }
}

/// A process reads its roots once, so the test goes on in one of its own.
#[test]
fn it_all_works_through_tls_and_a_bad_certificate_is_named() {
    const INNER: &str = "NEWGROUNDS_TLS_TEST";
    let Some(roots) = std::env::var_os("SSL_CERT_FILE").filter(|_| std::env::var_os(INNER).is_some()) else {
        let (mut again, roots) =
            (std::process::Command::new(std::env::current_exe().unwrap()), tempfile::tempdir().unwrap());
        again.arg("it_all_works_through_tls").env(INNER, "1").env("SSL_CERT_FILE", roots.path().join("roots.pem"));
        let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
        return assert!(printed.contains("ok. 1 passed"), "{printed}");
    };
    let (authority, gateway) = (Authority::named("Trusted"), Gateway::start());
    std::fs::write(roots, authority.pem()).unwrap();
    gateway.site().url = authority.proxy(&gateway.listener.url, "127.0.0.1", 9999);
    gateway.site().slot = Some(store::to_json(&save("Laptop", 900.0, "fur-1", "first_flight")).unwrap());
    let mut computer = Computer::with(&config(&gateway));
    computer.sign_in(&gateway, true);
    computer.run(30);
    assert_eq!(
        (computer.save.personal_best, gateway.count("ScoreBoard.postScore"), gateway.count("Medal.unlock")),
        (900.0, 1, 1)
    );

    gateway.site().url = authority.proxy(&gateway.listener.url, "127.0.0.1", 2001);
    std::fs::write(computer.data.path().join("newgrounds.json"), config(&gateway).to_string()).unwrap();
    let requests = gateway.site().requests;
    computer.restart();
    assert_eq!(computer.run(60), [News::Untrusted(Failure::Certificate(BadCertificate::OutOfDate))]);
    assert_eq!(gateway.site().requests, requests);
}
