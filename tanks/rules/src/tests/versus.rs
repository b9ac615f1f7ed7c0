//! Deathmatch and capture the flag.

use super::party::{on_a_plain, party_of, play};
use super::*;
use crate::{Flag, Mode, Outcome, Pilot, PilotKind, Seat, Versus};

/// Four people who touch nothing, once their first shields have gone.
fn staged(mode: Mode) -> Battle {
    let mut battle = on_a_plain(party_of(4, mode));
    (0..4).for_each(|id| battle.tanks[id].shield_ticks = 0);
    battle
}

impl Battle {
    fn contest(&self) -> &Versus {
        self.versus().unwrap()
    }

    fn flag(&self, team: usize) -> Flag {
        self.contest().flags()[team]
    }

    /// Plays a tick in which a tank is destroyed.
    fn fell(&mut self, tank: TankId, by: TankId) -> Vec<Event> {
        self.start_tick();
        self.wreck(tank, Death { by, ..SHOT });
        let (mode, mut field) = self.field();
        mode.after_tick(&mut field).into_iter().for_each(|outcome| self.end(outcome));
        self.events.clone()
    }

    fn visit(&mut self, tank: TankId, point: Vec3) -> Vec<Event> {
        self.move_tank(tank, flat(point), 0.0);
        self.run(0.05, WAIT)
    }
}

#[test]
fn people_alternate_teams_or_get_the_one_that_they_ask_for_while_it_has_room() {
    let teams = |wishes: &[Option<usize>]| {
        let party = wishes.iter().map(|&team| Seat { team, ..Seat::default() }).collect();
        Setup { party, mode: Mode::Flag, ..Setup::default() }.teams().iter().map(|team| team.0).collect::<Vec<_>>()
    };
    assert_eq!(teams(&[]), [0, 1, 0, 1]);
    assert_eq!(teams(&[Some(1), Some(1)]), [1, 1, 0, 0]);
    assert_eq!(teams(&[None, Some(0), Some(0), Some(0)]), [1, 0, 0, 1]);
    let battle = Battle::new(&CONTENT, &party_of(2, Mode::Deathmatch)).unwrap();
    let seats: Vec<_> = battle.players().iter().map(|tank| (tank.team.0, battle.is_bot(tank.id))).collect();
    assert_eq!(seats, [(0, false), (1, false), (2, true), (3, true)]);
}

#[test]
fn a_duel_takes_four_to_six_hits_and_a_team_mate_takes_none() {
    let hits_to_kill = |direction: Vec3| {
        let mut battle = staged(Mode::Deathmatch);
        (1..20).find(|_| {
            battle.hit(1, direction);
            battle.tanks[1].is_wreck()
        })
    };
    assert_eq!([-Vec3::z(), Vec3::x(), Vec3::z()].map(hits_to_kill), [6, 5, 4].map(Some));
    let mut battle = staged(Mode::Flag);
    let warhead = battle.player().shell.warhead;
    for (tank, by) in [(2, 0), (3, 1)] {
        battle.hurt(tank, Blow { warhead, by, position: Vec3::zeros(), direction: Vec3::z(), cause: Cause::Shell });
        assert_eq!(battle.tanks[tank].damage(), 0.0);
    }
}

#[test]
fn the_fallen_come_back_whole_with_a_shield_that_firing_ends() {
    let mut battle = staged(Mode::Deathmatch);
    let wreck = battle.player().place();
    let events = battle.fell(PLAYER, 2);
    assert_eq!(count!(events, Event::Killed { tank: PLAYER, by: Some(2) } | Event::Lead { team: Team(2) }), 2);
    assert_eq!((battle.contest().standings()[PLAYER].respawn_ticks, battle.rescue(PLAYER)), (ticks(3.0), None));
    assert_eq!(count!(battle.run(3.0, WAIT), Event::Respawned { tank: PLAYER, .. }), 1);
    let tank = battle.player();
    assert!(tank.damage() == 0.0 && tank.pose == tank.previous && battle.navigation.is_open(wreck));
    battle.run(1.0, WAIT);
    assert!(battle.player().shield_ticks > 0);
    battle.step(&[FIRE]);
    assert_eq!(battle.player().shield_ticks, 0);
    assert_eq!(count!(battle.fell(3, 3), Event::Killed { by: None, .. }), 1);
}

