//! Playing together: seats, scaling, rescues, stand-ins and records.

use super::*;
use crate::{Mode, Outcome, Pilot, PilotKind, Records, Seat, SetupError};

pub(super) fn party_of(people: usize, mode: Mode) -> Setup {
    Setup { mode, seconds: mode.usual_seconds(), party: vec![Seat::default(); people], ..Setup::default() }
}

/// Experts in every seat, until the match ends or `seconds` have gone.
pub(super) fn play(battle: &mut Battle, seconds: f32, mut watch: impl FnMut(&Battle)) {
    let mut pilots = Pilot::party(PilotKind::Expert, battle.setup());
    while battle.outcome().is_none() && battle.tick < ticks(seconds) {
        let inputs: Vec<_> = pilots.iter_mut().map(|pilot| pilot.input(battle)).collect();
        battle.step(&inputs);
        watch(battle);
    }
}

/// On a flat plane with no enemies, 40 m apart.
pub(super) fn on_a_plain(setup: Setup) -> Battle {
    let mut battle = Battle::new(&CONTENT, &Setup { arena: "classic".into(), enemies: Some(0), ..setup }).unwrap();
    battle.rebuild(|layout| {
        layout.solids.clear();
        layout.breakables.clear();
    });
    (0..battle.players().len()).for_each(|id| battle.move_tank(id, at(40.0 * id as f32 - 60.0, 0.0), 0.0));
    battle
}

fn in_mission(index: usize, people: usize) -> Setup {
    Setup { party: vec![Seat::default(); people], ..CONTENT.mission_setup(&CONTENT.missions[index]) }
}

#[test]
fn a_bad_party_is_refused_and_a_lone_set_up_is_written_as_it_was() {
    let refusal = |party| Battle::new(&CONTENT, &Setup { party, ..Setup::default() }).err();
    let named = |name: &str| vec![Seat { name: name.into(), ..Seat::default() }];
    assert_eq!(refusal(vec![Seat::default(); 5]), Some(SetupError::TooManyPlayers(5)));
    assert_eq!(refusal(named(&"ż".repeat(24))), None);
    for name in [&"a".repeat(25), "two\nlines", "\u{1b}[2J", "\u{202e}back"] {
        assert_eq!(refusal(named(name)), Some(SetupError::Name));
    }
    assert_eq!(refusal(vec![Seat { team: Some(2), ..Seat::default() }]), Some(SetupError::Team(2)));
    let enemy = Seat { tank: "heavy".into(), ..Seat::default() };
    assert!(matches!(refusal(vec![Seat::default(), enemy]), Some(SetupError::Unknown(_))));
    assert!(!serde_json::to_string(&Setup::default()).unwrap().contains("party"));
    assert!(!serde_json::to_string(&start("valley", 1).summary()).unwrap().contains("players"));
}

#[test]
fn every_mission_has_room_for_four_of_the_widest_tank_and_for_all_its_own() {
    for index in 0..CONTENT.missions.len() {
        let party = vec![Seat { tank: "ram".into(), ..Seat::default() }; 4];
        let battle = Battle::new(&CONTENT, &Setup { party, ..in_mission(index, 1) }).unwrap();
        let (lone, id) = (Battle::new(&CONTENT, &in_mission(index, 1)).unwrap(), &CONTENT.missions[index].id);
        assert_eq!(battle.tanks.len(), lone.tanks.len() + 3, "{id}");
        for tank in battle.players() {
            assert!(battle.has_room(tank, tank.place(), 0.0) && battle.distance_to_player(tank.id) < 32.0, "{id}");
        }
    }
}

