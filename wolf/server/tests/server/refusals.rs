//! Each way in which a request can be wrong gets a 4xx with its cause, and changes nothing.

use jiff::ToSpan;
use serde_json::{Value, json};
use shared::platform::today;
use wolf_rules::{Content, Flight, Input, Loadout, Pilot, Recorder, Recording, Setup};

use crate::support::*;

fn altered(recording: &Recording, alter: impl FnOnce(&mut Recording)) -> Recording {
    let mut copy = recording.clone();
    alter(&mut copy);
    copy
}

#[test]
fn a_flight_that_could_not_have_been_flown_is_refused() {
    let (server, honest, content) = (Running::start(), flight(1), Content::stock());
    let daily = Setup::daily(&content, today());
    let flights = [
        (altered(&honest, |flight| flight.claim.distance_m += 0.1), "its inputs reach"),
        (altered(&honest, |flight| flight.claim.apex_m += 1.0), "its inputs reach apex_m"),
        (altered(&honest, |flight| flight.claim.seed += 1), "its inputs reach seed"),
        (altered(&honest, |flight| flight.rules.version += 1), "version"),
        (altered(&honest, |flight| flight.rules.data_hash ^= 1), "other content"),
        (altered(&honest, |flight| flight.pilot = Pilot::Expert), "autopilot"),
        (altered(&honest, |flight| flight.pilot = Pilot::Idle), "autopilot"),
        (altered(&honest, |flight| _ = flight.setup.loadout.upgrades.insert("powder".into(), 99)), "the shop stops at"),
        (altered(&honest, |flight| flight.setup.loadout.launcher = "trebuchet".into()), "no launcher"),
        (fly(Setup { bare: true, ..honest.setup.clone() }), "tuning"),
        (fly(Setup { seed: daily.seed + 1, ..daily.clone() }), "its seed is not"),
        (fly(Setup { loadout: Loadout::maxed(&content, "cannon"), ..daily }), "its loadout is not"),
        (fly(Setup::daily(&content, today() - 2.days())), "48 hours"),
        (fly(Setup::daily(&content, today() + 2.days())), "48 hours"),
    ];
    for (flight, cause) in flights {
        server.submit("Ala", &flight).assert_refused(422, cause);
    }
    assert_eq!((server.board("all-time"), server.board("daily")), (vec![], vec![]));
    server.post(&post_as("Ala", "Bob", &honest)).assert_accepted();
}

#[test]
fn a_post_with_a_wrong_field_is_refused() {
    let (server, honest) = (Running::start(), post("Ala", &flight(1)));
    let replay = honest["replay"].as_str().unwrap();
    let fields: [(&str, Value, u16, &str); _] = [
        ("score", json!(honest["score"].as_f64().unwrap() + 0.1), 422, "the score claims"),
        ("score", json!(1e308), 422, "the score claims"),
        ("score", json!("far"), 400, "invalid type"),
        ("replay", json!(""), 400, "the recording is missing"),
        ("replay", json!("not Base64!"), 400, "not Base64"),
        ("replay", json!("AAAA"), 400, "not a recording"),
        ("replay", json!(replay[..200]), 400, "damaged"),
        ("key", json!("k".repeat(31)), 400, "32 to 128"),
        ("key", json!("k".repeat(129)), 400, "32 to 128"),
        ("username", json!(""), 400, "at least one letter"),
        ("username", json!("n".repeat(25)), 400, "at most 24"),
        ("username", json!("two\nlines\u{1b}[2J"), 400, "U+000A"),
        ("username", json!("Wilk\u{202e}"), 400, "U+202E"),
        ("username", json!("Wilk🐺"), 400, "the character 🐺"),
        ("username", json!("\u{93f}"), 400, "at least one letter"),
    ];
    for (field, value, status, cause) in fields {
        let mut body = honest.clone();
        body[field] = value;
        server.post(&body).assert_refused(status, cause);
        body.as_object_mut().unwrap().remove(field);
        server.post(&body).assert_refused(400, &format!("missing field `{field}`"));
    }
    for body in [&b""[..], b"null", b"{", b"\xff\xfe", &[b'['; 100_000]] {
        server.post_bytes(body).assert_refused(400, "not a score");
    }
    assert_eq!(server.board("all-time"), []);
    assert!(!server.log().contains('\u{1b}') && server.log().lines().all(|line| line.contains(" 127.0.0.1 4")));

    for (length, name, seed) in [(32, "Short", 2), (128, "Long", 3)] {
        let mut body = post(name, &flight(seed));
        body["key"] = json!("ż".repeat(length));
        server.post(&body).assert_accepted();
    }
}

#[test]
fn an_autopilot_is_taken_when_the_operator_allows_it() {
    let server = Running::with(&["--allow-autopilot"]);
    server.submit("Robot", &altered(&flight(1), |flight| flight.pilot = Pilot::Expert)).assert_accepted();
}

#[test]
fn a_flight_posted_under_another_key_is_refused_however_it_is_dressed_up() {
    let (server, [longer, flight]) = (Running::start(), flights());
    server.submit("Ala", &flight).assert_accepted();
    server.submit("Ala", &longer).assert_accepted();
    let mut again = Flight::new(Content::stock(), flight.setup.clone()).unwrap();
    let mut recorder = Recorder::new(&again, Pilot::Player);
    for input in [Input::default(); 30].into_iter().chain(flight.inputs(&Content::stock()).unwrap()) {
        recorder.step(&mut again, input);
    }
    let padded = recorder.finish(&again);
    for stolen in [flight, padded, longer] {
        server.submit("Thief", &stolen).assert_refused(409, "under another key");
    }
    assert_eq!(server.names(), ["Ala"]);
}

#[test]
fn a_name_belongs_to_its_first_key_whatever_its_case() {
    let (server, [first, second]) = (Running::start(), flights());
    server.submit("Żółty Wilk", &second).assert_accepted();
    for name in ["Żółty Wilk", "żÓŁTY wILK", "Z\u{307}ółty Wilk"] {
        let reply = server.post(&post_as(name, "Bob", &first));
        reply.assert_refused(409, "this name is taken");
        assert_eq!(reply.json()["code"], "name_taken");
    }
    server.submit("Bob", &first).assert_accepted();
    assert_eq!(server.names(), ["Bob", "Żółty Wilk"]);
}

#[test]
fn a_wrong_read_is_refused() {
    let server = Running::start();
    let reads = [
        ("/scores?board=weekly", 400, "a board is"),
        ("/scores?limit=0", 400, "from 1 to 1000"),
        ("/scores?limit=1001", 400, "from 1 to 1000"),
        ("/scores?limit=-1", 400, "limit"),
        ("/replays/1", 404, "no such recording"),
        ("/replays/99999999999999999999", 404, "no such recording"),
        ("/replays/%ff", 404, "no such recording"),
        ("/art/README.md", 404, "no such picture"),
        ("/elsewhere", 404, "no such page"),
    ];
    for (path, status, cause) in reads {
        server.get(path).assert_refused(status, cause);
    }
    send(attohttpc::delete(server.url("/scores"))).unwrap().assert_refused(405, "no such method");
}
