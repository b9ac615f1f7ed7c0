//! The wolf himself: parts on springs, which trail in the wind and flail.

use glam::{Affine2, Vec2, vec2};
use shared::ui::Color32;
use wolf_rules::{Content, Gear, Loadout, Slot};

use crate::motion::{Joint, ease, ramp, twang, wrap};
use crate::render::Picture;

const STIFFNESS: f32 = 170.0;
const DAMPING: f32 = 11.0;
/// Longer steps would let the springs run away.
const LONGEST_STEP: f32 = 1.0 / 90.0;
/// The wind has his limbs to itself from this speed.
const STREAMING_SPEED: f32 = 2200.0;
const MOST_STRETCH: f32 = 0.08;
const STRETCH_SPEED: f32 = 9000.0;
const MOST_SQUASH: f32 = 0.36;
const SHOT_SECONDS: f32 = 0.5;
/// The turn of an arm that holds a gun level with his body.
const CARRYING: f32 = -0.96;
/// Of a long gun, from its grip. A pistol's is half as far.
const MUZZLE: Vec2 = vec2(100.0, -16.0);
const TRICK_SECONDS: f32 = 0.8;
const SKELETON_FLICKERS_PER_SECOND: f32 = 2.8;
/// His snout, chin, paws, rump, back and brow: what touches the ground as he rolls.
const OUTLINE: [Vec2; 7] = [
    vec2(118.0, -30.0),
    vec2(92.0, 14.0),
    vec2(14.0, 42.0),
    vec2(-36.0, 40.0),
    vec2(-74.0, -10.0),
    vec2(-30.0, -50.0),
    vec2(36.0, -92.0),
];
/// How he may come to lie: on his belly, or on his back with his paws in the air.
const SPRAWLS: [f32; 2] = [0.22, -2.85];
const SPRAWL_RATE: f32 = 7.0;
/// The harm at which each bruise appears.
const BRUISES: [f32; 3] = [1.0, 3.0, 6.0];

/// Each is drawn with the sprite of its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expression {
    #[default]
    Smug,
    Gleeful,
    Terrified,
    Zapped,
    Dazed,
    Determined,
    Ferocious,
    Breathless,
}

/// How one part hangs. Angles are in radians, clockwise.
struct Hinge {
    /// Where the drawing points before it is turned.
    points: f32,
    /// Its turn in still air.
    rest: f32,
    /// Its turn once he lies flat on his belly.
    limp: f32,
    /// How far the wind can turn it from there.
    give: f32,
    flail: f32,
    /// Radians a second; no two parts share one, so the flailing never repeats.
    tempo: f32,
}

const DOWN: f32 = std::f32::consts::FRAC_PI_2;
const HINGES: [Hinge; 8] = [
    Hinge { points: 2.0 * DOWN, rest: 0.1, limp: -0.45, give: 0.6, flail: 0.5, tempo: 17.0 },
    Hinge { points: DOWN, rest: 0.1, limp: 1.15, give: 1.3, flail: 0.8, tempo: 15.0 },
    Hinge { points: DOWN, rest: -0.9, limp: -1.5, give: 0.9, flail: 1.2, tempo: 13.3 },
    Hinge { points: DOWN, rest: 0.3, limp: 1.3, give: 1.2, flail: 0.8, tempo: 14.1 },
    Hinge { points: DOWN, rest: -0.5, limp: -1.25, give: 0.9, flail: 1.2, tempo: 12.2 },
    Hinge { points: -DOWN, rest: 0.0, limp: 0.7, give: 0.8, flail: 0.35, tempo: 21.0 },
    Hinge { points: -DOWN, rest: -0.1, limp: -0.9, give: 0.8, flail: 0.35, tempo: 19.0 },
    Hinge { points: 2.0 * DOWN, rest: 0.0, limp: 0.12, give: 0.0, flail: 0.16, tempo: 7.0 },
];

#[derive(Debug, Default)]
pub struct Puppet {
    /// The angle and the speed of each of [`HINGES`].
    parts: [(f32, f32); HINGES.len()],
    seconds: f32,
    /// In the window's directions.
    velocity: Vec2,
    angle: f32,
    /// How far his angle is from the rules'.
    slump: f32,
    stretch: f32,
    /// The direction of the last blow, with its strength as the length.
    blow: Vec2,
    since_blow: f32,
    shot_left: f32,
    /// By [`Slot`]: the id of what he wears, and what is left of the seconds for which it shows off its trick.
    gear: [(Option<String>, f32); 3],
    resting: Expression,
    reaction: Expression,
    reaction_left: f32,
    harm: f32,
    sooty: bool,
}

impl Puppet {
    /// `gear` is by [`Slot`].
    pub fn new(gear: [Option<&Gear>; 3]) -> Self {
        Self { gear: gear.map(|item| (item.map(|item| item.id.clone()), 0.0)), ..Self::default() }
    }

