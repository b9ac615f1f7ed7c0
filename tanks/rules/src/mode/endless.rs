//! Waves with no clock, each harder than the last, and between them a choice of upgrades. It ends in defeat.

use std::sync::Arc;

use shared::recording::MAX_TICKS;

use super::heat::{self, Conduct};
use super::waves::ENEMIES_PER_PARACHUTE;
use super::{Field, rescue, scoring};
use crate::content::{Content, Difficulty, EndlessRules, Model, Perk};
use crate::crew::{Skill, Skills};
use crate::input::Input;
use crate::maths::{Rng, mix, ticks};
use crate::setup::Setup;
use crate::state::state;
use crate::summary::Outcome;
use crate::world::{Event, PickupKind, Tank, TankId, Team, World};

const CARDS: usize = 3;
/// From a wave's last kill to the cards, and from them to the first being taken for a player who has not chosen.
const BREATH_TICKS: u32 = ticks(1.8);
const CHOOSING_TICKS: u32 = ticks(15.0);
/// Enemies come this often.
const DROP_TICKS: u32 = ticks(0.7);
const HUNTERS: usize = 2;
/// No hunters come to a field that has this many enemies more than its wave allows.
const MOST_HUNTERS: usize = 8;
/// Nothing grows past this many times what it was, so that no figure overflows.
const MOST_GROWN: f32 = 100.0;
/// Nothing turns up by waiting: every so many enemies, one leaves the next of these in place of a repair.
const LOOT_EVERY: usize = 5;
const LOOT: [PickupKind; 4] = [PickupKind::Ammo, PickupKind::Shield, PickupKind::Ammo, PickupKind::Speed];
/// A repair is not offered to a tank with less damage.
const WORTH_REPAIRING: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Endless {
    /// The wave that began last, counted from 1.
    wave: u32,
    /// The size of the first wave.
    enemies: usize,
    /// Of this wave.
    to_come: usize,
    /// How often hunters have been sent.
    stalls: u32,
    /// Of the last kill that scored, or else of the wave's start or the last hunters'.
    progress_tick: u32,
    cleared_tick: Option<u32>,
    /// By player.
    hands: Vec<Hand>,
    pub(crate) conduct: Vec<Conduct>,
}
state!(Endless { wave, enemies, to_come, stalls, progress_tick, cleared_tick, hands, conduct });

/// Places in [`Content::upgrades`].
#[derive(Clone, Debug, Default)]
struct Hand {
    taken: Vec<usize>,
    offered: Vec<usize>,
    chosen: Option<usize>,
}
state!(Hand { taken, offered, chosen });

/// What a wave brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WavePlan {
    /// With the commanders.
    pub enemies: usize,
    pub commanders: usize,
    at_once: usize,
}

impl Endless {
    pub(crate) fn new(enemies: usize) -> Self {
        let (hands, conduct) = Default::default();
        Self {
            wave: 0,
            enemies: enemies.max(1),
            to_come: 0,
            stalls: 0,
            progress_tick: 0,
            cleared_tick: None,
            hands,
            conduct,
        }
    }

    pub fn wave(&self) -> u32 {
        self.wave.max(1)
    }

    pub fn plan(&self, content: &Content, wave: u32) -> WavePlan {
        let rules = &content.endless;
        let grown = |rate: f32| (rate * (wave - 1) as f32) as usize;
        let commanders = if wave.is_multiple_of(rules.commander_every) { wave / rules.commander_every } else { 0 };
        WavePlan {
            enemies: (self.enemies + grown(rules.growth)).max(commanders as usize),
            commanders: commanders as usize,
            at_once: self.enemies + grown(rules.crowding).min(rules.most_crowding as usize),
        }
    }

    /// Those on the field, and those still to come.
    pub fn enemies_left(&self, world: &World) -> usize {
        self.to_come + world.team(Team::ENEMIES).count()
    }

    /// The upgrades that a player has to choose from now, as places in [`Content::upgrades`]. [`Input::shell`] chooses.
    pub fn offer(&self, player: TankId) -> &[usize] {
        self.hands.get(player).map_or(&[], |hand| &hand.offered)
    }

    /// Each upgrade that a player has, with how often it was taken, in the order in which they were first taken.
    pub fn upgrades(&self, player: TankId) -> Vec<(usize, u32)> {
        let taken = self.hands.get(player).map_or(&[][..], |hand| &hand.taken);
        let firsts = taken.iter().enumerate().filter(|&(turn, upgrade)| !taken[..turn].contains(upgrade));
        firsts.map(|(_, &upgrade)| (upgrade, self.level(player, upgrade))).collect()
    }

