//! The commands.

pub mod check;
pub mod network;
pub mod play;
pub mod simulate;
pub mod verify;

use tanks_rules::{Content, Gadget, Mode, Setup, SetupError};

pub use network::NetArgs;

/// The flags that choose a match.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct MatchArgs {
    /// attack (the default), endless, deathmatch or flag
    #[arg(long, value_name = "NAME", value_parser = mode)]
    pub mode: Option<Mode>,
    /// A mission, by its file's name without .toml; one that is still locked is practice
    #[arg(long, value_name = "NAME", conflicts_with_all = ["mode", "arena", "enemies", "seconds"])]
    pub mission: Option<String>,
    /// valley (the default), desert, snow, city, classic, or an arena from --content
    #[arg(long, value_name = "NAME")]
    pub arena: Option<String>,
    /// easy, normal or hard; the default is normal, or in the window what was played last
    #[arg(long, value_name = "NAME")]
    pub difficulty: Option<String>,
    /// How many enemies start, up to 2000; the arena grows to fit
    #[arg(long, value_name = "N")]
    pub enemies: Option<u32>,
    /// How long a match lasts, from 60 to 7200 (the default is 180, or 300 in deathmatch and flag)
    #[arg(long, value_name = "N")]
    pub seconds: Option<u32>,
    /// player (the default), light, ram or howitzer; one that is still locked is practice
    #[arg(long, value_name = "NAME")]
    pub tank: Option<String>,
    /// dash (the default), smoke or mine; one that is still locked is practice
    #[arg(long, value_name = "NAME", value_parser = gadget)]
    pub gadget: Option<Gadget>,
    /// How many people play, up to 4; in deathmatch and flag, bots take the other seats
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Setup::MAX_PLAYERS as i64))]
    pub players: Option<u8>,
}

fn gadget(name: &str) -> Result<Gadget, shared::content::Unknown> {
    Ok(Gadget::ALL[shared::content::find("gadget", &Gadget::ALL, name, |gadget| gadget.id())?])
}

fn mode(name: &str) -> Result<Mode, shared::content::Unknown> {
    Ok(Mode::ALL[shared::content::find("mode", &Mode::ALL, name, |mode| mode.id())?])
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
        let mode = self.mode.unwrap_or(default.mode);
        let lone = Setup {
            seed,
            arena: self.arena.clone().unwrap_or(default.arena),
            difficulty: self.difficulty.clone().unwrap_or(default.difficulty),
            enemies: self.enemies,
            seconds: self.seconds.unwrap_or(mode.usual_seconds()),
            gadget: self.gadget.unwrap_or(default.gadget),
            tank: self.tank.clone().unwrap_or(default.tank),
            mode,
            ..Setup::default()
        };
        let people = self.players.filter(|&people| people > 1).unwrap_or(0);
        Setup { party: vec![lone.seats().remove(0); people.into()], ..lone }
    }

    /// Whether these flags make a match that cannot be compared with others.
    pub fn is_practice(&self) -> bool {
        self.enemies.is_some() || self.seconds.is_some()
    }
}
