//! Answers a battle's events with things to see and hear. It never writes back, and has random numbers of its own.

use tanks_rules::{Battle, Colours, Event, Outcome, Pose, Rng, Tank, Vec3};

use super::fading::{self, Fading};
use super::lights::Lights;
use super::particles::Particles;
use super::radio::Radio;
use super::sounds::Sounds;
use super::tanks::Animation;
use super::{gadgets, marks, objectives, things, weather};
use crate::landscape::Landscape;
use crate::landscape::air::Air;
use crate::render::frame::DrawList;
use crate::scene::view::View;

/// How long the HUD has to say something about an event.
const NEWS_SECONDS: f32 = 5.5;

pub struct Effects {
    pub landscape: Landscape,
    pub sounds: Sounds,
    /// Recent events that the HUD tells of, each with its age in seconds.
    pub news: Vec<(Event, f32)>,
    pub radio: Radio,
    /// How hard the camera has been knocked since this was last taken.
    pub jolt: f32,
    /// By tank id.
    pub(super) animations: Vec<Animation>,
    pub(super) particles: Particles,
    /// The trees that are toppling: an index into the breakables, and seconds since each was hit.
    pub(super) falling: Vec<(usize, f32)>,
    /// Likewise for buildings, with an index into the landscape's pieces.
    pub(super) collapsing: Vec<(usize, f32)>,
    pub(super) fading: Fading,
    lights: Lights,
    /// How long a pickup lasts, going by those seen so far.
    pub(super) pickup_ticks: u32,
    pub(super) rng: Rng,
    pub(super) seconds: f32,
}

/// What a frame needs beside the battle.
pub struct Snapshot<'a> {
    pub battle: &'a Battle,
    /// How far it is from the tick before last to the last.
    pub blend: f32,
    /// The player's pose, with the aiming that no tick has taken yet.
    pub player: Pose,
    /// Through the sight the player's own tank is not drawn.
    pub in_sight: bool,
    /// Whether bright flashes are allowed.
    pub flashes: bool,
}

impl Effects {
    pub fn new(battle: &Battle) -> Self {
        let landscape = Landscape::new(battle.arena());
        Self {
            lights: Lights::new(battle, &landscape.ground),
            landscape,
            sounds: Sounds::default(),
            news: Vec::new(),
            radio: Radio::default(),
            jolt: 0.0,
            animations: battle.tanks().iter().map(Animation::new).collect(),
            particles: Particles::default(),
            falling: Vec::new(),
            collapsing: Vec::new(),
            fading: Fading::default(),
            pickup_ticks: 0,
            rng: Rng::new(battle.setup().seed),
            seconds: 0.0,
        }
    }

    /// Call after each tick.
    pub fn answer(&mut self, battle: &Battle) {
        let known = self.animations.len();
        self.animations.extend(battle.tanks()[known..].iter().map(Animation::new));
        self.pickup_ticks = battle.pickups().iter().map(|pickup| pickup.ticks_left).fold(self.pickup_ticks, u32::max);
        self.sounds.tick(battle);
        self.wrack_bosses(battle);
        for &event in battle.events() {
            self.show_event(battle, event);
            match event {
                Event::Radio { index } => self.radio.queue(index),
                _ => self.sounds.answer(battle, event),
            }
            if is_news(event) {
                self.news.push((event, 0.0));
            }
        }
    }

    /// Moves everything on by this much of the battle's time. Only what is near `eye` leaves smoke and marks.
    pub fn advance(&mut self, battle: &Battle, eye: Vec3, seconds: f32) {
        self.fading.advance(battle, &self.landscape, eye, seconds);
        // When time is up, even the smoke hangs where it is.
        if battle.outcome() == Some(Outcome::Time) {
            return;
        }
        self.seconds += seconds;
        let mission = battle.mission().filter(|_| battle.outcome().is_none());
        if let Some(index) = mission.and_then(|mission| self.radio.advance(mission, seconds)) {
            self.sounds.answer(battle, Event::Radio { index });
        }
        self.particles.advance(battle.arena(), seconds);
        grow(&mut self.news, seconds, NEWS_SECONDS);
        grow(&mut self.falling, seconds, things::FALL_SECONDS);
        grow(&mut self.collapsing, seconds, things::COLLAPSE_SECONDS);
        self.trail_things(battle, seconds);
        self.lights.advance(battle, eye, seconds);
        // After a defeat nothing drives, and only the fires go on.
        for tank in battle.present().filter(|tank| battle.outcome().is_none() || tank.is_wreck()) {
            self.animations[tank.id].advance(tank, seconds);
            self.trail(battle, tank, eye, seconds);
        }
    }

