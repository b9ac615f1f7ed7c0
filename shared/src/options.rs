//! The choices that both the command line and the settings screen offer.

use serde::{Deserialize, Serialize};

/// A language that the games speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English
    En,
    /// Polish
    Pl,
    /// Romanian
    Ro,
}

impl Language {
    /// Every language, in the order of the settings screen.
    pub const ALL: [Self; 3] = [Self::En, Self::Pl, Self::Ro];

    /// Its two-letter code, which also names its folder.
    pub fn code(self) -> &'static str {
        ["en", "pl", "ro"][self as usize]
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        ["English", "Polski", "Română"][self as usize]
    }
}

/// How much is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Smooth with no GPU
    Low,
    /// For a modest GPU
    Medium,
    /// Everything
    High,
}

impl Quality {
    /// Every level, from the lowest.
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];
}
