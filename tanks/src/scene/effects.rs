//! Answers a battle's events with things to see and hear. It never writes back, and has random numbers of its own.

use tanks_rules::{Battle, Colours, Event, Outcome, Pose, Rng, Tank, TankId, Vec3};

use super::fading::{self, Fading};
use super::lights::Lights;
use super::particles::Particles;
use super::radio::Radio;
use super::sounds::Sounds;
use super::tanks::Animation;
use super::{gadgets, marks, objectives, party, things, weather};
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
    /// How hard each player has been knocked since their camera last moved.
    pub jolts: Vec<f32>,
    /// By tank id.
    pub(super) animations: Vec<Animation>,
    pub(super) particles: Particles,
    /// The trees that are toppling: an index into the breakables, and seconds since each was hit.
    pub(super) falling: Vec<(usize, f32)>,
    /// Likewise for buildings, with an index into the landscape's pieces.
    pub(super) collapsing: Vec<(usize, f32)>,
    /// Which of the arena's solids are drawn as rubble.
    fallen: Vec<bool>,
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
    /// The player's, whom the camera follows.
    pub tank: &'a Tank,
    /// Its pose, with the aiming that no tick has taken yet.
    pub player: Pose,
    /// Where their shell would land, while the HUD shows it.
    pub aim: Option<Vec3>,
    /// Through the sight the player's own tank is not drawn.
    pub in_sight: bool,
    /// Whether bright flashes are allowed.
    pub flashes: bool,
    pub(super) fading: &'a Fading,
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
            jolts: vec![0.0; battle.players().len()],
            animations: battle.tanks().iter().map(|tank| Animation::new(battle, tank)).collect(),
            particles: Particles::default(),
            falling: Vec::new(),
            collapsing: Vec::new(),
            fallen: fallen(battle).collect(),
            pickup_ticks: 0,
            rng: Rng::new(battle.setup().seed),
            seconds: 0.0,
        }
    }

    /// Call after each tick, with what is new in it. Over a network, a tick may undo what an earlier one had guessed.
    pub fn answer(&mut self, battle: &Battle, events: &[Event]) {
        if self.animations.len() > battle.tanks().len() {
            self.animations.truncate(battle.tanks().len());
            self.news.clear();
        }
        let known = self.animations.len();
        self.animations.extend(battle.tanks()[known..].iter().map(|tank| Animation::new(battle, tank)));
        self.pickup_ticks = battle.pickups().iter().map(|pickup| pickup.ticks_left).fold(self.pickup_ticks, u32::max);
        self.sounds.tick(battle);
        self.follow_buildings(battle);
        self.wrack_bosses(battle);
        for &event in events {
            self.show_event(battle, event);
            match event {
                Event::Radio { index } => self.radio.queue(index),
                _ => self.sounds.answer(battle, event),
            }
            if battle.players().iter().any(|player| is_news(event, player.id)) {
                self.news.push((event, 0.0));
            }
        }
    }

    fn follow_buildings(&mut self, battle: &Battle) {
        for (index, has_fallen) in fallen(battle).enumerate() {
            match (std::mem::replace(&mut self.fallen[index], has_fallen), has_fallen) {
                (false, true) => self.collapse(battle, index),
                (true, false) => {
                    (self.landscape, self.fallen) = (Landscape::new(battle.arena()), fallen(battle).collect());
                    self.collapsing.clear();
                }
                _ => {}
            }
        }
    }

    /// Moves everything on by this much of the battle's time. Only what is near one of the `eyes` leaves smoke and marks.
    pub fn advance(&mut self, battle: &Battle, eyes: &[Vec3], seconds: f32) {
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
        self.lights.advance(battle, eyes, seconds);
        // After a defeat nothing drives, and only the fires go on.
        for tank in battle.present().filter(|tank| battle.outcome().is_none() || tank.is_wreck()) {
            self.animations[tank.id].advance(tank, seconds);
            self.trail(battle, tank, distance(eyes, tank.pose.position), seconds);
        }
    }

    pub fn draw(&self, snapshot: &Snapshot, view: View) -> DrawList {
        let mut list = DrawList::new(view, self.seconds);
        let arena = snapshot.battle.arena();
        (list.dark, list.street_level) = (Air::of(&arena.look).darkness > 0.0, snapshot.tank.foot().y);
        self.draw_loose_pieces(&mut list, snapshot);
        list.horizon = self.landscape.horizon(arena, &list);
        list.subjects = fading::nearest_enemies(snapshot.battle, snapshot.tank, view.eye, view.forward);
        list.subjects.extend(snapshot.aim);
        if snapshot.in_sight {
            list.subjects.push(view.eye + view.forward * 100.0);
        } else if !snapshot.tank.is_wreck() {
            // The player looks over the turret, at the fight.
            list.subjects.extend([0.0, 1.8].map(|above| snapshot.player.position + Vec3::y() * above));
        }
        for tank in snapshot.battle.present() {
            self.draw_tank(&mut list, snapshot, tank);
        }
        self.draw_things(&mut list, snapshot);
        marks::draw_warnings(&mut list, snapshot);
        objectives::draw(&mut list, snapshot);
        party::draw(&mut list, snapshot);
        self.draw_perks(&mut list, snapshot);
        gadgets::draw(&mut list, snapshot);
        self.lights.draw(&mut list, arena);
        self.particles.draw(&mut list, snapshot);
        weather::draw(&mut list, snapshot);
        list
    }

    /// What a map shows: the tanks and the things, with no lamps, weather or signs.
    pub fn draw_plain(&self, battle: &Battle, view: View) -> DrawList {
        let (tank, fading) = (battle.player(), &Fading::default());
        let snapshot = Snapshot {
            battle,
            blend: 1.0,
            tank,
            player: tank.pose,
            aim: None,
            in_sight: false,
            flashes: false,
            fading,
        };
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

fn fallen(battle: &Battle) -> impl Iterator<Item = bool> {
    battle.arena().solids.iter().map(|solid| solid.damage >= 1.0)
}

/// To the nearest of the `eyes`.
pub(super) fn distance(eyes: &[Vec3], point: Vec3) -> f32 {
    eyes.iter().map(|eye| (point - eye).norm()).fold(f32::MAX, f32::min)
}

/// Adds to the age of each thing, and drops those that reach `life`.
fn grow<T>(things: &mut Vec<(T, f32)>, seconds: f32, life: f32) {
    things.iter_mut().for_each(|(_, age)| *age += seconds);
    things.retain(|(_, age)| *age < life);
}

/// Whether this player's HUD tells of it.
pub(super) fn is_news(event: Event, player: TankId) -> bool {
    match event {
        Event::Hit { tank, by, .. } | Event::Ricochet { tank, by, .. } | Event::Blocked { tank, by, .. } => {
            tank == player || by == player
        }
        Event::Shielded { by, .. } | Event::Pierced { by, .. } => by == player,
        Event::GadgetReady { tank } | Event::PickedUp { tank, .. } => tank == player,
        Event::Scored { tank, .. } | Event::Bonus { tank, .. } => tank == player,
        Event::Perk { tank, .. } | Event::Upgraded { tank, .. } => tank == player,
        Event::Phase { .. } | Event::Doomed { .. } => true,
        Event::TrackBroken { .. } | Event::Ignited { .. } | Event::Stunned { .. } => true,
        Event::Graded { .. } | Event::DoublePoints | Event::WaveCleared { .. } | Event::Hunters => true,
        Event::Wave { .. } | Event::Commander { .. } | Event::SupplyDrop { .. } | Event::Objective { .. } => true,
        Event::Killed { .. } | Event::Lead { .. } | Event::Overtime | Event::TakenOver { .. } => true,
        Event::FlagTaken { .. } | Event::FlagDropped { .. } => true,
        Event::FlagReturned { .. } | Event::FlagCaptured { .. } => true,
        _ => false,
    }
}