#[test]
fn a_party_meets_more_enemies_and_a_tougher_boss() {
    let enemies = |people| Battle::new(&CONTENT, &party_of(people, Mode::Attack)).unwrap().team(Team::ENEMIES).count();
    assert_eq!([1, 2, 4].map(enemies), [4, 8, 16]);
    let toughness = |people| {
        let mut battle = Battle::new(&CONTENT, &in_mission(5, people)).unwrap();
        assert!(!battle.bosses().is_empty() || battle.run_until(30.0, WAIT, |battle| !battle.bosses().is_empty()));
        battle.bosses()[0].pieces().map(|id| 1.0 / battle.tanks[id].vulnerability).fold(f32::MAX, f32::min)
    };
    assert_near(toughness(4) / toughness(1), 1.0 + 3.0 * CONTENT.party.boss, 0.01);
}

#[test]
fn a_friend_who_stays_by_a_wreck_brings_it_back_and_only_the_fall_of_all_loses() {
    let mut battle = on_a_plain(party_of(2, Mode::Attack));
    let wreck = battle.player().place();
    battle.wreck(PLAYER, SHOT);
    battle.run(5.0, WAIT);
    assert_eq!((battle.outcome(), battle.rescue(PLAYER), battle.rescue(1)), (None, Some(0.0), None));
    assert!(!battle.navigation.is_open(wreck));

    let stay = |battle: &mut Battle, distance, seconds| {
        battle.move_tank(1, wreck + at(distance, 0.0), 0.0);
        battle.run(seconds, WAIT)
    };
    stay(&mut battle, 7.0, 1.5);
    assert_near(battle.rescue(PLAYER).unwrap(), 0.5, 0.01);
    stay(&mut battle, 12.0, 2.0);
    assert_eq!(battle.rescue(PLAYER), Some(0.0));
    assert_eq!(count!(stay(&mut battle, 7.0, 3.1), Event::Revived { tank: PLAYER, by: 1, .. }), 1);
    assert_near(battle.player().damage(), 0.6, 0.01);
    assert!(battle.player().shield_ticks > 0 && battle.navigation.is_open(wreck));
    battle.run(1.0, AHEAD);
    assert!((battle.player().place() - wreck).norm() > 3.0);

    [0, 1].into_iter().for_each(|id| battle.wreck(id, SHOT));
    battle.run(0.1, WAIT);
    assert_eq!((battle.outcome(), battle.rescue(1)), (Some(Outcome::Destroyed), None));
}

#[test]
fn a_bot_takes_an_absent_persons_seat_rescues_their_friend_and_gives_the_seat_back() {
    let mut battle = on_a_plain(party_of(2, Mode::Attack));
    battle.wreck(1, SHOT);
    let events = battle.run(15.0, Input::ABSENT);
    assert_eq!(count!(events, Event::TakenOver { .. }), 1);
    assert_eq!(count!(events, Event::Revived { tank: 1, by: PLAYER, .. }), 1);
    assert!(battle.is_bot(PLAYER) && !battle.is_bot(1));
    battle.step(&[WAIT]);
    assert!(!battle.is_bot(PLAYER));
}

#[test]
fn a_shared_match_holds_every_input_to_a_persons_limits() {
    let wild = Input { turret: i16::MAX, gun: i16::MIN, drive: i8::MIN, shell: 200, look: 0x1234, ..FIRE };
    let tame = Input { turret: Input::MOST_TURN, gun: -Input::MOST_TURN, drive: -127, shell: 0, look: 0x1200, ..FIRE };
    assert_eq!([wild.limited(), tame.limited(), Input { absent: true, ..wild }.limited()], [tame, tame, Input::ABSENT]);
    let after = |setup: &Setup, input| {
        let mut battle = Battle::new(&CONTENT, setup).unwrap();
        battle.step(&[input; 4]);
        battle.state_hash()
    };
    for setup in [party_of(2, Mode::Attack), party_of(0, Mode::Flag)] {
        assert_eq!(after(&setup, wild), after(&setup, tame));
    }
    assert_ne!(after(&Setup::default(), wild), after(&Setup::default(), tame));
}

