use super::*;
use crate::{Outcome, PickupKind, Pilot, PilotKind, Records, SetupError};

impl Battle {
    fn destroy(&mut self, id: TankId) {
        let warhead = CONTENT.rules.warhead;
        self.hold_still();
        while !self.tanks[id].is_wreck() {
            self.hurt(
                id,
                Blow { warhead, by: PLAYER, position: Vec3::zeros(), direction: Vec3::x(), cause: Cause::Blast },
            );
        }
        let (factor, difficulty) = (1 + u32::from(self.double_points()), self.difficulty().clone());
        crate::mode::score(&mut self.world, Some(&difficulty), factor);
    }

    /// Destroys a new line tank, and returns the points that it gave.
    fn kill(&mut self) -> u32 {
        let row = self.tanks.len() as f32;
        let id = self.add_dummy("line", at(5.0 * row - 35.0, 20.0), 0.0);
        self.destroy(id);
        self.events.iter().map(|event| if let Event::Scored { points, .. } = event { *points } else { 0 }).sum()
    }
}

#[test]
fn a_match_lasts_three_minutes_and_never_under_one() {
    let mut battle = alone_in("classic", 1);
    assert!(battle.run_until(200.0, Input::default(), |battle| battle.outcome().is_some()));
    assert_eq!((battle.outcome(), battle.tick, Setup::default().seconds), (Some(Outcome::Time), 10_800, 180));
    let lasting = |seconds| Battle::new(&CONTENT, &Setup { seconds, ..Setup::default() }).err();
    assert_eq!(
        [59, 60, 7200, 7201].map(lasting),
        [Some(SetupError::Length(59)), None, None, Some(SetupError::Length(7201))]
    );
}

#[test]
fn when_time_runs_out_only_the_players_turret_and_gun_still_turn() {
    for arena in ARENAS {
        let setup = Setup { arena: arena.into(), seconds: 60, ..Setup::default() };
        let (mut battle, mut pilot) = (Battle::new(&CONTENT, &setup).unwrap(), Pilot::new(PilotKind::Expert, 1));
        battle.make_player_immortal();
        while battle.outcome().is_none() {
            battle.step(&[pilot.input(&battle)]);
        }
        battle.step(&[Input::default()]);
        let (before, summary) = (battle.clone(), battle.summary());
        assert!(summary.score > 0);

        assert_eq!(battle.run(3.0, Input { steer: 100, turret: 50, gun: 20, fire: true, shell: 2, ..AHEAD }), []);
        let (pose, old) = (&mut battle.tanks[PLAYER], before.player().pose);
        assert!(pose.pose.turret != old.turret && pose.pose.gun != old.gun);
        (pose.pose.turret, pose.pose.gun, pose.previous.turret, pose.previous.gun) =
            (old.turret, old.gun, old.turret, old.gun);
        let scene =
            |battle: &Battle| format!("{:?}", (&battle.tanks, &battle.shells, battle.pickups(), battle.score()));
        assert_eq!(scene(&battle), scene(&before));
        assert_eq!(battle.summary(), summary);
    }
}

#[test]
fn the_score_of_a_destroyed_player_does_not_count() {
    let mut battle = plain();
    assert!(battle.kill() > 0);
    battle.destroy(PLAYER);
    assert_eq!(battle.run(1.0, Input::default()), [Event::Ended(Outcome::Destroyed)]);
    assert_eq!((battle.summary().score, battle.summary().kills, battle.tick), (0, 1, 1));
    let mut records = Records::default();
    assert_eq!(records.enter(&battle, "2027-01-02").rank, None);
    assert!(records.table("classic", "hard").is_empty());
}

#[test]
fn kills_within_twelve_seconds_chain_and_the_last_thirty_score_double() {
    let mut battle = plain();
    let after = |seconds| {
        battle.run(seconds, Input::default());
        battle.kill()
    };
    assert_eq!([0.0, 12.0, 5.0, 12.1, 1.0].map(after), [100, 200, 300, 100, 200]);
    assert!(battle.run_until(150.0, Input::default(), |battle| battle.events.contains(&Event::DoublePoints)));
    assert_eq!((battle.ticks_left(), battle.double_points()), (1800, false));
    battle.step(&[Input::default()]);
    assert_eq!(battle.kill(), 200);
}

