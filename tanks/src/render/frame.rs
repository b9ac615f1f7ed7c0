//! One frame of the world, as plain data for the renderer.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use nalgebra::Matrix4;
use tanks_rules::{Arena, Look, Vec3};

use crate::landscape::Landscape;
use crate::models::{MeshId, Paint};
use crate::scene::horizon::{Bounds, Horizon};
use crate::scene::minimap::Minimap;
use crate::scene::view::View;

/// What is behind the menus in one frame.
pub struct Frame<'a> {
    pub look: &'a Look,
    /// None for models against a plain backdrop.
    pub land: Option<(&'a Arena, &'a mut Landscape)>,
    pub list: DrawList,
    pub minimap: Option<Minimap>,
    pub inset: Option<Inset>,
}

/// A second, small view of the world.
pub struct Inset {
    /// From the top left.
    pub pixels: shared::ui::Rect,
    pub list: DrawList,
}

#[derive(Clone, Copy, Debug)]
pub struct Instance {
    row_x: [f32; 4],
    row_y: [f32; 4],
    row_z: [f32; 4],
    /// Alpha is how much sun it stands in.
    paint: [f32; 4],
    /// Glow; a tank's damage or a flame's heat; and how far a track has run.
    state: [f32; 3],
}

glium::implement_vertex!(Instance, row_x, row_y, row_z, paint, state);

impl Instance {
    pub fn new(place: &Matrix4<f32>, paint: Paint) -> Self {
        let ([row_x, row_y, row_z, _], [red, green, blue]) = (place.transpose().into(), paint.unit());
        Self { row_x, row_y, row_z, paint: [red, green, blue, 1.0], state: [0.0; 3] }
    }

    pub fn in_sun(mut self, sun: f32) -> Self {
        self.paint[3] = sun;
        self
    }

    pub fn glowing(mut self, glow: f32) -> Self {
        self.state[0] = glow;
        self
    }

    pub fn burning(mut self, heat: f32) -> Self {
        self.state[1] = heat;
        self
    }

    pub fn worn(mut self, damage: f32, track_run: f32) -> Self {
        (self.state[1], self.state[2]) = (damage, track_run);
        self
    }
}

/// Takes no light. Its alpha is premultiplied, so a colour with none adds light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlatVertex {
    pub position: [f32; 3],
    pub colour: Tint,
}

glium::implement_vertex!(FlatVertex, position normalize(false), colour normalize(true));

pub type Tint = [u8; 4];
pub const CLEAR: Tint = [0; 4];

/// Covers what is behind it by `alpha`.
pub fn blended(paint: Paint, alpha: f32) -> Tint {
    paint.shade(alpha).with_alpha(alpha)
}

/// Mostly adds light to what is behind it; it covers a little, to keep its hue against a bright ground.
pub fn additive(paint: Paint, strength: f32) -> Tint {
    paint.shade(strength).with_alpha(strength * 0.45)
}

/// Everything that moves, as one view sees it.
pub struct DrawList {
    pub view: View,
    pub horizon: Horizon,
    /// Drives what moves by itself, such as water.
    pub seconds: f32,
    pub instances: BTreeMap<MeshId, Vec<Instance>>,
    /// Translucent triangles, blended over the world in order.
    pub translucent: Vec<FlatVertex>,
}

impl DrawList {
    pub fn new(view: View, seconds: f32) -> Self {
        Self { view, horizon: Horizon::default(), seconds, instances: BTreeMap::new(), translucent: Vec::new() }
    }

    /// Whether any of something is in view and not behind a hill or a building.
    pub fn shows(&self, bounds: Bounds) -> bool {
        self.view.sees_box(bounds.centre, Vec3::new(bounds.radius, bounds.half_height, bounds.radius))
            && !self.horizon.hides(bounds)
    }

    pub fn add(&mut self, id: MeshId, instance: Instance) {
        self.instances.entry(id).or_default().push(instance);
    }

    pub fn triangle(&mut self, corners: [(Vec3, Tint); 3]) {
        self.translucent.extend(corners.map(|(position, colour)| FlatVertex { position: position.into(), colour }));
    }

    /// The strip between two rows of points.
    pub fn strip(&mut self, one: (&[Vec3], Tint), other: (&[Vec3], Tint)) {
        for (near, far) in one.0.windows(2).zip(other.0.windows(2)) {
            self.triangle([(near[0], one.1), (near[1], one.1), (far[1], other.1)]);
            self.triangle([(near[0], one.1), (far[1], other.1), (far[0], other.1)]);
        }
    }

    pub fn fan(&mut self, centre: (Vec3, Tint), rim: (&[Vec3], Tint)) {
        for pair in rim.0.windows(2) {
            self.triangle([centre, (pair[0], rim.1), (pair[1], rim.1)]);
        }
    }

    /// A circle that faces the camera, with its first point repeated at the end.
    pub fn halo(&self, centre: Vec3, radius: f32, sides: u8) -> Vec<Vec3> {
        turns(sides).map(|(sin, cos)| centre + (self.view.right * sin + self.view.up * cos) * radius).collect()
    }

    /// A soft ball of light.
    pub fn glow(&mut self, centre: Vec3, radius: f32, tint: Tint) {
        // Each pixel of it is blended, so it must not fill the screen.
        let radius = radius.min((centre - self.view.eye).norm() * 0.22);
        if self.view.sees(centre, radius) {
            self.fan((centre, tint), (&self.halo(centre, radius, 10), CLEAR));
        }
    }

    /// A line that faces the camera; each end has its half width and tint.
    pub fn streak(&mut self, from: (Vec3, f32, Tint), to: (Vec3, f32, Tint)) {
        let Some(across) = (to.0 - from.0).cross(&(from.0 - self.view.eye)).try_normalize(1e-6) else { return };
        let edge = |(point, width, _): (Vec3, f32, Tint)| [point - across * width, point + across * width];
        self.strip((&edge(from), from.2), (&edge(to), to.2));
    }
}

/// The sine and cosine at each corner of a regular polygon, the first repeated at the end.
pub fn turns(sides: u8) -> impl Iterator<Item = (f32, f32)> {
    (0..=sides).map(move |side| (f32::from(side) / f32::from(sides) * TAU).sin_cos())
}
