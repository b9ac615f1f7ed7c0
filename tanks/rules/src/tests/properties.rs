//! What must hold at every tick of every match. These checks look at everything, and use none of the rules' grids.

use super::*;
use crate::maths::{DEGREE, Rng, wrap};
use crate::world::Tank;
use crate::{Gadget, Pilot, PilotKind, Tactic};

const OVERLAP: f32 = 0.05;
/// Twice what the fastest tank covers in a tick.
const LONGEST_STEP: f32 = 0.6;
const SHARPEST_TURN: f32 = 3.01 * DEGREE;
/// An enemy that wants to move must get this far in five seconds.
const HEADWAY: f32 = 2.0;

#[derive(Clone, Default)]
struct History {
    last_shot: Option<u32>,
    hits: u32,
    /// When it last warned of an attack from outside the view, and when its wind-up began.
    warned: Option<u32>,
    winding_up: Option<u32>,
    /// Where it has been in a fight, since which tick.
    parked: Option<(Vec2, u32)>,
    wrecked_at: Option<crate::Pose>,
    stalled: Option<(Vec2, u32)>,
}

fn distance_in_space(block: &Block, point: Vec3) -> f32 {
    Vec2::new(block.distance(flat(point)), ((point.y - block.centre.y).abs() - block.half.y).max(0.0)).norm()
}

fn check_place(battle: &Battle, tank: &Tank) -> Result<(), String> {
    let (pose, radius, arena) = (tank.pose, tank.model.radius, battle.arena());
    let numbers = [pose.position.sum(), pose.up.sum(), pose.heading, pose.turret, pose.gun, tank.speed];
    let gap = |Solid { kind, block, .. }: &Solid| match kind {
        SolidKind::Deck | SolidKind::Rail | SolidKind::Abutment => distance_in_space(block, pose.position),
        _ => block.distance(tank.place()),
    };
    let solid = arena.solids.iter().find(|solid| solid.kind != SolidKind::Rubble && gap(solid) < radius - OVERLAP);
    let other = battle.tanks[..tank.id]
        .iter()
        .find(|other| (other.pose.position - pose.position).norm() < radius + other.model.radius - OVERLAP);
    let faults = [
        (!numbers.iter().all(|number| number.is_finite()), "is not a number"),
        (solid.is_some(), "is in a solid"),
        (other.is_some(), "is in another tank"),
        (pose.position.y - radius < arena.terrain.height(tank.place()) - 0.001, "is under the ground"),
        (tank.place().abs().max() > arena.half_size, "is outside the arena"),
        ((pose.position - tank.previous.position).norm() > LONGEST_STEP, "jumped"),
        (wrap(pose.heading - tank.previous.heading).abs() > SHARPEST_TURN, "snapped round"),
        (tank.id != PLAYER && turret_turn(tank) > SHARPEST_TURN, "snapped its turret"),
    ];
    match faults.into_iter().find(|&(found, _)| found) {
        Some((_, fault)) => {
            Err(format!("{fault}: {pose:?} after {:?}; {solid:?} {:?}", tank.previous, other.map(|o| o.pose)))
        }
        None => Ok(()),
    }
}

fn check_history(battle: &Battle, tank: &Tank, history: &mut History) -> Result<(), String> {
    let now = battle.tick();
    if battle.just_fired(tank.id) && history.last_shot.replace(now).is_some_and(|last| now - last < 60) {
        return Err("fired twice within a second".into());
    }
    history.hits += count!(battle.events, Event::Hit { tank: victim, .. } if *victim == tank.id) as u32;
    if tank.is_wreck() {
        let too_soon = history.hits
            <= if tank.id == PLAYER {
                10
            } else if tank.model.light {
                0
            } else {
                3
            };
        let moved = *history.wrecked_at.get_or_insert(tank.pose) != tank.pose;
        return if too_soon || moved {
            Err(format!("is a wreck after {} hits; moved: {moved}", history.hits))
        } else {
            Ok(())
        };
    }
    if tank.model.id == "scout" && history.hits >= 4 {
        return Err("outlived its fourth hit".into());
    }
    let wants_to_move = battle.crews.by_tank[tank.id].as_ref().is_some_and(|enemy| enemy.driver.is_moving())
        && !tank.airborne
        && tank.stun_ticks + tank.track_ticks == 0;
    let still = history.stalled.filter(|(place, _)| (place - tank.place()).norm() < HEADWAY);
    history.stalled = wants_to_move.then(|| still.unwrap_or((tank.place(), now)));
    match history.stalled {
        Some((place, since)) if now - since > ticks(5.0) => Err(format!("is stuck at {place:?}")),
        _ => Ok(()),
    }
}

