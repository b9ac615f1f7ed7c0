//! The chase camera, which swings round with the hull and can be orbited, and the gunner's sight.

use std::f32::consts::FRAC_PI_2;

use shared::options::Quality;
use tanks_rules::{Arena, Pose, Tank, Vec2, Vec3, facing, flat, lift, mix, wrap};

use crate::scene::view::View;

const FIELD: f32 = 0.92;
const SIGHT_FIELD: f32 = 0.38;
const SIGHT_RANGE: f32 = 45.0;
/// From the middle of the tank.
const DISTANCE: f32 = 11.4;
/// How far over the tank the camera is with a wall right behind it.
const MAST: f32 = 1.5;
/// How much further down it then looks, to keep the turret in view along with the horizon.
const CROWDED_PITCH: f32 = 0.2;
const ELEVATION: f32 = 0.35;
const ELEVATION_LIMITS: [f32; 2] = [0.06, 1.25];
/// The camera looks this far above the tank, which puts the tank low on the screen and the fight in the middle.
const LOOK_ABOVE: f32 = 0.165;
/// How far it keeps from walls and the ground: more than its near plane reaches.
const CLEARANCE: f32 = 0.7;
const HILL_CLEARANCE: f32 = 1.6;
/// The share of the hull's pitch that it follows.
const SLOPE_FOLLOWING: f32 = 0.6;

const SPECTATOR_ELEVATION: f32 = 0.33;
const SPECTATOR_ASIDE: Vec2 = Vec2::new(0.3, -0.02);

/// Rates of easing, per second.
const SWING_RATE: f32 = 9.0;
const SLOPE_RATE: f32 = 3.5;
const RETREAT_RATE: f32 = 2.5;
const RECENTRE_RATE: f32 = 10.0;
const CALMING_RATE: f32 = 5.5;
const SPECTATOR_RATE: f32 = 0.8;
const LARGEST_SHAKE: f32 = 0.022;

pub struct Camera {
    /// Yaw from behind the hull, and elevation.
    orbit: Vec2,
    recentring: bool,
    heading: f32,
    slope: f32,
    /// The shares of the way up and of the way back that are free.
    room: [f32; 2],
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
            orbit: Vec2::y() * ELEVATION,
            recentring: false,
            heading: pose.heading,
            slope: 0.0,
            room: [1.0; 2],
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
            [-1.0, 0.0, 1.0]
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

    pub fn jolt(&mut self, strength: f32) {
        self.shake = (self.shake + strength).min(1.0);
    }

    /// The heading that it looks along.
    pub fn yaw(&self) -> f32 {
        self.heading + self.orbit.x
    }

    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    pub fn follow(&mut self, arena: &Arena, pose: &Pose, seconds: f32) {
        self.seconds += seconds;
        self.shake *= 1.0 - ease(CALMING_RATE, seconds);
        self.heading = wrap(self.heading + wrap(pose.heading - self.heading) * ease(SWING_RATE, seconds));
        if self.recentring {
            self.orbit = self.orbit.lerp(&(Vec2::y() * ELEVATION), ease(RECENTRE_RATE, seconds));
        }
        let ahead = facing(self.yaw());
        self.slope = mix(self.slope, -ahead.dot(&flat(pose.up)) * SLOPE_FOLLOWING, ease(SLOPE_RATE, seconds));

        // The boom goes up a little and then straight to its end, so that whatever would hide the tank is in its way.
        let (rise, back) = (self.orbit.y - self.slope).max(0.0).sin_cos();
        let height = rise * DISTANCE;
        let top = self.extend(0, arena, pose.position, pose.position + Vec3::y() * height.min(MAST), seconds);
        let behind = flat(top) - ahead * back * DISTANCE;
        // Under a bridge it stays as low as the deck keeps it.
        let level = mix(top.y, pose.position.y + height, self.room[0].powi(4));
        let end = lift(behind, level.max(arena.terrain.height(behind) + HILL_CLEARANCE));
        self.eye = self.extend(1, arena, top, end, seconds);
    }

    /// One leg of the boom. It gives way at once, and grows back gently.
    fn extend(&mut self, leg: usize, arena: &Arena, from: Vec3, to: Vec3, seconds: f32) -> Vec3 {
        // A thinner second leg can start where the first was stopped.
        let free = arena.cast(from, to, CLEARANCE - 0.1 * leg as f32).map_or(1.0, |impact| impact.fraction);
        self.room[leg] = mix(self.room[leg], free, ease(RETREAT_RATE, seconds)).min(free);
        from.lerp(&to, self.room[leg])
    }

