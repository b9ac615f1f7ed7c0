//! A flight as it is seen and heard. The scene answers the rules' events, and never writes back.

mod air;
mod backdrop;
mod camera;
mod ground;
mod launcher;
mod objects;
mod particles;
mod popups;
mod puppet;
mod reactions;
mod rivals;
mod sky;

use shared::TICKS_PER_SECOND;
use shared::mixer::Mixer;
use shared::options::Quality;
use shared::settings::SettingsStore;
use shared::ticker::Ticker;
use shared::ui::{Canvas, Color32};
use shared::words::Words;
use wolf_rules::{Flight, Phase, Vector, WOLF_RADIUS, WolfState};

use crate::motion::{Joint, downward, ease, ramp};
use crate::render::{Art, Picture, point};
use backdrop::Backdrop;
pub use camera::View;
use camera::{Camera, Subject};
use launcher::Rig;
pub use objects::house_icon;
use particles::Particles;
use popups::Popups;
use puppet::{Expression, Puppet};
pub use rivals::{Ghost, Record, draw_held_flag};

/// How much larger than life he is drawn at the widest zoom. He is the star.
const WOLF_ENLARGEMENT: f32 = 0.65;
/// Falling faster than this frightens him.
const FRIGHTENING_FALL: f64 = 900.0;
/// Slower than this on the ground, he stops rolling.
const SPENT_SPEED: f64 = 420.0;
const SHADOW_ALTITUDE: f32 = 1200.0;
const FLASH_RATE: f32 = 12.0;
/// The animations of a longer frame are cut short, as its ticks are.
const LONGEST_FRAME: f32 = 0.25;

/// What a scene is shown and sounded with.
#[derive(Clone, Copy)]
pub struct Media<'a> {
    pub art: &'a Art,
    pub words: &'a Words,
    pub mixer: &'a Mixer,
    pub settings: &'a SettingsStore,
    /// Its size, in points.
    pub screen: glam::Vec2,
}

/// The wolf between two ticks.
#[derive(Clone, Copy, Debug)]
struct Pose {
    position: Vector,
    velocity: Vector,
    angle: f32,
}

pub struct Scene {
    pub flight: Flight,
    pub record: Record,
    pub ghost: Option<Ghost>,
    pub audible: bool,
    /// Whether a hit holds the flight still for an instant.
    pub hit_stop: bool,
    ticker: Ticker,
    camera: Camera,
    backdrop: Backdrop,
    puppet: Puppet,
    particles: Particles,
    popups: Popups,
    seconds: f32,
    since_launch: f32,
    since_end: f32,
    frozen: f32,
    flash: f32,
    coins_in_a_row: u32,
    record_passed: bool,
}

impl Scene {
    pub fn new(flight: Flight) -> Self {
        Self {
            record: Record::default(),
            ghost: None,
            audible: true,
            hit_stop: true,
            ticker: Ticker::default(),
            camera: Camera::new(Subject { position: flight.pivot(), ..Subject::default() }),
            backdrop: Backdrop::new(flight.biome_at(0.0)),
            puppet: Puppet::default(),
            particles: Particles::new(),
            popups: Popups::default(),
            seconds: 0.0,
            since_launch: 0.0,
            since_end: 0.0,
            frozen: 0.0,
            flash: 0.0,
            coins_in_a_row: 0,
            record_passed: false,
            flight,
        }
    }

    /// Lets `seconds` pass at `speed` times real time, and calls `step` for each tick that is due.
    pub fn run(&mut self, media: Media, seconds: f32, speed: f32, mut step: impl FnMut(&mut Flight)) {
        self.particles.density = [0.6, 1.0, 1.3][media.settings.quality() as usize];
        let seconds = seconds.min(LONGEST_FRAME) * speed;
        let held = if self.hit_stop { self.frozen.min(seconds) } else { 0.0 };
        self.frozen -= held;
        let moving = seconds - held;
        for _ in 0..self.ticker.advance(moving / speed, speed) {
            step(&mut self.flight);
            self.react(media);
            if self.hit_stop && self.frozen > 0.0 {
                // The flight stops at the moment of contact, and not a part of a tick before or after it.
                self.ticker = Ticker::default();
                self.ticker.advance(0.99 / TICKS_PER_SECOND as f32, 1.0);
                break;
            }
        }
        if self.flight.phase() == Phase::Over {
            self.since_end += seconds;
        } else {
            self.hold_sounds(media);
        }

        let pose = self.pose();
        self.seconds += moving;
        self.since_launch += moving;
        self.flash = ease(self.flash, 0.0, FLASH_RATE, seconds);
        let position = if self.loaded() { self.flight.pivot() } else { pose.position };
        let ground = self.flight.ground_height(position.x);
        self.camera.follow(Subject { position, velocity: pose.velocity, ground }, seconds);
        self.backdrop.update(&self.flight, position.x, seconds);
        let spent = self.flight.wolf().state == WolfState::Grounded && pose.velocity.norm() < SPENT_SPEED;
        self.puppet.update(downward(pose.velocity), -pose.angle, self.resting_expression(), spent, moving);
        self.particles.update(moving);
        self.popups.update(seconds, self.camera.view(media.screen).to_screen(pose.position));
    }

