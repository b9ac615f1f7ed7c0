//! Links to flights that their players have since beaten.

use shared::platform::today;
use wolf_rules::{Board, Content, Loadout, Recording, Setup};
use wolf_server::database::entries::{BEATEN_BYTES, Entry};

use crate::support::*;

fn statuses(server: &Running, id: u32) -> [u16; 2] {
    ["flights", "replays"].map(|kind| server.get(&format!("/{kind}/{id}")).status)
}

#[test]
fn a_link_outlives_the_next_records_hides_during_a_ban_and_goes_with_a_removal() {
    let (server, [best, better, first]) = (Running::start(), flights());
    for flight in [&first, &better, &best, &fly(Setup::daily(&Content::stock(), today()))] {
        server.submit("Ala", flight).assert_accepted();
    }
    let server = server.restart();
    assert_eq!(Recording::from_bytes(&server.get("/replays/1").body).unwrap(), first);
    let page = server.visit("/flights/1").text();
    assert!(page.contains(&shared::format::distance(first.claim.distance_m)) && page.contains("<polyline"));
    assert!(page.contains("href=\"flights/3\">This player has since flown further"));
    assert!(!server.visit("/flights/3").text().contains("has since"));

    server.operate(&["ban", "Ala"]).unwrap();
    assert_eq!([1, 3].map(|id| statuses(&server, id)), [[404; 2]; 2]);
    server.operate(&["unban", "Ala"]).unwrap();
    assert_eq!(statuses(&server, 1), [200; 2]);

    server.operate(&["remove", "Ala"]).unwrap();
    server.submit("Ala", &first).assert_accepted();
    assert_eq!([1, 2, 3, 4, 5].map(|id| statuses(&server, id)), [[404; 2], [404; 2], [404; 2], [200; 2], [200; 2]]);

    server.operate(&["release", "Ala"]).unwrap();
    assert!(server.visit("/flights/5").text().contains(">???</bdi>"));
}

#[test]
fn the_oldest_recordings_make_room_and_their_pages_stay() {
    let server = Running::start();
    let large =
        |name, decimetres| Entry { recording: vec![7; BEATEN_BYTES / 2], ..entry(name, Board::AllTime, decimetres) };
    server.enter([large("Bob", 1), large("Bob", 2)]);
    server.enter((1..=5).map(|decimetres| large("Ala", decimetres)));
    let kept: Vec<_> = (1..=7).filter(|&id| statuses(&server, id) == [200; 2]).collect();
    assert_eq!(kept, [1, 2, 5, 6, 7]);
    let page = server.visit("/flights/3").text();
    assert!(page.contains("no longer kept") && page.contains("flights/7") && !page.contains("replays/"));
}

#[test]
fn a_flight_from_the_first_format_outlives_the_next_record() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores.sqlite"), include_bytes!("format-1.sqlite")).unwrap();
    let server = Running::in_folder(folder, &[]);
    let link = || server.get("/scores").json()[0]["replay"].as_str().unwrap().to_owned();
    let (old_link, further) = (link(), fly(Setup::new(1, Loadout::maxed(&Content::stock(), "cannon"))));
    let recording = server.get(&old_link).body;
    server.submit("Ala", &further).assert_accepted();
    assert_ne!(link(), old_link);
    assert_eq!(server.get(&old_link).body, recording);
    assert!(server.visit(&old_link.replace("replays", "flights")).text().contains("Ala, 402.5 m"));
    assert!(server.visit("/days").text().contains("daily/2026-12-24"));
}
