//! What is accepted, and how it is shown.

use serde_json::json;
use shared::platform::today;
use wolf_rules::{Board, Content, Input, Recording, Setup};
use wolf_server::database::{self, boards, entries, moderation};

use crate::support::*;

#[test]
fn a_board_has_one_row_a_player_and_a_lower_score_never_replaces_a_higher() {
    let (server, [first, second, third, fourth]) = (Running::start(), flights());
    assert_eq!(server.get("/health").status, 200);
    assert_eq!(server.get("/scores").json(), json!([]));

    assert_eq!(server.submit("Ala", &third).json()["rank"], 1);
    assert_eq!(server.submit("Bob", &second).json()["rank"], 1);
    assert_eq!(server.names(), ["Bob", "Ala"]);
    server.submit("Ala", &first).assert_accepted();
    let board = server.get("/scores?board=all-time&limit=10").json();
    let row = |rank, name, flight: &Recording, id| json!({ "rank": rank, "username": name, "score": flight.claim.distance_m, "replay": format!("/replays/{id}") });
    assert_eq!(board, json!([row(1, "Ala", &first, 3), row(2, "Bob", &second, 2)]));

    for again in [&first, &third, &fourth] {
        assert_eq!(server.submit("Ala", again).json(), board[0]);
    }
    assert_eq!(server.get("/scores").json(), board);
}

#[test]
fn a_players_row_follows_the_top_when_it_is_lower() {
    let server = Running::start();
    for (name, flight) in ["Ala", "Bob", "Cyd", "Żaba"].iter().zip(flights::<4>()) {
        server.submit(name, &flight).assert_accepted();
    }
    let ranks = |player: &str| {
        let rows = server.get(&format!("/scores?limit=2&player={player}")).json();
        rows.as_array().unwrap().iter().map(|row| row["rank"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(ranks("żABA"), [1, 2, 4]);
    assert_eq!(ranks("Bob"), [1, 2]);
    assert_eq!(ranks("Nobody"), [1, 2]);
}

#[test]
fn ranks_agree_with_the_order_through_ties_bans_and_removals() {
    let folder = tempfile::tempdir().unwrap();
    let mut connection = database::open(&folder.path().join("scores.sqlite")).unwrap();
    connection.pragma_update(None, "synchronous", "OFF").unwrap();
    for identity in 0..600u64 {
        let player = (identity % 200) as u8;
        let (name, decimetres) = (format!("P{player}"), (identity * 7919 % 331) as i64);
        let entry = entries::Entry {
            name,
            key_hash: [player; 32],
            board: Board::AllTime,
            decimetres,
            identity,
            recording: vec![],
        };
        entries::enter(&connection, &entry).unwrap().unwrap();
    }
    for name in ["P1", "P2", "P3", "P3"] {
        moderation::ban(&mut connection, name).unwrap();
    }
    moderation::unban(&mut connection, "P1").unwrap();
    for name in ["P2", "P4"] {
        moderation::remove(&mut connection, name, Board::AllTime).unwrap();
    }

    let top = boards::rows(&connection, Board::AllTime, 0, 1000).unwrap();
    assert_eq!((top.len(), boards::size(&connection, Board::AllTime).unwrap()), (197, 197));
    assert!(top.windows(2).any(|pair| pair[0].decimetres == pair[1].decimetres));
    for skipped in 0..=top.len() {
        let rows = boards::rows(&connection, Board::AllTime, skipped as u64, 7).unwrap();
        let place = |score: &boards::Score| (score.id, score.rank);
        assert!(rows.iter().map(place).eq(top[skipped..].iter().take(7).map(place)), "after {skipped}");
    }
    for score in top {
        assert_eq!(boards::of_name(&connection, Board::AllTime, &score.name).unwrap().unwrap().rank, score.rank);
    }
}

#[test]
fn the_recording_names_its_board() {
    let (server, content) = (Running::start(), Content::stock());
    let date = today();
    let daily = fly(Setup::daily(&content, date));
    server.submit("Ala", &daily).assert_accepted();
    assert_eq!(server.board(&date.to_string()), [("Ala".to_owned(), daily.claim.distance_m)]);
    assert_eq!(server.board("all-time"), []);

    let yesterday = server.submit("Bob", &fly(Setup::daily(&content, date.yesterday().unwrap())));
    let shown = server.board("daily");
    if today() == date {
        yesterday.assert_accepted();
        assert_eq!(shown, server.board(&date.to_string()));
    }
}

#[test]
fn a_false_track_or_padding_is_refused_and_the_true_recording_is_stored() {
    let (server, honest) = (Running::start(), flight(1));
    let mut inputs = honest.inputs(&Content::stock()).unwrap();
    let forge = |inputs: &[Input], track| {
        Recording::new(honest.rules, honest.pilot, honest.setup.clone(), inputs, honest.claim.clone(), track)
    };
    server.submit("Ala", &forge(&inputs, flight(2).track)).assert_refused(422, "its track");
    inputs.extend([Input::default(); 500]);
    server.submit("Ala", &forge(&inputs, honest.track.clone())).assert_refused(422, "the round ends after");
    let path = server.submit("Ala", &honest).json()["replay"].as_str().unwrap().to_owned();
    assert_eq!(Recording::from_bytes(&server.get(&path).body).unwrap(), honest);
}

#[test]
fn a_known_key_under_a_new_name_renames_its_rows_and_keeps_its_old_name() {
    let (server, [long, short, other]) = (Running::start(), flights());
    server.submit("Ala", &long).assert_accepted();
    server.submit("Ala", &fly(Setup::daily(&Content::stock(), today()))).assert_accepted();
    server.post(&post_as("Wilczyca", "Ala", &short)).assert_accepted();
    assert_eq!(server.board("all-time"), [("Wilczyca".to_owned(), long.claim.distance_m)]);
    assert_eq!(server.board("daily")[0].0, "Wilczyca");
    server.post(&post_as("Ala", "Bob", &other)).assert_refused(409, "taken");
    server.post(&post_as("ALA", "Ala", &short)).assert_accepted();
    assert_eq!(server.names(), ["ALA"]);
}

#[test]
fn the_page_plots_each_flight_and_names_stay_text() {
    let (server, [first, second]) = (Running::start(), flights());
    assert!(server.get("/").text().contains("Nobody has flown yet"));
    let names = ["<script>x('&')</script>", "\"); DROP TABLE scores;--"];
    server.submit(names[0], &first).assert_accepted();
    server.submit(names[1], &second).assert_accepted();
    assert_eq!(server.names(), names);

    let page = server.get("/").text();
    assert!(page.contains("&#60;script&#62;") && !page.contains("<script"));
    assert!(page.contains(&shared::format::distance(first.claim.distance_m)));
    assert_eq!(page.matches("<polyline class=\"path\"").count(), 2);
    let search = server.get("/?name=%22%3E%3Cscript%3E").text();
    assert!(search.contains("value=\"&#34;&#62;&#60;script&#62;\"") && !search.contains("<script"));
    assert!(server.log().contains(r#" 200 "\"); DROP TABLE scores;--" flew"#), "{}", server.log());
}
