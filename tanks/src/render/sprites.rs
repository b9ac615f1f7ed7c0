//! Smoke, dust and fire: soft sprites, all cut from one tile of noise.

use glium::Texture2d;
use glium::texture::RawImage2d;
use tanks_rules::{Vec2, Vec3};

use super::Display;
use super::colour_texture;
use super::frame::{DrawList, Sprite};
use super::geometry::Geometry;
use crate::landscape::noise::{billows, tiled};
use crate::models::mesh::pack_normal;

const NOISE_SIDE: u32 = 128;
/// How much of the tile lies between a sprite's middle and its edge.
const NOISE_SPAN: f32 = 0.27;
/// An octagon round the unit circle has a sixth fewer pixels than a square.
const CORNERS: [[f32; 2]; 8] =
    [[1.0, -0.41], [1.0, 0.41], [0.41, 1.0], [-0.41, 1.0], [-1.0, 0.41], [-1.0, -0.41], [-0.41, -1.0], [0.41, -1.0]];
pub const INDICES: [u32; 18] = [0, 2, 4, 0, 4, 6, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0];

#[derive(Clone, Copy)]
pub struct SpriteVertex {
    position: [f32; 3],
    normal: [i8; 4],
    colour: [u8; 4],
    corner: [f32; 2],
    uv: [f32; 2],
    burn: [f32; 3],
}

glium::implement_vertex!(
    SpriteVertex,
    position normalize(false),
    normal normalize(true),
    colour normalize(true),
    corner normalize(false),
    uv normalize(false),
    burn normalize(false)
);

/// Red is billows, green their light from above, and blue smooth swells.
pub fn noise_texture(display: &Display) -> anyhow::Result<Texture2d> {
    let side = NOISE_SIDE as usize;
    let place = |index: usize| Vec2::new((index % side) as f32, (index / side) as f32) / side as f32;
    let height = |place| 0.62 * billows(place, 4) + 0.3 * billows(place, 9) + 0.12 * tiled(place, 22);
    let heights: Vec<_> = (0..side * side).map(place).map(height).collect();
    let texel = |index: usize| {
        let slope = heights[index] - heights[(index + 3 * side) % heights.len()];
        let swell = 0.5 + 0.4 * tiled(place(index), 5) + 0.15 * tiled(place(index), 11);
        [heights[index], 0.5 + 2.4 * slope, swell, 1.0].map(|channel| (channel * 255.0) as u8)
    };
    let texture = colour_texture(display, (NOISE_SIDE, NOISE_SIDE))?;
    let image = RawImage2d::from_raw_rgba((0..side * side).flat_map(texel).collect(), texture.dimensions());
    texture.write(glium::Rect { left: 0, bottom: 0, width: NOISE_SIDE, height: NOISE_SIDE }, image);
    Ok(texture)
}

/// Fills `geometry` with a list's sprites, the farthest first.
pub fn fill(geometry: &mut Geometry<SpriteVertex>, list: &DrawList) -> anyhow::Result<()> {
    let view = &list.view;
    let mut sprites: Vec<_> = list.sprites.iter().collect();
    sprites.sort_by_key(|sprite| std::cmp::Reverse((sprite.centre - view.eye).norm_squared().to_bits()));
    let corners = |&Sprite { centre, radius, stature, paint, opacity, erosion, heat, noise }| {
        // Drawn nearer and smaller, it looks the same, and the ground and hulls cut into it less.
        let shrink = 1.0 - (0.8 * radius / (centre - view.eye).norm()).min(0.5);
        CORNERS.map(|corner @ [x, y]| {
            let outward = view.right * x + view.up * y;
            let place = centre + (view.right * x + view.up * y * stature) * radius;
            let lick = if stature > 1.0 { 0.5 + 0.5 * y } else { 0.0 };
            let normal = (outward - view.forward * 0.4 + Vec3::y() * 0.9).normalize();
            SpriteVertex {
                position: view.eye.lerp(&place, shrink).into(),
                normal: pack_normal(normal, if paint.glows { i8::MAX } else { 0 }),
                colour: paint.with_alpha(opacity),
                corner,
                uv: (noise + Vec2::new(x, y * (0.7 + 0.3 * stature)) * NOISE_SPAN).into(),
                burn: [erosion + 0.25 * lick, heat, lick],
            }
        })
    };
    let indices =
        (0..sprites.len() as u32).flat_map(|sprite| INDICES.map(|corner| CORNERS.len() as u32 * sprite + corner));
    geometry.fill(&sprites.into_iter().flat_map(corners).collect::<Vec<_>>(), &indices.collect::<Vec<_>>())
}
