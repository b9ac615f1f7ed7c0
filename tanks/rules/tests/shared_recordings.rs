//! Recordings of parties and of versus matches.

use shared::recording::{MAX_BYTES, MAX_TICKS};
use tanks_rules::{Battle, Content, Input, Mode, Pilot, PilotKind, Playback, Recorder, Recording, Rng, Seat, Setup};

fn record(setup: &Setup, mut inputs: impl FnMut(&Battle) -> Vec<Input>) -> (Battle, Vec<u8>) {
    let mut battle = Battle::new(&Content::load(None).unwrap(), setup).unwrap();
    let mut recorder = Recorder::new(&battle, PilotKind::Player);
    while battle.outcome().is_none() {
        let inputs = inputs(&battle);
        recorder.step(&mut battle, &inputs);
    }
    let bytes = recorder.finish(&battle).to_bytes().unwrap();
    (battle, bytes)
}

#[test]
fn a_match_that_someone_leaves_verifies_and_under_other_rules_is_acted_out_with_every_player() {
    let content = Content::load(None).unwrap();
    for mode in [Mode::Attack, Mode::Deathmatch, Mode::Flag] {
        let party = ["player", "light", "howitzer"].map(|tank| Seat { tank: tank.into(), ..Seat::default() }).into();
        let setup = Setup { mode, party, seconds: 90, ..Setup::default() };
        let mut pilots = Pilot::party(PilotKind::Expert, &setup);
        let (battle, bytes) = record(&setup, |battle| {
            let mut inputs: Vec<_> = pilots.iter_mut().map(|pilot| pilot.input(battle)).collect();
            inputs[1].absent = battle.tick() > 1000;
            inputs
        });
        let mut recording = Recording::from_bytes(&bytes).unwrap();
        assert_eq!(recording.verify(&content).unwrap().summary(), battle.summary());

        recording.rules.version += 1;
        let mut playback = Playback::new(&content, recording).unwrap();
        while !playback.finished() {
            playback.step();
        }
        let shown = playback.battle();
        assert!(!playback.is_exact());
        assert_eq!((shown.summary().players, shown.winner()), (battle.summary().players, battle.winner()));
        for (puppet, tank) in shown.players().iter().zip(battle.players()) {
            assert_eq!((&puppet.model.id, puppet.is_wreck()), (&tank.model.id, tank.is_wreck()));
            assert!(tank.is_wreck() || puppet.distance_to(tank) < 0.1);
        }
        let carriers = |battle: &Battle| {
            battle.versus().into_iter().flat_map(|versus| versus.flags()).map(|flag| flag.carrier).collect::<Vec<_>>()
        };
        assert_eq!(carriers(shown), carriers(&battle));
    }
}

/// Noise is the worst that there is to compress.
#[test]
fn two_hours_of_four_people_fit_in_a_recording() {
    let setup = Setup { mode: Mode::Flag, party: vec![Seat::default(); 4], seconds: 7200, ..Setup::default() };
    let mut rng = Rng::new(1);
    let mut noise = || {
        let [drive, steer, switches] = [(); 3].map(|()| rng.byte() as i8);
        let [turret, gun, look] = [(); 3].map(|()| rng.below(1 << 16) as i16);
        let [fire, gadget, stabilised] = [0, 1, 2].map(|bit| switches >> bit & 1 == 1);
        let ([turret, gun], shell) = ([turret, gun].map(|turn| turn % Input::MOST_TURN), switches as u8 >> 6);
        Input { drive, steer, turret, gun, fire, shell, gadget, look, stabilised, absent: false }
    };
    let (battle, bytes) = record(&setup, |_| (0..4).map(|_| noise()).collect());
    assert_eq!(battle.tick(), MAX_TICKS);
    assert!(bytes.len() < MAX_BYTES);
    assert_eq!(Recording::from_bytes(&bytes).unwrap().claim, battle.summary());
}