    /// `resting` is his expression while nothing has just happened to him. A `spent` wolf flops down at any angle.
    pub fn update(&mut self, velocity: Vec2, angle: f32, resting: Expression, spent: bool, seconds: f32) {
        let to_sprawl = SPRAWLS.map(|sprawl| wrap(sprawl - self.angle));
        let nearest = if to_sprawl[0].abs() < to_sprawl[1].abs() { to_sprawl[0] } else { to_sprawl[1] };
        // The Big Bad Wolf does not tumble: he goes teeth first.
        let charging = resting == Expression::Ferocious && !spent;
        self.slump = if charging {
            wrap(self.angle + ease(0.0, wrap(velocity.to_angle() - self.angle), 2.0 * SPRAWL_RATE, seconds) - angle)
        } else if spent {
            wrap(self.angle + ease(0.0, nearest, SPRAWL_RATE, seconds) - angle)
        } else {
            ease(self.slump, 0.0, SPRAWL_RATE, seconds)
        };
        let angle = angle + self.slump;
        let turned = wrap(angle - self.angle);
        (self.velocity, self.angle, self.resting) = (velocity, angle, resting);
        self.since_blow += seconds;
        self.shot_left -= seconds;
        self.gear.iter_mut().for_each(|(_, trick_left)| *trick_left -= seconds);
        self.reaction_left -= seconds;
        self.stretch = ease(self.stretch, MOST_STRETCH * ramp(velocity.length(), 0.0, STRETCH_SPEED), 8.0, seconds);

        let wind = ramp(velocity.length(), 100.0, STREAMING_SPEED);
        let downwind = (-velocity).to_angle() - angle;
        let panic = match self.expression() {
            Expression::Terrified | Expression::Zapped => 1.0,
            Expression::Gleeful | Expression::Ferocious => 0.2 + 0.4 * wind,
            Expression::Smug | Expression::Determined => 0.12 + 0.15 * wind,
            Expression::Dazed | Expression::Breathless => 0.05 + 0.3 * wind,
        };
        let flat = spent && angle.cos() > 0.0;
        let steps = (seconds / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            let step = seconds / steps;
            self.seconds += step;
            for ((turn, speed), hinge) in self.parts.iter_mut().zip(&HINGES) {
                let blown = wrap(downwind - hinge.points - hinge.rest).clamp(-hinge.give, hinge.give);
                let target = if flat { hinge.limp } else { hinge.rest }
                    + blown * wind
                    + (self.seconds * hinge.tempo).sin() * hinge.flail * panic;
                *speed += ((target - *turn) * STIFFNESS - *speed * DAMPING) * step;
                // Parts lag behind a spin of the body.
                *turn += *speed * step - turned / steps * hinge.give * 0.3;
            }
        }
    }

    /// His angle as drawn.
    pub fn angle(&self) -> f32 {
        self.angle
    }

    /// How far below his centre he reaches, turned as he is. He is longer than the rules' circle.
    pub fn depth(&self) -> f32 {
        let below = Vec2::from_angle(-self.angle).rotate(Vec2::Y);
        OUTLINE.iter().map(|corner| corner.dot(below)).fold(0.0, f32::max)
    }

    /// Squashes him along `direction` and throws his limbs about. `strength` goes up to 1.
    pub fn knock(&mut self, direction: Vec2, strength: f32) {
        (self.blow, self.since_blow) = (direction.normalize_or(Vec2::Y) * strength, 0.0);
        for ((_, speed), hinge) in self.parts.iter_mut().zip(&HINGES) {
            *speed += (self.seconds * hinge.tempo).cos().signum() * hinge.flail * strength * 22.0;
        }
    }

    pub fn react(&mut self, face: Expression, seconds: f32) {
        (self.reaction, self.reaction_left) = (face, seconds);
    }

    pub fn hurt(&mut self, harm: f32) {
        self.harm += harm;
    }

    pub fn scorch(&mut self) {
        self.sooty = true;
    }

    pub fn fire(&mut self) {
        self.shot_left = SHOT_SECONDS;
    }

    pub fn play_trick(&mut self, slot: Slot) {
        self.gear[slot as usize].1 = TRICK_SECONDS;
    }

    /// Healing takes some of his bruises away, and his soot.
    pub fn heal(&mut self, harm: f32) {
        (self.harm, self.sooty) = ((self.harm.min(BRUISES[2]) - harm).max(0.0), false);
    }

    pub fn expression(&self) -> Expression {
        if self.reaction_left > 0.0 && !matches!(self.resting, Expression::Ferocious | Expression::Zapped) {
            self.reaction
        } else {
            self.resting
        }
    }

