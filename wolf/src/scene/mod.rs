//! A flight as it is seen and heard. The scene answers the rules' events, and never writes back.

mod air;
mod backdrop;
mod camera;
mod ground;
mod houses;
mod launcher;
mod moon;
mod objects;
mod particles;
mod popups;
mod puppet;
mod reactions;
mod rides;
mod rivals;
mod sky;
mod sounds;

use shared::TICKS_PER_SECOND;
use shared::mixer::Mixer;
use shared::options::Quality;
use shared::settings::SettingsStore;
use shared::ticker::Ticker;
use shared::ui::{Canvas, Color32};
use shared::words::Words;
use wolf_rules::{Flight, Nature, Object, Phase, Slot, Vector, WOLF_RADIUS, WolfState};

use crate::motion::{Joint, downward, ease, ramp};
use crate::render::{Art, Picture, point};
use backdrop::Backdrop;
pub use camera::View;
use camera::{Camera, Subject};
pub use houses::{damage, house_icon, speed_needed};
use launcher::Rig;
use particles::Particles;
use popups::Popups;
pub use puppet::draw_portrait;
use puppet::{Expression, Puppet};
use rides::Vehicle;
pub use rides::stock_ride;
pub use rivals::{Ghost, Record, draw_held_flag};

/// How much larger than life he is drawn at the widest zoom. He is the star.
const WOLF_ENLARGEMENT: f32 = 0.65;
/// Falling faster than this frightens him.
const FRIGHTENING_FALL: f64 = 900.0;
/// Slower than this on the ground, he stops rolling.
const SPENT_SPEED: f64 = 420.0;
/// Below this share of his stamina, he and the HUD show that the end is near.
pub const TIRED: f32 = 0.25;
/// How much larger the Big Bad Wolf is.
const FRENZY_SIZE: f32 = 1.3;
/// World pixels that he takes up around his centre, and that he and a ride do.
const REACH: [f32; 2] = [115.0, 170.0];
/// Seconds since something that has not happened yet.
const LONG_AGO: f32 = 100.0;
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

/// What animations count their time from.
#[derive(Clone, Copy, Debug)]
pub enum Moment {
    Launch,
    Link,
    Coins,
    Heal,
    RideAct,
    Throw,
    ThrowToMoon,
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
    /// His stamina as it was a moment ago.
    pub recent_stamina: f32,
    /// For each of the flight's contracts, the seconds since it last got on.
    pub since_contracts: Vec<f32>,
    pub coins_in_a_row: u32,
    /// The hardest knock since this was last taken, from 0 to 1.
    pub knock: f32,
    contract_progress: Vec<f64>,
    ticker: Ticker,
    camera: Camera,
    backdrop: Backdrop,
    puppet: Puppet,
    particles: Particles,
    popups: Popups,
    seconds: f32,
    /// By [`Moment`].
    since: [f32; Moment::ThrowToMoon as usize + 1],
    /// The tick and the kind of each object that was smashed.
    smashed: Vec<(u32, usize)>,
    /// The slope of a ride's path, smoothed.
    climb: f32,
    /// 1, or more in a frenzy.
    bulk: f32,
    since_end: f32,
    frozen: f32,
    flash: f32,
    record_passed: bool,
    moon_heard: bool,
}