#[test]
fn the_goal_or_a_lead_at_time_wins_and_a_level_match_goes_into_overtime() {
    let mut battle = staged(Mode::Deathmatch);
    for _ in 0..battle.contest().goal() {
        assert_eq!(battle.winner(), None);
        battle.fell(PLAYER, 3);
        battle.run(3.1, WAIT);
    }
    let summary = battle.summary();
    assert_eq!((summary.outcome, summary.winner), (Some(Outcome::Won), Some(3)));
    assert_eq!((summary.players[3].kills, summary.players[0].deaths, battle.contest().ranking()[0].tank), (10, 10, 3));

    let mut level = staged(Mode::Deathmatch);
    let mut ahead = level.clone();
    ahead.fell(2, 1);
    assert_eq!(count!(ahead.run(301.0, WAIT), Event::Overtime), 0);
    assert_eq!((ahead.winner(), ahead.tick), (Some(Team(1)), ticks(300.0)));
    assert_eq!(count!(level.run(301.0, WAIT), Event::Overtime), 1);
    let mut sudden = level.clone();
    sudden.fell(1, 2);
    level.run(60.0, WAIT);
    assert_eq!((sudden.winner(), level.winner(), level.outcome()), (Some(Team(2)), None, Some(Outcome::Time)));
}

#[test]
fn a_flag_is_taken_dropped_returned_and_captured_only_while_ones_own_is_home() {
    let mut battle = staged(Mode::Flag);
    let [ours, theirs] = [0, 1].map(|team| battle.flag(team).home);
    (0..4).for_each(|id| battle.move_tank(id, at(8.0 * id as f32 - 12.0, 20.0), 0.0));
    assert_eq!(count!(battle.visit(0, ours), Event::FlagTaken { .. }), 0);
    assert_eq!(count!(battle.visit(0, theirs), Event::FlagTaken { flag: Team(1), tank: 0, .. }), 1);
    battle.visit(1, ours);
    battle.visit(1, Vec3::zeros());
    assert_eq!(count!(battle.visit(0, ours), Event::FlagCaptured { .. }), 0);

    assert_eq!(count!(battle.fell(1, 2), Event::FlagDropped { flag: Team(0), tank: 1, .. }), 1);
    let mut left = battle.clone();
    assert_eq!(count!(left.run(19.0, WAIT), Event::FlagReturned { .. }), 0);
    assert_eq!(count!(left.run(1.1, WAIT), Event::FlagReturned { by: None, .. }), 1);

    let events = battle.visit(2, Vec3::x() * 4.0);
    assert_eq!(count!(events, Event::FlagReturned { by: Some(2), .. } | Event::FlagCaptured { tank: 0, .. }), 2);
    assert!(battle.contest().flags().iter().all(Flag::is_home));
    assert_eq!([0, 1].map(|team| battle.contest().score(Team(team))), [1, 0]);
}

#[test]
fn bases_lie_across_the_middle_from_each_other_and_can_be_driven_between() {
    for (arena, seed) in ARENAS.into_iter().flat_map(|arena| seeds(6).map(move |seed| (arena, seed))) {
        let battle = Battle::new(&CONTENT, &Setup { seed, arena: arena.into(), ..party_of(1, Mode::Flag) }).unwrap();
        let [one, other] = [0, 1].map(|team| battle.flag(team).home);
        assert!((120.0..175.0).contains(&(one - other).norm()) && flat(one + other).norm() < 25.0, "{arena} {seed}");
        assert!(battle.navigation.flood(one).any(|place| place == flat(other)), "{arena} {seed}");
        for tank in battle.players() {
            let [own, theirs] =
                [tank.team.0, 1 - tank.team.0].map(|team| (battle.flag(team).home - tank.foot()).norm());
            assert!(own < 55.0 && theirs > 80.0, "{arena} {seed}: {own} and {theirs}");
        }
    }
}

