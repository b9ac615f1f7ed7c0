//! Who comes when: announced waves that each bring in new kinds, stragglers between them, and the commander.

use std::sync::Arc;

use super::Field;
use crate::content::Model;
use crate::maths::ticks;
use crate::state::state;
use crate::world::{Event, TankId, Team};

/// An enemy further than this from every player is no part of the fight.
const FIGHT_DISTANCE: f32 = 62.0;
/// A player with fewer enemies than this to fight is not left waiting longer than this.
const QUIET: usize = 2;
const QUIET_TICKS: u32 = ticks(1.5);
/// One drop brings a tank for every so many that started.
pub(super) const ENEMIES_PER_PARACHUTE: usize = 20;
/// Every second wave is one larger, up to this many.
const MOST_GROWTH: usize = 2;
const LARGEST_WAVE: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Waves {
    /// How many start on the field.
    pub enemies: usize,
    /// The wave that began last, counted from 1.
    pub number: usize,
    pub commander: Option<TankId>,
    commander_tick: u32,
    last_drop_tick: u32,
}
state!(Waves { enemies, number, commander, commander_tick, last_drop_tick });

impl Waves {
    pub fn new(enemies: usize, commander_tick: u32) -> Self {
        Self { enemies, number: 1, commander: None, commander_tick, last_drop_tick: 0 }
    }

    pub fn tend(&mut self, field: &mut Field) {
        let (now, content) = (field.world.tick(), field.world.content());
        let (since_drop, wave_ticks) = (now - self.last_drop_tick, ticks(content.attack.wave_seconds));
        if now == 1 {
            field.world.events.push(Event::Wave { number: 1 });
        } else if now == self.commander_tick {
            let model = content.model(&content.attack.commander).cloned();
            self.commander = model.and_then(|model| self.send(field, &model));
            field.world.events.extend(self.commander.map(|tank| Event::Commander { tank }));
            self.fill(field, self.enemies, LARGEST_WAVE);
        } else if now < self.commander_tick && now.is_multiple_of(wave_ticks) {
            self.number += 1;
            field.world.events.push(Event::Wave { number: self.number as u32 });
            let newcomers: Vec<_> =
                field.world.content().newcomers(field.plan, self.number).into_iter().cloned().collect();
            for model in &newcomers {
                self.send(field, model);
            }
            self.fill(field, self.enemies + 1 + ((self.number - 1) / 2).min(MOST_GROWTH), LARGEST_WAVE);
        } else if now.is_multiple_of(QUIET_TICKS) {
            let due = since_drop >= ticks(field.difficulty.drop_seconds);
            self.fill(
                field,
                if due { self.enemies } else { QUIET.min(self.enemies) },
                self.enemies.div_ceil(ENEMIES_PER_PARACHUTE),
            );
        }
    }

    /// Sends enemies until `wanted` are in the fight, but no more than `most`.
    fn fill(&mut self, field: &mut Field, wanted: usize, most: usize) {
        let (mut alive, mut fighting) = (0, 0);
        for enemy in field.world.team(Team::ENEMIES).filter(|enemy| !enemy.model.is_fixed()) {
            let near = field.world.nearest_foe(enemy).is_some_and(|foe| enemy.distance_to(foe) < FIGHT_DISTANCE);
            (alive, fighting) = (alive + 1, fighting + usize::from(near || enemy.airborne));
        }
        // A player who runs away does not fill the arena.
        let room = (self.enemies + self.enemies.min(LARGEST_WAVE) + 1).saturating_sub(alive);
        for _ in 0..wanted.saturating_sub(fighting).min(room).min(most) {
            let model = field.next_model(self.number);
            self.send(field, &model);
        }
    }

    fn send(&mut self, field: &mut Field, model: &Arc<Model>) -> Option<TankId> {
        field.send(model).inspect(|_| self.last_drop_tick = field.world.tick())
    }
}
