//! The commands.

pub mod check;
pub mod play;
pub mod simulate;
pub mod verify;

use std::path::Path;

use anyhow::Context;
use tanks_rules::{Content, Gadget, Mode, Recording, Setup, SetupError};

/// The flags that choose a match.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct MatchArgs {
    /// attack (the default) or endless
    #[arg(long, value_name = "NAME", value_parser = mode)]
    pub mode: Option<Mode>,
    /// A mission, by its file's name without .toml; one that is still locked is practice
    #[arg(long, value_name = "NAME", conflicts_with_all = ["mode", "arena", "enemies", "seconds"])]
    pub mission: Option<String>,
    /// valley (the default), desert, snow, city, classic, or an arena from --content
    #[arg(long, value_name = "NAME")]
    pub arena: Option<String>,
    /// easy, normal (the default) or hard
    #[arg(long, value_name = "NAME")]
    pub difficulty: Option<String>,
    /// How many enemies start, up to 2000; the arena grows to fit
    #[arg(long, value_name = "N")]
    pub enemies: Option<u32>,
    /// How long a score attack lasts, from 60 to 7200 (the default is 180)
    #[arg(long, value_name = "N")]
    pub seconds: Option<u32>,
    /// player (the default), light, ram or howitzer; one that is still locked is practice
    #[arg(long, value_name = "NAME")]
    pub tank: Option<String>,
    /// dash (the default), smoke or mine; one that is still locked is practice
    #[arg(long, value_name = "NAME", value_parser = gadget)]
    pub gadget: Option<Gadget>,
}

fn gadget(name: &str) -> Result<Gadget, shared::content::Unknown> {
    Ok(Gadget::ALL[shared::content::find("gadget", &Gadget::ALL, name, |gadget| gadget.id())?])
}

fn mode(name: &str) -> Result<Mode, shared::content::Unknown> {
    let modes = [("attack", Mode::Attack), ("endless", Mode::Endless)];
    Ok(modes[shared::content::find("mode", &modes, name, |mode| mode.0)?].1)
}

/// `own`, with its seed, its difficulty and the player's equipment, taken into a mission if one is named.
pub fn in_mission(content: &Content, mission: Option<&str>, own: Setup) -> Result<Setup, SetupError> {
    let Some(id) = mission else { return Ok(own) };
    let Setup { mode, mission, arena, enemies, seconds, daily, .. } = content.mission_setup(content.mission(id)?);
    Ok(Setup { mode, mission, arena, enemies, seconds, daily, ..own })
}

impl MatchArgs {
    /// Leaves out the mission: see [`in_mission`].
    pub fn setup(&self, seed: u64) -> Setup {
        let default = Setup::default();
        Setup {
            seed,
            arena: self.arena.clone().unwrap_or(default.arena),
            difficulty: self.difficulty.clone().unwrap_or(default.difficulty),
            enemies: self.enemies,
            seconds: self.seconds.unwrap_or(default.seconds),
            gadget: self.gadget.unwrap_or(default.gadget),
            tank: self.tank.clone().unwrap_or(default.tank),
            mode: self.mode.unwrap_or(default.mode),
            ..Setup::default()
        }
    }

    /// Whether these flags make a match that cannot be compared with others.
    pub fn is_practice(&self) -> bool {
        self.enemies.is_some() || self.seconds.is_some()
    }
}

pub fn read_recording(path: &Path) -> anyhow::Result<Recording> {
    Recording::read(path).with_context(|| format!("cannot read {}", path.display()))
}
