//! The colours of the sky and of its light: an arena's clear day, tinted by the hour and the weather.

use tanks_rules::{BuildingStyle, Light, Look, Vec2, Vec3, Weather, flat, lift};

use crate::models::Paint;
use crate::models::paint::WHITE;

/// The night sky over a city, which its towers stand dark against.
const CITY_GLOW: Paint = Paint::hex(0x5e3a7e);

#[derive(Clone, Copy, Debug)]
pub struct Air {
    /// Toward the sun or the moon.
    pub toward_sun: Vec3,
    pub sun: Paint,
    pub sky_light: Paint,
    pub sky_top: Paint,
    /// Also the colour of the haze.
    pub horizon: Paint,
    pub haze_distance: f32,
    /// How much of the sky is hidden, from 0 to 1.
    pub overcast: f32,
    /// How much lamps and fires add to the daylight, from 0 to 1.
    pub darkness: f32,
}

impl Air {
    pub fn of(look: &Look) -> Self {
        let day = Self {
            toward_sun: toward_sun(look),
            sun: look.sun_colour.into(),
            sky_light: look.sky_light.into(),
            sky_top: look.sky_top.into(),
            horizon: look.sky_horizon.into(),
            haze_distance: look.haze_distance,
            overcast: 0.0,
            darkness: 0.0,
        };
        let mut air = day.at(look.light);
        if look.light == Light::Night && look.building_style == BuildingStyle::Downtown {
            air.horizon = CITY_GLOW;
        }
        air.under(look.weather)
    }

    fn at(self, light: Light) -> Self {
        let (colours, darkness) = match light {
            Light::Day => return self,
            Light::Dawn => ([0xffcfa8, 0xb4aee0, 0x6f92d6, 0xf8cdb8], 0.0),
            Light::Dusk => ([0xff9e58, 0x8c80c4, 0x3c3f8e, 0xf09468], 0.5),
            Light::Night => ([0x465a90, 0x48569e, 0x070b26, 0x2c2c60], 1.0),
        };
        let [sun, sky_light, sky_top, horizon] = colours.map(Paint::hex);
        Self { sun, sky_light, sky_top, horizon, darkness, ..self }
    }

    fn under(self, weather: Weather) -> Self {
        // The haze is never so near that an enemy can fire from behind it.
        let (cloud, overcast, haze_distance, sunshine) = match weather {
            Weather::Clear => return self,
            Weather::Snow => (0xdfe6f2, 0.25, 340.0, 0.95),
            Weather::Rain => (0x8c9aac, 0.9, 250.0, 0.42),
            Weather::Fog => (0xdfe3e8, 1.0, 125.0, 0.62),
            Weather::Sandstorm => (0xdca45e, 1.0, 130.0, 0.72),
        };
        let cloud = Paint::hex(cloud);
        let horizon = self.horizon.mix(cloud.lit_by(self.daylight()).shade(1.0 - 0.3 * self.darkness), 0.8 * overcast);
        let sky_top = self.sky_top.mix(horizon.shade(if weather == Weather::Rain { 0.6 } else { 0.9 }), overcast);
        Self {
            sun: self.sun.shade(sunshine),
            sky_light: self.sky_light.mix(cloud.lit_by(self.daylight()), 0.5 * overcast),
            sky_top,
            horizon,
            haze_distance: self.haze_distance.min(haze_distance),
            overcast,
            ..self
        }
    }

    /// The colour of something white under this sun and sky.
    pub fn daylight(&self) -> Paint {
        let [sun, sky] = [self.sun, self.sky_light].map(Paint::linear);
        Paint { rgb: std::array::from_fn(|i| 255.0 * (sun[i] + sky[i]).min(1.0).sqrt()), ..WHITE }
    }

    /// The haze is the share of its distance, to this power: thick weather begins at once.
    pub fn haze_curve(&self) -> f32 {
        1.5 - 0.5 * self.overcast
    }

    /// Light that only tanks and smoke take, so that they stand out of the dark and the murk in their own colours.
    pub fn figure_light(&self) -> [f32; 3] {
        [0.4, 0.36, 0.24].map(|channel| channel * self.darkness.max(0.35 * self.overcast))
    }
}

/// Of any length. Dawn and dusk bring the sun low, to either side of where it stands by day.
pub fn toward_sun(look: &Look) -> Vec3 {
    let day = Vec3::from(look.sun_direction);
    let way = || flat(day).try_normalize(1e-3).unwrap_or_else(Vec2::x);
    match look.light {
        Light::Day | Light::Night => day,
        Light::Dawn => lift(way() + Vec2::new(way().y, -way().x), 0.62),
        Light::Dusk => lift(way() - Vec2::new(way().y, -way().x), 0.55),
    }
}

#[cfg(test)]
mod tests {
    use tanks_rules::Content;

    use super::*;

    #[test]
    fn in_no_light_or_weather_does_the_haze_hide_an_enemy_that_can_see_the_player() {
        let content = Content::load(None).unwrap();
        let sight = content.models.iter().filter_map(|model| Some(model.crew.as_ref()?.range)).fold(0.0, f32::max);
        for light in [Light::Day, Light::Dawn, Light::Dusk, Light::Night] {
            for weather in [Weather::Clear, Weather::Rain, Weather::Snow, Weather::Fog, Weather::Sandstorm] {
                let air = Air::of(&Look { light, weather, ..content.arenas[0].look.clone() });
                assert!((sight / air.haze_distance).powf(air.haze_curve()) < 0.6, "{light:?} {weather:?}: {sight} m");
                let on_tanks = air.sky_light.linear().iter().chain(&air.figure_light()).sum::<f32>();
                assert!(on_tanks > 1.2, "{light:?} {weather:?}: {on_tanks}");
            }
        }
    }
}
