//! One round, from loading the launcher to coming to rest.

mod acting;
mod aim;
mod breath;
mod chain;
mod contracts;
mod dive;
mod dizziness;
mod effects;
mod gauge;
mod gear;
mod ground;
mod gun;
mod hits;
mod house;
mod launch;
mod motion;
mod pay;
mod press;
mod ride;
mod stamina;
mod summary;
#[cfg(test)]
mod tests;
mod view;
mod wolf;

use std::sync::Arc;

use shared::recording::MAX_TICKS;

pub use aim::Aim;
use breath::Breath;
use chain::Chain;
pub use contracts::ContractState;
use dive::Dive;
pub use dive::DiveTarget;
use dizziness::Head;
use effects::Abduction;
pub use gauge::{Reading, Unit};
use gear::Worn;
use gun::Magazine;
pub use pay::Earnings;
pub use ride::Riding;
use stamina::Stamina;
use summary::Tally;
pub use summary::{Report, Summary};
pub use view::Coming;
pub use wolf::{Mount, Wolf, WolfState};

use crate::content::{Content, MountSpec, Slot, Stat};
use crate::event::Event;
use crate::input::Input;
use crate::setup::{Setup, SetupError};
use crate::stats::Stats;
use crate::terrain::{GENERATOR_TICKS, Generator, Terrain};
use crate::units::{TICK, Vector, ticks};

/// px/s.
const REST_SPEED: f64 = 1.0;
/// Far longer than he is ever that slow at the top of an arc, and time enough for a last shot.
const REST_TICKS: u32 = ticks(0.6);
/// From the castle to the Moon.
const MOON_TICKS: u32 = ticks(3.5);
/// More than a tick of the stock content raises.
const EVENT_ROOM: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Aiming,
    Flying,
    Over,
}

#[derive(Clone, Debug)]
pub struct Flight {
    content: Arc<Content>,
    setup: Setup,
    stats: Stats,
    launcher: usize,
    phase: Phase,
    tick: u32,
    flight_ticks: u32,
    ticks_at_rest: u32,
    aim: Aim,
    launch_point: Vector,
    wolf: Wolf,
    terrain: Terrain,
    biome: usize,
    breath: Breath,
    stamina: Stamina,
    worn: Worn,
    magazine: Magazine,
    riding: Option<Riding>,
    /// Until the next house's owners can throw again.
    throw_ticks: u32,
    contracts: Vec<ContractState>,
    dive: Dive,
    head: Head,
    chain: Chain,
    abduction: Abduction,
    tally: Tally,
    events: Vec<Event>,
}

impl Flight {
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, SetupError> {
        let launcher = content.launcher_index(&setup.loadout.launcher)?;
        let stats = Stats::new(&content, &setup)?;
        let worn = Worn::new(setup.loadout.worn(&content)?);
        let armed = setup.twist(&content)?.is_none_or(|twist| !twist.unarmed);
        let gun = worn.item(Slot::Gun).and_then(|item| content.gear[item].gun).filter(|_| armed);
        let terrain = Terrain::new(Generator::new(Arc::clone(&content), &setup, stats[Stat::Luck])?);
        let skewers = match content.launchers[launcher].mount {
            Some(MountSpec::Arrow { skewers, .. }) => skewers as usize,
            _ => 0,
        };
        let mut flight = Self {
            launcher,
            phase: Phase::Aiming,
            tick: 0,
            flight_ticks: 0,
            ticks_at_rest: 0,
            aim: Aim::new(&content.launchers[launcher]),
            launch_point: Vector::zeros(),
            wolf: Wolf::loaded(skewers),
            biome: terrain.biome_at(0.0),
            terrain,
            breath: Breath::default(),
            stamina: Stamina::default(),
            worn,
            magazine: Magazine::new(gun, &stats),
            riding: None,
            throw_ticks: 0,
            contracts: ContractState::of(&content, &setup),
            dive: Dive::default(),
            head: Head::default(),
            chain: Chain::default(),
            abduction: Abduction::default(),
            tally: Tally::new(&content),
            events: Vec::with_capacity(EVENT_ROOM),
            stats,
            content,
            setup,
        };
        flight.load_wolf();
        flight.remember_pose();
        Ok(flight)
    }

    /// One tick. Once the flight is over it changes nothing.
    pub fn step(&mut self, input: Input) {
        self.events.clear();
        self.remember_pose();
        if self.phase == Phase::Over {
            return;
        }
        self.tick += 1;
        match self.phase {
            Phase::Aiming => self.work_launcher(input),
            _ => self.fly(input),
        }
        self.judge_contracts();
        if self.ticks_at_rest >= self.ticks_to_end() || self.tick >= MAX_TICKS {
            self.end();
        }
    }

    /// Ends the flight where it is, for a restart or an exit. The only event is then [`Event::Ended`].
    pub fn stop(&mut self) {
        self.events.clear();
        if self.phase != Phase::Over {
            self.end();
        }
    }

    fn fly(&mut self, input: Input) {
        self.flight_ticks += 1;
        self.wolf.steering = false;
        self.wolf.paralysis = self.wolf.paralysis.saturating_sub(1);
        self.terrain.move_loose();
        match self.wolf.state {
            WolfState::Stuck => {}
            WolfState::Moonbound => self.wolf.position += self.wolf.velocity * TICK,
            WolfState::Abducted => self.stay_abducted(),
            WolfState::Riding => self.ride(input),
            _ => {
                self.work_gun(input.shoot);
                self.work_dive(input.dive);
                self.steer(input);
                self.work_gear();
                self.wear_out_mount();
                self.advance();
                self.age_chain();
                self.tire();
                self.defend_house();
            }
        }
        self.wolf.turn();
        self.follow_wolf();
        self.note_progress();

        let still = self.wolf.velocity.norm_squared() < REST_SPEED * REST_SPEED;
        let carried = matches!(self.wolf.state, WolfState::Abducted | WolfState::Riding);
        let resting = (still && !carried) || self.wolf.state == WolfState::Moonbound;
        self.ticks_at_rest = if resting { self.ticks_at_rest + 1 } else { 0 };
    }

    fn ticks_to_end(&self) -> u32 {
        if self.wolf.state == WolfState::Moonbound { MOON_TICKS } else { REST_TICKS }
    }

    fn follow_wolf(&mut self) {
        if self.flight_ticks.is_multiple_of(GENERATOR_TICKS) {
            self.terrain.follow(self.wolf.position.x, self.wolf.velocity.norm());
        }
        let biome = self.terrain.biome_at(self.wolf.position.x);
        if biome != self.biome {
            self.biome = biome;
            self.events.push(Event::BiomeEntered { biome });
            self.take_second_wind();
        }
    }

    fn remember_pose(&mut self) {
        self.wolf.previous_position = self.wolf.position;
        self.wolf.previous_angle = self.wolf.angle;
    }

    fn end(&mut self) {
        self.phase = Phase::Over;
        self.events.push(Event::Ended);
    }
}