    /// Draws him about `centre`, which carries his place and size but not his turn.
    pub fn draw(&self, picture: &mut Picture, centre: Affine2, flashes: bool) {
        let squash = MOST_SQUASH * self.blow.length() * twang(self.since_blow);
        let along = |joint: Affine2, direction: Vec2, longer: f32| {
            let angle = direction.to_angle();
            joint.turn(angle).stretch(1.0 + longer, 1.0 / (1.0 + longer)).turn(-angle)
        };
        let body = along(along(centre, self.blow, -squash), self.velocity, self.stretch).turn(self.angle);
        let flickers = flashes && (self.seconds * SKELETON_FLICKERS_PER_SECOND).fract() < 0.5;
        if self.expression() == Expression::Ferocious {
            let aura = if (self.seconds * 12.0).fract() < 0.5 { "wolf/aura" } else { "wolf/aura-2" };
            picture.sprite(aura, centre.turn(self.velocity.to_angle()));
        }
        if flickers && self.expression() == Expression::Zapped {
            picture.sprite("wolf/skeleton", body);
        } else {
            self.draw_parts(picture, body, Color32::WHITE);
        }
        if self.expression() == Expression::Dazed {
            let head = body.shift(36.0, -20.0).turn(-self.angle).shift(0.0, -85.0);
            for star in 0..3 {
                let (sin, cos) = (self.seconds * 5.0 + star as f32 * 2.1).sin_cos();
                let size = (34.0 + 8.0 * sin) / picture.art.extent("fx/star");
                picture.sprite("fx/star", head.shift(cos * 58.0, sin * 14.0).turn(cos).grow(size));
            }
        }
    }

    pub fn draw_parts(&self, picture: &mut Picture, body: Affine2, tint: Color32) {
        let [tail, far_leg, far_arm, leg, arm, far_ear, ear, nod] = self.parts.map(|(turn, _)| turn);
        let (art, shooting, flicker) = (picture.art, self.shot_left > 0.0, (self.seconds * 9.0).fract() < 0.5);
        // A mod's gun with no drawing is a pistol, and its other gear is not seen.
        let [gun, back, hat] =
            [(0, shooting, "wolf/pistol"), (1, true, ""), (2, true, "")].map(|(slot, moves, stand_in)| {
                let Some(id) = &self.gear[slot].0 else { return String::new() };
                let pose = if moves && flicker { "-2" } else { "" };
                art.either(format!("gear/{id}{pose}"), &art.either(format!("gear/{id}"), stand_in))
            });
        let [_, back_size, hat_size] =
            self.gear.each_ref().map(|(_, left)| 1.0 + 0.5 * ramp(*left, 0.0, TRICK_SECONDS).powi(2));
        let (arm, grip) = match (shooting, gun.is_empty()) {
            (true, _) => (-self.angle + 0.5 * twang(SHOT_SECONDS - self.shot_left) + 1.9, 0.4),
            (false, false) => (CARRYING + 0.4 * (arm - HINGES[4].rest), -CARRYING),
            (false, true) => (arm, 0.0),
        };
        let head = body.shift(36.0, -20.0).turn(nod);
        let arm = body.shift(12.0, 12.0).turn(arm);
        let grip = arm.shift(0.0, 38.0).turn(grip);
        let muzzle = grip.shift(MUZZLE.x * if gun == "wolf/pistol" { 0.5 } else { 1.0 }, MUZZLE.y);
        // What flutters hangs from his shoulders, and anything else is strapped to his middle.
        let flutters = art.sprite(&format!("{}-2", back.trim_end_matches("-2"))).is_some();
        let strap = if flutters { body.shift(10.0, -30.0).turn(0.26 + 0.4 * tail) } else { body };
        let (blades, spin) = (format!("{hat}-blades"), (self.seconds * 30.0).cos() * hat_size);
        let face = format!("wolf/head-{:?}", self.expression()).to_lowercase();
        let parts = [
            ("wolf/tail", body.shift(-38.0, -8.0).turn(tail), true),
            ("wolf/leg-far", body.shift(-14.0, 14.0).turn(far_leg), true),
            ("wolf/arm-far", body.shift(28.0, 10.0).turn(far_arm), true),
            ("wolf/body", body, true),
            ("wolf/bruise-1", body, self.harm >= BRUISES[0]),
            (&back, strap.grow(back_size), true),
            ("wolf/leg", body.shift(-26.0, 14.0).turn(leg), true),
            (&gun, grip, true),
            ("fx/muzzle", muzzle, self.shot_left > SHOT_SECONDS - 0.07),
            ("wolf/arm", arm, true),
            ("wolf/ear-far", head.shift(16.0, -48.0).turn(far_ear), true),
            ("wolf/ear", head.shift(-8.0, -44.0).turn(ear), true),
            (&face, head, true),
            ("wolf/bruise-2", head, self.harm >= BRUISES[1]),
            ("wolf/bruise-3", head, self.harm >= BRUISES[2]),
            ("wolf/soot", head, self.sooty),
            (&hat, head.grow(hat_size.sqrt()), true),
            (&blades, head.grow(hat_size.sqrt()).shift(1.0, -105.0).turn(-0.17).stretch(spin, 1.0), true),
        ];
        for (sprite, joint, _) in parts.into_iter().filter(|&(.., shown)| shown) {
            picture.tinted(sprite, joint, tint);
        }
    }
}

/// Draws him at rest in a loadout's gear, for a menu.
pub fn draw_portrait(picture: &mut Picture, centre: Affine2, content: &Content, loadout: &Loadout) {
    let worn = loadout.worn(content).unwrap_or_default();
    let puppet = Puppet {
        parts: HINGES.each_ref().map(|hinge| (hinge.rest, 0.0)),
        ..Puppet::new(worn.map(|item| item.map(|item| &content.gear[item])))
    };
    puppet.draw_parts(picture, centre, Color32::WHITE);
}
