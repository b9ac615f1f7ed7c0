//! A few samples a second of the players and the tanks near them: enough to watch a match again after the rules have changed.

use serde::{Deserialize, Serialize};

use crate::battle::Battle;
use crate::input::Input;
use crate::maths::Vec3;
use crate::setup::Setup;
use crate::world::{Event, Pose, Tank};

pub(crate) const SAMPLE_TICKS: u32 = 12;
/// With this many, two hours of any battle fit in a recording.
const TANKS_PER_SAMPLE: usize = 16;
const CENTIMETRE: f32 = 0.01;
pub(crate) const DECIMETRE: f32 = 0.1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// The ids of the models seen, with a space after each.
    models: String,
    /// One at the start, one after each `SAMPLE_TICKS`, and one at the end.
    pub(crate) samples: Vec<Sample>,
    /// In a shared match, one for each sample.
    pub(crate) boards: Vec<Board>,
}

/// How each player stands, and where the flags are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// Points, kills, deaths and captures.
    pub players: [[u32; 4]; Setup::MAX_PLAYERS],
    pub flags: Option<[FlagSighting; 2]>,
}

/// Its place on the map in decimetres, its carrier, and whether it is at home.
type FlagSighting = ([i16; 2], Option<u8>, bool);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub points: u32,
    pub kills: u32,
    tanks: [Sighting; TANKS_PER_SAMPLE],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub id: u16,
    /// Counted from 1 in `Track::models`; 0 is an unused place.
    model: u8,
    position: [i32; 3],
    /// Of the hull, the turret and the gun.
    angles: [i16; 3],
    /// In 255ths.
    pub health: u8,
    pub airborne: bool,
    /// Since the sample before.
    pub fired: bool,
}

impl Sighting {
    pub fn pose(&self) -> Pose {
        let [heading, turret, gun] = self.angles.map(|angle| f32::from(angle) * Input::ANGLE_UNIT);
        Pose {
            position: self.position.map(|part| part as f32 * CENTIMETRE).into(),
            heading,
            up: Vec3::y(),
            turret,
            gun,
        }
    }
}

impl Sample {
    pub fn tanks(&self) -> impl Iterator<Item = &Sighting> {
        self.tanks.iter().filter(|sighting| sighting.model != 0)
    }
}

impl Board {
    fn of(battle: &Battle) -> Self {
        let figures = battle.figures();
        let players = std::array::from_fn(|seat| {
            figures.get(seat).map_or([0; 4], |own| [own.points, own.kills, own.deaths, own.captures])
        });
        let flags = battle.versus().and_then(|versus| versus.flags().as_array()).map(|flags| {
            flags.map(|flag| {
                let place = flag.position.xz().map(|part| (part / DECIMETRE) as i16);
                (place.into(), flag.carrier.map(|id| id as u8), flag.is_home())
            })
        });
        Self { players, flags }
    }
}

impl Track {
    pub(crate) fn model_of(&self, sighting: &Sighting) -> Option<&str> {
        self.models.split(' ').nth(usize::from(sighting.model) - 1)
    }
}

/// Builds a track while a battle is played.
#[derive(Clone, Debug)]
pub struct Tracker {
    track: Track,
    /// Since the last sample.
    events: Vec<Event>,
}

impl shared::recording::Tracker<super::Tanks> for Tracker {
    fn new(battle: &Battle) -> Self {
        let mut tracker = Self { track: Track::default(), events: Vec::new() };
        tracker.sample(battle);
        tracker
    }

    /// Call after each step.
    fn watch(&mut self, battle: &Battle) {
        self.events.extend(battle.events());
        if battle.tick().is_multiple_of(SAMPLE_TICKS) {
            self.sample(battle);
        }
    }

    fn finish(mut self, battle: &Battle) -> Track {
        if !battle.tick().is_multiple_of(SAMPLE_TICKS) {
            self.sample(battle);
        }
        self.track
    }
}

impl Tracker {
    fn sample(&mut self, battle: &Battle) {
        let just_died =
            |id| self.events.iter().any(|event| matches!(event, Event::Destroyed { tank, .. } if *tank == id));
        let mut nearest: Vec<_> = battle.tanks().iter().filter(|tank| !tank.is_wreck() || just_died(tank.id)).collect();
        nearest.sort_by_cached_key(|tank| {
            let distances = battle.players().iter().map(|player| (tank.place() - player.place()).norm_squared() as u32);
            distances.min()
        });
        let tanks = std::array::from_fn(|place| nearest.get(place).map(|tank| self.sight(tank)).unwrap_or_default());
        self.track.samples.push(Sample { points: battle.points(), kills: battle.kills(), tanks });
        self.track.boards.extend(battle.setup().is_shared().then(|| Board::of(battle)));
        self.events.clear();
    }

    fn sight(&mut self, seen: &Tank) -> Sighting {
        let (pose, models) = (seen.pose, &mut self.track.models);
        let model = models.split_terminator(' ').take_while(|&id| id != seen.model.id).count();
        if model == models.matches(' ').count() {
            models.extend([&seen.model.id, " "]);
        }
        Sighting {
            id: seen.id as u16,
            model: model as u8 + 1,
            position: pose.position.map(|part| (part / CENTIMETRE) as i32).into(),
            angles: [pose.heading, pose.turret, pose.gun].map(|angle| (angle / Input::ANGLE_UNIT) as i16),
            health: (255 * seen.health).div_ceil(seen.model.health) as u8,
            airborne: seen.airborne,
            fired: self.events.iter().any(|event| matches!(event, Event::Fired { tank, .. } if *tank == seen.id)),
        }
    }
}
