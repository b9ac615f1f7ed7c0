//! What the publisher sets: the app, its key, and the ids of its medals and scoreboards.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use wolf_rules::{Board, Content};

const FILE: &str = "newgrounds.json";
/// The same JSON as the file's, for a build that players get.
const BUILT_IN: Option<&str> = option_env!("WOLF_NEWGROUNDS");

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub(super) app_id: String,
    pub(super) key: Key,
    #[serde(default = "live_gateway")]
    pub(super) gateway: String,
    /// By the achievement's id.
    #[serde(default)]
    pub(super) medals: BTreeMap<String, u64>,
    scoreboard: Option<u64>,
    daily_scoreboard: Option<u64>,
    /// With none, the save stays on this computer.
    pub(super) cloud_slot: Option<u32>,
}

fn live_gateway() -> String {
    "https://www.newgrounds.io/gateway_v3.php".to_owned()
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Key(pub [u8; 16]);

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = BASE64_STANDARD.decode(text).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("the key must be 16 bytes in Base64: set the project's encryption to AES-128 and Base64")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{origin}: {cause}")]
pub struct ConfigError {
    origin: String,
    cause: String,
}

impl Config {
    /// `newgrounds.json` in the data folder, or else what was built in. With neither, Newgrounds is off.
    pub fn find(data_dir: &Path) -> Result<Option<Self>, ConfigError> {
        let path = data_dir.join(FILE);
        let (origin, config) = match (shared::file::read_text(&path), BUILT_IN) {
            (Ok(text), _) => (path.display().to_string(), Self::parse(&text)),
            (Err(error), _) if error.kind() != ErrorKind::NotFound => {
                (path.display().to_string(), Err(error.to_string()))
            }
            (Err(_), Some(text)) => ("WOLF_NEWGROUNDS".to_owned(), Self::parse(text)),
            (Err(_), None) => return Ok(None),
        };
        config.map(Some).map_err(|cause| ConfigError { origin, cause })
    }

    fn parse(text: &str) -> Result<Self, String> {
        let config: Self = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let achievements = &Content::stock().achievements;
        match config.medals.keys().find(|&id| achievements.iter().all(|achievement| achievement.id != *id)) {
            Some(unknown) => Err(format!("there is no achievement named {unknown:?}")),
            None => Ok(config),
        }
    }

    /// The id of the scoreboard that a board's records go to, and the tag that they carry there.
    pub(super) fn scoreboard(&self, board: Board) -> Option<(u64, Option<String>)> {
        match board {
            Board::AllTime => Some((self.scoreboard?, None)),
            Board::Daily(date) => Some((self.daily_scoreboard?, Some(date.to_string()))),
        }
    }
}
