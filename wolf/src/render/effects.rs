//! What an object or a biome's ground does when he hits it, as the art's files say.

use serde::Deserialize;

use super::emitters::{self, Emitter};

/// `art/effects/<object>.toml`, or `art/effects/gear/<item>.toml`, of which only the bursts count.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HitEffect {
    pub bursts: Vec<&'static Emitter>,
    /// It flashes, and leaves him sooty.
    pub scorches: bool,
    /// It stands on the ground, and rolls on over him.
    pub drives_on: bool,
}

impl Default for HitEffect {
    fn default() -> Self {
        Self { bursts: vec![&emitters::FLASH, &emitters::STARS], scorches: false, drives_on: false }
    }
}

/// `art/biomes/<biome>/surface.toml`.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Surface {
    /// Of a bounce.
    pub sound: String,
    /// From a hard landing.
    pub bits: &'static Emitter,
    /// From any landing.
    pub dust: &'static Emitter,
    /// Behind a slide.
    pub skid: &'static Emitter,
}

impl Default for Surface {
    fn default() -> Self {
        Self { sound: "bounce".into(), bits: &emitters::CLODS, dust: &emitters::DUST, skid: &emitters::SKID }
    }
}
