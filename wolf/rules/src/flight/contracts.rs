//! Ticking contracts off in flight. They watch, and change nothing.

use super::{Flight, Phase, WolfState};
use crate::content::{Content, Feat, Nature, Taboo};
use crate::event::Event;
use crate::setup::Setup;
use crate::units::{PIXELS_PER_METRE, TICK};

/// More than are ever offered. A stranger's recording may list any number.
const MOST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContractState {
    /// Its index.
    pub contract: usize,
    /// Toward its `count`.
    pub progress: f64,
    pub done: bool,
    /// He has the wrong launcher or gear for it, or has done what it forbids.
    pub failed: bool,
}

impl ContractState {
    pub(super) fn of(content: &Content, setup: &Setup) -> Vec<Self> {
        let state = |id: &String| {
            let (index, contract) = content.contracts.iter().enumerate().find(|(_, contract)| contract.id == *id)?;
            Some(Self { contract: index, progress: 0.0, done: false, failed: !setup.loadout.suits(content, contract) })
        };
        setup.contracts.iter().take(MOST).filter_map(state).collect()
    }
}

impl Flight {
    pub fn contracts(&self) -> &[ContractState] {
        &self.contracts
    }

    pub(super) fn judge_contracts(&mut self) {
        for place in 0..self.contracts.len() {
            let mut state = self.contracts[place];
            let contract = &self.content.contracts[state.contract];
            if state.done || state.failed || self.phase == Phase::Aiming {
                continue;
            }
            state.progress = self.advanced(&contract.feat, state.progress).min(contract.count.into());
            state.done = state.progress == f64::from(contract.count);
            state.failed = !state.done && contract.without.is_some_and(|taboo| self.has_just_broken(taboo));
            self.events.extend(state.done.then_some(Event::ContractDone));
            self.contracts[place] = state;
        }
    }

    /// A feat's progress, with this tick counted.
    fn advanced(&self, feat: &Feat, before: f64) -> f64 {
        let metres = |pixels: f64| before.max(pixels / PIXELS_PER_METRE);
        match feat {
            Feat::DistanceM => self.distance_m(),
            Feat::HeightM => metres(self.wolf.position.y - self.launch_point.y),
            Feat::MetresPerSecond => metres(self.speed()),
            Feat::SlideM => metres(self.tally.slide),
            Feat::Seconds => f64::from(self.flight_ticks) * TICK,
            Feat::Coins => self.coins().into(),
            Feat::Chain => self.tally.best_chain.into(),
            Feat::SecondsSteered => before + if self.wolf.steering { TICK } else { 0.0 },
            _ => before + self.events.iter().filter(|&&event| self.counts(feat, event)).count() as f64,
        }
    }

    fn counts(&self, feat: &Feat, event: Event) -> bool {
        let content = &self.content;
        match (feat, event) {
            (Feat::PerfectLaunch, Event::Launched { perfect, .. }) => perfect,
            (Feat::Boosts, Event::Hit { kind, .. }) => content.objects[kind].nature == Nature::Boost,
            (Feat::DiveOn(id), Event::Bullseye { kind }) => content.objects[kind].id == *id,
            (Feat::Hit(id), _) => event.object_met().is_some_and(|(kind, _)| content.objects[kind].id == *id),
            (Feat::Ride(id), Event::RideEnded { ride, score }) => content.rides[ride].id == *id && score >= 0.5,
            (Feat::PerfectRide(id), Event::RideEnded { ride, score }) => content.rides[ride].id == *id && score == 1.0,
            (Feat::House(id), Event::HouseBroken { house }) => content.houses[house].id == *id,
            (Feat::Shots, Event::Shot)
            | (Feat::Dives, Event::DiveStarted)
            | (Feat::Bounces, Event::Bounced { .. })
            | (Feat::Bullseyes, Event::Bullseye { .. })
            | (Feat::Skewers, Event::Skewered { .. })
            | (Feat::Frenzies, Event::FrenzyStarted)
            | (Feat::Smashes, Event::Smashed { .. })
            | (Feat::Tricks, Event::Trick { .. })
            | (Feat::Rides, Event::RideStarted { .. }) => true,
            _ => false,
        }
    }

    fn has_just_broken(&self, taboo: Taboo) -> bool {
        let steering = self.wolf.steering && self.wolf.state != WolfState::Riding;
        (taboo == Taboo::Steering && steering)
            || self.events.iter().any(|event| match (taboo, event) {
                (Taboo::Hazard, Event::Hit { kind, .. }) => self.content.objects[*kind].nature == Nature::Hazard,
                (Taboo::Shot, Event::Shot)
                | (Taboo::Dive, Event::DiveStarted)
                | (Taboo::Landing, Event::Bounced { .. }) => true,
                _ => false,
            })
    }
}
