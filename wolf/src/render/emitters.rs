//! The bursts of particles that things make.

use std::f32::consts::PI;
use std::ops::Range;

use serde::de::{Deserialize, Deserializer, Error};
use shared::ui::Color32;

use crate::theme::{GOLD, MINT};

/// How a particle's sprite is chosen and turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// One of the sprites, spinning.
    Tumbles,
    /// One of the sprites, pointing the way it goes.
    Points,
    /// All the sprites in order, upright.
    Plays,
}

/// One kind of burst. Lengths are in world pixels.
#[derive(Clone, Debug)]
pub struct Emitter {
    pub sprites: &'static [&'static str],
    pub orientation: Orientation,
    pub tint: Color32,
    pub count: u32,
    pub speed: Range<f32>,
    /// How far from straight up they may set off, in radians.
    pub spread: f32,
    /// The share of the wolf's velocity that they take. Without it they would be off screen before they were seen.
    pub carried: f32,
    pub gravity: f32,
    pub drag: f32,
    pub seconds: f32,
    /// At birth and at the end.
    pub size: Range<f32>,
}

/// Light things that billow in every direction.
const PUFF: Emitter = Emitter {
    sprites: &["fx/smoke-1", "fx/smoke-2", "fx/smoke-3"],
    orientation: Orientation::Tumbles,
    tint: Color32::WHITE,
    count: 1,
    speed: 100.0..600.0,
    spread: PI,
    carried: 0.5,
    gravity: -120.0,
    drag: 2.5,
    seconds: 0.7,
    size: 60.0..190.0,
};
/// Heavy things that are thrown up and fall.
const BITS: Emitter = Emitter {
    count: 10,
    speed: 500.0..1500.0,
    spread: 1.5,
    carried: 0.8,
    gravity: 2600.0,
    drag: 0.5,
    seconds: 0.9,
    size: 64.0..48.0,
    ..PUFF
};
/// One sprite that swells where it is.
const BLOOM: Emitter =
    Emitter { orientation: Orientation::Plays, speed: 0.0..1.0, carried: 0.75, gravity: 0.0, seconds: 0.3, ..PUFF };

const DROPS: Emitter = Emitter { sprites: &["fx/droplet"], orientation: Orientation::Points, count: 14, ..BITS };

pub const SMOKE: Emitter = Emitter { count: 9, carried: 0.25, size: 110.0..280.0, ..PUFF };
pub const SOOT: Emitter = Emitter { tint: Color32::from_rgb(110, 92, 116), count: 6, carried: 0.75, ..SMOKE };
pub const TRAIL: Emitter = Emitter { speed: 0.0..140.0, carried: 0.35, seconds: 0.45, size: 60.0..150.0, ..PUFF };
pub const STEAM: Emitter =
    Emitter { count: 2, spread: 1.9, speed: 500.0..800.0, seconds: 0.45, size: 30.0..90.0, ..PUFF };
pub const DUST: Emitter =
    Emitter { sprites: &["fx/dust"], tint: Color32::from_rgb(244, 226, 190), count: 6, spread: 1.4, ..PUFF };
pub const SNOW: Emitter = Emitter { tint: Color32::WHITE, ..DUST };
pub const SNOW_SKID: Emitter = Emitter { tint: Color32::WHITE, ..SKID };
pub const SKID: Emitter = Emitter { count: 1, spread: 0.8, seconds: 0.45, size: 40.0..130.0, ..DUST };
pub const CLODS: Emitter = Emitter { sprites: &["fx/debris-1"], count: 7, ..BITS };
pub const PLANKS: Emitter = Emitter { sprites: &["fx/debris-2"], count: 6, size: 90.0..80.0, ..BITS };
pub const SCRAP: Emitter = Emitter { sprites: &["fx/debris-3"], count: 7, ..BITS };
pub const BLOOD: Emitter = Emitter { tint: Color32::from_rgb(214, 36, 58), ..DROPS };
pub const WATER: Emitter = Emitter { tint: Color32::from_rgb(130, 216, 255), size: 84.0..56.0, ..DROPS };
pub const MUD: Emitter = Emitter { tint: Color32::from_rgb(122, 150, 76), ..DROPS };
pub const ICE: Emitter =
    Emitter { sprites: &["fx/confetti"], tint: Color32::from_rgb(222, 244, 255), size: 40.0..26.0, ..BITS };
