//! The dive: a straight slam at a marker on the ground, which he leaves with the speed that the fall was worth.

use super::chain::METER_OF_A_BULLSEYE;
use super::press::BufferedPress;
use super::stamina::HEAL_OF_A_BULLSEYE;
use super::{Flight, Mount, Phase, WolfState};
use crate::content::{Cue, Nature, Stat};
use crate::event::Event;
use crate::units::{GRAVITY, MAX_SPEED, TICK, Vector, direction, radians};

pub(super) const RECHARGE_SECONDS: f64 = 6.0;
/// px above the ground.
const LEAST_ALTITUDE: f64 = 200.0;
/// The marker lies ahead by this share of his altitude, up to `MOST_LEAD` px.
const LEAD: f64 = 0.8;
const MOST_LEAD: f64 = 3500.0;
/// The marker looks for a target between these many seconds ahead. The first is time for a person to see it and press.
const LEAST_LOCK_SECONDS: f64 = 0.55;
const LOCK_SECONDS: f64 = 0.75;
/// px that it looks ahead of a slow wolf.
const NARROWEST_LOCK: f64 = 1200.0;
/// Seconds that it rests when the dive is ready or a target is passed, so that a hammered button dives blind.
const SIGHTING_SECONDS: f64 = 0.25;
/// px ahead for each px of altitude.
const FLATTEST: f64 = 10.0;
/// px/s.
const LEAST_SPEED: f64 = 7000.0;
const SPEED_UP: f64 = 1.3;
/// He leaves at this angle, but climbs no faster than so many px/s: there is most to hit low down.
const REBOUND: f64 = radians(22.0);
const FASTEST_REBOUND: f64 = 1100.0;
/// What a boost gains when he dives on it.
const BULLSEYE_BONUS: f64 = 0.25;
/// The share of its charge that the dive gets back for it.
const BULLSEYE_REFUND: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Dive {
    /// From 0 to 1, when it is ready.
    pub charge: f64,
    /// Until the marker can lock on.
    sighting_seconds: f64,
    /// What the marker has locked on to.
    held: Option<DiveTarget>,
    button: BufferedPress,
    /// Twice his kinetic and potential energy when he began.
    energy: f64,
    /// What he is diving at, if the marker had locked on.
    locked: Option<Vector>,
}

impl Default for Dive {
    fn default() -> Self {
        Self {
            charge: 1.0,
            sighting_seconds: 0.0,
            held: None,
            button: BufferedPress::default(),
            energy: 0.0,
            locked: None,
        }
    }
}

/// Where a dive would land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiveTarget {
    pub position: Vector,
    /// The kind of the object that the marker has locked on to.
    pub locked: Option<usize>,
}

impl Flight {
    fn can_dive(&self) -> bool {
        let airborne = self.phase == Phase::Flying && self.wolf.state == WolfState::Airborne;
        airborne && !self.is_worn_out() && self.dive.charge >= 1.0 && self.altitude() >= LEAST_ALTITUDE
    }

    /// The landing marker; none when he cannot dive.
    pub fn dive_target(&self) -> Option<DiveTarget> {
        if !self.can_dive() {
            return None;
        }
        let marker = self.marker();
        let bare = DiveTarget { position: Vector::new(marker, self.ground_height(marker)), locked: None };
        Some(self.held_target().or_else(|| self.sight_target()).unwrap_or(bare))
    }

    fn marker(&self) -> f64 {
        self.wolf.position.x + (self.altitude() * LEAD).min(MOST_LEAD)
    }

    /// The marker keeps a target until he has passed it.
    fn held_target(&self) -> Option<DiveTarget> {
        self.dive.held.filter(|target| target.position.x > self.wolf.position.x && self.dive.charge >= 1.0)
    }

    /// The nearest boost that is within reach, and far enough ahead for a person to see the lock and press.
    fn sight_target(&self) -> Option<DiveTarget> {
        if self.dive.sighting_seconds > 0.0 || self.dive.held.is_some() {
            return None;
        }
        let (here, pace) = (self.wolf.position.x, self.wolf.velocity.x.max(0.0));
        let nearest = here + pace * LEAST_LOCK_SECONDS;
        let reach = (pace * LOCK_SECONDS).max(NARROWEST_LOCK) * self.stats[Stat::Lock];
        let furthest = (here + reach).max(self.marker() + reach / 2.0);
        let furthest = furthest.min(here + self.altitude() * FLATTEST).min(self.next_wall().unwrap_or(f64::MAX));
        let mut features =
            self.terrain.between(nearest, furthest.max(nearest)).filter_map(|chunk| chunk.objects.first());
        let target = features.find(|object| {
            let within = (nearest..=furthest).contains(&object.position.x);
            object.grounded && object.triggered.is_none() && within && self.is_boost(object.kind)
        });
        target.map(|object| DiveTarget { position: object.position, locked: Some(object.kind) })
    }

