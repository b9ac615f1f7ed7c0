//! Every sound effect: a recipe, a loudness and a number of takes.

mod foley;
mod interface;
mod tanks_battle;
mod tanks_bosses;
mod tanks_damage;
mod tanks_enemies;
mod tanks_gadgets;
mod tanks_machine;
mod tanks_missions;
mod tanks_signals;
mod tanks_upgrades;
mod voice;
mod wolf_flight;
mod wolf_frenzy;
mod wolf_gear;
mod wolf_houses;
mod wolf_jingles;
mod wolf_lands;
mod wolf_launchers;
mod wolf_objects;
mod wolf_rides;
mod wolf_sky;
mod wolf_voices;

use crate::dsp::{Dice, Signal, master};

// Loudness in dBFS. The games play files as they are, so this is the mix.
const HUGE: f32 = -12.0;
const LOUD: f32 = -15.0;
const MEDIUM: f32 = -18.0;
const SOFT: f32 = -22.0;
const QUIET: f32 = -26.0;
const FAINT: f32 = -31.0;

/// Takes differ in their dice and in these tape speeds.
const TAKE_SPEEDS: [f32; 4] = [1.0, 0.91, 1.09, 0.84];

type Recipe = fn(&mut Dice) -> Signal;

#[derive(Clone, Copy)]
pub struct Effect {
    pub name: &'static str,
    pub takes: usize,
    loudness: f32,
    recipe: Recipe,
}

const fn effect(name: &'static str, loudness: f32, recipe: Recipe) -> Effect {
    Effect { name, takes: 1, loudness, recipe }
}

impl Effect {
    const fn takes(self, takes: usize) -> Self {
        Self { takes, ..self }
    }

    pub fn is_loop(&self) -> bool {
        self.name.ends_with("_loop")
    }

    pub fn file_stem(&self, take: usize) -> String {
        if self.takes == 1 { self.name.to_owned() } else { format!("{}-{take}", self.name) }
    }

    /// Takes count from 1.
    pub fn render(&self, take: usize) -> Signal {
        let raw = (self.recipe)(&mut Dice::named(&self.file_stem(take)));
        let clean =
            if self.is_loop() { master::centre_loop(raw) } else { master::trim(raw.sped(TAKE_SPEEDS[take - 1])) };
        master::level(clean, self.loudness)
    }
}

pub fn by_game() -> [(&'static str, Vec<Effect>); 2] {
    let wolf = [
        interface::WOLF,
        wolf_launchers::EFFECTS,
        wolf_flight::EFFECTS,
        wolf_objects::EFFECTS,
        wolf_lands::EFFECTS,
        wolf_sky::EFFECTS,
        wolf_houses::EFFECTS,
        wolf_rides::EFFECTS,
        wolf_gear::EFFECTS,
        wolf_frenzy::EFFECTS,
        wolf_voices::EFFECTS,
        wolf_jingles::EFFECTS,
    ];
    let tanks = [
        interface::TANKS,
        tanks_battle::EFFECTS,
        tanks_bosses::EFFECTS,
        tanks_damage::EFFECTS,
        tanks_enemies::EFFECTS,
        tanks_gadgets::EFFECTS,
        tanks_machine::EFFECTS,
        tanks_missions::EFFECTS,
        tanks_signals::EFFECTS,
        tanks_upgrades::EFFECTS,
    ];
    [("wolf", wolf.concat()), ("tanks", tanks.concat())]
}
