use tanks_rules::Playback;

use super::*;
use crate::round::Shared;
use crate::{COUNTDOWN_SECONDS, Departure, Slow};

fn round(network: &Network, computer: usize) -> Shared {
    let round = match &*lock(&network.computers[computer].lobby.node) {
        Node::Host(host) => host.round.clone(),
        Node::Guest(guest, _) => guest.round.clone(),
    };
    round.unwrap()
}

/// Plays to the end in real time, with each line within its rate.
fn keeps_time_and_rate(network: &mut Network) {
    network.computers.iter_mut().for_each(|computer| computer.bytes = [0; 2]);
    let seconds = network.finish(network.computers.len());
    let played = network.tick(0) as f32 / 60.0;
    assert!((seconds - played).abs() < 1.0, "{played} s took {seconds} s");
    for bytes in network.computers.iter().flat_map(|computer| computer.bytes) {
        assert!(bytes as f32 * 8.0 / seconds < 100_000.0, "{bytes} bytes in {seconds} s");
    }
}

#[test]
fn four_play_in_real_time_on_a_poor_line_and_hear_each_shot_and_death_once() {
    let mut network = Network::playing(4, minute_of(Mode::Deathmatch), POOR);
    keeps_time_and_rate(&mut network);
    assert!(network.all(|game| game.status().slow.is_none()));

    let mut playback = Playback::new(&CONTENT, network.computers[0].game().recording()).unwrap();
    let mut truth = Vec::new();
    while !playback.finished() {
        playback.step();
        truth.extend(playback.battle().events().iter().map(|&event| (playback.battle().tick(), event)));
    }
    let shot = |event: &Event| if let Event::Fired { tank, .. } = *event { Some(tank) } else { None };
    let death = |event: &Event| if let Event::Destroyed { tank, .. } = *event { Some(tank) } else { None };
    for whose in [shot, death] {
        let happened: Vec<_> = truth.iter().filter_map(|(tick, event)| Some((*tick, whose(event)?))).collect();
        assert!(happened.len() > 3);
        for computer in &network.computers {
            for &(tick, tank) in &happened {
                let near = computer.events.iter().filter(|(heard, _)| heard.abs_diff(tick) <= 20);
                assert_eq!(near.filter(|(_, event)| whose(event) == Some(tank)).count(), 1, "tank {tank} at {tick}");
            }
        }
    }
    for computer in &network.computers {
        assert_eq!(computer.events.iter().filter(|(_, event)| matches!(event, Event::Ended(_))).count(), 1);
    }
}

#[test]
fn at_300_ms_a_match_keeps_real_time_and_says_why_it_jumps() {
    let mut network = Network::playing(4, minute_of(Mode::Flag), Line { round_trip_milliseconds: 300, ..POOR });
    keeps_time_and_rate(&mut network);
    let status = network.computers[1].game().status();
    assert!(matches!(status.slow, Some(Slow::Ping(_))), "{status:?}");
    assert!((270..340).contains(&status.ping.as_millis()), "{status:?}");
}

#[test]
fn heavy_loss_is_named() {
    let mut network = Network::playing(2, minute_of(Mode::Attack), POOR);
    network.line.loss = 0.3;
    network.run(8.0);
    assert!(network.all(|game| game.status().slow == Some(Slow::Loss(1))));
}

#[test]
fn the_wildest_input_stays_within_the_rate() {
    let mut network = Network::playing(4, minute_of(Mode::Flag), POOR);
    let (before, tick) = (network.computers[1].bytes[0], network.tick(1));
    for _ in 0..10 * 60 {
        for computer in &mut network.computers {
            let (drive, steer, look, fire) = network.rng.random();
            let [turret, gun] = [(); 2].map(|()| network.rng.random_range(-2000..2000));
            computer.input = Some(Input { drive, steer, turret, gun, look, fire, ..Input::default() });
        }
        (0..STEPS_A_FRAME).for_each(|_| network.step());
    }
    assert!((network.computers[1].bytes[0] - before) * 8 / 10 < 100_000);
    assert!(network.tick(1) - tick > 590);
}