impl Scene {
    pub fn new(flight: Flight) -> Self {
        Self {
            record: Record::default(),
            ghost: None,
            audible: true,
            hit_stop: true,
            recent_stamina: 1.0,
            since_contracts: vec![LONG_AGO; flight.contracts().len()],
            coins_in_a_row: 0,
            knock: 0.0,
            contract_progress: vec![0.0; flight.contracts().len()],
            ticker: Ticker::default(),
            camera: Camera::new(Subject { position: flight.pivot(), ..Subject::default() }),
            backdrop: Backdrop::new(flight.biome_at(0.0)),
            puppet: Puppet::new(
                Slot::ALL.map(|slot| flight.gear(slot).filter(|_| slot != Slot::Gun || flight.max_ammo() > 0)),
            ),
            particles: Particles::new(),
            popups: Popups::default(),
            seconds: 0.0,
            since: [LONG_AGO; _],
            smashed: Vec::new(),
            climb: 0.0,
            bulk: 1.0,
            since_end: 0.0,
            frozen: 0.0,
            flash: 0.0,
            record_passed: false,
            moon_heard: false,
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
        self.since.iter_mut().chain(&mut self.since_contracts).for_each(|since| *since += moving);
        self.recent_stamina = ease(self.recent_stamina, self.flight.stamina() as f32, 3.0, moving);
        self.climb = ease(self.climb, pose.velocity.y.atan2(pose.velocity.x.max(2000.0)) as f32, 12.0, moving);
        self.bulk = ease(self.bulk, if self.is_rampaging() { FRENZY_SIZE } else { 1.0 }, 9.0, seconds);
        self.flash = ease(self.flash, 0.0, FLASH_RATE, seconds);
        let position = if self.loaded() { self.flight.pivot() } else { pose.position };
        let ground = self.flight.ground_height(position.x);
        // A ride's hops would pump the zoom, and its props must be seen early.
        let velocity =
            self.flight.riding().map_or(pose.velocity, |(ride, _)| Vector::x() * (1.4 * ride.speed).max(1500.0));
        self.camera.follow(Subject { position, velocity, ground }, seconds);
        if self.flight.wolf().state != WolfState::Moonbound {
            self.backdrop.update(ground::shown_biome(&self.flight, position.x), seconds);
        }
        let spent = self.flight.wolf().state == WolfState::Grounded && pose.velocity.norm() < SPENT_SPEED;
        self.puppet.update(downward(pose.velocity), -pose.angle, self.resting_expression(), spent, moving);
        self.particles.update(moving);
        self.popups.update(seconds, self.camera.view(media.screen).to_screen(pose.position));
    }

    /// Real or sped-up seconds since the flight ended.
    pub fn since_end(&self) -> f32 {
        self.since_end
    }

    /// Seconds since it last happened.
    pub fn since(&self, moment: Moment) -> f32 {
        self.since[moment as usize]
    }

    /// The points that he takes up around his centre, which words and dials keep clear of.
    pub fn reach(&self, view: View) -> f32 {
        REACH[usize::from(self.flight.riding().is_some())] * self.size(view) * view.scale
    }

    /// Whether he is the Big Bad Wolf, and on no ride, which his flames would hide.
    fn is_rampaging(&self) -> bool {
        self.flight.is_frenzied() && self.flight.riding().is_none() && self.flight.phase() != Phase::Over
    }

    fn size(&self, view: View) -> f32 {
        (1.0 + WOLF_ENLARGEMENT * view.wideness) * self.bulk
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
        let landed = wolf.state == WolfState::Moonbound && self.since(Moment::ThrowToMoon) > moon::LANDING;
        Pose {
            position: wolf.previous_position.lerp(&wolf.position, blend),
            velocity: if landed || self.flight.phase() == Phase::Over { Vector::zeros() } else { wolf.velocity },
            angle: ((wolf.previous_angle + (wolf.angle - wolf.previous_angle) * blend) % std::f64::consts::TAU) as f32,
        }
    }

    fn resting_expression(&self) -> Expression {
        let wolf = self.flight.wolf();
        match wolf.state {
            _ if self.loaded() && self.flight.aim().power > 0.7 => Expression::Terrified,
            _ if self.loaded() && self.flight.aim().charging => Expression::Determined,
            _ if self.loaded() => Expression::Smug,
            WolfState::Moonbound => Expression::Terrified,
            WolfState::Stuck => Expression::Dazed,
            _ if self.is_rampaging() => Expression::Ferocious,
            WolfState::Riding => Expression::Gleeful,
            _ if self.flight.is_worn_out() => Expression::Dazed,
            _ if wolf.paralysis > 0 && self.flight.phase() != Phase::Over => Expression::Zapped,
            WolfState::Grounded if wolf.velocity.norm() < 1500.0 => Expression::Dazed,
            WolfState::Diving => Expression::Determined,
            _ if self.flight.breath() < 0.05 || self.recent_stamina < TIRED => Expression::Breathless,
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

        let moonbound = flight.wolf().state == WolfState::Moonbound;
        self.backdrop.draw(picture, view, flight, self.seconds, quality, !moonbound);
        ground::draw_props(picture, view, flight, &self.backdrop, words);
        rivals::draw_record(picture, view, flight, &self.record, words);
        houses::draw(picture, self, view);
        ground::draw(picture, view, flight, settings.blood);

        objects::draw(picture, self, view, |_| true);
        if let Some(ghost) = &self.ghost {
            let ticks = f64::from(flight.flight_ticks()) + f64::from(self.ticker.blend() - 1.0);
            ghost.draw(picture, view, ticks, &self.puppet, 1.0 + WOLF_ENLARGEMENT * view.wideness);
        }

        let rig = view
            .shows(Vector::zeros(), 2000.0)
            .then(|| Rig::new(view, flight, self.since(Moment::Launch), self.seconds));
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

        if !moonbound || self.since(Moment::ThrowToMoon) < moon::LANDING {
            air::draw(picture, view, flight, downward(pose.velocity), self.seconds);
        }

        picture.end_world();
        self.popups.draw_banner(picture);
        self.popups.draw_shout(picture, view.to_screen(pose.position), self.reach(view));
        if flashes && quality > Quality::Low && self.flash > 0.02 {
            picture.tint_screen(Color32::WHITE.gamma_multiply(self.flash));
        }
    }

    /// Draws again the hazards ahead that reach above `line`, so that the words up there hide none of them.
    pub fn draw_over_hud(&self, picture: &mut Picture, view: View, line: f32) {
        let lowest = view.to_world(glam::Vec2::Y * line).y;
        objects::draw(picture, self, view, |object: &Object| {
            let matters = self.flight.content().objects[object.kind].nature == Nature::Hazard
                && object.position.x > self.wolf().x;
            matters && object.triggered.is_none() && object.position.y + 1.5 * object.radius > lowest
        });
    }

    fn draw_wolf(&self, picture: &mut Picture, view: View, pose: Pose, flashes: bool) {
        let (size, vehicle) = (self.size(view), Vehicle::of(self, picture.art));
        let altitude = (pose.position.y - self.flight.ground_height(pose.position.x) - WOLF_RADIUS) as f32;
        let nearness = ramp(altitude, SHADOW_ALTITUDE, 0.0);
        let shadow = ground::footing(&self.flight, view, pose.position.x).grow(size * (0.6 + 0.6 * nearness));
        picture.faded("fx/shadow", shadow, nearness);
        if self.flight.wolf().state == WolfState::Abducted {
            return;
        }
        let depth = vehicle.as_ref().map_or(self.puppet.depth(), Vehicle::depth);
        let sunk = (depth * size - WOLF_RADIUS as f32 - altitude).max(0.0);
        let centre = view.place(pose.position).shift(0.0, -sunk).grow(size);
        if self.flight.wolf().state == WolfState::Moonbound {
            return moon::draw(picture, self, view, centre, flashes);
        }
        match vehicle {
            Some(vehicle) => {
                let seat = centre.turn(vehicle.lean());
                vehicle.draw_behind(picture, view, seat);
                self.puppet.draw(picture, seat, flashes);
                vehicle.draw_in_front(picture, seat);
            }
            None => {
                launcher::draw_mount(picture, centre.turn(-pose.angle), &self.flight, self.seconds);
                self.puppet.draw(picture, centre, flashes);
            }
        }
    }
}
