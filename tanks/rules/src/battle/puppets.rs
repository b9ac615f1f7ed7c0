//! Acts out a recorded track: the tanks go where it says, and their shells fly for show.

use std::collections::BTreeMap;

use super::{Battle, Outcome, PLAYER};
use crate::grid::Grid;
use crate::maths::{DT, Vec2, facing, flat, wrap};
use crate::tank::{Pose, TankId};
use crate::track::{SAMPLE_TICKS, Sighting, Track};

/// More tanks than two hours can bring near the player.
const MOST_PUPPETS: usize = 5000;

/// Which tank plays each id of the track.
pub(crate) type Cast = BTreeMap<u16, TankId>;

impl Battle {
    /// Clears the field of enemies, and sets it as the track begins.
    pub(crate) fn begin_puppet_show(&mut self, track: &Track) -> Cast {
        self.puppet_show = true;
        self.tanks.truncate(1);
        self.enemies.truncate(1);
        self.tank_grid = Grid::new(self.arena.half_size);
        self.tank_grid.insert(PLAYER, self.player().place(), Vec2::zeros());
        let mut cast = Cast::from([(0, PLAYER)]);
        self.strike_poses(track, &mut cast, 0);
        self.begin_tick();
        cast
    }

    /// Plays one tick of the track. `ending` comes with the last.
    pub(crate) fn step_puppets(&mut self, track: &Track, cast: &mut Cast, ending: Option<Outcome>) {
        self.begin_tick();
        self.tick += 1;
        self.run_timers();
        self.fly_shells();
        self.burn_fuses();
        // The last sample was taken at the very end, which may be less than a whole interval on.
        let moment = if ending.is_some() { self.tick.next_multiple_of(SAMPLE_TICKS) } else { self.tick };
        self.strike_poses(track, cast, moment);
        if let Some(outcome) = ending {
            self.end(outcome);
        }
    }

    fn strike_poses(&mut self, track: &Track, cast: &mut Cast, tick: u32) {
        let (index, since) = ((tick / SAMPLE_TICKS) as usize, tick % SAMPLE_TICKS);
        let Some(sample) = track.samples.get(index) else { return };
        (self.score.points, self.score.kills) = (sample.points, sample.kills);
        for sighting in sample.tanks() {
            let Some(id) = self.puppet_for(track, sighting, cast).filter(|&id| !self.tanks[id].is_wreck()) else {
                continue;
            };
            let next = track.samples.get(index + 1).and_then(|next| next.tanks().find(|other| other.id == sighting.id));
            let pose = sighting.pose().lerp(&next.unwrap_or(sighting).pose(), since as f32 / SAMPLE_TICKS as f32);
            self.move_puppet(id, pose, sighting);
            if since == 0 && sighting.health == 0 {
                self.wreck(id);
            } else if since == 0 && sighting.fired {
                self.fire(id);
            }
        }
    }

    fn puppet_for(&mut self, track: &Track, sighting: &Sighting, cast: &mut Cast) -> Option<TankId> {
        if !cast.contains_key(&sighting.id) && cast.len() < MOST_PUPPETS {
            let known = track.model_of(sighting).and_then(|id| self.content.model(id));
            let model = known.or(self.content.model("line"))?.clone();
            let id = self.add_tank(&model, self.inside(sighting.pose()), sighting.pose().heading);
            self.move_puppet(id, sighting.pose(), sighting);
            self.tanks[id].previous = self.tanks[id].pose;
            cast.insert(sighting.id, id);
        }
        cast.get(&sighting.id).copied()
    }

    /// The arena may have changed along with the rules.
    fn inside(&self, pose: Pose) -> Vec2 {
        flat(pose.position).map(|coordinate| coordinate.clamp(-self.arena.half_size, self.arena.half_size))
    }

    fn move_puppet(&mut self, id: TankId, pose: Pose, sighting: &Sighting) {
        const HIGHEST: f32 = 100.0;
        self.put(id, self.inside(pose));
        let tank = &mut self.tanks[id];
        (tank.pose.heading, tank.pose.turret, tank.pose.gun) =
            (pose.heading, pose.turret, tank.model.clamp_gun(pose.gun));
        tank.forward = facing(pose.heading);
        let top_speed = 2.0 * tank.model.engine.speed;
        tank.speed =
            (flat(tank.pose.position - tank.previous.position).dot(&tank.forward) / DT).clamp(-top_speed, top_speed);
        tank.turn_speed = wrap(pose.heading - tank.previous.heading) / DT;
        tank.health = (u32::from(sighting.health) * tank.model.health / 255).max(1);
        tank.airborne = sighting.airborne;
        let foot = pose.position.y - tank.model.radius;
        tank.altitude =
            if tank.airborne { (foot - self.arena.terrain.height(tank.place())).clamp(0.0, HIGHEST) } else { 0.0 };
        tank.floor = foot - tank.altitude;
        tank.settle(&self.arena);
    }
}