    pub fn draw(&self, snapshot: &Snapshot, view: View) -> DrawList {
        let mut list = DrawList::new(view, self.seconds);
        let arena = snapshot.battle.arena();
        (list.dark, list.street_level) = (Air::of(&arena.look).darkness > 0.0, snapshot.battle.player().foot().y);
        self.draw_loose_pieces(&mut list, snapshot);
        list.horizon = self.landscape.horizon(arena, &list);
        list.subjects = fading::nearest_enemies(snapshot.battle, view.eye, view.forward);
        if snapshot.in_sight {
            list.subjects.push(view.eye + view.forward * 100.0);
        } else if !snapshot.battle.player().is_wreck() {
            // The player looks over the turret, at the fight.
            list.subjects.extend([0.0, 1.8].map(|above| snapshot.player.position + Vec3::y() * above));
        }
        for tank in snapshot.battle.present() {
            self.draw_tank(&mut list, snapshot, tank);
        }
        self.draw_things(&mut list, snapshot);
        marks::draw_warnings(&mut list, snapshot);
        objectives::draw(&mut list, snapshot);
        self.draw_perks(&mut list, snapshot);
        gadgets::draw(&mut list, snapshot);
        self.lights.draw(&mut list, arena);
        self.particles.draw(&mut list, snapshot);
        weather::draw(&mut list, snapshot);
        list
    }

    /// What a map shows: the tanks and the things, with no lamps, weather or signs.
    pub fn draw_plain(&self, battle: &Battle, view: View) -> DrawList {
        let snapshot = Snapshot { battle, blend: 1.0, player: battle.player().pose, in_sight: false, flashes: false };
        let mut list = DrawList::new(view, 0.0);
        battle.tanks().iter().for_each(|tank| self.draw_tank(&mut list, &snapshot, tank));
        self.draw_things(&mut list, &snapshot);
        list
    }

    pub fn colours(&self, tank: &Tank) -> Colours {
        self.animations[tank.id].colours(&tank.model)
    }

    /// Seconds since a tank was last hit.
    pub fn since_hit(&self, tank: usize) -> f32 {
        self.animations[tank].since_hit
    }
}

/// Adds to the age of each thing, and drops those that reach `life`.
fn grow<T>(things: &mut Vec<(T, f32)>, seconds: f32, life: f32) {
    things.iter_mut().for_each(|(_, age)| *age += seconds);
    things.retain(|(_, age)| *age < life);
}

fn is_news(event: Event) -> bool {
    match event {
        Event::Hit { tank, by, .. } => tank == 0 || by == 0,
        Event::Ricochet { tank, by, .. } | Event::Blocked { tank, by, .. } => tank == 0 || by == 0,
        Event::Shielded { by, .. } => by == 0,
        Event::Phase { .. } | Event::Doomed { .. } => true,
        Event::GadgetReady { tank } | Event::PickedUp { tank, .. } | Event::Pierced { by: tank, .. } => tank == 0,
        Event::TrackBroken { .. } | Event::Ignited { .. } | Event::Stunned { .. } => true,
        Event::Scored { .. } | Event::Bonus { .. } | Event::Graded { .. } | Event::DoublePoints => true,
        Event::Perk { .. } | Event::Upgraded { .. } | Event::WaveCleared { .. } | Event::Hunters => true,
        Event::Wave { .. } | Event::Commander { .. } | Event::SupplyDrop { .. } | Event::Objective { .. } => true,
        _ => false,
    }
}
