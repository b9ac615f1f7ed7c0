//! The tables of effects: the particles that each thing throws out, and what goes with each shell, surface and prop.

use shared::options::Quality;
use tanks_rules::{BreakableKind, ShellStyle, Surface};

use super::particles::Kind;
use crate::models::Paint;
use crate::models::paint::{DANGER, SOOT, WHITE, WOOD};

pub const EMBER: Paint = Paint::hex(0xffd772);
pub const GUN_SMOKE: Paint = Paint::hex(0xe6e2da);
pub const BLACK_SMOKE: Paint = Paint::hex(0x45414a);
pub const SHIELD: Paint = Paint::hex(0x58d0ff);
pub const BLAZE: Paint = Paint::hex(0xffa640);
/// The edge of a flame, where it is coolest.
pub const FLAME: Paint = Paint::hex(0xf04a0c).glowing();
pub const MENDING: Paint = Paint::hex(0x4cf080);
pub const FOAM: Paint = Paint::hex(0xe2f6ff);

/// A group of particles that leave one point.
#[derive(Clone, Copy)]
pub struct Emitter {
    pub kind: Kind,
    pub colour: Colour,
    pub count: u32,
    /// Along the direction that it is emitted in. Each particle takes between a third of this and all of it.
    pub speed: f32,
    /// And up to this speed in any direction.
    pub scatter: f32,
    /// The least and the most.
    pub size: [f32; 2],
    pub seconds: f32,
    /// The least that shows it.
    pub quality: Quality,
}

/// A fixed colour, or one of the arena's.
#[derive(Clone, Copy)]
pub enum Colour {
    Fixed(Paint),
    Dust,
    Rock,
}
use Colour::Fixed;

impl Emitter {
    pub const fn tinted(self, paint: Paint) -> Self {
        Self { colour: Fixed(paint), ..self }
    }

    /// Only for this quality and above.
    const fn from(self, quality: Quality) -> Self {
        Self { quality, ..self }
    }