#[test]
fn bots_finish_matches_in_every_arena_from_safe_starts_and_never_park() {
    let (mut starts, mut exposed, mut captures, mut returns, mut pickups) = (0, 0, 0, 0, 0);
    for (arena, seed) in ARENAS.into_iter().flat_map(|arena| seeds(2).map(move |seed| (arena, seed))) {
        for mode in [Mode::Deathmatch, Mode::Flag] {
            let mut battle = Battle::new(&CONTENT, &Setup { seed, arena: arena.into(), ..party_of(1, mode) }).unwrap();
            let (mut anchors, name) = ([(Vec2::zeros(), 0); 4], format!("{mode:?} {arena} {seed}"));
            play(&mut battle, 400.0, |battle| {
                for (tank, anchor) in battle.players().iter().zip(&mut anchors) {
                    if tank.is_wreck() || (tank.place() - anchor.0).norm() > 3.0 {
                        *anchor = (tank.place(), battle.tick);
                    }
                    assert!(battle.tick - anchor.1 < ticks(10.0), "{name}: {} parks", tank.id);
                    assert!(battle.has_room(tank, tank.place(), 0.1), "{name}: {} is in something", tank.id);
                }
                for event in battle.events() {
                    let Event::Respawned { tank, position } = *event else { continue };
                    let rivals =
                        || battle.foes(battle.tanks[tank].team).map(|foe| (foe, (foe.eye() - position).norm()));
                    assert!(rivals().all(|(_, distance)| distance > 30.0), "{name}");
                    let sees = |foe: &crate::Tank| battle.arena.cast(foe.eye(), position, 0.0).is_none();
                    (starts, exposed) =
                        (starts + 1, exposed + u32::from(rivals().any(|(foe, far)| far < 70.0 && sees(foe))));
                }
                captures += count!(battle.events, Event::FlagCaptured { .. });
                returns += count!(battle.events, Event::FlagReturned { by: Some(_), .. });
                pickups += count!(battle.events, Event::PickedUp { .. });
            });
            assert!(battle.outcome().is_some() && battle.tick > ticks(45.0), "{name}");
        }
    }
    assert!(20 * exposed < starts, "{exposed} of {starts} starts are in a rival's sight");
    assert!(captures >= 25 && returns >= 10 && pickups >= 200, "{captures}, {returns}, {pickups}");
}

#[test]
fn bots_follow_the_difficulty_against_a_pilot_in_any_seat() {
    let wins = |mode, kind, difficulty: &str| {
        let won = |&seed: &u64| {
            let (arena, seat) = (ARENAS[seed as usize % 5].into(), seed as usize % 4);
            let setup = Setup { seed, arena, difficulty: difficulty.into(), ..party_of(4, mode) };
            let (mut battle, mut pilot) = (Battle::new(&CONTENT, &setup).unwrap(), Pilot::for_seat(kind, seed, seat));
            while battle.outcome().is_none() {
                let mut inputs = [Input::ABSENT; 4];
                inputs[seat] = pilot.input(&battle);
                battle.step(&inputs);
            }
            battle.winner() == Some(battle.tanks[seat].team)
        };
        (1..=12).filter(won).count()
    };
    let of_24 = |kind, difficulty| wins(Mode::Deathmatch, kind, difficulty) + wins(Mode::Flag, kind, difficulty);
    let [expert, novice] =
        [PilotKind::Expert, PilotKind::Novice].map(|kind| ["easy", "hard"].map(|difficulty| of_24(kind, difficulty)));
    // A hard bot is the expert's equal, and an equal wins 9.
    assert!(expert[0] >= 22 && (3..=15).contains(&expert[1]), "{expert:?}");
    assert!(novice[0] >= 14 && novice[1] <= 4, "{novice:?}");
}
