//! Packets that no honest computer sends. They are handed to the parser, and touch no socket.

use tanks_rules::RULES_VERSION;

use super::*;
use crate::round::WINDOW;
use crate::wire::{self, Letter, Played, Progress, Run, ToHost, Wish};
use crate::{Departure, terms};

fn letter(key: u64, number: u32, body: &ToHost) -> Vec<u8> {
    Packet::Letter(Letter { key, number, clock: 0, echo: None, body: wire::pack(body) }).write()
}

fn hello() -> Vec<u8> {
    Packet::Hello { token: u64::MAX, rules: RULES_VERSION, content: terms::content_hash(&CONTENT) }.write()
}

fn wish() -> ToHost {
    ToHost::Wish(Wish { seat: seat("Eve"), joining: true, ready_after: Some(0), played: Played::default() })
}

fn key_for(network: &Network, from: SocketAddr) -> u64 {
    match Packet::read(&network.hand(0, from, &hello())[0].1) {
        Some(Packet::Key { key, .. }) => key,
        other => panic!("{other:?}"),
    }
}

fn mutate(rng: &mut StdRng, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..=bytes.len());
        match rng.random_range(0..5) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(at..at, [0xff, 0xff, 0xff, 0xff, rng.random_range(0..16)])),
            _ => bytes.get_mut(at).into_iter().for_each(|byte| *byte = rng.random()),
        }
    }
    bytes
}

#[test]
fn a_forged_address_cannot_take_a_seat_or_speak_for_a_guest() {
    let network = Network::hosting(4, minute_of(Mode::Attack), POOR);
    let (own, others) = (key_for(&network, address(8)), key_for(&network, address(9)));
    assert_eq!(network.hand(0, address(9), &letter(own, 1, &wish())), []);
    assert_eq!(network.computers[0].room().members.len(), 1);

    network.hand(0, address(9), &letter(others, 1, &wish()));
    network.hand(0, address(9), &letter(own, 2, &ToHost::Bye(Played::default())));
    assert_eq!(network.computers[0].room().members.len(), 2);
}

#[test]
fn a_stranger_gets_no_more_than_it_sent() {
    let mut network = Network::hosting(1, minute_of(Mode::Attack), POOR);
    network.computers[0].lobby.set_seat(seat(&"𐐀".repeat(24)));
    let joining = letter(key_for(&network, address(9)), 1, &wish());
    for question in [hello(), Packet::Query { token: u64::MAX }.write(), joining] {
        for size in 0..=question.len() {
            network.run(0.03);
            let answers = network.hand(0, address(9), &question[..size]);
            assert!(answers.iter().map(|(_, answer)| answer.len()).sum::<usize>() <= size);
            assert!(size < question.len() || answers.len() == 1);
        }
    }
    assert!(network.flying.is_empty());
}

#[test]
fn a_flood_gets_few_answers() {
    let network = Network::hosting(4, minute_of(Mode::Attack), POOR);
    let query = Packet::Query { token: 1 }.write();
    assert_eq!((0..10_000).flat_map(|_| network.hand(0, address(9), &query)).count(), 60);
}

#[test]
fn a_small_packet_cannot_unpack_to_a_large_one() {
    let run = Run { first: 0, inputs: vec![Input::default(); 50_000] };
    let packed = wire::pack(&ToHost::Play(Progress::default(), run));
    assert!(packed.len() < wire::MOST_BYTES && wire::unpack::<ToHost>(&packed).is_none());
}

#[test]
fn a_guest_cannot_run_ahead_or_hold_the_others_for_ever() {
    let mut network = Network::hosting(4, minute_of(Mode::Attack), POOR);
    let key = key_for(&network, address(9));
    network.hand(0, address(9), &letter(key, 1, &wish()));
    network.start();
    let progress = Progress { round: 1, loaded: true, have: [u32::MAX; 4], checksum: Some((u32::MAX, 0)) };
    let run = Run { first: 0, inputs: vec![Input { turret: i16::MAX, ..Input::default() }; 500] };
    for number in 2..25 {
        network.hand(0, address(9), &letter(key, number, &ToHost::Play(progress, run.clone())));
        network.run(1.0);
        if number == 2 {
            let Node::Host(host) = &*lock(&network.computers[0].lobby.node) else { unreachable!() };
            let inputs = lock(host.round.as_ref().unwrap()).inputs.clone();
            assert_eq!(inputs, [vec![], vec![Input { turret: Input::MOST_TURN, ..Input::default() }; WINDOW - 1]]);
        }
    }
    assert_eq!(network.computers[0].game().status().waiting_for, [1]);
    for number in 25..35 {
        network.hand(0, address(9), &letter(key, number, &ToHost::Play(progress, run.clone())));
        network.run(1.0);
    }
    assert_eq!(network.computers[0].game().status().dropped, [(1, Departure::Lost)]);
    assert!(network.tick(0) > 600);
}

#[test]
fn mangled_packets_from_strangers_change_nothing() {
    let mut network = Network::playing(3, minute_of(Mode::Attack), POOR);
    let questions = [hello(), Packet::Query { token: 1 }.write()];
    for _ in 0..2000 {
        network.step();
        let real: Vec<_> = network.flying.iter().map(|(.., bytes)| bytes).chain(&questions).cloned().collect();
        for bytes in real {
            let (bytes, from) = (mutate(&mut network.rng, bytes), address(network.rng.random_range(10..200)));
            let answers = network.hand(0, from, &bytes);
            assert!(answers.iter().map(|(_, answer)| answer.len()).sum::<usize>() <= bytes.len());
        }
    }
    assert!(network.all(|game| game.status().dropped.is_empty()));
    network.finish(3);
}

/// Mangles what one guest's letters say inside their packing, on the way to the host or from it.
#[test]
fn a_member_who_talks_nonsense_harms_nobody_else() {
    for seed in 0..40 {
        let mut network =
            Network::hosting(3, minute_of(Mode::Deathmatch), Line { round_trip_milliseconds: 8, loss: 0.0 });
        network.rng = StdRng::seed_from_u64(seed);
        for guest in 1..3 {
            network.join(seat("Guest"), &CONTENT);
            network.until(2.0, |network| network.computers[guest].lobby.room().is_some());
        }
        network.start();
        network.run(if seed % 4 < 2 { 2.0 } else { 0.0 });
        for _ in 0..600 {
            for (_, from, to, bytes) in &mut network.flying {
                if let Some(Packet::Letter(mut letter)) = Packet::read(bytes)
                    && [*from, *to][seed as usize % 2] == address(2)
                    && network.rng.random_bool(0.5)
                {
                    let body = miniz_oxide::inflate::decompress_to_vec(&letter.body).unwrap();
                    letter.body = miniz_oxide::deflate::compress_to_vec(&mutate(&mut network.rng, body), 1);
                    (letter.clock, letter.echo) = (network.rng.random(), Some(network.rng.random()));
                    *bytes = Packet::Letter(letter).write();
                }
            }
            network.step();
        }
        network.leave(2);
        network.until(10.0, |network| network.all(|game| game.confirmed().tick() > 300));
        assert_eq!(network.running().count(), 2);
        assert!(network.all(|game| game.status().dropped.iter().all(|&(seat, _)| seat == 2)));
    }
}