    pub const fn times(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// This much larger and faster.
    pub const fn scaled(self, by: f32) -> Self {
        Self {
            speed: self.speed * by,
            scatter: self.scatter * by,
            size: [self.size[0] * by, self.size[1] * by],
            ..self
        }
    }
}

/// One particle that stays where it is.
const STILL: Emitter = Emitter {
    kind: Kind::Flash,
    colour: Fixed(BLAZE),
    count: 1,
    speed: 0.0,
    scatter: 0.0,
    size: [1.0; 2],
    seconds: 0.5,
    quality: Quality::Low,
};
const SPARKS: Emitter = Emitter { kind: Kind::Spark, colour: Fixed(EMBER), size: [0.03, 0.07], seconds: 0.45, ..STILL };
const CHIPS: Emitter = Emitter { kind: Kind::Chip, scatter: 4.0, size: [0.1, 0.22], seconds: 1.3, ..STILL };
const DUST: Emitter = Emitter { colour: Colour::Dust, speed: 1.0, seconds: 0.8, ..smoke(0.5, 0.8) };
const WAVE: Emitter = Emitter { kind: Kind::Wave, ..STILL };
const EMBERS: Emitter =
    Emitter { kind: Kind::Ember, speed: 3.0, scatter: 3.0, size: [0.025, 0.05], seconds: 1.8, ..SPARKS.tinted(BLAZE) };

const fn smoke(rise: f32, opacity: f32) -> Emitter {
    Emitter { kind: Kind::Smoke { rise, opacity }, ..STILL.tinted(BLACK_SMOKE) }
}

const fn fire(rise: f32, heat: f32) -> Emitter {
    Emitter { kind: Kind::Fire { rise, heat }, count: 3, ..STILL.tinted(BLACK_SMOKE) }
}

/// For a radius of one metre.
pub const FIREBALL: [Emitter; 6] = [
    Emitter { speed: 1.2, scatter: 1.7, size: [0.26, 0.36], seconds: 0.85, ..fire(2.6, 0.85) },
    Emitter { count: 5, speed: 2.2, scatter: 3.2, size: [0.12, 0.2], seconds: 0.65, ..fire(2.4, 0.8) },
    Emitter { count: 2, speed: 3.6, scatter: 1.2, size: [0.2, 0.28], seconds: 1.7, ..fire(2.8, 0.3) },
    Emitter {
        count: 6,
        speed: 2.6,
        scatter: 2.4,
        size: [0.15, 0.26],
        seconds: 1.4,
        ..fire(2.4, 0.5).from(Quality::Medium)
    },
    Emitter {
        count: 7,
        speed: 4.0,
        scatter: 1.8,
        size: [0.22, 0.34],
        seconds: 3.6,
        ..smoke(2.0, 0.6).from(Quality::High)
    },
    Emitter { size: [1.5; 2], seconds: 0.16, ..STILL },
];
/// Of a bomblet, likewise.
pub const SMALL_BURST: [Emitter; 3] = [
    Emitter { speed: 1.4, scatter: 1.6, size: [0.24, 0.34], seconds: 0.45, ..fire(2.0, 0.9) },
    Emitter { size: [1.2; 2], seconds: 0.12, ..STILL },
    Emitter { size: [1.1; 2], seconds: 0.3, ..WAVE.tinted(Paint::hex(0xffebb8)) },
];
/// On the ground under a fireball, likewise.
pub const SHOCKWAVE: [Emitter; 2] = [
    Emitter { size: [1.5; 2], seconds: 0.45, ..WAVE.tinted(Paint::hex(0xffebb8)) },
    Emitter { kind: Kind::Glare, size: [1.2; 2], seconds: 0.5, ..STILL },
];
pub const SHRAPNEL: [Emitter; 4] = [
    Emitter { count: 8, speed: 13.0, scatter: 9.0, size: [0.12, 0.28], seconds: 1.8, ..CHIPS.tinted(SOOT) },
    Emitter { count: 18, speed: 12.0, scatter: 24.0, ..SPARKS },
    Emitter { count: 24, scatter: 16.0, ..EMBERS.from(Quality::Medium) },
    Emitter {
        kind: Kind::Brand,
        count: 5,
        speed: 15.0,
        scatter: 9.0,
        size: [0.25, 0.4],
        seconds: 1.3,
        ..fire(0.0, 1.0).from(Quality::High)
    },
];
pub const ARMOUR_PLATES: Emitter =
    Emitter { count: 8, speed: 14.0, scatter: 8.0, size: [0.25, 0.5], seconds: 3.0, ..CHIPS };
pub const RING_DUST: [Emitter; 2] = [
    Emitter { scatter: 1.0, size: [0.4, 0.65], ..DUST },
    Emitter {
        count: 2,
        speed: 1.4,
        scatter: 4.0,
        size: [0.6, 1.0],
        seconds: 1.8,
        kind: smoke(0.4, 0.4).kind,
        ..DUST.from(Quality::High)
    },
];

pub const MUZZLE_BLAST: [Emitter; 5] = [
    Emitter { speed: 24.0, scatter: 1.5, size: [0.3, 0.5], seconds: 0.13, ..fire(0.0, 1.6).tinted(FLAME) },
    Emitter {
        count: 2,
        speed: 7.0,
        scatter: 2.5,
        size: [0.3, 0.45],
        seconds: 0.6,
        ..smoke(0.6, 0.6).tinted(GUN_SMOKE)
    },
    Emitter {
        count: 6,
        speed: 9.0,
        scatter: 5.0,
        size: [0.3, 0.55],
        seconds: 1.4,
        ..smoke(0.6, 0.35).tinted(GUN_SMOKE).from(Quality::High)
    },
    Emitter { count: 5, speed: 30.0, scatter: 6.0, ..SPARKS },
    Emitter { size: [1.7; 2], seconds: 0.1, ..STILL },
];
/// On the front plate. The weaker sides throw more.
pub const HIT: [Emitter; 4] = [
    Emitter { count: 9, speed: 7.0, scatter: 12.0, ..SPARKS },
    Emitter { count: 14, speed: 9.0, scatter: 14.0, seconds: 0.8, ..SPARKS.from(Quality::High) },
    Emitter { speed: 6.0, scatter: 3.5, size: [0.35, 0.6], seconds: 0.45, ..fire(1.5, 0.7) },
    Emitter { size: [2.0; 2], seconds: 0.12, ..STILL },
];
/// Out of the far side.
pub const PIERCING: [Emitter; 2] = [
    Emitter { count: 14, speed: 34.0, scatter: 5.0, ..SPARKS.tinted(SHIELD) },
    Emitter { speed: 16.0, scatter: 1.5, size: [0.25, 0.4], seconds: 0.3, ..fire(1.0, 0.9) },
];
pub const TRACK_LINKS: [Emitter; 2] = [
    Emitter { count: 7, speed: 7.0, size: [0.15, 0.28], seconds: 1.6, ..CHIPS.tinted(SOOT) },
    Emitter { count: 12, speed: 5.0, scatter: 9.0, ..SPARKS },
];
pub const IGNITION: Emitter =
    Emitter { count: 4, speed: 9.0, scatter: 2.5, size: [0.45, 0.7], seconds: 0.6, ..fire(3.0, 1.0) };
pub const CANISTERS: Emitter = Emitter {
    count: 8,
    speed: 9.0,
    scatter: 16.0,
    size: [0.5, 0.9],
    seconds: 0.7,
    ..smoke(0.3, 0.9).tinted(GUN_SMOKE)
};
/// At each of several places round a building's foot.
pub const COLLAPSE: [Emitter; 3] = [
    Emitter { speed: 7.0, scatter: 2.0, size: [1.0, 1.5], seconds: 2.4, kind: smoke(0.9, 0.95).kind, ..DUST },
    Emitter {
        count: 3,
        speed: 11.0,
        scatter: 5.0,
        size: [1.0, 1.8],
        seconds: 4.0,
        kind: smoke(1.0, 0.5).kind,
        ..DUST.from(Quality::High)
    },
    Emitter { count: 3, speed: 7.0, scatter: 6.0, size: [0.25, 0.55], seconds: 2.2, ..STONE_CHIPS },
];
pub const PAINT_CHIPS: Emitter = Emitter { count: 4, speed: 7.0, scatter: 5.0, ..CHIPS };
pub const RICOCHET: [Emitter; 3] = [
    Emitter { count: 9, speed: 16.0, scatter: 6.0, ..SPARKS.tinted(WHITE) },
    Emitter { speed: 70.0, size: [0.13; 2], seconds: 0.9, ..SPARKS },
    Emitter { size: [1.2; 2], seconds: 0.1, ..STILL.tinted(WHITE) },
];
pub const SHIELDED: [Emitter; 2] = [
    Emitter { count: 12, speed: 3.0, scatter: 10.0, ..SPARKS.tinted(SHIELD) },
    Emitter { size: [2.2; 2], seconds: 0.2, ..STILL.tinted(SHIELD) },
];
pub const BUMP: Emitter = Emitter { count: 3, scatter: 2.5, size: [0.2, 0.4], seconds: 0.5, ..DUST };
pub const PICKUP: [Emitter; 2] = [Emitter { count: 16, speed: 14.0, scatter: 6.0, ..SPARKS }, WAVE.scaled(5.0)];
pub const LANDING: Emitter = Emitter { colour: Colour::Dust, ..WAVE.scaled(6.0) };

pub const BURNING: [Emitter; 3] = [
    Emitter { speed: 2.5, scatter: 0.8, size: [0.55, 0.8], seconds: 2.4, ..smoke(2.5, 0.9) },
    Emitter {
        count: 2,
        speed: 3.0,
        scatter: 2.0,
        size: [0.6, 1.1],
        seconds: 5.0,
        ..smoke(2.6, 0.5).from(Quality::High)
    },
    Emitter { count: 3, ..EMBERS.from(Quality::Medium) },
];
pub const CHIMNEY_SMOKE: Emitter = Emitter {
    speed: 7.0,
    scatter: 1.0,
    size: [0.7, 1.1],
    seconds: 2.2,
    ..smoke(2.2, 0.75).tinted(Paint::hex(0x8a8690))
};
/// The column of fire over a boss, and the burning pieces that arch out of it.
pub const PYRE: Emitter =
    Emitter { count: 5, speed: 62.0, scatter: 7.0, size: [1.6, 2.8], seconds: 2.8, ..fire(3.0, 0.6) };
pub const FIREWORKS: Emitter = Emitter {
    kind: Kind::Brand,
    count: 12,
    speed: 22.0,
    scatter: 17.0,
    size: [0.4, 0.7],
    seconds: 2.4,
    ..fire(0.0, 1.0)
};
pub const DAMAGE_SMOKE: Emitter =
    Emitter { speed: 1.0, scatter: 0.8, size: [0.25, 0.45], seconds: 1.2, ..smoke(1.8, 0.7) };
pub const EXHAUST: Emitter =
    Emitter { count: 1, speed: 1.0, scatter: 1.0, size: [0.2, 0.32], seconds: 0.3, ..fire(0.5, 1.4).tinted(FLAME) };
pub const TRACK_DUST: [Emitter; 2] = [
    Emitter { scatter: 1.2, size: [0.2, 0.34], seconds: 0.6, ..DUST },
    Emitter { scatter: 1.5, size: [0.35, 0.6], seconds: 1.7, kind: smoke(0.5, 0.3).kind, ..DUST.from(Quality::High) },
];
pub const ROCKET_SMOKE: [Emitter; 2] = [
    Emitter { scatter: 0.5, size: [0.3, 0.42], seconds: 0.7, ..smoke(0.3, 0.85).tinted(GUN_SMOKE) },
    Emitter { scatter: 1.2, size: [0.4, 0.6], seconds: 2.0, ..smoke(0.3, 0.4).tinted(GUN_SMOKE).from(Quality::High) },
];
pub const SHELL_SMOKE: Emitter =
    Emitter { scatter: 0.4, size: [0.16, 0.24], seconds: 0.7, ..smoke(0.2, 0.4).tinted(GUN_SMOKE).from(Quality::High) };
pub const SIGNAL_SMOKE: Emitter =
    Emitter { speed: 4.0, scatter: 0.6, size: [0.4, 0.65], seconds: 3.0, ..smoke(3.0, 0.9) };
pub const WELDING: Emitter = Emitter { count: 2, speed: 5.0, scatter: 5.0, ..SPARKS.tinted(MENDING) };
pub const GRINDING: Emitter = Emitter { count: 2, speed: 4.0, scatter: 4.0, ..SPARKS };
pub const WAKE: Emitter = Emitter { speed: 5.0, size: [0.18, 0.36], seconds: 0.55, ..SPLASH };
pub const POWDER: Emitter = Emitter { colour: Colour::Dust, count: 1, seconds: 0.6, ..WAKE };

const SPLASH: Emitter = Emitter {
    kind: Kind::Spray,
    colour: Fixed(FOAM),
    count: 10,
    speed: 12.0,
    scatter: 2.2,
    size: [0.25, 0.55],
    seconds: 1.0,
    quality: Quality::Low,
};
pub const RIPPLE: Emitter = Emitter { seconds: 0.8, ..WAVE.scaled(3.5).tinted(FOAM) };
const EARTH_DUST: Emitter = Emitter { count: 4, speed: 9.0, scatter: 3.0, size: [0.4, 0.75], seconds: 0.8, ..DUST };
const CLODS: Emitter = Emitter { count: 7, speed: 10.0, ..CHIPS.tinted(Paint::hex(0x6b4c32)) };
const PLASTER: Emitter = Emitter { count: 4, speed: 4.0, scatter: 3.0, size: [0.35, 0.7], ..DUST.tinted(GUN_SMOKE) };
const STONE_CHIPS: Emitter = Emitter { colour: Colour::Rock, count: 6, speed: 6.0, ..CHIPS };
const STONE_SPARKS: Emitter = Emitter { count: 7, speed: 8.0, scatter: 9.0, ..SPARKS };
const SPLINTERS: Emitter = Emitter { count: 7, speed: 8.0, scatter: 4.5, size: [0.2, 0.42], seconds: 2.0, ..CHIPS };
const PALINGS: Emitter = SPLINTERS.tinted(Paint::hex(0xf1e6cc));
const STAVES: Emitter = Emitter { count: 6, scatter: 10.0, ..SPLINTERS.tinted(DANGER) };
const PLANKS: Emitter = Emitter { count: 12, size: [0.25, 0.55], seconds: 2.4, ..SPLINTERS.tinted(WOOD) };
const SAWDUST: Emitter = Emitter { count: 4, scatter: 4.5, size: [0.4, 0.7], seconds: 0.6, ..DUST };
pub const LEAVES: Emitter = Emitter { count: 12, speed: 3.2, scatter: 5.0, size: [0.18, 0.36], seconds: 1.6, ..CHIPS };

/// What is seen and heard when something is struck.
pub struct Material {
    pub sound: &'static str,
    pub emitters: &'static [Emitter],
    /// The radius of the mark that it leaves on the ground.
    pub scorch: Option<f32>,
}

pub fn surface(surface: Surface) -> Material {
    match surface {
        Surface::Ground => Material { sound: "impact_ground", emitters: &[EARTH_DUST, CLODS], scorch: Some(1.3) },
        Surface::Water => Material { sound: "splash", emitters: &[SPLASH, RIPPLE], scorch: None },
        Surface::Solid => {
            Material { sound: "impact_wall", emitters: &[PLASTER, STONE_CHIPS, STONE_SPARKS], scorch: None }
        }
    }
}

pub fn breakable(kind: BreakableKind) -> Material {
    match kind {
        BreakableKind::Fence => Material { sound: "fence", emitters: &[PALINGS], scorch: None },
        BreakableKind::Tree => Material { sound: "tree", emitters: &[], scorch: None },
        BreakableKind::Crate => Material { sound: "crate", emitters: &[PLANKS, SAWDUST], scorch: None },
        BreakableKind::Barrel => Material { sound: "barrel", emitters: &[STAVES], scorch: None },
    }
}

pub struct ShellEffects {
    pub sound: &'static str,
    pub tracer: Paint,
    /// When the player fired it.
    pub own_tracer: Paint,
}

pub fn shell(style: ShellStyle) -> ShellEffects {
    let (sound, tracer, own_tracer) = match style {
        ShellStyle::Standard => ("fire", 0xff7040, 0xffe9a0),
        ShellStyle::Sabot => ("fire_sabot", 0x8fe4ff, 0x8fe4ff),
        ShellStyle::Explosive => ("fire_explosive", 0xff9a20, 0xff9a20),
        ShellStyle::Autocannon => ("armoured_car_fire", 0xff7040, 0xffe9a0),
        ShellStyle::Rocket => ("rocket_fire", 0xff9a20, 0xff9a20),
        ShellStyle::Bunker => ("bunker_fire", 0xff7040, 0xffe9a0),
    };
    ShellEffects { sound, tracer: Paint::hex(tracer), own_tracer: Paint::hex(own_tracer) }
}
