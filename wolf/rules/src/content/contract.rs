//! Tasks for one flight, offered a few at a time.

use serde::Deserialize;

use super::{COINS, Checker};

/// What a contract counts.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Feat {
    DistanceM,
    HeightM,
    MetresPerSecond,
    /// In one slide.
    SlideM,
    Seconds,
    Coins,
    /// The length of one chain.
    Chain,
    PerfectLaunch,
    SecondsSteered,
    Shots,
    Dives,
    Bounces,
    Boosts,
    Bullseyes,
    /// Bullseyes on one kind of object.
    DiveOn(String),
    Hit(String),
    Skewers,
    Frenzies,
    Smashes,
    /// What his gear did by itself.
    Tricks,
    Rides,
    /// A ride with at least half of its successes.
    Ride(String),
    PerfectRide(String),
    House(String),
}

/// Once this has happened, a contract that forbids it counts no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Taboo {
    Shot,
    Dive,
    Steering,
    Hazard,
    Landing,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contract {
    pub id: String,
    pub feat: Feat,
    #[serde(default = "super::object::single")]
    pub count: u32,
    /// It is offered only to one who has this launcher or this gear, and counts only while he flies with it.
    pub launcher: Option<String>,
    pub gear: Option<String>,
    pub without: Option<Taboo>,
    /// Coins.
    pub reward: u32,
    /// Its chapter's.
    #[serde(skip)]
    pub after: Option<String>,
}

/// One file of contracts. They are offered in the order of the files' names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// None of them is offered until this house has fallen.
    after: Option<String>,
    pub contracts: Vec<Contract>,
}

impl Feat {
    pub(crate) fn ride(&self) -> Option<&String> {
        if let Self::Ride(id) | Self::PerfectRide(id) = self { Some(id) } else { None }
    }

    /// The folder and the id of the thing that it names.
    pub fn subject(&self) -> Option<(&'static str, &str)> {
        match self {
            Self::DiveOn(id) | Self::Hit(id) => Some(("objects", id)),
            Self::Ride(id) | Self::PerfectRide(id) => Some(("rides", id)),
            Self::House(id) => Some(("houses", id)),
            _ => None,
        }
    }
}

impl Chapter {
    const MOST: usize = 200;

    pub(super) fn check(&mut self, checker: &mut Checker) {
        let chapter = checker.own_id();
        if let Some(house) = &self.after {
            checker.reference("after", "houses", house);
        }
        if !checker.ids("contracts", &self.contracts, Self::MOST, |contract| &contract.id) {
            return;
        }
        for (index, contract) in self.contracts.iter_mut().enumerate() {
            // So that no two files can use one id.
            contract.id = format!("{chapter}.{}", contract.id);
            contract.after.clone_from(&self.after);
            let key = |rest: &str| format!("contracts.{index}.{rest}");
            checker.within(key("count"), contract.count, 1..=1_000_000);
            checker.within(key("reward"), contract.reward, COINS);
            let launcher = contract.launcher.as_deref().map(|id| ("launchers", id));
            let gear = contract.gear.as_deref().map(|id| ("gear", id));
            for (folder, id) in [contract.feat.subject(), launcher, gear].into_iter().flatten() {
                checker.reference(key("id"), folder, id);
            }
        }
    }
}
