//! The plain game: destroy as many as you can, and be alive when time runs out.

use shared::TICKS_PER_SECOND;

use super::Field;
use crate::content::{Difficulty, Side};
use crate::crew::Skill;
use crate::maths::{mix, ticks};
use crate::setup::Setup;
use crate::state::state;
use crate::summary::Outcome;
use crate::world::{Cause, Event, PickupKind, Tank, Team, World};

const DROP_DISTANCE: [f32; 2] = [32.0, 70.0];
/// Drops stop while this many more enemies are alive than there were at the start.
const SURPLUS: usize = 2;
/// One drop brings a tank for every so many that started.
const ENEMIES_PER_PARACHUTE: usize = 20;
/// How far from a player a pickup appears: in sight, and worth a drive.
const PICKUP_DISTANCE: [f32; 2] = [18.0, 42.0];
/// The order in which they appear.
const PICKUP_ROTA: [PickupKind; 6] = {
    use PickupKind::*;
    [Ammo, Shield, Repair, Speed, Ammo, Repair]
};

#[derive(Clone, Debug)]
pub(crate) struct ScoreAttack {
    /// How many start on the field.
    pub enemies: usize,
    last_tick: u32,
    next_drop_tick: u32,
}
state!(ScoreAttack { enemies, last_tick, next_drop_tick });

impl ScoreAttack {
    pub fn new(setup: &Setup, difficulty: &Difficulty) -> Self {
        Self {
            enemies: setup.enemies.unwrap_or(difficulty.enemies) as usize,
            last_tick: setup.seconds * TICKS_PER_SECOND,
            next_drop_tick: ticks(difficulty.drop_seconds),
        }
    }

    pub fn ticks_left(&self, world: &World) -> u32 {
        self.last_tick.saturating_sub(world.tick())
    }

    pub fn double_points(&self, world: &World) -> bool {
        self.ticks_left(world) < ticks(world.content().rules.double_points_seconds)
    }

    /// Runs the chains down, and says how well the crews fight in the coming tick. They fight harder as the multiplier
    /// climbs, so a chain is a risk, and a struggling player gets some room.
    pub fn before_tick(&self, world: &mut World, difficulty: &Difficulty) -> Skill {
        let mut multiplier = 1;
        for Tank { score, .. } in world.tanks.iter_mut().take_while(|tank| tank.team == Team::PLAYERS) {
            if score.chain_ticks == 0 {
                (score.chain, score.multiplier) = (0, 1);
            }
            score.chain_ticks = score.chain_ticks.saturating_sub(1);
            multiplier = multiplier.max(score.multiplier);
        }
        let rules = &world.content().rules;
        let heat = (multiplier - 1) as f32 / (rules.highest_multiplier - 1).max(1) as f32;
        let [scatter, volley_gap_seconds] =
            [difficulty.scatter, difficulty.volley_gap_seconds].map(|[calm, fierce]| mix(calm, fierce, heat));
        let Difficulty { slowness, lead, .. } = *difficulty;
        Skill { slowness, scatter, lead, volley_gap_seconds, truce_ticks: ticks(rules.truce_seconds) }
    }

    /// Answers the tick that has just been played, and says how the match ended if it has.
    pub fn after_tick(&mut self, field: &mut Field) -> Option<Outcome> {
        self.score_kills(field.world);
        if field.world.team(Team::PLAYERS).next().is_none() {
            return Some(Outcome::Destroyed);
        }
        supply(field);
        self.reinforce(field);
        let world = &mut *field.world;
        world.collect_pickups();
        let left = self.ticks_left(world);
        if left > 0 && left == ticks(world.content().rules.double_points_seconds) {
            world.events.push(Event::DoublePoints);
        }
        (left == 0).then_some(Outcome::Time)
    }

    /// Every enemy destroyed scores: for the player who did it, or else for the nearest. Feats are a player's own.
    pub fn score_kills(&self, world: &mut World) {
        for index in 0..world.events.len() {
            let Event::Destroyed { tank, by, cause, side, position } = world.events[index] else { continue };
            let (wreck, rules) = (&world.tanks[tank], &world.content().rules);
            let Some(crew) = wreck.model.crew.as_ref() else { continue };
            let own = world.tanks[by].team == Team::PLAYERS;
            let scorer = if own { by } else { world.nearest_foe(wreck).map_or(0, |player| player.id) };
            let mut score = world.tanks[scorer].score.clone();
            score.kills += 1;
            score.chain += 1;
            score.chain_ticks = ticks(rules.chain_seconds);
            score.longest_chain = score.longest_chain.max(score.chain);
            score.multiplier = score.chain.min(rules.highest_multiplier);
            let points = crew.points * score.multiplier * if self.double_points(world) { 2 } else { 1 };
            score.points = score.points.saturating_add(points);
            if own {
                score.kills_from_behind += u32::from(side == Side::Rear);
                score.barrel_kills += u32::from(cause == Cause::Barrel);
                score.longest_kill_metres = score.longest_kill_metres.max(world.tanks[by].distance_to(wreck) as u32);
            }
            world.events.push(Event::Scored { tank: scorer, position, points, multiplier: score.multiplier });
            world.tanks[scorer].score = score;
        }
    }

    fn reinforce(&mut self, field: &mut Field) {
        let now = field.world.tick();
        if now < self.next_drop_tick {
            return;
        }
        let (wanted, alive) = (self.enemies, field.world.team(Team::ENEMIES).count());
        // A player who clears the field is not left waiting.
        let haste = if alive < wanted { 0.6 } else { 1.0 };
        self.next_drop_tick = now + ticks(field.difficulty.drop_seconds * haste);
        let mut players = field.world.team(Team::PLAYERS).map(Tank::place).collect::<Vec<_>>().into_iter();
        for _ in 0..wanted.div_ceil(ENEMIES_PER_PARACHUTE).min((wanted + SURPLUS).saturating_sub(alive)) {
            let near = players.next().and_then(|player| field.place_near(player, DROP_DISTANCE));
            if let Some(place) = near.or_else(|| field.place_anywhere(|_| true)) {
                field.drop_enemy(place);
            }
        }
    }
}

/// Now and then puts a pickup near each player.
fn supply(field: &mut Field) {
    let (now, interval) = (field.world.tick(), ticks(field.world.content().pickups.interval_seconds));
    if !now.is_multiple_of(interval) {
        return;
    }
    let kind = PICKUP_ROTA[(now / interval - 1) as usize % PICKUP_ROTA.len()];
    for player in field.world.team(Team::PLAYERS).map(Tank::place).collect::<Vec<_>>() {
        if let Some(place) = field.place_near(player, PICKUP_DISTANCE) {
            field.world.add_pickup(kind, field.world.arena().ground(place));
        }
    }
}
