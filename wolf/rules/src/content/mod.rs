//! The rules' data: the TOML files of `resources/wolf/rules`, and a modder's over them.

mod achievement;
mod biome;
mod launcher;
mod object;
mod upgrade;
mod world;

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use shared::content::{Checker, Files, MAX_ID_LENGTH, Mistakes};
use shared::recording::RulesId;

pub use achievement::{Achievement, Goal};
pub use biome::{Biome, Entry, Surface};
pub use launcher::{Gesture, Launcher, RideSpec};
pub use object::{Effect, Nature, ObjectKind};
pub use upgrade::{Level, Stat, Upgrade};
pub use world::{House, World};

use crate::setup::SetupError;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/wolf/rules");

const FOLDERS: [&str; 5] = ["biomes", "houses", "launchers", "objects", "upgrades"];
const WORLD_FILE: &str = "world.toml";
const ACHIEVEMENTS_FILE: &str = "achievements.toml";
/// Prices and rewards.
const COINS: RangeInclusive<u32> = 0..=10_000_000;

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
    /// Nearest first. The last is the ending.
    pub houses: Vec<House>,
    pub achievements: Vec<Achievement>,
    /// Of the values that shape a flight. Comments, layout, prices and achievements leave it alone.
    pub hash: u64,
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
        let mut mistakes = Mistakes::default();
        let objects = read_folder(files, &mut mistakes, "objects", ObjectKind::check);
        let mut biomes = read_folder(files, &mut mistakes, "biomes", Biome::check);
        let mut launchers = read_folder(files, &mut mistakes, "launchers", Launcher::check);
        let mut upgrades = read_folder(files, &mut mistakes, "upgrades", Upgrade::check);
        let mut houses = read_folder(files, &mut mistakes, "houses", House::check);
        let achievements = read(files, &mut mistakes, ACHIEVEMENTS_FILE, achievement::List::check);
        let world = read(files, &mut mistakes, WORLD_FILE, World::check);
        note_strays(files, &mut mistakes);
        let (Some(world), Some(achievements), true) = (world, achievements, mistakes.0.is_empty()) else {
            mistakes.0.sort();
            return Err(mistakes);
        };

        biomes.sort_by_key(|biome| biome.order);
        launchers.sort_by_key(|launcher| launcher.price);
        upgrades.sort_by_key(|upgrade| upgrade.levels[0].price);
        houses.sort_by(|near, far| near.distance_m.total_cmp(&far.distance_m));
        let hash = shared::hash::of(&(&objects, &biomes, &launchers, &upgrades, &houses, &world));
        let achievements = achievements.achievements;
        Ok(Self { objects, biomes, launchers, upgrades, houses, achievements, hash, world })
    }

    /// What a recording must carry to be run again on this content.
    pub fn rules_id(&self) -> RulesId {
        RulesId { version: crate::RULES_VERSION, data_hash: self.hash }
    }

    pub fn object_index(&self, id: &str) -> Result<usize, SetupError> {
        find("object", id, self.objects.iter().map(|object| object.id.as_str()))
    }

    pub fn biome_index(&self, id: &str) -> Result<usize, SetupError> {
        find("biome", id, self.biomes.iter().map(|biome| biome.id.as_str()))
    }

    pub fn launcher_index(&self, id: &str) -> Result<usize, SetupError> {
        find("launcher", id, self.launchers.iter().map(|launcher| launcher.id.as_str()))
    }

    pub fn upgrade_index(&self, id: &str) -> Result<usize, SetupError> {
        find("upgrade", id, self.upgrades.iter().map(|upgrade| upgrade.id.as_str()))
    }
}

fn find<'a>(what: &'static str, id: &str, ids: impl Iterator<Item = &'a str> + Clone) -> Result<usize, SetupError> {
    ids.clone().position(|known| known == id).ok_or_else(|| SetupError::Unknown {
        what,
        name: id.chars().take(MAX_ID_LENGTH).collect(),
        known: ids.collect::<Vec<_>>().join(", "),
    })
}

fn read<T: DeserializeOwned>(
    files: &Files,
    mistakes: &mut Mistakes,
    path: &str,
    check: fn(&mut T, &mut Checker),
) -> Option<T> {
    let mut value = mistakes.keep(files.toml(path))?;
    check(&mut value, &mut Checker { files, path, mistakes });
    Some(value)
}

fn read_folder<T: DeserializeOwned>(
    files: &Files,
    mistakes: &mut Mistakes,
    folder: &str,
    check: fn(&mut T, &mut Checker),
) -> Vec<T> {
    files.list(folder, "toml").filter_map(|(_, path)| read(files, mistakes, path, check)).collect()
}

/// A rules file in the wrong place would otherwise do nothing, and say nothing.
fn note_strays(files: &Files, mistakes: &mut Mistakes) {
    let is_read = |path: &str| {
        [WORLD_FILE, ACHIEVEMENTS_FILE].contains(&path)
            || FOLDERS.iter().any(|folder| files.list(folder, "toml").any(|(_, listed)| listed == path))
    };
    let is_rules = |path: &str| [".toml", ".toml.txt"].iter().any(|end| path.to_ascii_lowercase().ends_with(end));
    for path in files.overrides().filter(|path| is_rules(path) && !is_read(path)) {
        let folders = FOLDERS.join(", ");
        let cause =
            format!("nothing reads this file: rules are {WORLD_FILE}, {ACHIEVEMENTS_FILE}, and NAME.toml in {folders}");
        mistakes.0.push(files.mistake_on_line(path, 1, cause));
    }
}
