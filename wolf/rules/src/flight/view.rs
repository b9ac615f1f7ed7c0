//! What a player is shown of a flight.

use std::sync::Arc;

use super::{Aim, Flight, Phase, Wolf, WolfState};
use crate::content::{Content, Launcher, Stat};
use crate::event::Event;
use crate::setup::Setup;
use crate::terrain::{Chunk, Object, Place};
use crate::units::{TICK, Vector, WOLF_RADIUS, direction};

/// px that he is warned ahead, however slow he is.
const LEAST_WARNING: f64 = 2500.0;
/// The warning covers a cone that holds what steering and gravity can bend his path into:
/// this many px to each side, and more by this share of the distance.
const CONE_WIDTH: f64 = 900.0;
const CONE_SPREAD: f64 = 0.4;
/// The launch powers from which a launcher looks better.
const GRADES: [f64; 2] = [1.15, 1.5];

/// An object that he may soon meet.
#[derive(Clone, Copy, Debug)]
pub struct Coming<'a> {
    pub object: &'a Object,
    /// Until he is abreast of it, at his present velocity.
    pub seconds: f64,
    /// px by which it lies above the straight line that he is on; negative below it.
    pub miss: f64,
}

impl Coming<'_> {
    /// How far ahead the markers look.
    pub const WARNING_SECONDS: f64 = 1.5;
}

impl Flight {
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Steps so far, those spent aiming included.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Steps since the launch.
    pub fn flight_ticks(&self) -> u32 {
        self.flight_ticks
    }

    pub fn launcher(&self) -> &Launcher {
        &self.content.launchers[self.launcher]
    }

    pub fn aim(&self) -> &Aim {
        &self.aim
    }

    pub fn pivot(&self) -> Vector {
        Vector::new(0.0, self.launcher().height)
    }

    pub fn muzzle(&self) -> Vector {
        self.pivot() + direction(self.aim.angle) * self.launcher().barrel
    }

    /// Distance and height count from here.
    pub fn launch_point(&self) -> Vector {
        self.launch_point
    }

    pub fn wolf(&self) -> &Wolf {
        &self.wolf
    }

    /// px/s, as a house would feel it. In a dive, an abduction or a ride, it is what he will come out with.
    pub fn speed(&self) -> f64 {
        match self.wolf.state {
            WolfState::Diving => self.dive_speed(),
            WolfState::Abducted => self.abduction.speed,
            _ => self.riding.as_ref().map_or_else(|| self.wolf.velocity.norm(), |riding| riding.speed),
        }
    }

    /// px between him and the ground under him.
    pub fn altitude(&self) -> f64 {
        self.wolf.position.y - WOLF_RADIUS - self.ground_height(self.wolf.position.x)
    }

    pub fn ammo(&self) -> u32 {
        self.magazine.ammo
    }

    pub fn max_ammo(&self) -> u32 {
        self.magazine.max_ammo
    }

    /// From 0 to 1, when the dive is ready.
    pub fn dive_charge(&self) -> f64 {
        self.dive.charge
    }

    /// The live chunks, from left to right.
    pub fn chunks(&self) -> impl Iterator<Item = &Chunk> + Clone {
        self.terrain.chunks()
    }

    /// Every object: those of the live chunks, and what houses have thrown and rides set out.
    pub fn objects(&self) -> impl Iterator<Item = &Object> + Clone {
        self.terrain.objects_between(f64::MIN, f64::MAX).map(|(_, object)| object)
    }

    /// The ids of the objects, houses and rides that he met in the last step.
    pub fn met(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match *event {
            Event::HouseBroken { house } | Event::HouseHeld { house, .. } => {
                Some(self.content.houses[house].id.as_str())
            }
            Event::RideStarted { ride } => Some(&self.content.rides[ride].id),
            _ => event.object_met().map(|(kind, _)| self.content.objects[kind].id.as_str()),
        })
    }

    /// How upgraded the launcher looks: 0, 1 or 2.
    pub fn launcher_grade(&self) -> usize {
        GRADES.iter().filter(|&&power| self.stats[Stat::LaunchPower] >= power).count()
    }

    /// For any x, in a live chunk or not.
    pub fn ground_height(&self, x: f64) -> f64 {
        self.terrain.ground_height(x)
    }

    /// For any x, in a live chunk or not.
    pub fn biome_at(&self, x: f64) -> usize {
        self.terrain.biome_at(x)
    }

    /// px/s forward, now, at a height.
    pub fn wind_at(&self, y: f64) -> f64 {
        match &self.launcher().wind {
            Some(wind) if !self.setup.bare && !self.is_worn_out() => {
                wind.speed(y, f64::from(self.flight_ticks) * TICK) * self.stats[Stat::LaunchPower]
            }
            _ => 0.0,
        }
    }

    /// What the warning markers show. Trails of coins get no warning.
    pub fn coming(&self) -> impl Iterator<Item = Coming<'_>> + Clone {
        self.approaching().map(|(_, coming)| coming)
    }

    pub(super) fn approaching(&self) -> impl Iterator<Item = (Place, Coming<'_>)> + Clone {
        let Wolf { position, velocity, .. } = self.wolf;
        // A ride's hops are no guide to where it is going.
        let velocity = if self.riding.is_some() { Vector::new(velocity.x, 0.0) } else { velocity };
        let ahead = velocity.try_normalize(0.0).unwrap_or_else(Vector::x);
        let speed = velocity.norm().max(if self.riding.is_some() { 0.0 } else { self.speed() }).max(1.0);
        let range = (speed * Coming::WARNING_SECONDS).max(LEAST_WARNING);
        let (end, aside) = (position.x + ahead.x * range, (CONE_WIDTH + range * CONE_SPREAD) * ahead.y.abs());
        let objects = self.terrain.objects_between(position.x.min(end) - aside, position.x.max(end) + aside);
        objects.filter_map(move |(place, object)| {
            let offset = object.position - position;
            let (along, miss) = (offset.dot(&ahead), ahead.perp(&offset));
            let closing = (speed - object.velocity.dot(&ahead)).max(1.0);
            let in_cone =
                along > 0.0 && along * speed <= range * closing && miss.abs() <= CONE_WIDTH + along * CONE_SPREAD;
            let shown = in_cone && object.triggered.is_none() && self.content.objects[object.kind].trail == 1;
            shown.then(|| (place, Coming { object, seconds: along / closing, miss }))
        })
    }
}
