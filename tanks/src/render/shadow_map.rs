//! Depth as the sun sees it, round the camera. At medium quality only tanks are in it; at high, everything is.

use glium::Program;
use glium::texture::{DepthFormat, DepthTexture2d, MipmapsOption};
use nalgebra::Matrix4;
use shared::content::Files;
use shared::options::Quality;
use tanks_rules::Vec3;

use super::Display;
use super::programs::compile;
use crate::scene::view::View;

/// How far before and behind its middle the map takes casters from.
const DEPTH: f32 = 160.0;

pub struct ShadowMap {
    pub texture: DepthTexture2d,
    pub solid: Program,
    pub tank: Program,
    half_size: f32,
}

impl ShadowMap {
    pub fn new(display: &Display, files: &Files, quality: Quality) -> anyhow::Result<Option<Self>> {
        let Some(half_size) = View::shadow_reach(quality) else { return Ok(None) };
        let caster = |shader| compile(display, files, "", &["light.vert", "instance.vert", shader, "depth.frag"]);
        let side = if quality == Quality::High { 4096 } else { 1024 };
        let texture =
            DepthTexture2d::empty_with_format(display, DepthFormat::I16, MipmapsOption::NoMipmap, side, side)?;
        Ok(Some(Self { texture, solid: caster("solid.vert")?, tank: caster("tank.vert")?, half_size }))
    }

    pub fn texel(&self) -> f32 {
        2.0 * self.half_size / self.texture.width() as f32
    }

    pub fn view(&self, camera: &View, sun: Vec3) -> View {
        let around = |centre| View::orthographic(centre, -sun, self.half_size, DEPTH, camera.quality);
        let (axes, centre) = (around(Vec3::zeros()), camera.shadow_centre());
        // Moving by whole texels keeps the edges of shadows from crawling.
        let spare = |axis: Vec3| axis * centre.dot(&axis).rem_euclid(self.texel());
        around(centre - spare(axes.right) - spare(axes.up))
    }

    /// From the world to the texture's coordinates and depth.
    pub fn lookup(view: &View) -> Matrix4<f32> {
        Matrix4::new_scaling(0.5).append_translation(&Vec3::repeat(0.5)) * view.matrix
    }
}