    fn work_marker(&mut self) {
        let passed = self.dive.held.is_some() && self.held_target().is_none();
        let waiting = passed || self.dive.charge < 1.0;
        self.dive.sighting_seconds = if waiting { SIGHTING_SECONDS } else { self.dive.sighting_seconds - TICK };
        self.dive.held = self.dive_target().filter(|target| target.locked.is_some());
    }

    /// Whether hitting this kind of object would speed him on, as he flies now.
    pub fn is_boost(&self, kind: usize) -> bool {
        let nature = self.content.objects[kind].nature;
        let welcome = || self.wolf.mount == Mount::Arrow || self.ready_trick(Cue::Living).is_some();
        nature == Nature::Boost || (nature == Nature::Living && welcome())
    }

    pub(super) fn work_dive(&mut self, pressed: bool) {
        if self.dive.charge < 1.0 && self.wolf.state != WolfState::Diving {
            self.recharge_dive(self.stats[Stat::Dive] * (TICK / RECHARGE_SECONDS));
        }
        self.work_marker();
        if let Some(target) = self.dive_lock() {
            self.wolf.velocity = (target - self.wolf.position).normalize() * self.wolf.velocity.norm();
        }
        let possible = self.can_dive();
        if self.dive.button.acts(pressed, possible)
            && let Some(target) = self.dive_target()
        {
            let wolf = &mut self.wolf;
            (self.dive.charge, self.dive.locked) = (0.0, target.locked.map(|_| target.position));
            self.dive.energy = wolf.velocity.norm_squared() + 2.0 * GRAVITY * wolf.position.y;
            let speed = (wolf.velocity.norm() * SPEED_UP).clamp(LEAST_SPEED, MAX_SPEED);
            wolf.velocity = (target.position - wolf.position).normalize() * speed;
            wolf.state = WolfState::Diving;
            self.tally.moves += 1;
            self.events.push(Event::DiveStarted);
        }
    }

    /// What he is homing in on. A hill in the way does not stop him: he skims it.
    pub(super) fn dive_lock(&self) -> Option<Vector> {
        self.dive.locked.filter(|target| self.wolf.state == WolfState::Diving && target.x > self.wolf.position.x)
    }

    pub(super) fn recharge_dive(&mut self, amount: f64) {
        if self.dive.charge < 1.0 {
            self.dive.charge = (self.dive.charge + amount).min(1.0);
            self.events.extend((self.dive.charge >= 1.0).then_some(Event::DiveReady));
        }
    }

    /// The speed that he would leave the dive with, here. The plunge itself is quicker, and adds nothing.
    pub(super) fn dive_speed(&self) -> f64 {
        (self.dive.energy - 2.0 * GRAVITY * self.wolf.position.y).max(0.0).sqrt().min(MAX_SPEED)
    }

    /// Ends a dive, if he is in one, and says whether he was.
    pub(super) fn pull_out_of_dive(&mut self) -> bool {
        let diving = self.wolf.state == WolfState::Diving;
        if diving {
            self.wolf.velocity = rebound(self.dive_speed());
            self.wolf.state = WolfState::Airborne;
        }
        diving
    }

    pub(super) fn bullseye_bonus(&self) -> f64 {
        if self.is_dizzy() { 0.0 } else { BULLSEYE_BONUS * self.stats[Stat::Dive] }
    }

    /// What a dive on to a boost earns, beside a harder kick.
    pub(super) fn score_bullseye(&mut self, kind: usize) {
        self.tally.bullseyes += 1;
        self.events.push(Event::Bullseye { kind });
        if self.spin_head() {
            return;
        }
        self.heal(HEAL_OF_A_BULLSEYE * self.stats[Stat::Dive].sqrt());
        self.fill_meter(METER_OF_A_BULLSEYE);
        self.recharge_dive(BULLSEYE_REFUND);
        if self.wolf.state == WolfState::Airborne {
            self.relight();
            self.play_trick(Cue::Bullseye, 1.0);
        }
    }
}

/// The velocity with which he leaves a dive or a ride.
pub(super) fn rebound(speed: f64) -> Vector {
    let up = (direction(REBOUND).y * speed).min(FASTEST_REBOUND);
    Vector::new((speed * speed - up * up).sqrt(), up)
}
