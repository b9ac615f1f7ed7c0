//! The chase camera, which follows the hull or the turret and can be orbited, and the views along the gun.

use std::f32::consts::FRAC_PI_2;

use tanks_rules::{
    Arena, Breakable, BreakableKind, Pose, Tank, Vec2, Vec3, approach, bearing, facing, flat, lift, mix, wrap,
};

use super::Viewport;
use super::view::View;

const FIELD: f32 = 0.92;
/// In a narrower pane it shows more height, and no less width: enemies fight from where the rules think that it looks.
const NARROWEST_ASPECT: f32 = 1.5;
pub const SIGHT_FIELD: f32 = 0.38;
pub const GUN_CAMERA_FIELD: f32 = 0.5;
const SIGHT_RANGE: f32 = 45.0;
/// The sight tilts to keep where the shell lands within this angle of its middle.
const SIGHT_SLACK: f32 = 0.1;
/// From the middle of the tank.
const DISTANCE: f32 = 11.4;
const ELEVATION: f32 = 0.35;
const ELEVATION_LIMITS: [f32; 2] = [0.06, 1.25];
/// The camera looks this far above the tank, which puts the tank low on the screen and the fight in the middle.
const LOOK_ABOVE: f32 = 0.165;
/// How far it keeps from the ground: more than its near plane reaches.
const CLEARANCE: f32 = 1.6;
/// The share of the hull's pitch, or of the gun's, that it follows.
const PITCH_FOLLOWING: f32 = 0.6;
/// Following a gun any higher would take the tank off the screen.
const STEEPEST_GUN: f32 = 0.42;

const SPECTATOR_ELEVATION: f32 = 0.33;
/// How far it likes to stay from a trunk: a faded crown would still tint the tank.
const SPECTATOR_TREE_ROOM: f32 = 3.0;
const SPECTATOR_ASIDE: Vec2 = Vec2::new(0.3, -0.02);

/// Rates of easing, per second.
const SWING_RATE: f32 = 9.0;
const SLOPE_RATE: f32 = 3.5;
const SINKING_RATE: f32 = 2.5;
const SIGHT_RATE: f32 = 12.0;
const RECENTRE_RATE: f32 = 10.0;
const CALMING_RATE: f32 = 5.5;
const SPECTATOR_RATE: f32 = 0.8;
const LARGEST_SHAKE: f32 = 0.022;
/// How long it takes to swing from the hull to the turret.
const SWITCH_SECONDS: f32 = 0.4;

pub struct Camera {
    /// Whether it follows the turret, and not the hull.
    pub on_turret: bool,
    /// From 0, trailing behind what it follows, to 1, locked to it: aiming must not lag.
    lock: f32,
    /// Yaw from behind what it follows, and elevation.
    orbit: Vec2,
    recentring: bool,
    heading: f32,
    pitch: f32,
    /// How much further up a hill behind the tank has pushed it, as an angle.
    climb: f32,
    /// How far up the sight is tilted from its usual line.
    sight_tilt: f32,
    eye: Vec3,
    /// From 0 to 1.
    shake: f32,
    seconds: f32,
    /// Turns the view left and up, to put the tank beside a menu.
    aside: Vec2,
}