pub const FEATHERS: Emitter = Emitter { sprites: &["fx/feather"], gravity: 500.0, drag: 1.2, size: 95.0..85.0, ..BITS };
pub const WOOL: Emitter = Emitter { sprites: &["fx/wool"], size: 70.0..60.0, ..FEATHERS };
pub const STARS: Emitter =
    Emitter { sprites: &["fx/star"], count: 6, spread: 3.1, gravity: 900.0, seconds: 0.6, ..BITS };
pub const SPARKS: Emitter = Emitter { sprites: &["fx/spark"], count: 8, carried: 0.9, size: 90.0..20.0, ..STARS };
pub const GLINT: Emitter = Emitter { count: 2, speed: 200.0..700.0, seconds: 0.35, ..SPARKS };
pub const BOLTS: Emitter = Emitter { sprites: &["fx/lightning"], count: 4, seconds: 0.3, size: 300.0..200.0, ..SPARKS };
pub const CRACKLE: Emitter = Emitter {
    count: 1,
    carried: 1.0,
    gravity: 0.0,
    drag: 0.0,
    speed: 300.0..700.0,
    seconds: 0.2,
    size: 130.0..90.0,
    ..BOLTS
};
pub const EXPLOSION: Emitter = Emitter {
    sprites: &["fx/explosion-1", "fx/explosion-2", "fx/explosion-2", "fx/explosion-3", "fx/explosion-3"],
    seconds: 0.42,
    size: 320.0..720.0,
    ..BLOOM
};
pub const FLASH: Emitter = Emitter { sprites: &["fx/flash"], seconds: 0.16, size: 240.0..430.0, ..BLOOM };
pub const MUZZLE_BLAST: Emitter = Emitter { carried: 0.03, size: 220.0..480.0, ..EXPLOSION };
pub const SHOCKWAVE: Emitter = Emitter { sprites: &["fx/ring"], size: 100.0..750.0, ..BLOOM };
pub const WARP: Emitter = Emitter { tint: Color32::from_rgb(190, 255, 170), ..SHOCKWAVE };
pub const FIELD: Emitter = Emitter { tint: Color32::from_rgb(201, 140, 255), ..SHOCKWAVE };
pub const HALO: Emitter = Emitter { tint: GOLD, carried: 0.9, seconds: 0.45, size: 150.0..1100.0, ..SHOCKWAVE };
pub const STRAW: Emitter = Emitter {
    sprites: &["fx/confetti"],
    tint: Color32::from_rgb(246, 206, 92),
    count: 14,
    size: 64.0..52.0,
    ..FEATHERS
};
pub const LEAVES: Emitter =
    Emitter { sprites: &["fx/droplet"], tint: Color32::from_rgb(104, 196, 84), count: 4, size: 70.0..60.0, ..STRAW };
pub const CRUMBS: Emitter = Emitter { tint: Color32::from_rgb(255, 176, 208), ..ICE };
pub const SUGAR: Emitter = Emitter { tint: Color32::from_rgb(255, 190, 224), carried: 0.75, ..SMOKE };
pub const JAM: Emitter = Emitter { tint: Color32::from_rgb(255, 96, 150), ..WATER };
pub const SYRUP: Emitter = Emitter { tint: Color32::from_rgb(190, 112, 44), ..WATER };
pub const COINS: Emitter = Emitter { sprites: &["ui/coin"], size: 70.0..60.0, ..BITS };
pub const DOWN: Emitter = Emitter { count: 4, ..FEATHERS };
pub const SWEAT: Emitter =
    Emitter { count: 3, carried: 0.95, speed: 500.0..900.0, seconds: 0.5, size: 50.0..40.0, ..WATER };
pub const BREATH: Emitter =
    Emitter { tint: Color32::from_rgb(206, 240, 255), carried: 0.7, seconds: 0.3, size: 30.0..80.0, ..TRAIL };
