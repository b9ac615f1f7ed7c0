//! The hills behind the ground, in three layers, and the sky behind them.
//!
//! Filling pixels is most of a frame's cost with no GPU. So the layers are laid out from the front, and each is cut
//! off where a nearer one hides it.

use glam::{Vec2, vec2};
use shared::options::Quality;
use shared::ui::Color32;
use wolf_rules::{Flight, Vector};

use super::camera::View;
use super::sky;
use crate::motion::ramp;
use crate::render::{Picture, Strip, corners};

const CHANGE_SECONDS: f32 = 0.6;
/// Points across one column of the [`Skyline`].
const COLUMN: f32 = 20.0;
/// How much smaller the nearest layer is at the widest zoom.
const SHRINK: f32 = 0.22;

struct Layer {
    /// The strip's pixels that pass for each world pixel.
    parallax: f64,
    /// Points that it sinks for each world pixel of height.
    sinking: f32,
    /// Points from the ground line up to its bottom edge.
    raised: f32,
    scale: f32,
}

const LAYERS: [Layer; 3] = [
    Layer { parallax: 0.018, sinking: 0.034, raised: 135.0, scale: 0.72 },
    Layer { parallax: 0.06, sinking: 0.056, raised: 66.0, scale: 0.72 },
    Layer { parallax: 0.17, sinking: 0.085, raised: 10.0, scale: 0.75 },
];

/// For each column of the screen, the height below which something solid is in front.
struct Skyline(Vec<f32>);

impl Skyline {
    fn columns(&self, left: f32, right: f32) -> std::ops::Range<usize> {
        ((left / COLUMN) as usize).min(self.0.len())..((right / COLUMN).ceil() as usize).min(self.0.len())
    }

    fn lowest(&self, left: f32, right: f32) -> f32 {
        self.0[self.columns(left, right)].iter().copied().fold(0.0, f32::max)
    }
}

/// A column of a strip, as much of it as shows.
struct Slice {
    corners: [Vec2; 4],
    /// Their places in the strip.
    shares: [Vec2; 4],
    /// The strip's flat colour goes on down to here.
    bottom: f32,
}

/// All its layers change from one biome to the next together, so that no land's trees stand in another's fields.
#[derive(Debug)]
pub struct Backdrop {
    from: usize,
    to: usize,
    progress: f32,
}

impl Backdrop {
    pub fn new(biome: usize) -> Self {
        Self { from: biome, to: biome, progress: 1.0 }
    }

    pub fn update(&mut self, biome: usize, seconds: f32) {
        if self.progress >= 1.0 && biome != self.to {
            *self = Self { from: self.to, to: biome, progress: 0.0 };
        }
        self.progress = (self.progress + seconds / CHANGE_SECONDS).min(1.0);
    }

    pub fn biome(&self) -> usize {
        self.to
    }

    /// How much of a biome shows. One of the two is always solid, so the sky never shows through a hill.
    pub fn opacity(&self, biome: usize) -> f32 {
        match biome {
            _ if biome == self.to => ramp(self.progress, 0.0, 0.6),
            _ if biome == self.from => ramp(self.progress, 1.0, 0.6),
            _ => 0.0,
        }
    }

    /// `moon` is whether the Moon is in its usual place.
    pub fn draw(&self, picture: &mut Picture, view: View, flight: &Flight, seconds: f32, quality: Quality, moon: bool) {
        let (art, biomes) = (picture.art, &flight.content().biomes);
        let surface = |column: usize| {
            let x = view.to_world(vec2(column as f32 * COLUMN, 0.0)).x;
            view.to_screen(Vector::new(x, flight.ground_height(x))).y + 30.0 * view.scale
        };
        let columns = 0..(view.size.x / COLUMN).ceil() as usize;
        let mut skyline = Skyline(columns.map(|at| surface(at).max(surface(at + 1)).min(view.size.y)).collect());

        let mut sheets = Vec::new();
        for index in (0..LAYERS.len()).rev() {
            let shown = [self.to, self.from].into_iter().take(if self.progress < 1.0 { 2 } else { 1 });
            for (biome, opacity) in
                shown.map(|biome| (biome, self.opacity(biome))).filter(|&(_, opacity)| opacity > 0.0)
            {
                let Some(strip) = art.strip(&biomes[biome].id, index) else { continue };
                let palette = art.palette(&biomes[biome].id);
                let flat = [palette.far, palette.middle, palette.near][index];
                sheets.push((strip, flat, opacity, lay_out(strip, &LAYERS[index], view, &mut skyline, opacity >= 1.0)));
            }
        }

        let Self { from, to, progress } = *self;
        let [from, to] = [from, to].map(|biome| art.palette(&biomes[biome].id)).map(|it| [it.horizon, it.zenith]);
        let colours = [0, 1].map(|at| from[at].lerp_to_gamma(to[at], progress));
        sky::draw(picture, view, colours, skyline.lowest(0.0, view.size.x), seconds, quality, moon);

        for (strip, flat, opacity, slices) in sheets.into_iter().rev() {
            for &Slice { corners: [.., left, right], bottom, .. } in
                slices.iter().filter(|it| it.bottom > it.corners[3].y)
            {
                picture.fill(corners([left.x, right.x], [left.y, bottom]), [flat.gamma_multiply(opacity); 4]);
            }
            for Slice { corners, shares, .. } in slices {
                picture.patch(&strip.sprite, corners, shares, [Color32::WHITE.gamma_multiply(opacity); 4]);
            }
        }
    }
}

/// The slices of a strip that show above the skyline, which a `solid` strip then raises.
fn lay_out(strip: &Strip, layer: &Layer, view: View, skyline: &mut Skyline, solid: bool) -> Vec<Slice> {
    let scale = layer.scale * (1.0 - SHRINK * view.wideness * (layer.parallax / LAYERS[2].parallax).sqrt() as f32);
    let height = strip.sprite.size.y * scale;
    let top = view.ground_line - layer.raised * scale + view.lift * layer.sinking - height;
    let count = strip.columns.len();
    let width = f64::from(strip.sprite.size.x * scale).max(f64::from(COLUMN)) / count as f64;
    // It zooms about the wolf.
    let scroll = view.anchor * layer.parallax * f64::from(scale) - f64::from(view.size.x) / 4.0;
    let edge = |index: i64| (index as f64 * width - scroll) as f32;

    let mut raised = Skyline(vec![0.0; skyline.0.len()]);
    let mut slices = Vec::new();
    for index in ((scroll / width).floor() as i64..).take_while(|&index| edge(index) < view.size.x) {
        let (place, across) = (index.rem_euclid(count as i64) as usize, [edge(index), edge(index + 1)]);
        let column = strip.columns[place];
        for hidden_below in &mut raised.0[skyline.columns(across[0], across[1])] {
            *hidden_below = hidden_below.max(top + column.solid * height);
        }
        let bottom = skyline.lowest(across[0], across[1]);
        let down = [column.top, column.flat.min((bottom - top) / height)];
        if down[1] > down[0] {
            let shares = corners([place, place + 1].map(|edge| edge as f32 / count as f32), down);
            slices.push(Slice { corners: corners(across, down.map(|share| top + share * height)), shares, bottom });
        }
    }
    if solid {
        skyline.0.iter_mut().zip(raised.0).for_each(|(line, raised)| *line = line.min(raised));
    }
    slices
}