    /// Real or sped-up seconds since the flight ended.
    pub fn since_end(&self) -> f32 {
        self.since_end
    }

    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn view(&self, canvas: &Canvas) -> View {
        self.camera.view(point(canvas.screen().max))
    }

    /// Where he is drawn.
    pub fn wolf(&self) -> Vector {
        self.pose().position
    }

    /// Whether he has flown past the flag.
    pub fn is_past_record(&self) -> bool {
        self.record.metres > 0.0 && self.flight.distance_m() > self.record.metres
    }

    /// Whether he still waits in the launcher.
    pub fn loaded(&self) -> bool {
        self.flight.wolf().state == WolfState::Loaded
    }

    fn pose(&self) -> Pose {
        let (wolf, blend) = (self.flight.wolf(), f64::from(self.ticker.blend()));
        Pose {
            position: wolf.previous_position.lerp(&wolf.position, blend),
            velocity: if self.flight.phase() == Phase::Over { Vector::zeros() } else { wolf.velocity },
            angle: ((wolf.previous_angle + (wolf.angle - wolf.previous_angle) * blend) % std::f64::consts::TAU) as f32,
        }
    }

    fn resting_expression(&self) -> Expression {
        let wolf = self.flight.wolf();
        match wolf.state {
            _ if self.loaded() && self.flight.aim().power > 0.7 => Expression::Terrified,
            _ if self.loaded() && self.flight.aim().charging => Expression::Determined,
            _ if self.loaded() => Expression::Smug,
            WolfState::Stuck => Expression::Dazed,
            _ if wolf.paralysis > 0 && self.flight.phase() != Phase::Over => Expression::Zapped,
            WolfState::Grounded if wolf.velocity.norm() < 1500.0 => Expression::Dazed,
            WolfState::Diving => Expression::Determined,
            _ if wolf.velocity.y < -FRIGHTENING_FALL => Expression::Terrified,
            _ if wolf.steering => Expression::Determined,
            _ => Expression::Gleeful,
        }
    }

    /// For the title screen: silent, and with the wolf clear of the flag at the left.
    pub fn behind_title(mut self) -> Self {
        self.audible = false;
        self.camera.forgo_lead();
        self
    }

    pub fn draw(&self, media: Media, canvas: &mut Canvas) {
        let (view, pose, flight) = (self.camera.view(media.screen), self.pose(), &self.flight);
        let Media { art, words, settings, .. } = media;
        let (quality, flashes) = (settings.quality(), settings.flashes);
        let picture = &mut Picture { canvas, art };

        self.backdrop.draw(picture, view, flight, self.seconds, quality);
        ground::draw_props(picture, view, flight, words);
        rivals::draw_record(picture, view, flight, &self.record, words);
        objects::draw_houses(picture, view, flight, self.seconds);
        ground::draw(picture, view, flight, settings.blood);
        objects::draw_objects(picture, self, view);
        if let Some(ghost) = &self.ghost {
            let ticks = f64::from(flight.flight_ticks()) + f64::from(self.ticker.blend() - 1.0);
            ghost.draw(picture, view, ticks, &self.puppet, 1.0 + WOLF_ENLARGEMENT * view.wideness);
        }

        let rig = view.shows(Vector::zeros(), 2000.0).then(|| Rig::new(view, flight, self.since_launch, self.seconds));
        rig.iter().for_each(|rig| rig.draw_behind(picture));
        if let Some(rig) = rig.as_ref().filter(|_| self.loaded()) {
            self.particles.draw(picture, view);
            self.puppet.draw(picture, rig.seat().turn(-self.puppet.angle()), flashes);
            rig.draw_in_front(picture);
        } else {
            rig.iter().for_each(|rig| rig.draw_in_front(picture));
            self.particles.draw(picture, view);
            self.draw_wolf(picture, view, pose, flashes);
        }

        air::draw(picture, view, flight, downward(pose.velocity), self.seconds);
        self.popups.draw(picture, view.to_screen(pose.position));
        if flashes && quality > Quality::Low && self.flash > 0.02 {
            picture.tint_screen(Color32::WHITE.gamma_multiply(self.flash));
        }
    }

    fn draw_wolf(&self, picture: &mut Picture, view: View, pose: Pose, flashes: bool) {
        let size = 1.0 + WOLF_ENLARGEMENT * view.wideness;
        let altitude = (pose.position.y - self.flight.ground_height(pose.position.x) - WOLF_RADIUS) as f32;
        let nearness = ramp(altitude, SHADOW_ALTITUDE, 0.0);
        let shadow = ground::footing(&self.flight, view, pose.position.x).grow(size * (0.6 + 0.6 * nearness));
        picture.faded("fx/shadow", shadow, nearness);
        if self.flight.wolf().state == WolfState::Abducted {
            return;
        }
        let sunk = (self.puppet.depth() * size - WOLF_RADIUS as f32 - altitude).max(0.0);
        let centre = view.place(pose.position).shift(0.0, -sunk).grow(size);
        launcher::draw_mount(picture, centre.turn(-pose.angle), &self.flight, self.seconds);
        self.puppet.draw(picture, centre, flashes);
    }
}
