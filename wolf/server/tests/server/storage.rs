//! What the database keeps, and through what.

use std::fs;
use std::sync::Mutex;

use wolf_rules::Recording;

use crate::support::*;

#[test]
fn a_kill_during_a_stream_of_posts_loses_no_score_that_was_answered() {
    const POSTERS: u64 = 6;
    let (mut server, answered) = (Running::start(), Mutex::new(Vec::new()));
    for round in 1..=4 {
        let url = server.url("/scores");
        let post_until_killed = |poster: u64| {
            for seed in (round * 1_000_000 + poster..).step_by(POSTERS as usize) {
                let (name, flight) = (format!("Wilk{seed}"), flight(seed));
                let Ok(reply) = send(attohttpc::post(&url).json(&post(&name, &flight)).unwrap()) else { return };
                if reply.status == 200 {
                    answered.lock().unwrap().push((name, flight.claim.distance_m));
                }
            }
        };
        std::thread::scope(|scope| {
            (0..POSTERS).for_each(|poster| _ = scope.spawn(move || post_until_killed(poster)));
            let before = answered.lock().unwrap().len();
            playtest::wait_until("answers", || answered.lock().unwrap().len() > before + 15);
            server.process.0.kill().unwrap();
        });
        server = server.restart();
        let board = server.board("all-time");
        for score in answered.lock().unwrap().iter() {
            assert!(board.contains(score), "{score:?} was lost");
        }
    }
}

#[test]
fn only_the_hash_of_a_key_is_kept() {
    let server = Running::start();
    server.submit("Ala", &flight(1)).assert_accepted();
    let files = fs::read_dir(&server.folder).unwrap().flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let everything = String::from_utf8_lossy(&files.collect::<Vec<_>>()).into_owned();
    assert!(everything.contains("Ala") && !everything.contains(&key_of("Ala")));
}

/// Its recordings are of rules that no build has, as all recordings come to be.
#[test]
fn the_first_format_opens_and_its_scores_outlive_their_rules() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scores.sqlite"), include_bytes!("format-1.sqlite")).unwrap();
    let server = Running::in_folder(folder, &[]);
    assert_eq!(server.board("all-time"), [("Ala".to_owned(), 402.5), ("Żółty Wilk".to_owned(), 399.3)]);
    assert_eq!(server.board("2026-12-24"), [("Ala".to_owned(), 977.1)]);
    assert_eq!(server.get("/").text().matches("class=\"path\"").count(), 2);

    let recording = Recording::from_bytes(&server.get("/replays/1").body).unwrap();
    assert!(recording.verify(&wolf_rules::Content::stock()).is_err());
    assert!(recording.track.ticks() > 0);

    server.post(&post_as("ala", "Bob", &flight(1))).assert_refused(409, "taken");
    server.submit("Rude", &flight(1)).assert_refused(403, "banned");
    server.submit("Ala", &flight(1)).assert_accepted();
}

#[test]
fn a_database_that_is_newer_or_not_ours_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.sqlite");
    let sqlite = |sql| rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    let assert_refused = |cause| {
        let before = fs::read(&path).unwrap();
        let failure = operate(&folder, &["--listen=127.0.0.1:0"]).unwrap_err();
        assert!(failure.contains(cause), "{failure}");
        assert_eq!(fs::read(&path).unwrap(), before);
    };
    sqlite("CREATE TABLE recipes (name)");
    assert_refused("some other program's");
    fs::write(&path, include_bytes!("format-1.sqlite")).unwrap();
    sqlite("PRAGMA user_version = 99");
    assert_refused("newer version");
    fs::write(&path, "a letter to Grandma").unwrap();
    assert_refused("not a database");
}

#[test]
fn names_in_any_script_show_whole_and_so_does_a_lone_mark_from_the_first_release() {
    let server = Running::start();
    for (name, seed) in ["O’Brien", "हिन्दी", "Mark"].into_iter().zip(1..) {
        server.submit(name, &flight(seed)).assert_accepted();
    }
    let database = rusqlite::Connection::open(server.file("scores.sqlite")).unwrap();
    database.execute("UPDATE players SET name = '\u{93f}' WHERE name = 'Mark'", []).unwrap();
    let page = server.get("/").text();
    for name in ["O’Brien", "हिन्दी", "◌\u{93f}"] {
        assert!(page.contains(&format!(">{name}</bdi>")), "{name}");
    }
}