    pub fn last_taken(&self, player: TankId) -> Option<usize> {
        self.hands.get(player)?.taken.last().copied()
    }

    pub fn level(&self, player: TankId, upgrade: usize) -> u32 {
        self.hands.get(player).map_or(0, |hand| hand.taken.iter().filter(|&&taken| taken == upgrade).count() as u32)
    }

    pub(crate) fn deploy(&mut self, field: &mut Field, setup: &Setup) -> Option<()> {
        self.hands.resize(setup.people(), Hand::default());
        field.deploy(0, setup)
    }

    /// No recording is longer.
    pub(crate) fn ticks_left(&self, world: &World) -> u32 {
        MAX_TICKS.saturating_sub(world.tick())
    }

    /// How long the cards have been out.
    pub(crate) fn choosing_ticks(&self, world: &World) -> u32 {
        self.cleared_tick.map_or(0, |cleared| world.tick().saturating_sub(cleared + BREATH_TICKS))
    }

    /// Takes a player's choice of a card out of their input.
    pub(crate) fn filter(&mut self, player: TankId, input: Input) -> Input {
        let Some(hand) = self.hands.get_mut(player).filter(|hand| !hand.offered.is_empty()) else { return input };
        hand.chosen = usize::from(input.shell).checked_sub(1).and_then(|card| hand.offered.get(card).copied());
        Input { shell: 0, ..input }
    }

    /// What a figure that each wave multiplies by `factor` has grown to.
    fn grown(&self, rules: &EndlessRules, factor: f32) -> f32 {
        let waves = (self.wave() - 1 + self.stalls) as f32;
        libm::powf(factor, waves * (1.0 + rules.steepening * waves)).min(MOST_GROWN)
    }

    /// Says how well the crews fight in the coming tick.
    pub(crate) fn before_tick(&mut self, world: &mut World, difficulty: &Difficulty) -> Skills {
        // A chain waits while there is nothing to shoot at.
        if world.team(Team::ENEMIES).any(|enemy| !enemy.airborne) {
            scoring::run_chains_down(world);
        }
        let (rules, skills) = (world.content().endless.clone(), heat::skill(&mut self.conduct, world, difficulty));
        let (damage, haste) = (rules.first_damage * self.grown(&rules, rules.damage), self.grown(&rules, rules.haste));
        let party = world.content().party.damage(self.hands.len());
        for (player, conduct) in world.tanks.iter_mut().zip(&self.conduct) {
            player.vulnerability =
                mix(difficulty.damage * damage, damage.max(1.0), conduct.hunt * conduct.hunt) * party;
        }
        skills.map(|skill| Skill {
            scatter: skill.scatter / haste,
            volley_gap_seconds: skill.volley_gap_seconds / haste,
            unseen_gap_seconds: skill.unseen_gap_seconds / haste.sqrt(),
            ..skill
        })
    }

    /// Answers the tick that has just been played, and says how the match ended if it has.
    pub(crate) fn after_tick(&mut self, field: &mut Field) -> Option<Outcome> {
        let (content, now) = (field.world.content().clone(), field.world.tick());
        scoring::score(field.world, None, 1);
        if field.world.team(Team::PLAYERS).next().is_none() {
            return Some(Outcome::Destroyed);
        }
        if field.world.events.iter().any(|event| matches!(event, Event::Scored { .. })) {
            self.progress_tick = now;
        }
        field.world.scrap_wrecks(Team::ENEMIES, content.endless.wrecks as usize);
        match self.cleared_tick {
            _ if self.wave == 0 => self.begin_wave(field.world),
            None if self.enemies_left(field.world) == 0 => self.clear_wave(field.world),
            None => self.reinforce(field),
            Some(cleared) if now == cleared + BREATH_TICKS => self.deal(field.world, field.rng),
            Some(cleared) if now > cleared + BREATH_TICKS => self.collect(field.world),
            Some(_) => {}
        }
        (self.ticks_left(field.world) == 0).then_some(Outcome::Time)
    }

    fn begin_wave(&mut self, world: &mut World) {
        (self.wave, self.cleared_tick, self.progress_tick) = (self.wave + 1, None, world.tick());
        self.to_come = self.plan(world.content(), self.wave).enemies;
        world.events.push(Event::Wave { number: self.wave });
    }

