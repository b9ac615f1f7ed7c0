//! The sky, from the warm horizon through the clouds to the stars.

use glam::{Vec2, vec2};
use shared::options::Quality;
use shared::ui::Color32;
use wolf_rules::PIXELS_PER_METRE;

use super::camera::View;
use crate::motion::{Joint, at, ramp, scatter};
use crate::render::{Picture, corners};

/// The colours above a biome's own, by metres of height.
const HEAVENS: [(f32, Color32); 3] = [
    (160.0, Color32::from_rgb(0x36, 0x63, 0xc9)),
    (260.0, Color32::from_rgb(0x2c, 0x27, 0x74)),
    (400.0, Color32::from_rgb(0x17, 0x11, 0x38)),
];
const ZENITH_METRES: f32 = 65.0;
/// From the horizon to the top of the screen.
const METRES_IN_VIEW: f32 = 70.0;
const HORIZON_LINE: f32 = 0.62;
/// However high he goes, a glow of air is left at the bottom of the screen.
const HIGHEST_SKY_METRES: f32 = 290.0;
/// Points that the clouds have drifted at the start, which leaves the sun clear.
const CLEAR_START: f32 = 520.0;
pub const MOON_SCALE: f32 = 0.7;
const BANDS: usize = 6;
const ORBIT_METRES: f32 = 230.0;
const ORBITER_SPRITES: [&str; 6] =
    ["sky/planet", "sky/galaxy", "sky/comet", "sky/stars-pig", "sky/stars-wolf", "sky/stars-house"];
/// The northern lights go round these colours as he flies on, one in so many world pixels.
const AURORA: [Color32; 3] =
    [Color32::from_rgb(0x1f, 0xa8, 0x8c), Color32::from_rgb(0xb0, 0x3f, 0x9c), Color32::from_rgb(0xd9, 0x74, 0x4a)];
const AURORA_LENGTH: f64 = 45_000.0;
const CLOUD_CEILING_METRES: f32 = 170.0;

/// Scenery that is strewn over a grid, one at most to a cell.
struct Field {
    /// Points that it moves for each world pixel.
    parallax: f32,
    cell: Vec2,
    share: f32,
    scale: f32,
}

const STARS: Field = Field { parallax: 0.004, cell: vec2(150.0, 130.0), share: 0.75, scale: 0.5 };
const FAR_CLOUDS: Field = Field { parallax: 0.035, cell: vec2(400.0, 190.0), share: 0.55, scale: 0.45 };
const NEAR_CLOUDS: Field = Field { parallax: 0.1, cell: vec2(760.0, 340.0), share: 0.55, scale: 0.85 };
const ORBITERS: Field = Field { parallax: 0.03, cell: vec2(560.0, 340.0), share: 0.6, scale: 0.62 };

/// One thing in a [`Field`].
struct Spot {
    place: Vec2,
    /// How high the camera is when this is in the middle of the screen.
    metres: f32,
    scale: f32,
    /// From 0 to 1.
    chance: f32,
}

impl Field {
    fn spots(&self, view: View, drift: f32) -> impl Iterator<Item = Spot> {
        let scroll = view.anchor * f64::from(self.parallax) + f64::from(drift);
        let rise = view.lift * self.parallax + view.size.y / 2.0;
        let first_column = (scroll / f64::from(self.cell.x)).floor() as i64 - 1;
        let first_row = ((rise - view.size.y) / self.cell.y).floor() as i64 - 1;
        let counts = (view.size / self.cell).ceil().as_i64vec2() + 3;
        let cells = (0..counts.x * counts.y).map(move |at| (first_column + at % counts.x, first_row + at / counts.x));
        cells.filter_map(move |(column, row)| {
            let roll = |salt: u64| scatter(column * 4099 + row, salt + self.cell.x as u64);
            let left = (column as f64 * f64::from(self.cell.x) - scroll) as f32;
            let height = (row as f32 + 0.15 + 0.7 * roll(1)) * self.cell.y;
            (roll(0) < self.share).then(|| Spot {
                place: vec2(left + 0.7 * roll(2) * self.cell.x, rise - height),
                metres: height / self.parallax / PIXELS_PER_METRE as f32,
                scale: self.scale * (0.7 + 0.5 * roll(3)),
                chance: roll(4),
            })
        })
    }
}