#[test]
fn a_kill_leaves_a_repair_where_the_player_can_reach_it() {
    let mut battle = plain();
    let id = battle.add_crewed("heavy", at(0.0, 20.0), 0.0);
    battle.destroy(id);
    let repair = |event: &Event| matches!(event, Event::PickedUp { kind: PickupKind::Repair, .. });
    assert!(battle.run(3.0, AHEAD).iter().any(repair));
}

#[test]
fn each_table_keeps_its_ten_best_and_each_medal_is_new_once() {
    let mut records = Records::default();
    let mut day = 0;
    let mut enter = |kills| {
        let mut battle = plain();
        (0..kills).for_each(|_| _ = battle.kill());
        battle.end(Outcome::Time);
        day += 1;
        records.enter(&battle, &format!("2027-01-{day:02}"))
    };
    assert_eq!(
        enter(2),
        crate::Placing { rank: Some(0), new_medals: vec!["first_blood".into()], ..Default::default() }
    );
    assert_eq!(enter(2), crate::Placing { rank: Some(1), new_medals: vec![], ..Default::default() });
    assert!(enter(12).new_medals.contains(&"ace".into()));
    assert_eq!([3; 7].map(|kills| enter(kills).rank), [1, 2, 3, 4, 5, 6, 7].map(Some));
    assert_eq!((enter(1).rank, enter(4).rank), (None, Some(1)));

    let kills: Vec<_> = records.table("classic", "hard").iter().map(|entry| entry.kills).collect();
    assert_eq!(kills, [12, 4, 3, 3, 3, 3, 3, 3, 3, 2]);
    assert!(records.table("classic", "easy").is_empty() && records.table("valley", "hard").is_empty());
    assert_eq!(serde_json::from_str::<Records>(&serde_json::to_string(&records).unwrap()).unwrap(), records);
}

#[test]
fn records_from_two_copies_merge_with_nothing_lost_or_doubled() {
    let (mut battle, mut first) = (plain(), Records::default());
    battle.kill();
    battle.end(Outcome::Time);
    first.enter(&battle, "1");
    let mut second = first.clone();
    first.enter(&battle, "3");
    second.enter(&battle, "2");
    second.medals.insert("ace".into());
    first.merge(second);
    let dates: Vec<_> = first.table("classic", "hard").iter().map(|entry| entry.date.as_str()).collect();
    assert_eq!((dates, first.medals.len()), (vec!["1", "2", "3"], 2));
}

#[test]
fn each_player_has_their_own_input_ammunition_score_and_pursuers() {
    let mut battle =
        Battle::new(&CONTENT, &Setup { party: vec![crate::Seat::default(); 2], ..Setup::default() }).unwrap();
    let mut pilot = Pilot::for_seat(PilotKind::Expert, 1, 1);
    let (start, mut targets) = (battle.player().clone(), std::collections::BTreeSet::new());
    while battle.outcome().is_none() {
        battle.step(&[Input::default(), pilot.input(&battle)]);
        targets.extend(battle.team(Team::ENEMIES).filter_map(|tank| tank.target));
    }
    let [idle, expert] = battle.players() else { panic!("there are two players") };
    assert!(idle.score.shots == 0 && idle.ammo(1) >= start.ammo(1) && expert.score.kills > 5);
    assert_eq!(battle.summary().kills, idle.score.kills + expert.score.kills);
    assert_eq!(Vec::from_iter(targets), [0, 1]);
    assert_eq!(battle.outcome() == Some(Outcome::Destroyed), idle.is_wreck() && expert.is_wreck());
}

#[test]
fn the_state_hash_covers_the_generator_the_crews_and_the_timers() {
    let battle = start("valley", 1);
    let changes: [fn(&mut Battle); 4] = [
        |battle| _ = battle.field().1.rng.byte(),
        |battle| battle.crews.by_tank[1].as_mut().unwrap().roaming.turning_point = Some(Vec3::zeros()),
        |battle| battle.tanks[2].reload_ticks = 1,
        |battle| _ = battle.add_pickup(PickupKind::Ammo, Vec3::zeros()),
    ];
    for change in changes {
        let mut changed = battle.clone();
        assert_eq!(changed.state_hash(), battle.state_hash());
        change(&mut changed);
        assert_ne!(changed.state_hash(), battle.state_hash());
    }
}
