//! The rules' data: the TOML files of `resources/wolf/rules`, and a modder's over them.

mod achievement;
mod biome;
mod contract;
mod gear;
mod house;
mod launcher;
mod object;
mod ride;
mod stat;
mod twist;
mod upgrade;
mod world;

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use shared::content::{Checker, Files, Mistakes, Reader, Unknown, find};

pub use achievement::{Achievement, Goal};
pub use biome::{Biome, Entry, Surface};
pub use contract::{Contract, Feat, Taboo};
pub use gear::{Cue, Gear, Gun, Slot, Trick};
pub use house::{Damage, Defence, House};
pub use launcher::{Gesture, Launcher, MountSpec};
pub use object::{Effect, Nature, ObjectKind, ObjectRef};
pub use ride::{Play, Ride};
pub use stat::{Factors, Stat};
pub use twist::Twist;
pub use upgrade::{Level, Upgrade};
pub use world::World;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/wolf/rules");

const MOST_IN_A_FOLDER: usize = 2000;
/// Prices and rewards.
const COINS: RangeInclusive<u32> = 0..=10_000_000;
const RANKS: RangeInclusive<u32> = 1..=1000;

/// Checked content: no flight on it can panic or hang.
#[derive(Debug)]
pub struct Content {
    pub objects: Vec<ObjectKind>,
    /// In the order in which a flight meets them.
    pub biomes: Vec<Biome>,
    /// Cheapest first.
    pub launchers: Vec<Launcher>,
    /// Cheapest first.
    pub upgrades: Vec<Upgrade>,
    /// Cheapest first.
    pub perks: Vec<Upgrade>,
    /// In the order in which they unlock.
    pub gear: Vec<Gear>,
    /// In the order in which they unlock.
    pub rides: Vec<Ride>,
    /// In the order in which they are offered.
    pub contracts: Vec<Contract>,
    pub twists: Vec<Twist>,
    /// Nearest first.
    pub houses: Vec<House>,
    pub achievements: Vec<Achievement>,
    pub(crate) world: World,
}

impl Content {
    /// The built-in content.
    pub fn stock() -> Arc<Self> {
        static STOCK: LazyLock<Arc<Content>> =
            LazyLock::new(|| Content::load(None).unwrap_or_else(|mistakes| panic!("built-in content: {mistakes}")));
        Arc::clone(&STOCK)
    }

    /// The built-in content, with the files of `<folder>/wolf/rules` over it.
    pub fn load(folder: Option<&Path>) -> Result<Arc<Self>, Mistakes> {
        Self::from_files(&Self::files(folder)?).map(Arc::new)
    }

    /// The files that [`Content::load`] reads.
    pub fn files(folder: Option<&Path>) -> Result<Files, Mistakes> {
        Files::built_in("wolf/rules", &BUILT_IN).overridden_by(folder)
    }

    fn from_files(files: &Files) -> Result<Self, Mistakes> {
        let mut reader = Reader::new(files, MOST_IN_A_FOLDER);
        let mut objects = reader.folder("objects", ObjectKind::check);
        let mut biomes = reader.folder("biomes", Biome::check);
        let mut launchers = reader.folder("launchers", Launcher::check);
        let mut upgrades = reader.folder("upgrades", Upgrade::check);
        let mut houses = reader.folder("houses", House::check);
        let mut perks = reader.folder("perks", Upgrade::check);
        let mut gear = reader.folder("gear", Gear::check);
        let mut rides = reader.folder("rides", Ride::check);
        let chapters = reader.folder("contracts", contract::Chapter::check);
        let twists = reader.folder("twists", Twist::check);
        let achievements = reader.file("achievements.toml", achievement::List::check);
        let world = reader.file("world.toml", World::check);
        let mistakes = reader.finish();
        let (Some(world), Some(achievements), true) = (world, achievements, mistakes.0.is_empty()) else {
            return Err(mistakes);
        };

        biomes.sort_by_key(|biome| biome.order);
        launchers.sort_by_key(|launcher| launcher.price);
        upgrades.sort_by_key(|upgrade| upgrade.levels[0].price);
        houses.sort_by(|near, far| near.distance_m.total_cmp(&far.distance_m));
        if let Some(furthest) = houses.last_mut() {
            furthest.ending = true;
        }
        perks.sort_by_key(|perk| perk.levels[0].price);
        gear.sort_by_key(|item| item.rank);
        rides.sort_by_key(|ride| ride.rank);
        rides.iter().enumerate().for_each(|(index, ride)| objects[ride.token.kind].ride = Some(index));
        let contracts = chapters.into_iter().flat_map(|chapter| chapter.contracts).collect();
        let achievements = achievements.achievements;
        Ok(Self {
            objects,
            biomes,
            launchers,
            upgrades,
            perks,
            gear,
            rides,
            contracts,
            twists,
            houses,
            achievements,
            world,
        })
    }

    pub fn perk_index(&self, id: &str) -> Result<usize, Unknown> {
        find("perk", &self.perks, id, |perk| &perk.id)
    }

    pub fn gear_index(&self, id: &str) -> Result<usize, Unknown> {
        find("gear", &self.gear, id, |gear| &gear.id)
    }

    pub fn ride_index(&self, id: &str) -> Result<usize, Unknown> {
        find("ride", &self.rides, id, |ride| &ride.id)
    }

    pub fn twist_index(&self, id: &str) -> Result<usize, Unknown> {
        find("twist", &self.twists, id, |twist| &twist.id)
    }

    pub fn object_index(&self, id: &str) -> Result<usize, Unknown> {
        find("object", &self.objects, id, |object| &object.id)
    }

    pub fn biome_index(&self, id: &str) -> Result<usize, Unknown> {
        find("biome", &self.biomes, id, |biome| &biome.id)
    }

    pub fn launcher_index(&self, id: &str) -> Result<usize, Unknown> {
        find("launcher", &self.launchers, id, |launcher| &launcher.id)
    }

    pub fn upgrade_index(&self, id: &str) -> Result<usize, Unknown> {
        find("upgrade", &self.upgrades, id, |upgrade| &upgrade.id)
    }
}