#[test]
fn a_cleared_wave_brings_the_fallen_back_and_nobody_can_hold_the_cards_up() {
    let mut battle = on_a_plain(party_of(3, Mode::Endless));
    battle.wreck(PLAYER, SHOT);
    let mut upgraded = Vec::new();
    while battle.wave() < 2 {
        assert!(battle.tick < ticks(30.0));
        let landed: Vec<_> = battle.team(Team::ENEMIES).filter(|tank| !tank.airborne).map(|tank| tank.id).collect();
        landed.into_iter().for_each(|id| battle.wreck(id, SHOT));
        battle.step(&[WAIT, Input::ABSENT, Input { shell: 2, ..WAIT }]);
        let taker = |event: &Event| if let Event::Upgraded { tank, .. } = *event { Some(tank) } else { None };
        upgraded.extend(battle.events.iter().filter_map(taker));
    }
    assert_eq!(upgraded, [2, 1, 0]);
}

#[test]
fn missions_are_won_with_the_first_player_down_from_the_start() {
    for index in [0, 2, 5] {
        let mut battle = Battle::new(&CONTENT, &in_mission(index, 3)).unwrap();
        battle.wreck(PLAYER, SHOT);
        play(&mut battle, 400.0, |_| ());
        assert_eq!(battle.outcome(), Some(Outcome::Won), "mission {index}");
    }
}

#[test]
fn a_copy_played_on_with_the_same_inputs_has_the_same_hash_and_leaves_the_original_alone() {
    for setup in Mode::ALL.map(|mode| party_of(4, mode)).into_iter().chain([in_mission(11, 4)]) {
        let mut battle = Battle::new(&CONTENT, &setup).unwrap();
        let mut twin = battle.clone();
        for _ in 0..100 {
            // A wrong guess, thrown away.
            twin.clone().run(0.3, Input { steer: 50, fire: true, ..AHEAD });
            for _ in 0..20 {
                [&mut battle, &mut twin].into_iter().for_each(|battle| battle.step(&[Input::ABSENT; 4]));
            }
            assert_eq!(battle.state_hash(), twin.state_hash());
        }
        assert!(battle.kills() > 0, "{setup:?}");
    }
}

#[test]
fn a_party_earns_stars_and_rows_in_its_own_tables_and_a_versus_match_nothing() {
    let mut records = Records::default();
    let mut enter = |setup: &Setup| {
        let mut battle = Battle::new(&CONTENT, setup).unwrap();
        play(&mut battle, 400.0, |_| ());
        let placing = records.enter(&battle, "today");
        (battle, placing, records.clone())
    };
    let (.., records) = enter(&Setup { seconds: 60, ..party_of(2, Mode::Deathmatch) });
    assert_eq!(records, Records::default());

    let party = ["Ana", "Bartek"].map(|name| Seat { name: name.into(), ..Seat::default() }).into();
    let setup = Setup { party, seconds: 60, daily: true, ..Setup::default() };
    let (battle, placing, records) = enter(&setup);
    let [row] = records.table_of(&party_of(2, Mode::Attack)) else { panic!("one match has been entered") };
    assert_eq!((placing.rank, row.points, row.names.join(" ")), (Some(0), battle.summary().score, "Ana Bartek".into()));
    assert!(row.points > battle.score().points && records.medals.is_empty());
    assert!(records.table("valley", "normal").is_empty() && records.table_of(&party_of(3, Mode::Attack)).is_empty());
    assert_eq!(records.best(&Setup { party: Vec::new(), ..setup }), None);

    let (.., records) = enter(&in_mission(0, 2));
    let record = records.mission(&CONTENT.missions[0].id);
    assert!(record.is_won() && record.ticks.is_none() && records.is_open(&CONTENT, &CONTENT.missions[1].id));
    assert_eq!(serde_json::from_str::<Records>(&serde_json::to_string(&records).unwrap()).unwrap(), records);
}