/// The share of the way to a target that easing at `rate` covers.
pub fn ease(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

impl Camera {
    pub fn new(arena: &Arena, pose: &Pose) -> Self {
        let mut camera = Self {
            on_turret: false,
            lock: 0.0,
            orbit: Vec2::y() * ELEVATION,
            recentring: false,
            heading: pose.heading,
            pitch: 0.0,
            climb: 0.0,
            sight_tilt: 0.0,
            eye: Vec3::zeros(),
            shake: 0.0,
            seconds: 0.0,
            aside: Vec2::zeros(),
        };
        camera.follow(arena, pose, 0.0);
        camera
    }

    /// Looks further left and up, by going round the tank.
    pub fn orbit(&mut self, turn: Vec2) {
        self.set_orbit(self.orbit.x + turn.x, self.orbit.y - turn.y);
    }

    fn set_orbit(&mut self, yaw: f32, elevation: f32) {
        self.orbit = Vec2::new(wrap(yaw), elevation.clamp(ELEVATION_LIMITS[0], ELEVATION_LIMITS[1]));
        self.recentring = false;
    }

    /// Drifts toward a view of what the gun points at, from a side where nothing is in the way. For the title screen.
    pub fn spectate(&mut self, arena: &Arena, pose: &Pose, seconds: f32) {
        let is_free = |yaw: &f32| {
            let eye = pose.position + lift(-facing(*yaw), SPECTATOR_ELEVATION) * DISTANCE;
            // A wall just beside the line would still fill half the view.
            let beside = lift(facing(yaw + FRAC_PI_2), 0.0) * 3.5;
            let shades = |thing: &Breakable| {
                let near = |share| thing.block.distance(flat(pose.position.lerp(&eye, share))) < SPECTATOR_TREE_ROOM;
                thing.kind == BreakableKind::Tree && thing.broken.is_none() && (near(0.55) || near(0.95))
            };
            !arena.breakables.iter().any(shades)
                && [-1.0, 0.0, 1.0]
                    .iter()
                    .all(|&side| arena.cast(pose.position + Vec3::y() * 2.0, eye + beside * side, 1.0).is_none())
        };
        let sides = [-0.3, 0.3, -0.9, 0.9, -1.6, 1.6, 2.8].map(|side| pose.heading + pose.turret + side);
        let (now, wanted) = (self.yaw(), sides.into_iter().find(is_free).unwrap_or(pose.heading));
        let rate = if is_free(&now) { SPECTATOR_RATE } else { 3.0 * SPECTATOR_RATE };
        self.heading = pose.heading;
        self.set_orbit(now + wrap(wanted - now) * ease(rate, seconds) - pose.heading, SPECTATOR_ELEVATION);
        self.aside = SPECTATOR_ASIDE;
    }

    pub fn recentre(&mut self) {
        self.recentring = true;
    }

    /// Whether it has been left looking aside.
    pub fn is_orbited(&self) -> bool {
        !self.recentring && self.orbit.x.abs() > 0.3
    }

    pub fn jolt(&mut self, strength: f32) {
        self.shake = (self.shake + strength).min(1.0);
    }

    /// The heading that it looks along.
    pub fn yaw(&self) -> f32 {
        self.heading + self.orbit.x
    }

    /// How far left of the hull's heading it looks, once it has caught up.
    pub fn look(&self, pose: &Pose) -> f32 {
        self.orbit.x + if self.on_turret { pose.turret } else { 0.0 }
    }

    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// Only the ground moves it from its place. Whatever else is in the way fades.
    pub fn follow(&mut self, arena: &Arena, pose: &Pose, seconds: f32) {
        self.seconds += seconds;
        self.shake *= 1.0 - ease(CALMING_RATE, seconds);
        if self.recentring {
            self.orbit = self.orbit.lerp(&(Vec2::y() * ELEVATION), ease(RECENTRE_RATE, seconds));
        }
        let (heading, pitch) = if self.on_turret {
            let gun = gun_direction(pose);
            (bearing(flat(gun)), elevation(gun).min(STEEPEST_GUN))
        } else {
            (pose.heading, -facing(self.yaw()).dot(&flat(pose.up)))
        };
        self.lock = if self.on_turret { approach(self.lock, 1.0, seconds / SWITCH_SECONDS) } else { 0.0 };
        let share = |rate| ease(rate, seconds).max(self.lock.powi(4));
        self.heading = wrap(self.heading + wrap(heading - self.heading) * share(SWING_RATE));
        self.pitch = mix(self.pitch, pitch * PITCH_FOLLOWING, share(SLOPE_RATE));

        // A raised gun mostly tilts it: from any lower, the tank would hide the target.
        let wanted = (self.orbit.y - self.pitch * mix(1.0, 0.4, self.lock)).clamp(0.0, ELEVATION_LIMITS[1]);
        let behind = -facing(self.yaw()) * wanted.cos() * DISTANCE;
        // High enough for the line to the tank to clear the ground. It rises at once, and sinks gently.
        let least = [0.35, 0.65, 1.0].map(|share: f32| {
            let ground = arena.terrain.height(flat(pose.position) + behind * share);
            let top = ground.max(arena.water_level().unwrap_or(ground)) + CLEARANCE * share;
            elevation(lift(behind * share, top - pose.position.y)) - wanted
        });
        self.climb = least.into_iter().fold(self.climb * (1.0 - ease(SINKING_RATE, seconds)), f32::max);
        self.eye = pose.position + lift(behind, behind.norm() * (wanted + self.climb).min(1.4).tan());
    }

    pub fn view(&self, viewport: Viewport) -> View {
        let turn = self.aside + self.tremor(viewport.shake);
        let widening = (NARROWEST_ASPECT / viewport.aspect).max(1.0);
        // The added height goes to the ground, where the HUD stands, and not to the sky.
        let above = LOOK_ABOVE / widening.powi(2);
        let pitch = (above + self.pitch - self.orbit.y - self.climb + turn.y).max(-1.4);
        let (forward, field) = (direction(self.yaw() + turn.x, pitch), 2.0 * ((FIELD / 2.0).tan() * widening).atan());
        View::perspective(self.eye, forward, field, viewport.aspect, viewport.quality).reduced(1.0 / widening)
    }

    /// Tilts the sight so that it takes in `landing`, however high the gun is raised.
    pub fn tilt_sight(&mut self, tank: &Tank, pose: &Pose, landing: Vec3, seconds: f32) {
        let off = elevation(landing - tank.model.transforms(pose).gun.translation.vector) - sight_pitch(tank, pose);
        self.sight_tilt = mix(self.sight_tilt, off - off.clamp(-SIGHT_SLACK, SIGHT_SLACK), ease(SIGHT_RATE, seconds));
    }

    /// Along the gun, from just above its pivot.
    pub fn sight(&self, tank: &Tank, pose: &Pose, field: f32, viewport: Viewport) -> View {
        let (parts, tremor) = (tank.model.transforms(pose), self.tremor(viewport.shake) * 0.3);
        let pitch = sight_pitch(tank, pose) + self.sight_tilt + tremor.y;
        let forward = direction(bearing(flat(parts.direction)) + tremor.x, pitch);
        let eye = parts.gun.translation.vector + Vec3::y() * 0.6;
        View::perspective(eye, forward, field, viewport.aspect, viewport.quality)
    }

    /// Shaking only turns the view, so it cannot put the eye in the ground.
    fn tremor(&self, shaking: f32) -> Vec2 {
        Vec2::new((self.seconds * 47.0).sin(), (self.seconds * 61.0).cos()) * (LARGEST_SHAKE * self.shake * shaking)
    }
}

/// The angle above the level.
pub fn elevation(vector: Vec3) -> f32 {
    vector.y.atan2(flat(vector).norm())
}

fn direction(heading: f32, elevation: f32) -> Vec3 {
    lift(facing(heading) * elevation.cos(), elevation.sin())
}

pub fn gun_direction(pose: &Pose) -> Vec3 {
    pose.hull_rotation() * direction(pose.turret, pose.gun)
}

/// Toward where the loaded shell has dropped to at a usual range.
fn sight_pitch(tank: &Tank, pose: &Pose) -> f32 {
    let drop = tank.shell.gravity * SIGHT_RANGE / (2.0 * tank.shell.speed.powi(2));
    elevation(gun_direction(pose)) - drop.min(SIGHT_FIELD)
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Battle, Content, DT, Input, Rng, Setup};

    use super::*;
    use crate::scene::view::NEAR_PLANE;

    fn battle(arena: &str, seed: u64) -> Battle {
        let setup =
            Setup { seed, arena: arena.into(), enemies: Some(0), difficulty: "easy".into(), ..Setup::default() };
        Battle::new(&Content::load(None).unwrap(), &setup).unwrap()
    }

    fn play(battle: &mut Battle, camera: &mut Camera, input: Input, ticks: u32) {
        for _ in 0..ticks {
            battle.step(&[input]);
            camera.follow(battle.arena(), &battle.player().pose, DT);
        }
    }

    #[test]
    fn it_never_enters_the_ground_and_never_dives_on_to_the_turret() {
        let mut walled = 0;
        for (arena, seed) in
            ["classic", "valley", "desert"].into_iter().flat_map(|arena| (0..4).map(move |seed| (arena, seed)))
        {
            let (mut battle, mut rng) = (battle(arena, seed), Rng::new(seed));
            let mut camera = Camera::new(battle.arena(), &battle.player().pose);
            camera.on_turret = seed % 2 == 1;
            for _ in 0..80 {
                let input = Input {
                    drive: rng.between(-200.0, 400.0) as i8,
                    steer: rng.spread(70.0) as i8,
                    turret: rng.spread(200.0) as i16,
                    ..Input::default()
                };
                let turn = Vec2::new(rng.spread(0.2), rng.spread(0.05));
                for _ in 0..60 {
                    camera.orbit(turn);
                    play(&mut battle, &mut camera, input, 1);
                    let (eye, arena) = (camera.eye(), battle.arena());
                    assert!(eye.y > arena.terrain.height(flat(eye)) + NEAR_PLANE, "in the ground at {eye}");
                    let tank = battle.player().pose.position;
                    assert!((eye - tank).norm() > 0.9 * DISTANCE, "it dived to {eye}");
                    let place = camera.view(Viewport::default()).project(tank);
                    assert!(place.is_some_and(|place| place.abs().max() < 0.95), "the tank is at {place:?}");
                    walled += u32::from(arena.cast(eye, tank, 0.0).is_some());
                }
            }
        }
        assert!(walled > 1000, "the drive met too few walls to show anything: {walled}");
    }

    #[test]
    fn on_the_hull_it_swings_round_with_the_hull_and_not_with_the_turret() {
        let mut battle = battle("classic", 1);
        let mut camera = Camera::new(battle.arena(), &battle.player().pose);
        let (eye, yaw) = (camera.eye(), camera.yaw());
        play(&mut battle, &mut camera, Input { turret: 300, gun: 40, ..Input::default() }, 60);
        assert!((camera.eye() - eye).norm() < 1e-3 && camera.yaw() == yaw);

        play(&mut battle, &mut camera, Input { steer: Input::FULL, ..Input::default() }, 45);
        play(&mut battle, &mut camera, Input::default(), 90);
        let pose = battle.player().pose;
        assert!(wrap(pose.heading - yaw).abs() > 0.5 && wrap(camera.yaw() - pose.heading).abs() < 1e-3);
        assert!(flat(pose.position - camera.eye()).normalize().dot(&facing(pose.heading)) > 0.999);
    }

    #[test]
    fn an_orbit_stays_until_it_is_recentred() {
        let mut battle = battle("classic", 1);
        let mut camera = Camera::new(battle.arena(), &battle.player().pose);
        let behind = camera.yaw();
        camera.orbit(Vec2::x());
        play(&mut battle, &mut camera, Input::default(), 120);
        assert!((wrap(camera.yaw() - behind) - 1.0).abs() < 1e-4);
        camera.recentre();
        play(&mut battle, &mut camera, Input::default(), 60);
        assert!(wrap(camera.yaw() - behind).abs() < 1e-3);
    }
}
