//! Acts out a recorded track in a world: the tanks go where it says, and their shells fly but do no harm.

use std::collections::BTreeMap;
use std::sync::Arc;

use shared::recording::{Actor, MAX_TICKS};

use super::track::{DECIMETRE, SAMPLE_TICKS, Sighting, Track};
use super::{Recording, Tanks};
use crate::battle::Battle;
use crate::content::{Content, Side};
use crate::maths::{DT, Vec2, facing, flat, wrap};
use crate::mode::{Flag, Referee};
use crate::setup::{Setup, SetupError};
use crate::summary::Outcome;
use crate::world::{Cause, Death, Pose, Tank, TankId, Team, World};

/// More tanks than two hours can bring near the player.
const MOST_PUPPETS: usize = 5000;
const HIGHEST_ALTITUDE: f32 = 100.0;

#[derive(Clone, Debug)]
pub struct Puppets {
    track: Arc<Track>,
    /// Which tank plays each id of the track.
    tanks: BTreeMap<u16, TankId>,
    outcome: Option<Outcome>,
    length: u32,
}

impl Actor<Tanks> for Puppets {
    fn new(content: &Arc<Content>, recording: &Recording) -> Result<(Self, Battle), SetupError> {
        let (mut setup, claim, track) = (recording.setup.clone(), &recording.claim, Arc::new(recording.track.clone()));
        // What the set-up names may have come from a mod that is not here.
        if content.arena(&setup.arena).is_err() {
            setup.arena = Setup::default().arena;
        }
        setup.mission.take_if(|id| content.mission(id).is_err());
        for tank in setup.party.iter_mut().map(|seat| &mut seat.tank).chain([&mut setup.tank]) {
            if content.tank(tank).is_err() {
                *tank = Setup::default().tank;
            }
        }
        if content.difficulty(&setup.difficulty).is_err() {
            setup.difficulty = Setup::default().difficulty;
        }
        let mut battle = Battle::empty(content, &setup)?;
        let sampled = track.samples.len().saturating_sub(1) as u32 * SAMPLE_TICKS;
        // A versus match may have run into overtime.
        let length = claim.ticks.min(sampled).min(if setup.is_versus() { MAX_TICKS } else { battle.ticks_left() });
        let (seats, mut tanks) = (setup.seats(), BTreeMap::new());
        for (id, team) in setup.teams().into_iter().enumerate() {
            // Only the track says what a bot drove.
            let first = track.samples.first().and_then(|sample| sample.tanks().find(|seen| seen.id == id as u16));
            let seen =
                first.and_then(|seen| content.tank(track.model_of(seen)?).ok()).unwrap_or(content.player_model());
            let model = seats.get(id).map_or(Ok(seen.clone()), |seat| content.seat_tank(seat))?;
            battle.world.add_tank(&model, team, Vec2::zeros(), 0.0).vulnerability = 0.0;
            tanks.insert(id as u16, id);
        }
        let mut puppets = Self { track, tanks, outcome: claim.outcome, length };
        puppets.pose(&mut battle.world, 0);
        puppets.chalk(&mut battle, 0);
        battle.world.hold_still();
        Ok((puppets, battle))
    }

    fn length(&self) -> u32 {
        self.length
    }

    fn step(&mut self, battle: &mut Battle, tick: u32) {
        battle.world.start_tick();
        battle.world.fly_shells();
        let ending = self.outcome.filter(|_| tick == self.length);
        // The last sample was taken at the very end, which may be less than a whole interval on.
        let tick = if ending.is_some() { tick.next_multiple_of(SAMPLE_TICKS) } else { tick };
        self.pose(&mut battle.world, tick);
        self.chalk(battle, tick);
        if battle.endless().is_some() {
            battle.world.scrap_wrecks(Team::ENEMIES, battle.content().endless.wrecks as usize);
        }
        if let Some(outcome) = ending {
            battle.end(outcome);
        }
    }
}

