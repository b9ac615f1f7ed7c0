//! How things are drawn. None of it changes a battle, or the hash of the rules' data.

use serde::Deserialize;

use super::Checker;

/// sRGB, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, rgb @ ..] =
            number.ok_or_else(|| format!("a colour is written \"#rrggbb\", not {text:?}"))?.to_be_bytes();
        Ok(Self(rgb))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    pub hull: Colour,
    pub turret: Colour,
    /// The gun and the tracks.
    pub gun: Colour,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub sky_top: Colour,
    /// Also the colour of the haze.
    pub sky_horizon: Colour,
    /// How far away the haze hides things.
    pub haze_distance: f32,
    pub sun_colour: Colour,
    /// Toward the sun; of any length.
    pub sun_direction: [f32; 3],
    pub sky_light: Colour,
    /// Two tones, mixed in patches.
    pub ground: [Colour; 2],
    pub slope: Colour,
    pub road: Colour,
    pub bed: Colour,
    pub water: Colour,
    pub field: Colour,
    pub rock: Colour,
    pub foliage: Vec<Colour>,
    pub buildings: Vec<Colour>,
    pub roofs: Vec<Colour>,
    pub tree_style: TreeStyle,
    pub building_style: BuildingStyle,
    /// Asphalt in place of dirt.
    pub paved: bool,
    /// Snow lies on roofs and rocks, and a dry river is ice.
    #[serde(default)]
    pub snowy: bool,
    /// What is played in place of `play`.
    pub tune: Option<String>,
    /// The colours above are those of a clear day: these two tint them.
    #[serde(default)]
    pub light: Light,
    #[serde(default)]
    pub weather: Weather,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Light {
    #[default]
    Day,
    Dawn,
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Snow,
    Fog,
    Sandstorm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TreeStyle {
    Leafy,
    Pine,
    SnowyPine,
    Palm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuildingStyle {
    Cottage,
    Chalet,
    Adobe,
    City,
    /// A city whose tall buildings are towers, with more of them on the skyline.
    Downtown,
}

impl Look {
    /// A map is read by daylight, in clear air.
    pub fn for_a_map(&self) -> Self {
        Self { haze_distance: f32::MAX, light: Light::Day, weather: Weather::Clear, ..self.clone() }
    }

    pub fn building_colour(&self, variant: u8) -> Colour {
        self.buildings[usize::from(variant) % self.buildings.len()]
    }

    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("look.haze_distance", self.haze_distance, 50.0..=2000.0);
        let [x, y, z] = self.sun_direction;
        let above = [x, z].iter().all(|part| part.abs() <= 10.0) && (0.1..=10.0).contains(&y);
        checker.require(
            above,
            "look.sun_direction",
            "`sun_direction` needs x and z from -10 to 10, and y from 0.1 to 10",
        );
        for (key, colours) in [("foliage", &self.foliage), ("buildings", &self.buildings), ("roofs", &self.roofs)] {
            checker.require(!colours.is_empty(), format!("look.{key}"), format_args!("`{key}` needs a colour"));
        }
    }
}
