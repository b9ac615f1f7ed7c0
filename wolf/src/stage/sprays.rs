//! The bursts of particles that things make.

use shared::ui::Color32;

use super::particles::{Manner, Spray};

const DROPS: Spray = Spray { sprites: &["fx/droplet"], manner: Manner::Points, count: 14, ..Spray::BITS };
const RING: Spray = Spray { sprites: &["fx/ring"], size: 100.0..750.0, ..Spray::BLOOM };

pub const SMOKE: Spray = Spray { count: 9, carried: 0.25, size: 110.0..280.0, ..Spray::PUFF };
pub const SOOT: Spray = Spray { tint: Color32::from_rgb(110, 92, 116), count: 6, carried: 0.75, ..SMOKE };
pub const TRAIL: Spray = Spray { speed: 0.0..140.0, carried: 0.35, seconds: 0.45, size: 60.0..150.0, ..Spray::PUFF };
pub const STEAM: Spray =
    Spray { count: 2, spread: 1.9, speed: 500.0..800.0, seconds: 0.45, size: 30.0..90.0, ..Spray::PUFF };
pub const DUST: Spray =
    Spray { sprites: &["fx/dust"], tint: Color32::from_rgb(244, 226, 190), count: 6, spread: 1.4, ..Spray::PUFF };
pub const SNOW: Spray = Spray { tint: Color32::WHITE, ..DUST };
pub const SNOW_SKID: Spray = Spray { tint: Color32::WHITE, ..SKID };
pub const SKID: Spray = Spray { count: 1, spread: 0.8, seconds: 0.45, size: 40.0..130.0, ..DUST };
pub const CLODS: Spray = Spray { sprites: &["fx/debris-1"], count: 7, ..Spray::BITS };
pub const PLANKS: Spray = Spray { sprites: &["fx/debris-2"], count: 6, size: 90.0..80.0, ..Spray::BITS };
pub const SCRAP: Spray = Spray { sprites: &["fx/debris-3"], count: 7, ..Spray::BITS };
pub const BLOOD: Spray = Spray { tint: Color32::from_rgb(214, 36, 58), ..DROPS };
pub const WATER: Spray = Spray { tint: Color32::from_rgb(130, 216, 255), size: 84.0..56.0, ..DROPS };
pub const MUD: Spray = Spray { tint: Color32::from_rgb(122, 150, 76), ..DROPS };
pub const ICE: Spray =
    Spray { sprites: &["fx/confetti"], tint: Color32::from_rgb(222, 244, 255), size: 40.0..26.0, ..Spray::BITS };
pub const FEATHERS: Spray =
    Spray { sprites: &["fx/feather"], gravity: 500.0, drag: 1.2, size: 95.0..85.0, ..Spray::BITS };
pub const WOOL: Spray = Spray { sprites: &["fx/wool"], size: 70.0..60.0, ..FEATHERS };
pub const STARS: Spray =
    Spray { sprites: &["fx/star"], count: 6, spread: 3.1, gravity: 900.0, seconds: 0.6, ..Spray::BITS };
pub const SPARKS: Spray = Spray { sprites: &["fx/spark"], count: 8, carried: 0.9, size: 90.0..20.0, ..STARS };
pub const GLINT: Spray = Spray { count: 2, speed: 200.0..700.0, seconds: 0.35, ..SPARKS };
pub const BOLTS: Spray = Spray { sprites: &["fx/lightning"], count: 4, seconds: 0.3, size: 300.0..200.0, ..SPARKS };
pub const CRACKLE: Spray = Spray {
    count: 1,
    carried: 1.0,
    gravity: 0.0,
    drag: 0.0,
    speed: 300.0..700.0,
    seconds: 0.2,
    size: 130.0..90.0,
    ..BOLTS
};
pub const EXPLOSION: Spray = Spray {
    sprites: &["fx/explosion-1", "fx/explosion-2", "fx/explosion-2", "fx/explosion-3", "fx/explosion-3"],
    seconds: 0.42,
    size: 320.0..720.0,
    ..Spray::BLOOM
};
pub const FLASH: Spray = Spray { sprites: &["fx/flash"], seconds: 0.16, size: 240.0..430.0, ..Spray::BLOOM };
pub const MUZZLE_BLAST: Spray = Spray { carried: 0.03, size: 220.0..480.0, ..EXPLOSION };
pub const SHOCKWAVE: Spray = RING;
pub const WARP: Spray = Spray { tint: Color32::from_rgb(190, 255, 170), ..RING };
pub const FIELD: Spray = Spray { tint: Color32::from_rgb(201, 140, 255), ..RING };
pub const RUBBLE: Spray = Spray {
    count: 14,
    spread: 3.1,
    speed: 400.0..2200.0,
    carried: 0.95,
    seconds: 1.4,
    size: 170.0..150.0,
    ..Spray::BITS
};
pub const STOREY: Spray = Spray { count: 1, carried: 0.55, size: 520.0..480.0, gravity: 900.0, ..RUBBLE };
pub const EVICTED_PIG: Spray = Spray {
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
pub const CONFETTI: [Spray; 3] = [confetti(255, 210, 63), confetti(255, 107, 129), confetti(110, 220, 255)];

const fn confetti(red: u8, green: u8, blue: u8) -> Spray {
    let tint = Color32::from_rgb(red, green, blue);
    Spray {
        sprites: &["fx/confetti"],
        tint,
        count: 12,
        spread: 3.1,
        carried: 1.0,
        gravity: 700.0,
        drag: 0.25,
        seconds: 1.4,
        size: 50.0..44.0,
        ..Spray::BITS
    }
}

/// What an object throws out when it is hit, and whether it leaves him sooty.
pub fn wreckage(id: &str) -> (&'static [&'static Spray], bool) {
    match id {
        "mushroom" => (&[&SHOCKWAVE, &STARS], false),
        "mine" => (&[&SOOT, &EXPLOSION, &SCRAP, &CLODS], true),
        "tank" => (&[&DUST, &FLASH, &SCRAP], false),
        "toilet" => (&[&SHOCKWAVE, &WATER], false),
        "spikes" | "sheep" => (&[&FLASH, &WOOL], false),
        "bird" => (&[&EXPLOSION, &FEATHERS], true),
        "storm_cloud" => (&[&BOLTS, &SPARKS], true),
        "ufo" => (&[&WARP], false),
        "ammo" => (&[&PLANKS, &GLINT], false),
        _ => (&[&FLASH, &STARS], false),
    }
}
