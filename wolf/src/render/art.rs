//! The sprites and palettes, built in or from a mod.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use glam::{Vec2, vec2};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, de::DeserializeOwned};
use shared::content::{Files, Mistakes};
use shared::ui::Color32;
use wolf_atlas::Atlas;

use super::effects::{HitEffect, Surface};
use super::emitters::{Emitter, SPARKS};
use super::strip::Strip;

static BAKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
static BIOMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/art/biomes");
static EFFECTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/art/effects");
/// Stands in for whatever a mod's biome leaves out.
const PLAIN_BIOME: &str = "grassland";
/// Stands in for a mod's object that has no drawing, which would otherwise be invisible.
const PLAIN_OBJECT: &str = "fx/star";
const LAYERS: [&str; 3] = ["far", "middle", "near"];

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Its top left, in world pixels from the pivot.
    pub corner: Vec2,
    pub size: Vec2,
    /// Its place in the atlas.
    pub number: usize,
}

impl Sprite {
    /// The place, from the pivot, that is this share of the way across and down it.
    pub fn place(&self, share: Vec2) -> Vec2 {
        self.corner + self.size * share
    }
}

fn hex<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Color32, D::Error> {
    let text = String::deserialize(from)?;
    let mistake = |_| serde::de::Error::custom(format!("{text:?} is not a colour like \"#8fd3ff\""));
    Color32::from_hex(&text).map(Color32::to_opaque).map_err(mistake)
}

/// A biome's sky, and the flat colour below each of its strips.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Palette {
    #[serde(deserialize_with = "hex")]
    pub horizon: Color32,
    #[serde(deserialize_with = "hex")]
    pub zenith: Color32,
    #[serde(deserialize_with = "hex")]
    pub far: Color32,
    #[serde(deserialize_with = "hex")]
    pub middle: Color32,
    #[serde(deserialize_with = "hex")]
    pub near: Color32,
    #[serde(deserialize_with = "hex")]
    pub ground: Color32,
}

pub struct Art {
    pub atlas: Atlas<'static>,
    sprites: HashMap<String, Sprite>,
    palettes: HashMap<String, Palette>,
    surfaces: HashMap<String, Surface>,
    hit_effects: HashMap<String, HitEffect>,
    /// Each is surveyed when it is first drawn.
    strips: HashMap<String, OnceCell<Strip>>,
}

impl Art {
    pub fn load(content: Option<&Path>) -> Result<Self, Mistakes> {
        let files = Files::empty("wolf/art").overridden_by(content)?;
        let mut mistakes = Mistakes::default();
        let mut atlas = Atlas::from_bytes(BAKED);
        let drawings = files.paths().filter_map(|path| Some((path.strip_suffix(".svg")?, path)));
        let drawings = drawings.filter_map(|(name, path)| Some((name.to_owned(), mistakes.keep(files.text(path))?)));
        for error in atlas.add(drawings.collect::<Vec<_>>()).err().unwrap_or_default() {
            mistakes.0.push(files.mistake_on_line(&format!("{}.svg", error.name), error.line, error.cause));
        }

        let biomes = Files::built_in("wolf/art/biomes", &BIOMES).overridden_by(content)?;
        let palettes = read_all(&biomes, "/palette.toml", &mut mistakes);
        let surfaces = read_all(&biomes, "/surface.toml", &mut mistakes);
        let effects = Files::built_in("wolf/art/effects", &EFFECTS).overridden_by(content)?;
        let hit_effects = read_all(&effects, ".toml", &mut mistakes);

        let sprites = atlas.numbers.iter().map(|(name, &number)| {
            let [left, top, width, height] = atlas.sprites[number].bounds;
            (name.clone(), Sprite { corner: vec2(left, top), size: vec2(width, height), number })
        });
        let sprites: HashMap<_, _> = sprites.collect();
        let is_layer = |name: &&String| name.starts_with("biomes/") && LAYERS.iter().any(|layer| name.ends_with(layer));
        let strips = sprites.keys().filter(is_layer).map(|name| (name.clone(), OnceCell::new()));
        mistakes.or(Self { strips: strips.collect(), atlas, sprites, palettes, surfaces, hit_effects })
    }

    pub fn sprite(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get(name)
    }

    /// A sprite's longer side.
    pub fn extent(&self, name: &str) -> f32 {
        self.sprite(name).map_or(1.0, |sprite| sprite.size.max_element())
    }

    /// `name` if there is such a sprite, or else `stand_in`.
    pub fn either(&self, name: String, stand_in: &str) -> String {
        if self.sprites.contains_key(&name) { name } else { stand_in.to_owned() }
    }

    /// The name of an object's drawing in a pose, such as `-hit`, or of the nearest that there is.
    pub fn object(&self, id: &str, pose: &str) -> String {
        self.either(format!("objects/{id}{pose}"), &self.either(format!("objects/{id}"), PLAIN_OBJECT))
    }

    /// The name of a biome's sprite, such as `ground`.
    pub fn of_biome(&self, biome: &str, part: &str) -> String {
        self.either(format!("biomes/{biome}/{part}"), &format!("biomes/{PLAIN_BIOME}/{part}"))
    }

    pub fn palette(&self, biome: &str) -> Palette {
        self.palettes.get(biome).or(self.palettes.get(PLAIN_BIOME)).copied().unwrap_or_default()
    }

    pub fn surface(&self, biome: &str) -> &Surface {
        static EARTH: LazyLock<Surface> = LazyLock::new(Surface::default);
        self.surfaces.get(biome).unwrap_or(&EARTH)
    }

    pub fn hit_effect(&self, object: &str) -> &HitEffect {
        static PLAIN: LazyLock<HitEffect> = LazyLock::new(HitEffect::default);
        self.hit_effects.get(object).unwrap_or(&PLAIN)
    }

    /// What flies when an item of gear is fired, or plays its trick.
    pub fn gear_bursts(&self, item: &str) -> &[&'static Emitter] {
        self.hit_effects.get(&format!("gear/{item}")).map_or(&[&SPARKS], |effect| &effect.bursts)
    }

    /// A biome's backdrop, by its number from the farthest.
    pub fn strip(&self, biome: &str, layer: usize) -> Option<&Strip> {
        let name = self.of_biome(biome, LAYERS[layer]);
        Some(self.strips.get(&name)?.get_or_init(|| Strip::new(self.sprites[&name], &self.atlas)))
    }
}

/// The files whose paths end in `suffix`, by what comes before it.
fn read_all<T: DeserializeOwned>(files: &Files, suffix: &str, mistakes: &mut Mistakes) -> HashMap<String, T> {
    let read = |path: &str| Some((path.strip_suffix(suffix)?.to_owned(), mistakes.keep(files.toml(path))?));
    files.paths().filter_map(read).collect()
}