fn colour_at([horizon, zenith]: [Color32; 2], metres: f32) -> Color32 {
    let stops = [(ZENITH_METRES, zenith)].into_iter().chain(HEAVENS);
    let mix = |(below, colour): (f32, Color32), (above, next)| {
        (above, colour.lerp_to_gamma(next, ramp(metres, below, above)))
    };
    stops.fold((0.0, horizon), mix).1
}

/// The Moon's place, which comes down into view as he climbs.
pub fn moon(view: View) -> Vec2 {
    vec2(view.size.x * 0.7, 230.0 - 400.0 * (-(view.lift / PIXELS_PER_METRE as f32 - 90.0) / 70.0).exp())
}

/// Fills the screen down to `floor`, below which the land hides it. `colours` are those of the horizon and the zenith.
pub fn draw(
    picture: &mut Picture,
    view: View,
    colours: [Color32; 2],
    floor: f32,
    seconds: f32,
    quality: Quality,
    with_moon: bool,
) {
    let metres = view.lift / PIXELS_PER_METRE as f32;
    // The warm horizon stays behind the hills while they sink.
    let climb = (metres * (0.35 + 0.6 * ramp(metres, 60.0, 200.0))).min(HIGHEST_SKY_METRES);
    let span = METRES_IN_VIEW * (1.0 + ramp(metres, 150.0, 350.0));
    let phase = (view.anchor / AURORA_LENGTH).rem_euclid(AURORA.len() as f64) as f32;
    let aurora =
        AURORA[phase as usize % AURORA.len()].lerp_to_gamma(AURORA[(phase as usize + 1) % AURORA.len()], phase.fract());
    for band in 0..BANDS {
        let [top, bottom] = [band, band + 1].map(|edge| floor * edge as f32 / BANDS as f32);
        let [upper, lower] = [top, bottom].map(|y| {
            let glow = 0.7 * ramp(metres, 170.0, 260.0) * (y / view.size.y).powi(2);
            colour_at(colours, climb + (1.0 - y / view.size.y / HORIZON_LINE) * span).lerp_to_gamma(aurora, glow)
        });
        picture.fill(corners([0.0, view.size.x], [top, bottom]), [upper, upper, lower, lower]);
    }

    for star in STARS.spots(view, 0.0) {
        let night = ramp(metres + (1.0 - star.place.y / view.size.y) * METRES_IN_VIEW, 140.0, 240.0);
        let twinkle = 0.85 + 0.15 * (seconds * 3.0 + star.chance * 40.0).sin();
        let sprite = if star.chance < 0.3 { "sky/star-1" } else { "sky/star-2" };
        picture.faded(sprite, at(star.place, star.scale * twinkle), night);
    }
    let sun = vec2(view.size.x * 0.1, 236.0 - metres * 0.2);
    picture.faded("sky/sun", at(sun, 0.44).turn(0.12 * (seconds * 0.7).sin()), 0.9 * ramp(metres, 150.0, 90.0));

    picture.faded("sky/moon", at(moon(view), MOON_SCALE), f32::from(with_moon));
    for orbiter in ORBITERS.spots(view, 0.0).filter(|spot| spot.metres > ORBIT_METRES) {
        let sprite = ORBITER_SPRITES[(orbiter.chance * ORBITER_SPRITES.len() as f32) as usize];
        picture.faded(
            sprite,
            at(orbiter.place, orbiter.scale).turn(0.2 * (seconds * 0.4).sin()),
            0.8 * ramp(metres, 150.0, 230.0),
        );
    }

    let thinning = if quality == Quality::Low { 0.55 } else { 1.0 };
    for (field, drift, opacity) in [(&FAR_CLOUDS, 5.0, 0.62), (&NEAR_CLOUDS, 11.0, 0.92)] {
        let shown = |cloud: &Spot| (8.0..CLOUD_CEILING_METRES).contains(&cloud.metres) && cloud.chance < thinning;
        for cloud in field.spots(view, CLEAR_START + seconds * drift).filter(shown) {
            let sprite = format!("sky/cloud-{}", (cloud.chance * 16.0) as usize % 4 + 1);
            picture.faded(&sprite, at(cloud.place, cloud.scale), opacity);
        }
    }
}
