//! The pilot that plays well. It reads only what the screen shows: the wolf, the gauges, the warning markers and
//! the dive's marker. Like a person, it makes up its mind only a few times a second, and its
//! hand is not exact.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::content::{Effect, Nature};
use crate::flight::{Coming, Flight, WolfState};
use crate::input::Input;
use crate::terrain::Object;
use crate::units::{GRAVITY, Vector, WOLF_RADIUS, direction, heading, radians, ticks};

const THINK_TICKS: u32 = ticks(0.2);
/// It needs this many seconds to notice something and point at it.
const REACTION: f64 = 0.4;
/// px by which it may point above or below an object.
const UNSTEADINESS: f64 = 220.0;
/// The share of its turning that it counts on.
const CONFIDENCE: f64 = 0.8;
/// px by which it likes to clear a hazard.
const BERTH: f64 = 120.0;
/// With nothing to aim at it makes for this altitude, in px, over `CRUISE_RUN` px and no steeper than `CRUISE_SLOPE`.
const CRUISE_ALTITUDE: f64 = 3000.0;
const CRUISE_RUN: f64 = 12_000.0;
const CRUISE_SLOPE: f64 = 0.5;
/// It chases nothing that lies more steeply above or below.
const STEEPEST_CHASE: f64 = radians(45.0);
const DODGE: f64 = radians(25.0);
/// It shoots when the ground is this many seconds away.
const GROUND_ALARM: f64 = 0.45;
/// Below this many px/s it shoots to keep going.
const STALL_SPEED: f64 = 2200.0;
/// This many seconds from a house it spends its rounds on speed.
const HOUSE_RUN_UP: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
struct Target {
    id: u64,
    /// Where it points.
    point: Vector,
}

impl Target {
    fn new(object: &Object) -> Self {
        let error = Xoshiro256PlusPlus::seed_from_u64(object.id).random::<f64>() * 2.0 - 1.0;
        Self { id: object.id, point: object.position + Vector::y() * (error * UNSTEADINESS) }
    }
}

#[derive(Debug, Default)]
pub struct Expert {
    /// What it is steering for.
    target: Option<Target>,
    /// Where it steers otherwise.
    aim: i16,
}

impl Expert {
    pub fn input(&mut self, flight: &Flight) -> Input {
        let mut input = Input { hold: true, ..Input::default() };
        if flight.flight_ticks().is_multiple_of(THINK_TICKS) {
            self.choose_course(flight);
            input.dive = self.wants_dive(flight);
            input.shoot = !input.dive && self.wants_shot(flight);
        }
        let position = flight.wolf().position;
        self.target = self.target.filter(|target| target.point.x > position.x);
        input.aim = self.target.map_or(self.aim, |target| Input::aim_along(target.point - position));
        input
    }

    fn choose_course(&mut self, flight: &Flight) {
        let wolf = flight.wolf();
        let slope = ((CRUISE_ALTITUDE - flight.altitude()) / CRUISE_RUN).clamp(-CRUISE_SLOPE, CRUISE_SLOPE);
        self.aim = Input::aim_along(Vector::new(1.0, slope));

        let (mut best, mut threat): (Option<(f64, Coming)>, Option<Coming>) = (None, None);
        for coming in flight.coming() {
            if flight.content().objects[coming.object.kind].nature == Nature::Hazard {
                let in_the_way = coming.miss.abs() < coming.object.radius + WOLF_RADIUS + BERTH;
                if in_the_way
                    && coming.seconds > REACTION
                    && threat.is_none_or(|threat| coming.seconds < threat.seconds)
                {
                    threat = Some(coming);
                }
            } else if let Some(appeal) = self.appeal(flight, &coming)
                && best.is_none_or(|(best, _)| appeal > best)
            {
                best = Some((appeal, coming));
            }
        }

        self.target = best.map(|(_, coming)| Target::new(coming.object));
        if let Some(threat) = threat
            && best.is_none_or(|(_, coming)| threat.seconds < coming.seconds)
        {
            self.target = None;
            self.aim = Input::aim_along(direction(heading(wolf.velocity) - DODGE.copysign(threat.miss)));
        }
    }

    /// How much it wants an object; none for one that it does not want or cannot reach.
    fn appeal(&self, flight: &Flight, &Coming { object, seconds, miss }: &Coming) -> Option<f64> {
        let kind = &flight.content().objects[object.kind];
        let needs_ammo = flight.ammo() < flight.max_ammo();
        let restocks = needs_ammo && kind.effects.iter().any(|effect| matches!(effect, Effect::Ammo { .. }));
        let chased = self.target.is_some_and(|target| target.id == object.id);
        if !(flight.is_boost(object.kind) || restocks) || (seconds < REACTION && !chased) {
            return None;
        }
        let wolf = flight.wolf();
        let bend = |acceleration: f64| acceleration * seconds * seconds / 2.0;
        let off_path = (miss + bend(GRAVITY)).abs() - object.radius;
        let steepness = heading(object.position - wolf.position).abs();
        let reachable = off_path <= bend(flight.speed() * flight.turn_rate() * CONFIDENCE);
        // The sooner and the more level, the better; and it does not dither.
        (reachable && steepness < STEEPEST_CHASE).then_some(f64::from(u8::from(chased)) - seconds - steepness)
    }

    fn wants_dive(&self, flight: &Flight) -> bool {
        let Some(marker) = flight.dive_target() else { return false };
        let crashing = nears_ground(flight) && flight.ammo() == 0;
        self.target.is_none() && (marker.locked.is_some() || crashing)
    }

    fn wants_shot(&self, flight: &Flight) -> bool {
        let (wolf, speed) = (flight.wolf(), flight.speed());
        let too_slow_for_house = flight.next_house().is_some_and(|house| {
            let house = &flight.content().houses[house];
            house.x() - wolf.position.x < speed * HOUSE_RUN_UP && speed * CONFIDENCE < house.speed
        });
        let sinking = nears_ground(flight) || (speed < STALL_SPEED && wolf.velocity.y < 0.0);
        let in_trouble = wolf.state == WolfState::Grounded || (self.target.is_none() && sinking);
        flight.ammo() > 0 && (too_slow_for_house || in_trouble)
    }
}

fn nears_ground(flight: &Flight) -> bool {
    flight.altitude() < -flight.wolf().velocity.y * GROUND_ALARM
}