/// Every attack is wound up, one from outside the view is announced, and no enemy that can drive parks in a fight.
fn check_conduct(battle: &Battle, tank: &Tank, history: &mut History) -> Result<(), String> {
    let Some(crew) = tank.model.crew.as_ref().filter(|_| !tank.is_wreck()) else { return Ok(()) };
    let (now, player) = (battle.tick(), battle.player());
    let lasted = |since: Option<u32>, seconds| since.is_some_and(|tick| now - tick >= ticks(seconds));
    if battle.just_fired(tank.id)
        || count!(battle.events, Event::GadgetUsed { tank: id, gadget: Gadget::Dash, .. } if *id == tank.id) > 0
    {
        // The tanks move a little after the crew has looked.
        let unseen = [-1.0, 0.0, 1.0]
            .into_iter()
            .all(|x| [-1.0, 1.0].into_iter().all(|z| !player.has_in_view(tank.place() + at(x, z))));
        if !lasted(history.winding_up, 0.4) || (unseen && !lasted(history.warned, 1.0)) {
            return Err("attacked without warning".into());
        }
    }
    if battle.events.contains(&Event::Danger { tank: tank.id, target: PLAYER }) {
        history.warned = Some(now);
    }
    history.winding_up = tank.threat.map(|_| history.winding_up.unwrap_or(now));
    history.warned = history.warned.filter(|_| tank.threat.is_some());

    let stands = matches!(crew.tactic, Tactic::Snipe | Tactic::Lob | Tactic::Hold);
    let boxed_in = battle.crews.by_tank[tank.id].as_ref().is_some_and(|crew| crew.driver.is_boxed_in());
    let still = history.parked.filter(|(place, _)| (place - tank.place()).norm() < 3.0);
    history.parked =
        (tank.alert() && !tank.airborne && !stands && !boxed_in).then(|| still.unwrap_or((tank.place(), now)));
    if lasted(history.parked.map(|(_, since)| since), 10.0) { Err("has parked".into()) } else { Ok(()) }
}

fn check_shells(battle: &Battle) -> Result<(), String> {
    for shell in battle.shells() {
        let mut points = (0..=8).map(|eighths| shell.previous.lerp(&shell.position, eighths as f32 / 8.0));
        let near = |solid: &&Solid| solid.kind != SolidKind::Rubble && solid.block.distance(flat(shell.position)) < 3.0;
        let solids: Vec<_> = battle.arena.solids.iter().filter(near).collect();
        let in_wall = points.any(|point| solids.iter().any(|solid| distance_in_space(&solid.block, point) == 0.0));
        let above_ground = shell.position.y >= battle.arena.terrain.height(flat(shell.position));
        if in_wall || !above_ground {
            return Err(format!("a shell went through a wall or the ground: {shell:?}"));
        }
    }
    Ok(())
}

/// Holds random keys for random times, as a child would.
fn mash(rng: &mut Rng, held: &mut Input) -> Input {
    if rng.chance(0.02) {
        let axis = |rng: &mut Rng| [i8::MIN, 0, 0, i8::MAX, rng.byte() as i8][rng.below(5) as usize];
        let drive = if rng.chance(0.6) { Input::FULL } else { axis(rng) };
        *held = Input {
            drive,
            steer: axis(rng),
            fire: rng.chance(0.6),
            shell: rng.below(5) as u8,
            gadget: rng.chance(0.3),
            stabilised: rng.chance(0.5),
            look: rng.spread(32_000.0) as i16,
            ..*held
        };
        (held.turret, held.gun) = (rng.spread(900.0) as i16, rng.spread(200.0) as i16);
    }
    *held
}

/// Odd seeds are played by the expert. Even ones get random input, and repairs so that they last.
fn play(mut battle: Battle, seconds: f32) -> Result<(), String> {
    let seed = battle.setup().seed;
    let (mut pilot, mut rng, mut held) = (Pilot::new(PilotKind::Expert, seed), Rng::new(seed), Input::default());
    let mut histories = Vec::new();
    while battle.outcome().is_none() && battle.tick() < ticks(seconds) {
        let random = seed.is_multiple_of(2);
        battle.step(&[if random { mash(&mut rng, &mut held) } else { pilot.input(&battle) }]);
        if random {
            battle.tanks[PLAYER].health = battle.player().model.health;
        }
        histories.resize(battle.tanks.len(), History::default());
        for (tank, history) in battle.tanks.iter().zip(&mut histories) {
            let at_rest = history.wrecked_at.is_some();
            let placed = if at_rest { Ok(()) } else { check_place(&battle, tank) };
            (placed
                .and_then(|()| check_history(&battle, tank, history))
                .and_then(|()| check_conduct(&battle, tank, history)))
            .map_err(|fault| format!("tick {}: {} {} {fault}", battle.tick(), tank.model.id, tank.id))?;
        }
        check_shells(&battle)?;
    }
    Ok(())
}

fn holds_in(arena: &str) {
    let fault = |seed| {
        let setup = Setup { seed, arena: arena.into(), gadget: Gadget::ALL[seed as usize % 3], ..Setup::default() };
        play(Battle::new(&CONTENT, &setup).unwrap(), 180.0).err().map(|fault| format!("seed {seed}, {fault}"))
    };
    let faults: Vec<_> = seeds(10).filter_map(fault).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn nothing_impossible_happens_in_classic() {
    holds_in("classic");
}

#[test]
fn nothing_impossible_happens_in_the_valley() {
    holds_in("valley");
}

#[test]
fn nothing_impossible_happens_in_the_desert() {
    holds_in("desert");
}

#[test]
fn nothing_impossible_happens_in_the_snow() {
    holds_in("snow");
}

#[test]
fn nothing_impossible_happens_in_the_city() {
    holds_in("city");
}

#[test]
fn nothing_impossible_happens_in_a_crowd() {
    for arena in ARENAS {
        let setup = Setup { seed: 2, arena: arena.into(), enemies: Some(60), ..Setup::default() };
        assert_eq!(play(Battle::new(&CONTENT, &setup).unwrap(), 60.0), Ok(()), "{arena}");
    }
}