#[test]
fn a_players_own_tank_answers_in_the_next_tick() {
    let mut network = Network::playing(4, minute_of(Mode::Deathmatch), POOR);
    network.computers[2].input = Some(Input::default());
    network.run(2.0);
    let pose = |network: &Network| network.computers[2].game().battle().players()[2].pose;
    let (before, tick) = (pose(&network), network.tick(2));
    network.computers[2].input = Some(Input { drive: Input::FULL, turret: 500, ..Input::default() });
    network.until(0.04, |network| network.tick(2) > tick);
    assert_ne!(pose(&network).position, before.position);
    assert!((tanks_rules::wrap(pose(&network).turret - before.turret) - 500.0 * Input::ANGLE_UNIT).abs() < 1e-4);
}

#[test]
fn bots_take_over_from_guests_who_vanish_or_leave() {
    let mut network = Network::playing(4, minute_of(Mode::Deathmatch), POOR);
    network.run(5.0);
    network.computers[2].killed = true;
    network.run(2.0);
    assert!(network.all(|game| game.status().waiting_for == [2]));
    network.run(5.0);
    network.leave(1);
    network.run(1.0);
    assert!(network.all(|game| game.status().dropped == [(1, Departure::Left), (2, Departure::Lost)]));
    network.finish(2);
    assert!(network.all(|game| (0..4).map(|seat| game.battle().is_bot(seat)).eq([false, true, true, false])));
}

#[test]
fn a_guest_whose_line_comes_back_too_late_is_told() {
    let mut network = Network::playing(2, minute_of(Mode::Attack), POOR);
    network.computers[1].killed = true;
    network.run(5.0);
    network.computers[1].killed = false;
    network.until(1.0, |network| network.computers[1].error == Some(Error::Dropped));
}

#[test]
fn a_frozen_window_holds_nobody_up_and_gets_its_tank_back() {
    let mut network = Network::playing(3, minute_of(Mode::Flag), POOR);
    for frozen in [1, 0] {
        let tick = network.tick(2);
        network.computers[frozen].frozen = true;
        network.run(10.0);
        assert!(network.tick(2) - tick > 585, "{} ticks", network.tick(2) - tick);
        assert!(network.computers[2].game().battle().is_bot(frozen));
        network.computers[frozen].frozen = false;
        network.run(2.0);
        assert!(network.tick(frozen).abs_diff(network.tick(2)) <= 3);
        assert!(network.all(|game| !game.battle().is_bot(frozen) && game.status().dropped.is_empty()));
    }
    network.finish(3);
}

#[test]
fn a_slow_loader_is_waited_for_but_not_for_ever() {
    for (loading_seconds, dropped) in [(6.0, vec![]), (23.0, vec![(1, Departure::Lost)])] {
        let mut network = Network::hosting(2, minute_of(Mode::Attack), POOR);
        network.join(seat("Slow"), &CONTENT);
        network.run(1.5);
        network.computers[1].frozen = true;
        network.start();
        network.run(6.0);
        let host = network.computers[0].game();
        assert_eq!((host.countdown(), host.status().waiting_for), (Some(COUNTDOWN_SECONDS), vec![1]));
        network.run(loading_seconds - 6.0);
        network.computers[1].frozen = false;
        network.until(3.0, |network| network.tick(0) > 60);
        assert_eq!(network.computers[0].game().status().dropped, dropped);
    }
}

#[test]
fn a_desync_is_named_at_once_and_the_others_play_on() {
    let mut network = Network::playing(3, minute_of(Mode::Deathmatch), POOR);
    network.run(1.0);
    let wrong = Input { turret: 77, ..Input::default() };
    lock(&round(&network, 2)).inputs[1].extend([wrong; 3]);
    network.until(1.2, |network| network.computers[2].error == Some(Error::Desync));
    network.run(0.5);
    assert!(network.all(|game| game.status().dropped == [(2, Departure::Desync)]));
    network.finish(2);
}

#[test]
fn the_host_may_leave_as_soon_as_it_sees_the_end() {
    let mut network = Network::playing(3, minute_of(Mode::Attack), Line { loss: 0.2, ..POOR });
    network.until(70.0, |network| network.computers[0].game().battle().outcome().is_some());
    network.leave(0);
    network.finish(2);
    assert_eq!(network.computers[0].game().battle().summary(), network.computers[1].game().battle().summary());
}

#[test]
fn a_host_can_play_alone() {
    Network::playing(1, minute_of(Mode::Deathmatch), POOR).finish(1);
}
