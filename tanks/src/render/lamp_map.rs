//! The light of every lamp and fire near the camera, drawn from above into one small texture. A pixel then pays for one
//! look-up, however many lights there are.

use glium::framebuffer::SimpleFrameBuffer;
use glium::{BlendingFunction, DrawParameters, LinearBlendingFactor, Program, Surface, Texture2d, uniform};
use nalgebra::{Matrix2x4, Matrix4};
use shared::content::Files;
use shared::options::Quality;
use tanks_rules::{Vec2, flat, lift, smoothstep};

use super::Display;
use super::colour_texture;
use super::coverage::Coverage;
use super::frame::{DrawList, Pool};
use super::geometry::Geometry;
use super::programs::compile;
use crate::scene::view::View;

/// In metres.
const WIDTH: f32 = 200.0;
/// How far its middle is before the camera.
const AHEAD: f32 = 72.0;
/// Lights fade over this distance from its border, so that none pops up.
const FRINGE: f32 = 18.0;
/// A slope reads the map up to 2 m before itself, and takes in the texels round that.
const MARGIN: f32 = 2.8;
const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

#[derive(Clone, Copy)]
struct Corner {
    position: [f32; 2],
    /// From -1 to 1 across and along the pool, and how much it tapers.
    corner: [f32; 3],
    colour: [f32; 3],
}

glium::implement_vertex!(Corner, position, corner, colour);

pub struct LampMap {
    pub texture: Texture2d,
    program: Program,
    pools: Geometry<Corner>,
}

impl LampMap {
    pub fn new(display: &Display, files: &Files, quality: Quality) -> anyhow::Result<Self> {
        let side = [256, 384, 768][quality as usize];
        Ok(Self {
            texture: colour_texture(display, (side, side))?,
            program: compile(display, files, "", &["pool.vert", "pool.frag"])?,
            pools: Geometry::new(display)?,
        })
    }

    /// Its middle on the map, and its width. It moves by whole texels, or the light would crawl.
    pub fn window(&self, view: &View) -> (Vec2, f32) {
        let texel = WIDTH / self.texture.width() as f32;
        (flat(view.eye + view.forward * AHEAD).map(|metres| (metres / texel).round() * texel), WIDTH)
    }

    /// Where a list's pools light the ground.
    pub fn coverage(&self, list: &DrawList) -> Coverage {
        let (middle, width) = self.window(&list.view);
        let mut coverage =
            Coverage::new(Matrix2x4::new(1.0, 0.0, 0.0, -middle.x, 0.0, 0.0, 1.0, -middle.y) * 2.0 / width);
        for &Pool { centre, along, half_width, .. } in &list.pools {
            let across = along.yx() * (half_width / (along.norm() + 1e-3));
            // Its light ends at an ellipse.
            let half = along.zip_map(&across, |along, across| (along * along + across * across).sqrt() + MARGIN);
            coverage.add(&Matrix4::identity(), lift(centre, 0.0), lift(half, 0.0));
        }
        coverage
    }

    pub fn fill(&mut self, display: &Display, list: &DrawList) -> anyhow::Result<()> {
        let (middle, width) = self.window(&list.view);
        let mut corners = Vec::new();
        for &Pool { centre, along, half_width, taper, paint } in &list.pools {
            let strength = smoothstep(0.0, FRINGE, width / 2.0 - (centre - middle).abs().max());
            let Some(way) = along.try_normalize(1e-3).filter(|_| strength > 0.0) else { continue };
            corners.extend(CORNERS.map(|[x, y]| Corner {
                position:
                    ((centre - middle + Vec2::new(way.y, -way.x) * half_width * x + along * y) * 2.0 / width).into(),
                corner: [x, y, taper],
                colour: paint.shade(strength).unit(),
            }));
        }
        display.end_pass();
        let mut target = SimpleFrameBuffer::new(display, &self.texture)?;
        target.clear_color(0.0, 0.0, 0.0, 0.0);
        if corners.is_empty() {
            return Ok(());
        }
        let indices: Vec<_> =
            (0..corners.len() as u32 / 4).flat_map(|pool| [0, 1, 2, 0, 2, 3].map(|at| 4 * pool + at)).collect();
        self.pools.fill(&corners, &indices)?;
        // Each light adds a share of what is left, so that many together do not burn out.
        let screen = BlendingFunction::Addition {
            source: LinearBlendingFactor::One,
            destination: LinearBlendingFactor::OneMinusSourceColor,
        };
        // The border repeats outward for ever, and so stays dark.
        let inner = self.texture.width() - 2;
        let parameters = DrawParameters {
            blend: glium::Blend { color: screen, alpha: screen, ..Default::default() },
            scissor: Some(glium::Rect { left: 1, bottom: 1, width: inner, height: inner }),
            ..Default::default()
        };
        let (vertices, triangles) = self.pools.sources(0..indices.len());
        Ok(target.draw(vertices, triangles, &self.program, &uniform! {}, &parameters)?)
    }
}
