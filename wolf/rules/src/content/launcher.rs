//! What throws the wolf.

use serde::{Deserialize, Serialize};

use super::object::{Effect, check_effects};
use super::stat::{Factors, check_factors};
use super::{COINS, Checker};
use crate::units::{MAX_SPEED, PIXELS_PER_METRE, WOLF_RADIUS};

/// How the player's hand makes the launch's angle and power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    /// Aim, hold while the power swings, and let go.
    Swing,
    /// Drag back, and let go.
    Pull,
    /// Click fast until it erupts.
    Pump,
    /// Aim, hold while the power climbs, and let go before it fizzles.
    Fuse,
    /// The barrel sweeps by itself. Press to stop it, and then as `Swing`.
    Sweep,
}

/// What he takes with him. `gravity` is a factor on the world's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MountSpec {
    /// Each `skewers` living things give the `boost`.
    Arrow {
        skewers: u32,
        boost: Vec<Effect>,
    },
    /// `thrust` is px/s² at full power; the `blast` comes at the end.
    Rocket {
        seconds: f64,
        thrust: f64,
        gravity: f64,
        blast: Vec<Effect>,
    },
    LowGravity {
        seconds: f64,
        gravity: f64,
    },
}

/// A gale that the launch stirs up.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    /// It dies down by then,
    pub seconds: f64,
    /// to this share of its strength, which blows until he is worn out.
    #[serde(default)]
    pub lasting: f64,
    /// Lowest first. There is no wind at the ground.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub altitude_m: f64,
    /// px/s, forward.
    pub speed: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launcher {
    #[serde(skip_deserializing)]
    pub id: String,
    /// Every player owns those that cost 0.
    #[serde(skip_serializing)]
    pub price: u32,
    pub gesture: Gesture,
    /// px/s at full power. The wolf's mass is 1, so this is the impulse too.
    pub speed: f64,
    /// Of the pivot, in px.
    pub height: f64,
    /// From the pivot to the muzzle, in px.
    pub barrel: f64,
    pub lowest_degrees: f64,
    pub highest_degrees: f64,
    #[serde(rename = "ride")]
    pub mount: Option<MountSpec>,
    pub wind: Option<Wind>,
    /// For the whole flight.
    #[serde(default)]
    pub factors: Factors,
    /// Seconds for which each bullseye brings the rocket or the low gravity back.
    #[serde(default)]
    pub relight: f64,
}

impl Launcher {
    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("price", self.price, COINS);
        checker.within("speed", self.speed, 0.0..=MAX_SPEED);
        checker.within("height", self.height, WOLF_RADIUS..=1000.0);
        checker.within("barrel", self.barrel, 0.0..=500.0);
        checker.within("lowest_degrees", self.lowest_degrees, 0.0..=90.0);
        checker.within("highest_degrees", self.highest_degrees, self.lowest_degrees.max(0.0)..=90.0);
        checker.within("relight", self.relight, 0.0..=10.0);
        check_factors(checker, &self.factors);
        match &self.mount {
            Some(MountSpec::Arrow { skewers, boost }) => {
                checker.within("ride.arrow.skewers", *skewers, 1..=10);
                check_effects(checker, "ride.arrow.boost", boost);
            }
            Some(MountSpec::Rocket { seconds, thrust, gravity, blast }) => {
                checker.within("ride.rocket.seconds", *seconds, 0.1..=60.0);
                checker.within("ride.rocket.thrust", *thrust, 0.0..=MAX_SPEED);
                checker.within("ride.rocket.gravity", *gravity, 0.0..=1.0);
                check_effects(checker, "ride.rocket.blast", blast);
            }
            Some(MountSpec::LowGravity { seconds, gravity }) => {
                checker.within("ride.low_gravity.seconds", *seconds, 0.1..=60.0);
                checker.within("ride.low_gravity.gravity", *gravity, 0.05..=1.0);
            }
            None => {}
        }
        if let Some(wind) = &self.wind {
            wind.check(checker);
        }
    }
}

impl Wind {
    /// The share of its time for which it blows at full strength.
    const STEADY: f64 = 0.7;

    /// px/s, at a height in px, some seconds after the launch.
    pub fn speed(&self, y: f64, seconds: f64) -> f64 {
        let strength = ((1.0 - seconds / self.seconds) / (1.0 - Self::STEADY)).clamp(self.lasting, 1.0);
        let altitude_m = (y / PIXELS_PER_METRE).max(0.0);
        let mut below = Layer { altitude_m: 0.0, speed: 0.0 };
        for &layer in &self.layers {
            if altitude_m < layer.altitude_m {
                let share = (altitude_m - below.altitude_m) / (layer.altitude_m - below.altitude_m);
                return (below.speed + (layer.speed - below.speed) * share) * strength;
            }
            below = layer;
        }
        below.speed * strength
    }

    fn check(&self, checker: &mut Checker) {
        checker.within("wind.seconds", self.seconds, 1.0..=120.0);
        checker.within("wind.lasting", self.lasting, 0.0..=1.0);
        checker.count("wind.layers", self.layers.len(), 1..=16);
        let mut below = 0.0;
        for (index, layer) in self.layers.iter().enumerate() {
            checker.within(format_args!("wind.layers.{index}.altitude_m"), layer.altitude_m, below + 1.0..=2000.0);
            checker.within(format_args!("wind.layers.{index}.speed"), layer.speed, 0.0..=MAX_SPEED);
            below = layer.altitude_m.max(below);
        }
    }
}
