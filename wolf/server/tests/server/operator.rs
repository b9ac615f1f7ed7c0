//! The operator's commands, while the server runs.

use shared::platform::today;
use wolf_rules::{Content, Setup};

use crate::support::*;

#[test]
fn a_removed_score_goes_at_once_and_its_flight_cannot_come_back() {
    let (server, [first, second, third]) = (Running::start(), flights());
    server.submit("Ala", &first).assert_accepted();
    server.submit("Bob", &second).assert_accepted();
    server.submit("Bob", &fly(Setup::daily(&Content::stock(), today()))).assert_accepted();
    assert_eq!(server.names(), ["Ala", "Bob"]);

    assert!(server.operate(&["remove", "ala"]).unwrap().contains("Removed"));
    server.operate(&["remove", "Bob", "--board", "daily"]).unwrap();
    assert_eq!((server.names(), server.board("daily")), (vec!["Bob".to_owned()], vec![]));
    server.get("/replays/1").assert_refused(404, "no such recording");
    assert!(server.operate(&["remove", "Ala"]).unwrap_err().contains("has no score"));

    server.submit("Ala", &first).assert_refused(403, "removed this flight");
    server.submit("Ala", &third).assert_accepted();
}

#[test]
fn a_ban_hides_the_scores_and_bars_the_name_and_its_key_until_it_is_lifted() {
    let (server, [first, second, third]) = (Running::start(), flights());
    server.submit("Rude", &first).assert_accepted();
    server.operate(&["ban", "rude"]).unwrap();
    server.operate(&["ban", "Unused"]).unwrap();
    assert_eq!(server.board("all-time"), []);
    assert!(!server.get("/").text().contains("Rude"));
    server.get("/replays/1").assert_refused(404, "no such recording");
    server.post(&post_as("Polite", "Rude", &second)).assert_refused(403, "player is banned");
    for name in ["RUDE", "unused"] {
        server.post(&post_as(name, "Bob", &third)).assert_refused(403, "name is banned");
    }

    server.operate(&["unban", "Rude"]).unwrap();
    server.operate(&["unban", "Unused"]).unwrap();
    server.submit("Unused", &third).assert_accepted();
    assert_eq!(server.names(), ["Rude", "Unused"]);
    assert!(server.operate(&["unban", "Rude"]).unwrap_err().contains("is not banned"));
}

#[test]
fn a_released_name_goes_to_the_next_key() {
    let (server, [first, second]) = (Running::start(), flights());
    server.submit("Ala", &first).assert_accepted();
    server.operate(&["release", "ALA"]).unwrap();
    server.post(&post_as("Ala", "Bob", &second)).assert_accepted();
    assert_eq!(server.names(), ["???", "Ala"]);
    server.submit("Ala", &first).assert_refused(409, "taken");
    server.post(&post_as("Ola", "Ala", &first)).assert_accepted();
    assert_eq!(server.names(), ["Ola", "Ala"]);
    assert!(server.operate(&["release", "Nobody"]).unwrap_err().contains("nobody has"));
}

#[test]
fn a_backup_taken_during_posts_is_whole_and_overwrites_nothing() {
    let server = Running::start();
    server.submit("Before", &flight(0)).assert_accepted();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            (1..30).for_each(|seed| server.submit(&format!("During{seed}"), &flight(seed)).assert_accepted())
        });
        server.operate(&["backup", "copy.sqlite"]).unwrap();
    });
    assert!(server.operate(&["backup", "copy.sqlite"]).unwrap_err().contains("already there"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(server.file("copy.sqlite"), folder.path().join("scores.sqlite")).unwrap();
    let restored = Running::in_folder(folder, &[]);
    assert!(restored.names().contains(&"Before".to_owned()));
    restored.post(&post_as("Before", "Bob", &flight(99))).assert_refused(409, "taken");
}

#[test]
fn a_command_makes_no_database_and_a_taken_port_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        operate(&folder, &["ban", "Ala", "--db", "typo.sqlite"]).unwrap_err().contains("no database at typo.sqlite")
    );
    let server = Running::start();
    assert!(operate(&folder, &["--listen", &server.address]).unwrap_err().contains("cannot listen on"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
