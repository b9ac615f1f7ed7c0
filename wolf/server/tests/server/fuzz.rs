//! Seeded mutations of honest posts, in each of their layers. `FUZZ_POSTS` sets how many.

use base64::{Engine, prelude::BASE64_STANDARD};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use shared::platform::today;
use wolf_rules::{Board, Content, Flight, Input, Loadout, Pilot, Recorder, Recording, Setup};

use crate::support::*;

type Random = Xoshiro256PlusPlus;

/// The signature and the format, before the zlib stream.
const HEAD_BYTES: usize = 9;
/// Where the set-up and the claim are, in the unpacked stream.
const TEXT_BYTES: usize = 600;

fn mangle(bytes: &mut Vec<u8>, random: &mut Random) {
    const TOKENS: [&[u8]; 7] = [b"\xff\xff\xff\xff\xff", b"\x7f\xc0", b"9e999", b"-1", b"\"", b"\\u0000", b"\0\0\0\0"];
    for _ in 0..random.random_range(1..4) {
        let reach = if random.random() { bytes.len().min(TEXT_BYTES) } else { bytes.len() };
        let (at, token) = (random.random_range(0..=reach), TOKENS.choose(random).unwrap());
        let end = bytes.len().min(at + token.len());
        match random.random_range(0..8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(at..end)),
            2 => drop(bytes.splice(at..at, token.iter().copied())),
            3 => drop(bytes.splice(at..end, token.iter().copied())),
            4 | 5 if at < end => bytes[at] = random.random_range(b'0'..=b'9'),
            _ if at < end => bytes[at] ^= 1 << random.random_range(0..8),
            _ => {}
        }
    }
}

fn odd_value(random: &mut Random) -> Value {
    let text: String = (0..random.random_range(0..40)).map(|_| random.random::<char>()).collect();
    let values =
        [json!(null), json!(-0.0), json!(f64::MAX), json!(i64::MIN), json!([]), json!({}), json!(text), json!("İßǅ")];
    values.choose(random).unwrap().clone()
}

/// Inputs that no hand gives, flown so that the claim is true and the post gets as far as the database.
fn wild_flight(random: &mut Random) -> Recording {
    let content = Content::stock();
    let launcher = &content.launchers.choose(random).unwrap().id;
    let setup = Setup::new(random.random(), Loadout::maxed(&content, launcher));
    let mut flight = Flight::new(content, setup).unwrap();
    let mut recorder = Recorder::new(&flight, Pilot::Player);
    for _ in 0..random.random_range(0..60) {
        let (aim, pull, hold, shoot, dive) = random.random();
        for _ in 0..random.random_range(1..30) {
            recorder.step(&mut flight, Input { aim, pull, hold, shoot, dive });
        }
    }
    recorder.finish(&flight)
}

fn mutant(honest: &Recording, random: &mut Random) -> Vec<u8> {
    let name = format!("Wilk{}", random.random_range(0..20));
    let (mut body, mut file) = (post(&name, honest), honest.to_bytes().unwrap());
    match random.random_range(0..8) {
        0 => {
            let mut text = body.to_string().into_bytes();
            mangle(&mut text, random);
            return text;
        }
        1 => body[["username", "score", "key", "replay"].choose(random).unwrap()] = odd_value(random),
        2 => body = post(&name, &wild_flight(random)),
        3 => {
            let mut dated = honest.clone();
            dated.setup.board =
                Board::Daily(*[jiff::civil::Date::MIN, jiff::civil::Date::MAX, today()].choose(random).unwrap());
            body = post(&name, &dated);
        }
        4 => {
            mangle(&mut file, random);
            body["replay"] = BASE64_STANDARD.encode(file).into();
        }
        // Packed again, or the checksum would stop every one at the door.
        _ => {
            let mut stream = miniz_oxide::inflate::decompress_to_vec_zlib(&file.split_off(HEAD_BYTES)).unwrap();
            mangle(&mut stream, random);
            file.extend(miniz_oxide::deflate::compress_to_vec_zlib(&stream, 1));
            body["replay"] = BASE64_STANDARD.encode(file).into();
        }
    }
    body.to_string().into_bytes()
}

#[test]
fn no_post_gives_a_5xx_or_a_crash() {
    let posts = std::env::var("FUZZ_POSTS").map_or(800, |count| count.parse().unwrap());
    let (server, content) = (Running::start(), Content::stock());
    let honest = [flight(1), fly(Setup::daily(&content, today())), fly(Setup::new(2, Loadout::plain("slingshot")))];
    let mut statuses = std::collections::BTreeSet::new();
    for seed in 0..posts {
        let random = &mut Random::seed_from_u64(seed);
        let reply = server.post_bytes(&mutant(honest.choose(random).unwrap(), random));
        let explained = (400..500).contains(&reply.status) && reply.json()["error"].is_string();
        assert!(reply.status == 200 || explained, "seed {seed}: {} {}", reply.status, reply.text());
        statuses.insert(reply.status);
        if seed % 100 == 99 {
            assert_eq!(server.get("/").status, 200, "seed {seed}");
        }
    }
    assert_eq!(Vec::from_iter(statuses), [200, 400, 409, 422]);
    assert!(!server.log().contains("panicked"));
}