    /// `shaking` is the player's setting, from 0 to 1.
    pub fn view(&self, aspect: f32, quality: Quality, shaking: f32) -> View {
        let turn = self.aside + self.tremor(shaking);
        let crowded = (1.0 - self.room[1]).powi(2) * self.room[0] * CROWDED_PITCH;
        let pitch = (LOOK_ABOVE + self.slope - self.orbit.y - crowded + turn.y).max(-1.4);
        let forward = lift(facing(self.yaw() + turn.x) * pitch.cos(), pitch.sin());
        View::perspective(self.eye, forward, FIELD, aspect, quality)
    }

    /// From just above the gun's pivot, looking where the loaded shell has dropped to at a usual range.
    pub fn sight(&self, tank: &Tank, pose: &Pose, aspect: f32, quality: Quality, shaking: f32) -> View {
        let (frames, tremor) = (tank.model.transforms(pose), self.tremor(shaking) * 0.3);
        let drop = (tank.shell.gravity * SIGHT_RANGE / (2.0 * tank.shell.speed.powi(2))).min(SIGHT_FIELD);
        let forward = frames.gun.rotation * Vec3::new(tremor.x, tremor.y - drop, 1.0);
        View::perspective(frames.gun.translation.vector + Vec3::y() * 0.6, forward, SIGHT_FIELD, aspect, quality)
    }

    /// Shaking only turns the view, so it cannot put the eye in a wall.
    fn tremor(&self, shaking: f32) -> Vec2 {
        Vec2::new((self.seconds * 47.0).sin(), (self.seconds * 61.0).cos()) * (LARGEST_SHAKE * self.shake * shaking)
    }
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
    fn it_never_enters_a_building_or_the_ground() {
        let mut squeezed = 0;
        for (arena, seed) in
            ["classic", "valley", "desert"].into_iter().flat_map(|arena| (0..4).map(move |seed| (arena, seed)))
        {
            let (mut battle, mut rng) = (battle(arena, seed), Rng::new(seed));
            let mut camera = Camera::new(battle.arena(), &battle.player().pose);
            for _ in 0..80 {
                let input = Input {
                    drive: rng.between(-200.0, 400.0) as i8,
                    steer: rng.spread(70.0) as i8,
                    ..Input::default()
                };
                let turn = Vec2::new(rng.spread(0.2), rng.spread(0.05));
                for _ in 0..60 {
                    camera.orbit(turn);
                    play(&mut battle, &mut camera, input, 1);
                    let (eye, arena) = (camera.eye(), battle.arena());
                    assert!(eye.y > arena.terrain.height(flat(eye)) + NEAR_PLANE, "in the ground at {eye}");
                    for block in arena.solids.iter().map(|solid| solid.block) {
                        let above = ((eye.y - block.centre.y).abs() - block.half.y).max(0.0);
                        assert!(block.distance(flat(eye)).hypot(above) > NEAR_PLANE, "in {block:?} at {eye}");
                    }
                    squeezed += u32::from(camera.room[1] < 0.5);
                }
            }
        }
        assert!(squeezed > 1000, "the drive met too few walls to show anything: {squeezed}");
    }

    #[test]
    fn backing_into_a_wall_leaves_the_turret_in_sight() {
        for seed in 0..6 {
            let mut battle = battle("classic", seed);
            let mut camera = Camera::new(battle.arena(), &battle.player().pose);
            play(&mut battle, &mut camera, Input { steer: Input::FULL, ..Input::default() }, 10 * seed as u32);
            for _ in 0..120 {
                play(&mut battle, &mut camera, Input { drive: -Input::FULL, ..Input::default() }, 15);
                let pose = battle.player().pose;
                let front = pose.position + lift(facing(pose.heading), 0.2);
                let place = camera.view(16.0 / 9.0, Quality::Low, 0.0).project(front);
                assert!(place.is_some_and(|place| place.abs().max() < 0.9), "seed {seed}: it is at {place:?}");
                assert!(battle.arena().cast(camera.eye(), front, 0.0).is_none(), "seed {seed}: hidden at {front}");
            }
            assert!(camera.room[1] < 0.5, "seed {seed} met no wall");
        }
    }

    #[test]
    fn it_swings_round_with_the_hull_and_not_with_the_turret() {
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