pub const FUMES: Emitter = Emitter { tint: SOOT.tint, ..TRAIL };
pub const EMBERS: Emitter = Emitter { tint: Color32::from_rgb(255, 130, 50), size: 170.0..60.0, ..TRAIL };
pub const STARDUST: Emitter =
    Emitter { sprites: &["fx/star"], speed: 0.0..300.0, seconds: 0.6, size: 90.0..20.0, ..TRAIL };
pub const HEALING: Emitter = Emitter {
    sprites: &["sky/star-1"],
    tint: MINT,
    carried: 1.0,
    drag: 0.0,
    gravity: -900.0,
    speed: 200.0..500.0,
    ..SPARKS
};
pub const ROCKET: Emitter = Emitter {
    sprites: &["gear/rocket"],
    orientation: Orientation::Points,
    count: 1,
    spread: 0.0,
    speed: -2600.0..-2500.0,
    carried: 0.3,
    size: 220.0..220.0,
    ..BITS
};
pub const WRECK: Emitter =
    Emitter { count: 1, spread: 0.9, speed: 1500.0..2200.0, carried: 1.1, size: 280.0..200.0, ..BITS };
pub const CHIPS: Emitter = Emitter { count: 8, spread: 3.1, size: 90.0..80.0, ..BITS };
pub const RUBBLE: Emitter =
    Emitter { count: 14, spread: 3.1, speed: 400.0..2200.0, carried: 0.95, seconds: 1.4, size: 170.0..150.0, ..BITS };
pub const STOREY: Emitter = Emitter { count: 1, carried: 0.55, size: 520.0..480.0, gravity: 900.0, ..RUBBLE };
pub const EVICTED_PIG: Emitter = Emitter {
    count: 1,
    spread: 0.3,
    speed: 900.0..1000.0,
    carried: 1.12,
    drag: 0.15,
    gravity: 700.0,
    seconds: 2.2,
    size: 330.0..330.0,
    ..RUBBLE
};
pub const CONFETTI: [Emitter; 3] = [confetti(255, 210, 63), confetti(255, 107, 129), confetti(110, 220, 255)];

const fn confetti(red: u8, green: u8, blue: u8) -> Emitter {
    let tint = Color32::from_rgb(red, green, blue);
    Emitter {
        sprites: &["fx/confetti"],
        tint,
        count: 12,
        spread: 3.1,
        carried: 1.0,
        gravity: 700.0,
        drag: 0.25,
        seconds: 1.4,
        size: 50.0..44.0,
        ..BITS
    }
}

/// Those that the art's files can name.
const NAMED: &[(&str, &Emitter)] = &[
    ("smoke", &SMOKE),
    ("soot", &SOOT),
    ("steam", &STEAM),
    ("dust", &DUST),
    ("snow", &SNOW),
    ("skid", &SKID),
    ("snow_skid", &SNOW_SKID),
    ("clods", &CLODS),
    ("planks", &PLANKS),
    ("scrap", &SCRAP),
    ("water", &WATER),
    ("mud", &MUD),
    ("ice", &ICE),
    ("feathers", &FEATHERS),
    ("wool", &WOOL),
    ("stars", &STARS),
    ("sparks", &SPARKS),
    ("glint", &GLINT),
    ("bolts", &BOLTS),
    ("explosion", &EXPLOSION),
    ("flash", &FLASH),
    ("shockwave", &SHOCKWAVE),
    ("warp", &WARP),
    ("field", &FIELD),
    ("halo", &HALO),
    ("straw", &STRAW),
    ("leaves", &LEAVES),
    ("crumbs", &CRUMBS),
    ("sugar", &SUGAR),
    ("jam", &JAM),
    ("syrup", &SYRUP),
    ("coins", &COINS),
    ("rocket", &ROCKET),
    ("confetti", &CONFETTI[1]),
];

impl<'de> Deserialize<'de> for &'static Emitter {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let index = shared::content::find("burst", NAMED, &String::deserialize(from)?, |named| named.0);
        Ok(NAMED[index.map_err(D::Error::custom)?].1)
    }
}
