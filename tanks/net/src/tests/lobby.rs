use std::fs;
use std::net::UdpSocket;
use std::thread::sleep;

use tanks_rules::RULES_VERSION;

use super::*;
use crate::wire::Refusal;
use crate::{Departure, Finder, PORT};

fn lobby_of(seats: usize, guests: &[&str]) -> Network {
    let mut network = Network::hosting(seats, minute_of(Mode::Attack), POOR);
    for name in guests {
        network.join(seat(name), &CONTENT);
        network.run(1.5);
    }
    network
}

#[test]
fn everybody_sees_who_is_there_and_what_the_host_chose() {
    let mut network = lobby_of(4, &["Ala", "Ion"]);
    network.computers[0].lobby.choose(minute_of(Mode::Flag));
    network.computers[1].lobby.set_seat(Seat { tank: "light".into(), ..seat("Ala") });
    network.computers[1].lobby.set_ready(true);
    network.run(2.0);
    for (index, computer) in network.computers.iter().enumerate() {
        let room = computer.room();
        let members: Vec<_> = room.members.iter().map(|one| (&*one.seat.name, &*one.seat.tank, one.ready)).collect();
        assert_eq!(members, [("Host", "player", true), ("Ala", "light", true), ("Ion", "player", false)]);
        assert_eq!((room.you, room.setup.mode), (index, Mode::Flag));
        assert!((100..145).contains(&room.members[2].ping.as_millis()), "{room:?}");
    }
    assert_eq!(network.computers[0].lobby.start(), Err(Error::NotReady));

    network.leave(1);
    network.run(0.5);
    assert_eq!((network.computers[2].room().members.len(), network.computers[2].room().you), (2, 1));
}

#[test]
fn a_seat_that_the_rules_would_refuse_is_mended() {
    let mut network = lobby_of(4, &[]);
    let name = format!("\u{1b}[2J\u{202e}Eve\n{}", "e".repeat(200));
    let odd = Seat { name, tank: "fortress".into(), paint: Some("\u{7}".into()), team: Some(9), ..Seat::default() };
    network.join(odd, &CONTENT);
    network.run(1.5);
    assert_eq!(network.computers[0].room().members[1].seat, seat(&format!("[2JEve{}", "e".repeat(18))));
    network.start();
}

#[test]
fn a_full_game_and_a_match_under_way_say_so() {
    assert_eq!(lobby_of(2, &["Ala", "Ion"]).computers[2].error, Some(Error::Full));

    let mut network = Network::playing(2, minute_of(Mode::Attack), POOR);
    network.join(seat("Late"), &CONTENT);
    network.run(1.5);
    assert_eq!(network.computers[2].error, Some(Error::UnderWay));
}

#[test]
fn other_content_is_named_before_any_match() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("tanks/rules/models");
    let light = include_str!("../../../../resources/tanks/rules/models/light.toml");
    fs::create_dir_all(&rules).unwrap();
    fs::write(rules.join("light.toml"), light.replace("\nhealth = ", "\nhealth = 1")).unwrap();

    let mut network = lobby_of(4, &[]);
    network.join(seat("Modder"), &Content::load(Some(folder.path())).unwrap());
    network.run(1.0);
    assert_eq!(network.computers[1].error, Some(Error::OtherContent));
    assert_eq!(network.computers[0].room().members.len(), 1);
}

#[test]
fn other_rules_are_named_before_any_match() {
    let hello = Packet::Hello { token: 7, rules: RULES_VERSION + 1, content: 0 };
    let answers = lobby_of(4, &[]).hand(0, address(9), &hello.write());
    let refusal = Packet::Refused { token: 7, reason: Refusal::OtherRules(RULES_VERSION) };
    assert_eq!(answers, [(address(9), refusal.write())]);
}

#[test]
fn a_host_who_leaves_is_missed_at_once_and_one_who_vanishes_soon() {
    let mut network = lobby_of(4, &["Ala"]);
    network.leave(0);
    network.until(0.2, |network| network.computers[1].error == Some(Error::HostLeft));

    let mut network = Network::playing(3, minute_of(Mode::Attack), POOR);
    network.computers[0].killed = true;
    network.run(2.0);
    assert_eq!(network.computers[2].game().status().waiting_for, [0]);
    network.until(2.5, |network| network.computers[1..].iter().all(|guest| guest.error == Some(Error::HostLeft)));
}

#[test]
fn silence_is_no_answer() {
    let mut network = lobby_of(4, &[]);
    network.computers[0].killed = true;
    network.join(seat("Ala"), &CONTENT);
    network.until(7.0, |network| network.computers[1].error == Some(Error::NoAnswer));
}

#[test]
fn the_lobby_outlives_a_match_however_it_ends() {
    let mut network = Network::playing(3, minute_of(Mode::Attack), POOR);
    network.computers[1].game = None;
    network.run(2.0);
    assert_eq!(network.computers[2].game().status().dropped, [(1, Departure::Left)]);
    assert!(network.computers[1].room().playing);

    network.computers[0].game = None;
    network.until(1.0, |network| network.computers[2].error == Some(Error::Abandoned));
    (network.computers[2].game, network.computers[2].error) = (None, None);

    for seed in [2, 3] {
        network.run(1.0);
        assert!(!network.computers[0].lobby.can_start());
        network.computers[0].lobby.choose(Setup { seed, ..minute_of(Mode::Attack) });
        network.start();
        network.finish(3);
        assert_eq!(network.computers[1].game().battle().setup().seed, seed);
        network.computers.iter_mut().for_each(|computer| computer.game = None);
    }
}

#[test]
fn an_address_needs_no_port() {
    for (text, address) in [(" 127.0.0.1 ", "127.0.0.1"), ("::1", "[::1]"), ("[::1]", "[::1]")] {
        assert_eq!(crate::address::resolve(text).unwrap().to_string(), format!("{address}:{PORT}"));
    }
    assert_eq!(crate::address::resolve("[::1]:9").unwrap().port(), 9);
    for text in ["", "127.0.0.1:", "127.0.0.1:70000"] {
        assert_eq!(crate::address::resolve(text), Err(Error::WrongAddress(text.into())));
    }
}

#[test]
fn a_finder_lists_a_game_while_it_is_open() {
    let lobby = Lobby::host("127.0.0.1:0", 3, seat("Ala"), minute_of(Mode::Flag), &CONTENT).unwrap();
    let address = lobby.address().unwrap();
    let mut finder = Finder::at(vec![address, address]).unwrap();
    let mut wait_for = |games| {
        let listed = (0..3000).find_map(|_| {
            sleep(Duration::from_millis(10));
            Some(finder.poll().to_vec()).filter(|found| found.len() == games)
        });
        listed.unwrap()
    };
    let found = wait_for(1).remove(0);
    assert_eq!((found.address, &*found.name, found.mode), (address, "Ala", Mode::Flag));
    assert_eq!((found.players, found.seats, found.playing, found.compatible), (1, 3, false, true));

    drop(lobby);
    let _freed = UdpSocket::bind(address).unwrap();
    wait_for(0);
}