    fn reinforce(&mut self, field: &mut Field) {
        let (content, now) = (field.world.content().clone(), field.world.tick());
        if !now.is_multiple_of(DROP_TICKS) {
            return;
        }
        // Nobody is lost sight of, so nobody can be hidden from.
        let alive: Vec<_> = field.world.team(Team::ENEMIES).map(|enemy| enemy.id).collect();
        alive.iter().for_each(|&enemy| field.world.tanks[enemy].rouse());
        let plan = self.plan(&content, self.wave);
        let room = plan.at_once.saturating_sub(alive.len()).min(self.enemies.div_ceil(ENEMIES_PER_PARACHUTE));
        for _ in 0..room.min(self.to_come) {
            // Commanders come last.
            let commander = content.model(&content.attack.commander).filter(|_| self.to_come <= plan.commanders);
            let model = commander.cloned().unwrap_or_else(|| field.next_model(self.wave as usize));
            let Some(enemy) = self.send(field, &model) else { break };
            let tank = enemy.id;
            if commander.is_some() {
                enemy.loot = Some(PickupKind::Supply);
                field.world.events.extend((self.to_come == plan.commanders).then_some(Event::Commander { tank }));
            } else if tank.is_multiple_of(LOOT_EVERY) {
                enemy.loot = Some(LOOT[tank / LOOT_EVERY % LOOT.len()]);
            }
            self.to_come -= 1;
        }
        if now - self.progress_tick >= ticks(content.endless.patience_seconds) {
            (self.stalls, self.progress_tick) = (self.stalls + 1, now);
            field.world.events.push(Event::Hunters);
            for _ in 0..HUNTERS.min((plan.at_once + MOST_HUNTERS).saturating_sub(alive.len())) {
                let mut model = Model::clone(&field.next_model(self.wave as usize));
                model.crew.iter_mut().for_each(|crew| crew.points = 0);
                self.send(field, &Arc::new(model)).into_iter().for_each(|hunter| hunter.loot = None);
            }
        }
    }

    fn send<'a>(&self, field: &'a mut Field, model: &Arc<Model>) -> Option<&'a mut Tank> {
        let id = field.send(model)?;
        let rules = &field.world.content().endless;
        let [toughness, haste] = [rules.toughness, rules.haste].map(|factor| self.grown(rules, factor));
        let enemy = &mut field.world.tanks[id];
        (enemy.vulnerability, enemy.reload_seconds) =
            (enemy.vulnerability / toughness, enemy.reload_seconds / haste.sqrt());
        Some(enemy)
    }

    fn clear_wave(&mut self, world: &mut World) {
        let repair = world.content().endless.repair;
        self.cleared_tick = Some(world.tick());
        world.events.push(Event::WaveCleared { number: self.wave });
        world.tanks[..self.hands.len()].iter_mut().filter(|tank| !tank.is_wreck()).for_each(|tank| tank.repair(repair));
        // Nobody sits the cards out.
        for fallen in 0..self.hands.len() {
            let tank = &world.tanks()[fallen];
            if let Some(by) = world.nearest_player(tank).filter(|_| tank.is_wreck()).map(|friend| friend.id) {
                rescue::bring_back(world, fallen, by);
            }
        }
    }

    fn deal(&mut self, world: &World, rng: &mut Rng) {
        let upgrades = &world.content().upgrades;
        for tank in world.tanks()[..self.hands.len()].iter().filter(|tank| !tank.is_wreck()) {
            let is_useful = |&place: &usize| {
                let needless = upgrades[place].perks.has(Perk::Repair) && tank.damage() < WORTH_REPAIRING;
                self.level(tank.id, place) < upgrades[place].levels && !needless
            };
            let mut cards: Vec<_> = (0..upgrades.len()).filter(is_useful).collect();
            rng.shuffle(&mut cards);
            cards.truncate(CARDS);
            self.hands[tank.id].offered = cards;
        }
    }

    /// Fits what has been chosen, and begins the next wave once everyone has.
    fn collect(&mut self, world: &mut World) {
        let (content, is_late) = (world.content().clone(), self.choosing_ticks(world) >= CHOOSING_TICKS);
        for (tank, hand) in self.hands.iter_mut().enumerate() {
            if world.tanks[tank].is_wreck() {
                hand.offered.clear();
            } else if let Some(upgrade) = hand.chosen.take().or(hand.offered.first().copied().filter(|_| is_late)) {
                hand.offered.clear();
                hand.taken.push(upgrade);
                world.fit(tank, &content.upgrades[upgrade].perks);
                world.events.push(Event::Upgraded { tank, upgrade });
            }
        }
        if self.hands.iter().all(|hand| hand.offered.is_empty()) {
            self.begin_wave(world);
        }
    }
}