impl Puppets {
    /// Shows the scores and the flags.
    fn chalk(&self, battle: &mut Battle, tick: u32) {
        let (index, world) = ((tick / SAMPLE_TICKS) as usize, &mut battle.world);
        let Some(board) = self.track.boards.get(index) else {
            let (score, sample) = (&mut world.tanks[0].score, self.track.samples.get(index));
            (score.points, score.kills) = sample.map_or((score.points, score.kills), |now| (now.points, now.kills));
            return;
        };
        let players = world.players().len();
        for (Tank { score, .. }, [points, kills, deaths, _]) in world.tanks[..players].iter_mut().zip(board.players) {
            (score.points, score.kills, score.deaths) = (points, kills, deaths);
        }
        let Referee::Versus(versus) = &mut battle.mode else { return };
        for (standing, figures) in versus.standings.iter_mut().zip(board.players) {
            // A team's are added up, and the file may be a stranger's.
            [_, standing.kills, standing.deaths, standing.captures] = figures.map(|figure| figure.min(MAX_TICKS));
        }
        for (team, (place, carrier, is_home)) in board.flags.into_iter().flatten().enumerate() {
            let carrier = carrier.map(usize::from).filter(|&id| id < players);
            let lying = world.arena().top(place.map(|part| f32::from(part) * DECIMETRE).into());
            let position = carrier.map_or(lying, |id| world.tanks[id].foot());
            let home = versus.flags.get(team).map_or(position, |flag| flag.home);
            let return_ticks = (carrier.is_none() && !is_home).then_some(0);
            let flag = Flag { team: Team(team), home, position, carrier, return_ticks };
            match versus.flags.get_mut(team) {
                Some(shown) => *shown = flag,
                None => versus.flags.push(flag),
            }
        }
    }

    fn pose(&mut self, world: &mut World, tick: u32) {
        let track = &self.track.clone();
        let (index, since) = ((tick / SAMPLE_TICKS) as usize, tick % SAMPLE_TICKS);
        let Some(sample) = track.samples.get(index) else { return };
        for sighting in sample.tanks() {
            let Some(id) = self.tank_for(world, track, sighting) else { continue };
            if world.tanks[id].is_wreck() {
                if id >= world.players().len() || sighting.health == 0 || since > 0 {
                    continue;
                }
                world.respawn(id, inside(world, sighting.pose()), sighting.pose().heading).vulnerability = 0.0;
            }
            // A boss changes its model as it is beaten.
            if let Some(model) = track.model_of(sighting).and_then(|id| world.content().model(id)).cloned() {
                world.become_model(id, &model);
            }
            let next = track.samples.get(index + 1).and_then(|next| next.tanks().find(|other| other.id == sighting.id));
            let pose = sighting.pose().lerp(&next.unwrap_or(sighting).pose(), since as f32 / SAMPLE_TICKS as f32);
            move_to(world, id, pose, sighting);
            if since == 0 && sighting.health == 0 {
                // A track does not say who did it.
                world.wreck(id, Death { by: id, cause: Cause::Shell, side: Side::Front });
            } else if since == 0 && sighting.fired {
                world.fire(id);
            }
        }
    }

    fn tank_for(&mut self, world: &mut World, track: &Track, sighting: &Sighting) -> Option<TankId> {
        if !self.tanks.contains_key(&sighting.id) && self.tanks.len() < MOST_PUPPETS {
            let (content, pose) = (world.content().clone(), sighting.pose());
            // The model may have come from a mod that is not here.
            let model = track
                .model_of(sighting)
                .and_then(|id| content.model(id))
                .filter(|model| !model.is_players())
                .or(content.model("line"))?;
            let tank = world.add_tank(model, Team::ENEMIES, inside(world, pose), pose.heading);
            tank.vulnerability = 0.0;
            let id = *self.tanks.entry(sighting.id).or_insert(tank.id);
            move_to(world, id, pose, sighting);
            world.tanks[id].previous = world.tanks[id].pose;
        }
        self.tanks.get(&sighting.id).copied()
    }
}

/// The arena may have changed along with the rules.
fn inside(world: &World, pose: Pose) -> Vec2 {
    flat(pose.position).map(|coordinate| coordinate.clamp(-world.arena.half_size, world.arena.half_size))
}

fn move_to(world: &mut World, id: TankId, pose: Pose, sighting: &Sighting) {
    world.put(id, inside(world, pose));
    let tank = &mut world.tanks[id];
    (tank.pose.heading, tank.pose.turret, tank.pose.gun) = (pose.heading, pose.turret, tank.model.clamp_gun(pose.gun));
    tank.forward = facing(pose.heading);
    let top_speed = 2.0 * tank.model.engine.speed;
    tank.speed =
        (flat(tank.pose.position - tank.previous.position).dot(&tank.forward) / DT).clamp(-top_speed, top_speed);
    tank.turn_speed = wrap(pose.heading - tank.previous.heading) / DT;
    tank.health = (u32::from(sighting.health) * tank.model.health / 255).max(1);
    tank.airborne = sighting.airborne;
    let foot = pose.position.y - tank.model.radius;
    let height = (foot - world.arena.terrain.height(tank.place())).clamp(0.0, HIGHEST_ALTITUDE);
    // What is mounted on a boss stands clear of the ground.
    let is_mounted = tank.model.is_fixed() && world.arena.deck_under(pose.position).is_none();
    tank.altitude = if tank.airborne || is_mounted { height } else { 0.0 };
    tank.floor = foot - tank.altitude;
    tank.settle(&world.arena);
}
